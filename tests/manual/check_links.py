"""Checks that each link in the manual leads to a file and a heading, and that the README lists every page."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    for link in re.findall(r"\]\(([^)\s]+)\)", prose_of(page)):
        if "://" not in link:
            path, _, anchor = link.partition("#")
            yield link, (page.parent / path).resolve() if path else page, anchor


pages = sorted(ROOT.glob("docs/**/*.md"))
faults = [
    f"{page.relative_to(ROOT)}: {link} leads nowhere"
    for page in [*ROOT.glob("*.md"), *pages]
    for link, target, anchor in links_of(page)
    if not target.exists() or (anchor and anchor not in anchors_of(target))
]
listed = {target for _, target, _ in links_of(ROOT / "README.md")}
faults += [f"README.md does not list {page.relative_to(ROOT)}" for page in pages if page not in listed]
sys.exit("\n".join(faults) or None)
