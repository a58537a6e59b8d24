"""Kills limno with SIGKILL at seeded random moments of import, run and report. Nothing may be lost."""

import argparse
import random
import signal
import tempfile
import time
from collections import Counter
from pathlib import Path

from trial import Trial, adopt_orphans, wait_for_orphans

KEYWORD_PLAN = """dataset = "papers"
scales = [500, 1000]
engines = {engines}
tasks = ["match", "connect"]
repetitions = 2
queries.single = 4
"""


class Importing:
    """Replaces a dataset by another, so it must be the one or the other."""

    name = "import"

    def __init__(self, trial):
        self.trial = trial
        self.fingerprints = []
        for seed in (0, 1):
            trial.ask("generate", "papers", "--scale", 20000, "--seed", seed, "--out", f"{seed}.xml")
            self.fingerprints.append(trial.ask("import", f"{seed}.xml", "--name", "papers")["fingerprint"])
        self.present = 1

    def words(self):
        return ["import", f"{1 - self.present}.xml", "--name", "papers"]

    def check(self):
        before = self.present
        self.present = self.fingerprints.index(self.trial.ask("stats", "papers")["fingerprint"])
        return "the old dataset" if self.present == before else "the new dataset"


class Running:
    def __init__(self, trial, plan):
        self.trial, self.plan = trial, plan
        self.name = f"run {Path(plan).stem}"
        self.steps = None

    def words(self):
        return ["run", self.plan]

    def check(self):
        new = self.trial.check_history()
        if not new:
            return "no run yet"
        (run,) = new
        status = run["record"]["status"]
        steps = {(sample["setup"], sample["scale"], sample["step"]) for sample in run["samples"]}
        self.steps = self.steps or steps
        assert status == "interrupted" or (status == "ok" and steps == self.steps), run["record"]
        return f"a run that is {status}"


class Reporting:
    """Writes over an earlier report, each file of which must stay whole."""

    name = "report"
    ENDINGS = {".csv": b"\n", ".json": b"}", ".html": b"</html>", ".svg": b"</svg>", ".pdf": b"%%EOF"}
    ENDINGS |= {".png": b"IEND\xaeB`\x82", ".md": b".\n"}

    def __init__(self, trial):
        self.trial = trial
        self.folder = trial.folder / "report"
        self.tables = None

    def words(self):
        return ["report", "1", "--out", "report"]

    def check(self):
        for file in self.folder.glob("[!.]*"):
            assert self.ENDINGS[file.suffix] in file.read_bytes()[-12:], f"{file} is cut short"
        tables = [(self.folder / name).read_bytes() for name in ("samples.csv", "summary.csv")]
        self.tables = self.tables or tables
        assert tables == self.tables
        return "whole files"


def run_to_its_end(trial, work):
    start = time.monotonic()
    trial.ask(*work.words())
    seconds = time.monotonic() - start
    wait_for_orphans()
    work.check()
    return seconds


def endure(trial, arguments):
    (trial.folder / "keyword.toml").write_text(KEYWORD_PLAN.format(engines=arguments.engines.split(",")))
    plans = [str(Path(plan).resolve()) for plan in arguments.plan] or ["keyword.toml"]
    runs = [Running(trial, plan) for plan in plans]
    works = [Importing(trial), *runs, Reporting(trial)]
    lengths = {work: run_to_its_end(trial, work) for work in works}
    targets = runs if arguments.plan else works

    draws = random.Random(arguments.seed)
    outcomes = Counter()
    slowest_exit = 0
    while outcomes.total() < arguments.kills:
        work = targets[outcomes.total() % len(targets)]
        process = trial.start(*work.words())
        time.sleep(draws.uniform(0, lengths[work]))
        process.kill()
        code = process.wait()
        assert code in (0, -signal.SIGKILL), f"{work.name} ended with {code}"
        slowest_exit = max(slowest_exit, wait_for_orphans())
        outcome = work.check()
        if code != 0:
            outcomes[work.name, outcome] += 1

    # What the kills have left behind goes with the next work of the same kind.
    for work in works:
        run_to_its_end(trial, work)
    trial.check_history(thoroughly=True)
    left = [*trial.leftovers(), *trial.folder.glob("report/.*")]
    assert not left, left
    for (name, outcome), count in sorted(outcomes.items()):
        print(f"{count:4} kills of {name} left {outcome}")
    print(f"Nothing was lost. The last worker or server ended within {slowest_exit:.1f} s of a kill.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("limno")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--engines", default="ease,sqlite", help="for the keyword plan")
    parser.add_argument("--plan", action="append", default=[], help="kill only runs, of this plan file")
    arguments = parser.parse_args()
    adopt_orphans()
    with tempfile.TemporaryDirectory() as folder:
        endure(Trial(arguments.limno, Path(folder), Path(folder, "workspace")), arguments)


if __name__ == "__main__":
    main()
