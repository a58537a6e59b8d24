"""A workspace under trial: runs limno in it, and checks that it holds all that it should."""

import ctypes
import json
import os
import subprocess
import time
from pathlib import Path

PR_SET_CHILD_SUBREAPER = 36


def adopt_orphans():
    """Whatever outlives its parent becomes our child, so that no worker or server can go unseen."""
    assert ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == 0


def wait_for_orphans(patience=120):
    """Gives the seconds until the last one had ended."""
    start = time.monotonic()
    while time.monotonic() < start + patience:
        try:
            if os.waitpid(-1, os.WNOHANG)[0] == 0:
                time.sleep(0.01)
        except ChildProcessError:
            return time.monotonic() - start
    children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    raise AssertionError(f"left running: {[Path(f'/proc/{id}/cmdline').read_text() for id in children]}")


class Trial:
    def __init__(self, program, folder, workspace):
        self.program = Path(program).resolve()
        self.folder = folder
        self.workspace = workspace
        self.temporary = folder / "tmp"
        self.temporary.mkdir()
        self.environment = {**os.environ, "LIMNO_WORKSPACE": str(workspace), "TMPDIR": str(self.temporary)}
        self.ended_runs = {}

    def start(self, *words, output=subprocess.DEVNULL):
        command = [self.program, *map(str, words)]
        return subprocess.Popen(
            command, cwd=self.folder, env=self.environment, stdout=output, stderr=output, text=True
        )

    def attempt(self, *words):
        process = self.start(*words, "--json", output=subprocess.PIPE)
        out, errors = process.communicate()
        return process.returncode, out, errors

    def ask(self, *words):
        code, out, errors = self.attempt(*words)
        assert code == 0, f"{words} ended with {code}: {errors}"
        return json.loads(out)

    def export(self, run):
        self.ask("history", run, "--export", "run.json")
        return json.loads((self.folder / "run.json").read_text())

    def check_history(self, thoroughly=False):
        """No run is under way, none has gone, and none that had ended has changed. Gives the new ones."""
        runs = {run["run"]: run for run in self.ask("history")["runs"]}
        for id, known in self.ended_runs.items():
            assert runs[id] == known["record"], f"run {id} has changed"
            assert not thoroughly or self.export(id) == known, f"the samples of run {id} have changed"
        new = [self.export(id) for id in runs if id not in self.ended_runs]
        for run in new:
            assert run["record"]["status"] != "running"
            self.ended_runs[run["record"]["run"]] = run
        return new

    def leftovers(self):
        caches = (".limno-indexes", ".limno-tables")
        hidden = [path for path in self.workspace.rglob(".limno-*") if path.name not in caches]
        return [*hidden, *self.temporary.glob("limno-*")]
