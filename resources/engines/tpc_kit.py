"""Writes a workload of one of DuckDB's extensions into the working folder, as a user would lay it out.

Usage: tpc_kit.py WORKLOAD describe | WORKLOAD generate SCALE
"""

import csv
import re
import sys
from pathlib import Path

import duckdb
from duckdb_formats import load_extension
from tpc_workloads import WORKLOADS, Rules, Workload


def connect(name: str, database: str) -> duckdb.DuckDBPyConnection:
    connection = duckdb.connect(database, config={"autoinstall_known_extensions": False})
    load_extension(connection, name)
    return connection


def rewritten(sql: str, rules: Rules) -> str:
    for pattern, replacement in rules:
        sql = re.sub(pattern, replacement, sql, flags=re.IGNORECASE)
    return sql


def write_queries(connection: duckdb.DuckDBPyConnection, name: str, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for number, original in connection.sql(f"FROM {name}_queries()").fetchall():
        sql = rewritten(original, WORKLOADS[name].for_all)
        (folder / f"q{number:02}.sql").write_text(sql)
        for dialect, rules in WORKLOADS[name].by_dialect.items():
            if rewritten(sql, rules) != sql:
                (folder / f"q{number:02}.{dialect}.sql").write_text(rewritten(sql, rules))


def schema_of(connection: duckdb.DuckDBPyConnection, workload: Workload) -> str:
    connection.execute(f"CALL {workload.generator}(sf = 0{'' if workload.keys else ', keys = true'})")
    keys = workload.keys or dict(
        connection.sql(
            """SELECT table_name, array_to_string(constraint_column_names, ', ')
               FROM duckdb_constraints() WHERE constraint_type = 'PRIMARY KEY'"""
        ).fetchall()
    )
    tables = connection.sql(
        """SELECT table_name, string_agg(column_name || ' ' || data_type, ', ' ORDER BY column_index)
           FROM duckdb_columns() WHERE NOT internal GROUP BY ALL ORDER BY 1"""
    ).fetchall()
    statements = [f"CREATE TABLE {name} ({columns}, PRIMARY KEY ({keys[name]}))" for name, columns in tables]
    statements += [f"CREATE INDEX ON {index}" for index in workload.indexes]
    return "".join(f"{statement};\n" for statement in statements)


def describe(name: str) -> None:
    connection = connect(name, ":memory:")
    write_queries(connection, name, Path("queries"))
    Path("schema.sql").write_text(schema_of(connection, WORKLOADS[name]))


def write_answers(connection: duckdb.DuckDBPyConnection, name: str, scale: float, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    sql = f"SELECT query_nr, answer FROM {name}_answers() WHERE scale_factor = ?"
    for number, answer in connection.execute(sql, [scale]).fetchall():
        with (folder / f"q{number:02}.expected.csv").open("w", newline="") as file:
            csv.writer(file).writerows(
                [value or r"\N" for value in line.split("|")] for line in answer.splitlines()
            )


def generate(name: str, scale: float) -> None:
    # The data lies on the disk, as a large scale would not fit in memory.
    database = Path("generated.duckdb")
    with connect(name, str(database)) as connection:
        connection.execute(f"CALL {WORKLOADS[name].generator}(sf = {scale})")
        Path("tables").mkdir(exist_ok=True)
        for (table,) in connection.sql("SHOW TABLES").fetchall():
            connection.execute(
                f"COPY {table} TO 'tables/{table}.dat' (DELIMITER '|', HEADER false, QUOTE '')"
            )
        if WORKLOADS[name].has_answers:
            write_answers(connection, name, scale, Path("answers"))
    database.unlink()


if __name__ == "__main__":
    if sys.argv[2] == "generate":
        generate(sys.argv[1], float(sys.argv[3]))
    else:
        describe(sys.argv[1])
