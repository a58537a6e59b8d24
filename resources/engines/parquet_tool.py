"""Describes and converts Parquet files with DuckDB. It reads request.json, and writes reply.json."""

from pathlib import Path

import duckdb
from duckdb_files import parquet_in, parquet_pattern, quoted
from duckdb_process import answer_request
from serving import Message

Connection = duckdb.DuckDBPyConnection


def columns_of(database: Connection, rows: str) -> dict[str, str]:
    return {name: kind for name, kind, *_ in database.execute(f"DESCRIBE FROM {rows}").fetchall()}


def describe(database: Connection, request: Message) -> Message:
    path = Path(request["path"])
    columns = columns_of(database, parquet_in(path))
    # One file stands for all that have its schema.
    files = database.execute(
        f"""SELECT min(file_name) FROM (
              SELECT file_name, list(struct_pack(name, type, converted_type, logical_type, scale, precision)
                                     ORDER BY name, type) AS elements
              FROM parquet_schema({parquet_pattern(path)}) GROUP BY file_name)
            GROUP BY elements ORDER BY 1"""
    ).fetchall()
    schemas = [
        {name.lower(): kind for name, kind in columns_of(database, parquet_in(Path(file))).items()}
        for (file,) in files
    ]
    return {
        "rows": database.execute(f"SELECT count(*) FROM {parquet_in(path)}").fetchall()[0][0],
        "names": list(columns),
        "types": list(columns.values()),
        "types_in_files": [
            list(dict.fromkeys(schema.get(name.lower(), "missing") for schema in schemas)) for name in columns
        ],
        "differ": any(schema != schemas[0] for schema in schemas),
    }


def cast(column: str, kind: str, name: str) -> str:
    """DuckDB rounds a number or a time to fit, which would change the data in silence."""
    value = f"CAST({column} AS {kind})"
    if not kind.startswith(("integer", "bigint", "decimal", "boolean", "date")):
        return value
    wider = "timestamp" if kind == "date" else "double"
    words = quoted(f" in the column '{name}' is no {kind}")
    problem = f"error(concat({column}, {words}))"
    return f"if(CAST({value} AS {wider}) <> TRY_CAST({column} AS {wider}), {problem}, {value})"


def as_staged(column: str, kind: str, staged: str) -> str:
    if staged == "double":
        odd = "WHEN 'nan' THEN 'NaN' WHEN 'inf' THEN 'Infinity' WHEN '-inf' THEN '-Infinity'"
        return f"CASE CAST({column} AS double) {odd} ELSE CAST(CAST({column} AS double) AS varchar) END"
    if kind == "BLOB":
        return f"lower(hex({column}))"
    if kind.endswith("]") or kind.startswith(("STRUCT", "MAP")):
        return f"CAST(to_json({column}) AS varchar)"
    return f"CAST({column} AS {staged})"


def copy(database: Connection, request: Message, values: dict[str, str], options: str) -> Message:
    listed = ", ".join(value + " AS " + quoted(name, '"') for name, value in values.items())
    rows = f"SELECT {listed} FROM {parquet_in(Path(request['path']))} LIMIT {request.get('limit') or 'ALL'}"
    database.execute(f"COPY ({rows}) TO {quoted(request['to'])} ({options})")
    return {}


def unify(database: Connection, request: Message) -> Message:
    values = {}
    for place, column in enumerate(request["columns"], 1):
        name = column["name"]
        values[name] = cast(f"#{place}", column["cast"], name) if column["cast"] else f"#{place}"
    return copy(database, request, values, "FORMAT parquet")


def write_csv(database: Connection, request: Message) -> Message:
    """Writes a staged table. With no `columns`, it keeps the names and writes every value as a text."""
    found = columns_of(database, parquet_in(Path(request["path"])))
    columns = request.get("columns") or [(name, "varchar") for name in found]
    values = {
        name: as_staged(f"#{place}", kind, staged)
        for place, (kind, (name, staged)) in enumerate(zip(found.values(), columns, strict=True), 1)
    }
    texts = ", ".join(quoted(name, '"') for name, staged in columns if staged == "varchar")
    return copy(database, request, values, "FORMAT csv, HEADER" + (texts and f", FORCE_QUOTE ({texts})"))


if __name__ == "__main__":
    answer_request({"describe": describe, "unify": unify, "csv": write_csv})
