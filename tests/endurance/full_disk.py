"""Gives limno a real small disk with less and less room. Work fails with its cause, and nothing is lost."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from trial import Trial, adopt_orphans, wait_for_orphans

PLAN = """dataset = "papers"
engines = ["ease", "sqlite"]
tasks = ["match"]
repetitions = 20
queries.single = 4
"""
KILOBYTES_FREE = [0, 4, 16, 32, 40, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 1536, 2048, 4096, 8192]


def fill(disk, bytes_free):
    (disk / "filler").unlink(missing_ok=True)
    (disk / "filler").write_bytes(bytes(max(0, shutil.disk_usage(disk).free - bytes_free)))


def endure(trial, disk):
    (trial.folder / "plan.toml").write_text(PLAN)
    trial.ask("generate", "papers", "--scale", 1000, "--out", "papers.xml")
    fingerprint = trial.ask("import", "papers.xml")["fingerprint"]
    trial.ask("run", "plan.toml")
    trial.check_history()

    outcomes = Counter()
    for kilobytes in KILOBYTES_FREE:
        for words in (
            ["import", "papers.xml"],
            ["run", "plan.toml"],
            ["report", 1, "--out", disk / "report"],
        ):
            fill(disk, kilobytes * 1024)
            code, _, errors = trial.attempt(*words)
            wait_for_orphans()
            names_the_cause = "No space left" in errors or "disk is full" in errors
            assert code == 0 or (code == 1 and names_the_cause), f"{words}, {kilobytes} kB: {code} {errors}"
            outcomes[words[0], "worked" if code == 0 else "failed and said why"] += 1

            fill(disk, 0)
            assert trial.ask("stats", "papers")["fingerprint"] == fingerprint
            for run in trial.check_history(thoroughly=True):
                assert (run["record"]["status"] == "ok") == (code == 0), run["record"]
            assert not trial.leftovers(), trial.leftovers()
            shutil.rmtree(disk / "report", ignore_errors=True)

    (disk / "filler").unlink()
    assert trial.ask("run", "plan.toml")["status"] == "ok"
    trial.check_history(thoroughly=True)
    for (name, outcome), count in sorted(outcomes.items()):
        print(f"{count:4} times {name} {outcome}")
    print("Nothing was lost, and the workspace could be read with no byte free.")


def main():
    if sys.argv[-1] != "--in-namespace":
        # The mount is then seen by no one else, and takes no root.
        os.execvp(
            "unshare", ["unshare", "--map-root-user", "--mount", sys.executable, *sys.argv, "--in-namespace"]
        )
    adopt_orphans()
    with tempfile.TemporaryDirectory() as folder:
        disk = Path(folder, "disk")
        disk.mkdir()
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=48m", "limno", disk], check=True)
        try:
            endure(Trial(sys.argv[1], Path(folder), disk / "workspace"), disk)
        finally:
            subprocess.run(["umount", disk], check=True)


if __name__ == "__main__":
    main()
