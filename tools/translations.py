"""Updates translations/*.ts from the source or, with --check, fails on any string that they lack."""

import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PHRASE = re.compile(r'\bphrase\(\s*((?:"(?:[^"\\]|\\.)*"\s*)+)')
PLACEHOLDER = re.compile(r"\{\d*\}|%\d")


def write_core_phrases(path: Path) -> None:
    """lupdate can't tell the context of a free function, so it gets the phrases in a form that it knows."""
    sources = sorted(file for folder in ("core", "widgets") for file in (ROOT / folder).rglob("*.*"))
    literals = [match for source in sources for match in PHRASE.findall(source.read_text())]
    path.write_text("".join(f'QT_TRANSLATE_NOOP("core", {literal});\n' for literal in literals))


def update(lupdate: str, phrases: Path, catalog: Path) -> None:
    options = ["-silent", "-no-obsolete", "-locations", "none", "-I", str(ROOT / "widgets")]
    command = [lupdate, *options, str(ROOT / "widgets"), str(phrases), "-ts", str(catalog)]
    # A warning means that a string was filed where the program won't look for it.
    if warnings := subprocess.run(command, check=True, capture_output=True, text=True).stderr:
        sys.exit(warnings)


def placeholders(text: str) -> list[str]:
    """Numbers the bare {} in order, so that a translation may reorder them as {1} and {0}."""
    found = PLACEHOLDER.findall(text)
    return sorted(f"{{{place}}}" if mark == "{}" else mark for place, mark in enumerate(found))


def faults(catalog: Path) -> list[str]:
    found = []
    for message in ElementTree.parse(catalog).iter("message"):
        source, translation = message.findtext("source", ""), message.findtext("translation", "")
        if not translation or message.find("translation[@type]") is not None:
            found.append(f"untranslated: {source!r}")
        elif placeholders(source) != placeholders(translation):
            found.append(f"other placeholders than in the source: {translation!r}")
    return found


def main(build: Path, only_check: bool) -> int:
    lupdate = (build / "lupdate-path").read_text()
    problems = []
    with tempfile.TemporaryDirectory() as scratch:
        phrases = Path(scratch, "phrases.cpp")
        write_core_phrases(phrases)
        for catalog in sorted((ROOT / "translations").glob("*.ts")):
            fresh = Path(shutil.copy(catalog, scratch)) if only_check else catalog
            update(lupdate, phrases, fresh)
            problems += [f"{catalog.name}: {fault}" for fault in faults(fresh)]
    for problem in problems:
        print(problem)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[-1]), "--check" in sys.argv))
