"""Turns the text of ClickHouse's EXPLAIN into Limno's operators. docs/profiles.md has their fields."""

import re

from serving import Message

UNITS = {"ns": 1e-9, "us": 1e-6, "ms": 1e-3, "s": 1, "thousand": 1e3, "million": 1e6, "billion": 1e9}
NUMBER = r"([\d.]+)(?: (thousand|million|billion|[num]?s)\b)?"
DETAILS = r"(?:Filter column|Prewhere filter column|Join conditions|Keys|Sort description): +(.+)"


def figure(facts: str, before: str) -> float | None:
    found = re.search(before + NUMBER, facts)
    return found and float(found[1]) * UNITS.get(found[2], 1)


def operator_of(depth: int, title: str, facts: str) -> Message:
    name, _, subject = title.partition(" (")
    is_scan = name.startswith("ReadFrom") and not name.startswith("ReadFromCommonBuffer")
    detail = re.search(DETAILS, facts)
    operator = {
        "depth": depth,
        "name": name,
        "kind": "scan" if is_scan else "filter" if name == "Filter" else "other",
        "table": subject.rstrip(")").rpartition(".")[2].strip("`") if is_scan else "",
        "detail": detail[1][:300] if detail else "",
        "seconds": figure(facts, "Time: step "),
        "rows": figure(facts, r"I/O: rows [^→\n]*→ "),
    }
    if parts := re.findall(r"Parts: (\d+)/(\d+)", facts):
        read, present = int(parts[-1][0]), int(parts[0][1])
        operator |= {"files_read": read, "files_skipped": present - read}
    return operator


def profile_of(plan: str) -> Message:
    """A newer server draws a tree, with an operator's figures below it. An older one only indents."""
    tree = re.split(r"(?m)^Output: .*\n\n", plan, maxsplit=1)[-1]
    is_drawn = tree != plan
    steps: list[tuple[int, str, list[str]]] = []
    for line in filter(str.strip, tree.splitlines()):
        start = len(line) - len(line.lstrip(" │├└─"))
        if not steps or not is_drawn or line[:start].endswith("─"):
            steps.append((start // (3 if is_drawn else 2), line[start:], []))
        else:
            steps[-1][2].append(line[start:])
    operators = [operator_of(depth, title, "\n".join(facts)) for depth, title, facts in steps]
    return {"operators": operators, "raw": plan}
