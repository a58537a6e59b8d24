"""Takes tables, queries and data from DuckDB's `tpcds` extension, into the working folder.

Usage: tpcds_kit.py describe | generate SCALE
"""

import importlib.util
import json
import re
import sys
from pathlib import Path

import duckdb

# The queries are in DuckDB's dialect. Each rule is a pattern, and what must stand in its place for all
# engines to give the same answer. docs/tpcds.md gives the reasons.
Rules = list[tuple[str, str]]
FOR_ALL: Rules = [(r"(round\(.*),\s*2\)", r"\1 + 1e-9, 2)")]
FLOATING_DIVISION = (r"/(?!A')", " * 1e0 /")
BY_DIALECT: dict[str, Rules] = {
    "spark": [FLOATING_DIVISION],
    "trino": [
        FLOATING_DIVISION,
        (r"\bavg\s*\(", "avg(1e0 * "),
        (r"(?<!cast\()(?<!cast \()('\d{4}-\d\d?-\d\d?')", r"DATE \1"),
        (r"(d_date \+) (\d+)", r"\1 INTERVAL '\2' DAY"),
        (r"WHEN\s+\(?grouping\(\w+\)\s*\+\s*grouping\(\w+\)\s*=\s*0\)?", "WHEN lochierarchy = 0"),
    ],
}


def connect(database: str) -> duckdb.DuckDBPyConnection:
    package = importlib.util.find_spec("duckdb_extension_tpcds")
    if package is None or package.origin is None:
        sys.exit("the package duckdb-extension-tpcds is missing")
    connection = duckdb.connect(database, config={"autoinstall_known_extensions": False})
    connection.load_extension(str(next(Path(package.origin).parent.rglob("tpcds.duckdb_extension"))))
    return connection


def rewritten(sql: str, rules: Rules) -> str:
    for pattern, replacement in rules:
        sql = re.sub(pattern, replacement, sql, flags=re.IGNORECASE)
    return sql


def write_queries(connection: duckdb.DuckDBPyConnection, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for number, original in connection.sql("FROM tpcds_queries()").fetchall():
        sql = rewritten(original, FOR_ALL)
        (folder / f"q{number:02}.sql").write_text(sql)
        for dialect, rules in BY_DIALECT.items():
            if rewritten(sql, rules) != sql:
                (folder / f"q{number:02}.{dialect}.sql").write_text(rewritten(sql, rules))


def describe() -> None:
    connection = connect(":memory:")
    write_queries(connection, Path("queries"))
    connection.execute("CALL dsdgen(sf = 0, keys = true)")
    tables = connection.sql(
        """SELECT table_name, list(column_name || ' ' || data_type ORDER BY column_index),
                  any_value(constraint_column_names)
           FROM duckdb_columns() JOIN duckdb_constraints() USING (table_name)
           WHERE constraint_type = 'PRIMARY KEY' GROUP BY ALL ORDER BY 1"""
    ).fetchall()
    described = [{"name": name, "columns": columns, "key": key} for name, columns, key in tables]
    Path("tables.json").write_text(json.dumps(described))


def generate(scale: float) -> None:
    # On disk, as a large scale would not fit in memory.
    database = Path("generated.duckdb")
    with connect(str(database)) as connection:
        connection.execute(f"CALL dsdgen(sf = {scale})")
        Path("tables").mkdir(exist_ok=True)
        for (name,) in connection.sql("SHOW TABLES").fetchall():
            connection.execute(f"COPY {name} TO 'tables/{name}.dat' (DELIMITER '|', HEADER false, QUOTE '')")
    database.unlink()


if __name__ == "__main__":
    if sys.argv[1] == "generate":
        generate(float(sys.argv[2]))
    else:
        describe()
