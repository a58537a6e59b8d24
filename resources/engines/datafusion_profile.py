"""Turns the text of DataFusion's EXPLAIN into Limno's operators. docs/profiles.md has their fields."""

import re
from collections.abc import Callable

from serving import Message

UNITS = {"ns": 1e-9, "µs": 1e-6, "ms": 1e-3, "s": 1, "K": 1e3, "M": 1e6, "B": 1e9, "T": 1e12}
BYTE_UNITS = {"B": 1, "KB": 2**10, "MB": 2**20, "GB": 2**30, "TB": 2**40}
KINDS = {"FilterExec": "filter", "DataSourceExec": "scan", "FilteredReadExec": "scan"}


def metric(metrics: str, name: str, units: dict[str, float] | dict[str, int] = UNITS) -> float | None:
    found = re.search(rf"\b{name}=([\d.]+) ?([a-zµA-Z]*)", metrics)
    return found and float(found[1]) * units.get(found[2], 1)


def operator_of(line: str, table_of: Callable[[str], str]) -> Message:
    text, _, metrics = line.strip().removeprefix("FFI_ExecutionPlan: ").partition("metrics=[")
    name, detail = (re.split(r"[:,] ?", text, maxsplit=1) + [""])[:2]
    kind = KINDS.get(name, "other")
    seconds = metric(metrics, "elapsed_compute")
    operator = {
        "depth": (len(line) - len(line.lstrip())) // 2,
        "name": name,
        "kind": kind,
        "detail": detail.rstrip(", ")[:300],
        "rows": metric(metrics, "output_rows"),
        # A scan of Parquet counts its decoding apart.
        "seconds": metric(metrics, "time_elapsed_processing") or seconds,
        "spilled_bytes": metric(metrics, "spilled_bytes", BYTE_UNITS),
    }
    if kind != "scan":
        return operator
    condition = re.search(r"\bpredicate=(.*?)(, pruning_predicate=|, $)", text)
    return operator | {
        "table": table_of(text),
        "detail": re.sub(r"@\d+", "", condition[1])[:300] if condition else "",
        "rows_read": metric(metrics, "rows_scanned"),
        "bytes_read": metric(metrics, "bytes_scanned") or metric(metrics, "bytes_read"),
    }


def profile_of(plan: str, table_of: Callable[[str], str]) -> Message:
    operators = [operator_of(line, table_of) for line in plan.splitlines() if re.match(r" *\w+", line)]
    for scan, below in zip(operators, operators[1:], strict=False):
        if scan["kind"] == "scan" and below["name"] == "ScalarIndexExec":
            scan["kind"] = "lookup"
    return {"operators": operators, "raw": plan}
