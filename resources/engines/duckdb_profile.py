"""Turns DuckDB's EXPLAIN into Limno's operators. docs/profiles.md has their fields."""

import json
from collections.abc import Iterator
from pathlib import PurePath

import duckdb
from serving import Message

SCANS = ("SEQ_SCAN", "PARQUET_SCAN", "READ_PARQUET", "ICEBERG_SCAN", "DELTA_SCAN", "DUCKLAKE_SCAN")
KINDS = {"FILTER": "filter"} | dict.fromkeys(SCANS, "scan")
DETAILS = ("Join Type", "Conditions", "Expression", "Filters", "File Filters", "Groups", "Order By")


def table_of(facts: Message, locations: dict[str, str]) -> str:
    """A view on Parquet is named after its one file, or else after the folder above its partitions."""
    files = str(facts.get("Filename(s)", ""))
    for name, location in locations.items():
        if f"{location.split('://')[-1]}/" in files or facts.get("Table") == f"delta {name}":
            return name
    if "Table" in facts:
        return str(facts["Table"]).rsplit(".", 1)[-1].strip('"')
    first = PurePath(files.split(".parquet, ")[0])
    if folder := next((folder for folder in list(first.parents)[:2] if folder.suffix == ".files"), None):
        return folder.stem
    if ".parquet, " not in files and "=" not in first.parent.name:
        return first.stem
    return next((folder.name for folder in first.parents if "=" not in folder.name), "")


def operators_of(node: Message, locations: dict[str, str], depth: int = 0) -> Iterator[Message]:
    name = node.get("operator_name", node.get("name", node.get("operator_type", ""))).strip()
    # The profile starts with nodes for the statement itself.
    if name in ("", "EXPLAIN_ANALYZE"):
        for child in node.get("children", []):
            yield from operators_of(child, locations, depth)
        return
    facts = node.get("extra_info", {})
    details = [facts[key] for key in DETAILS if facts.get(key)]
    operator = {
        "depth": depth,
        "name": name,
        "kind": "lookup" if facts.get("Type") == "Index Scan" else KINDS.get(name, "other"),
        "table": table_of(facts, locations),
        "detail": "; ".join(", ".join(part) if isinstance(part, list) else part for part in details),
        "seconds": node.get("operator_timing"),
        "rows": node.get("operator_cardinality"),
        # DuckDB writes 0 where it has made no estimate.
        "estimated_rows": int(facts.get("Estimated Cardinality", 0)) or None,
    }
    # These hand their rows on uncounted, and so always have 0.
    if "DELIM_" in name or name in ("CTE", "DUMMY_SCAN"):
        operator["rows"] = None
    # For Parquet it gives the files' rows times its threads, however many it has skipped.
    if facts.get("Type") == "Sequential Scan":
        operator["rows_read"] = node.get("operator_rows_scanned")
    # It says 0 if a LIMIT has stopped it within the first file.
    if "Total Files Read" in facts and (int(facts["Total Files Read"]) > 0 or not operator["rows"]):
        operator["files_read"] = int(facts["Total Files Read"])
    if "Scanning Files" in facts:
        chosen, present = facts["Scanning Files"].split("/")
        operator["files_skipped"] = int(present) - int(chosen)
    yield operator
    for child in node.get("children", []):
        yield from operators_of(child, locations, depth + 1)


def profile(database: duckdb.DuckDBPyConnection, sql: str, runs: bool, locations: dict[str, str]) -> Message:
    raw = database.execute(f"EXPLAIN ({'ANALYZE, ' if runs else ''}FORMAT json) {sql}").fetchall()[0][1]
    tree = json.loads(raw)
    root = tree[0] if isinstance(tree, list) else tree
    operators = list(operators_of(root, locations))
    # DuckDB has no profile of a query that it answers from the files' statistics alone.
    if runs and not operators:
        return profile(database, sql, runs=False, locations=locations)
    operators[0]["spilled_bytes"] = root.get("system_peak_temp_dir_size")
    return {"operators": operators, "raw": raw}
