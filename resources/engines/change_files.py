"""Prepares the files of the changes suite with DuckDB. It reads request.json, and writes reply.json."""

import json
from pathlib import Path
from typing import Any

import duckdb
from duckdb_files import parquet_in, quoted
from duckdb_process import answer_request, spare_optional_packages
from duckdb_tables import name_list, rows_of
from serving import Message, plain

Connection = duckdb.DuckDBPyConnection


def tree_of(kind: Any) -> Any:
    if kind.id in ("list", "array"):
        return {"list": tree_of(kind.children[0][1])}
    if kind.id == "map":
        return {"map": [tree_of(child) for _, child in kind.children]}
    if kind.id == "struct":
        return {"struct": {name: tree_of(child) for name, child in kind.children}}
    return str(kind)


def types(database: Connection, request: Message) -> Message:
    return {
        "types": [tree_of(kind) for kind in database.sql(f"FROM {parquet_in(Path(request['path']))}").types]
    }


def number_rows(database: Connection, request: Message) -> Message:
    """Writes the numbered rows, and a copy that has a digest for each value that stays in Parquet."""
    rows = f"FROM {parquet_in(Path(request['path']))} LIMIT {request['limit'] or 'ALL'}"
    numbered = f"SELECT row_number() OVER () - 1 AS limno_row, {request['values']} FROM ({rows})"
    database.execute(f"COPY ({numbered}) TO {quoted(request['rows'])} (FORMAT parquet)")
    digests = f"SELECT {request['digests']} FROM {parquet_in(Path(request['rows']))} ORDER BY limno_row"
    database.execute(f"COPY ({digests}) TO {quoted(request['to'])} (FORMAT parquet)")
    return {}


def to_parquet(database: Connection, request: Message) -> Message:
    for batch in request["batches"]:
        values = []
        for name, kind in batch["columns"]:
            column = name_list([name])
            value = f"CAST({column} AS timestamptz)" if kind == "timestamp" else column
            if name in batch["gathered"]:
                kept = parquet_in(Path(request["rows"]))
                value = f"(SELECT kept.{column} FROM {kept} AS kept WHERE kept.limno_row = batch.{column})"
            values.append(f"{value} AS {column}")
        rows = f"SELECT {', '.join(values)} FROM ({rows_of(batch)}) AS batch"
        if batch["gathered"]:
            # The joins would lose the batch's order.
            placed = f"SELECT *, row_number() OVER () AS limno_row FROM ({rows_of(batch)})"
            rows = f"SELECT {', '.join(values)} FROM ({placed}) AS batch ORDER BY batch.limno_row"
        database.execute(f"COPY ({rows}) TO {quoted(batch['to'])} (FORMAT parquet)")
    return {}


def answer(database: Connection, query: Message, most_rows: int) -> str:
    try:
        rows = database.execute(query["sql"]).fetchmany(most_rows + 1)
    except duckdb.Error as error:
        raise duckdb.Error(
            f"DuckDB, which works out the answers, can't run {query['name']}: {error}"
        ) from error
    if len(rows) > most_rows:
        raise duckdb.Error(
            f"{query['name']} has more than {most_rows:,} rows in its answer, which is the most"
        )
    columns = [column[0] for column in database.description]
    probes = {probe: database.execute(probe).fetchall()[0][0] for probe in query["probes"]}
    return json.dumps({"columns": columns, "rows": plain(rows), "probes": probes})


def answers(database: Connection, request: Message) -> Message:
    """Applies the batches one by one to a plain table, and asks the queries after each."""
    key = name_list(request["key"])
    found = []
    for path in request["batches"]:
        batch = parquet_in(Path(path))
        values = "SELECT * EXCLUDE (limno_change)"
        # As in duckdb.sql, a window function could crash DuckDB here.
        last = f"FROM {batch} WHERE limno_version IN (SELECT max(limno_version) FROM {batch} GROUP BY {key})"
        database.execute(
            f"""CREATE TABLE IF NOT EXISTS {request["table"]} AS {values} FROM {batch} LIMIT 0;
                DELETE FROM {request["table"]} WHERE ({key}) IN (SELECT ({key}) FROM {batch});
                INSERT INTO {request["table"]} {values} FROM ({last}) WHERE limno_change <> 'delete'"""
        )
        found.append([answer(database, query, request["most_rows"]) for query in request["queries"]])
    return {"answers": found}


if __name__ == "__main__":
    spare_optional_packages()
    answer_request({"types": types, "number_rows": number_rows, "to_parquet": to_parquet, "answers": answers})
