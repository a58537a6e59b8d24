"""Follows a tutorial as a reader would, in an empty folder with an empty workspace.

Usage: follow.py FOLDER_OF_LIMNO PAGE [--show]

Each `sh` block is run, and must succeed. A block after "Save this as `NAME`:" is saved under that name.
A comment <!-- prints: TEXT --> right after a block names a text that the block must print.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

BLOCK = re.compile(
    r"(?:Save this as `(?P<file>[^`]+)`:\n\n)?```(?P<language>\w+)\n(?P<text>.*?)```\n"
    r"(?:<!-- prints: (?P<expected>[^\n]*) -->)?",
    re.DOTALL,
)


def run(block, folder, environment):
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", block["text"]],
        cwd=folder,
        env=environment,
        capture_output=True,
        text=True,
        check=False,
    )
    if "--show" in sys.argv:
        print(f"$ {block['text']}{done.stdout}")
    if done.returncode != 0:
        sys.exit(f"This block ended with {done.returncode}:\n{block['text']}{done.stdout}{done.stderr}")
    if block["expected"] and block["expected"] not in " ".join(done.stdout.split()):
        sys.exit(f"This block did not print '{block['expected']}':\n{block['text']}{done.stdout}")


def main():
    blocks = list(BLOCK.finditer(Path(sys.argv[2]).read_text()))
    if not any(block["expected"] for block in blocks):
        sys.exit("The page has no block whose output could be checked.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "work")
        folder.mkdir()
        environment = os.environ | {
            "PATH": f"{Path(sys.argv[1]).resolve()}{os.pathsep}{os.environ['PATH']}",
            "LIMNO_WORKSPACE": str(Path(scratch, "workspace")),
        }
        for block in blocks:
            if block["file"]:
                (folder / block["file"]).write_text(block["text"])
            elif block["language"] == "sh":
                run(block, folder, environment)


main()
