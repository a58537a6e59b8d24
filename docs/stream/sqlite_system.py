"""A system of your own for the stream suite: SQLite, which meets Limno on the two topics alone."""

import csv
import itertools
import json
import os
import sqlite3
import time
import zlib
from pathlib import Path
from typing import Any

from confluent_kafka import Consumer, Producer, TopicPartition

Message = dict[str, Any]


def now() -> int:
    return time.time_ns() // 1000


def create(database: sqlite3.Connection, stream: Message) -> None:
    for table in stream["tables"]:
        columns = ", ".join(f"{name} {kind}" for name, kind in table["columns"])
        database.execute(f"CREATE TABLE {table['name']} ({columns}, PRIMARY KEY ({table['key'][0]}))")
        with Path(table["path"]).open() as file:
            header, *rows = csv.reader(file)
        database.executemany(f"INSERT INTO {table['name']} VALUES ({','.join('?' * len(header))})", rows)
    database.execute(f"CREATE TABLE lineorder ({', '.join(stream['columns'])})")
    database.execute("CREATE INDEX by_key ON lineorder (lo_orderkey, lo_linenumber)")
    database.execute("CREATE TABLE offsets (partition PRIMARY KEY, next_offset)")
    database.executemany("INSERT INTO offsets VALUES (?, 0)", [(p,) for p in range(stream["partitions"])])
    database.commit()


def next_offsets(database: sqlite3.Connection) -> list[tuple[int, int]]:
    """The offsets are committed with the rows, so a restart loses and doubles nothing."""
    return database.execute("SELECT partition, next_offset FROM offsets").fetchall()


def apply(database: sqlite3.Connection, columns: list[str], event: Message, ingest_time: int) -> None:
    for item in event["items"]:
        row = event | item | {"eventtime": event["time"], "ingesttime": ingest_time}
        key = row["orderkey"], row["linenumber"]
        if event["type"] != "create":
            database.execute("DELETE FROM lineorder WHERE lo_orderkey = ? AND lo_linenumber = ?", key)
        if row["quantity"] > 0:
            values = [row[name.removeprefix("lo_")] for name in columns]
            database.execute(f"INSERT INTO lineorder VALUES ({','.join('?' * len(values))})", values)


def digest(rows: list[Any]) -> Message:
    labels = ["|".join([str(row[0])] + [text for text in row[1:] if isinstance(text, str)]) for row in rows]
    weights = [zlib.crc32(label.encode()) % 65521 + 1 for label in labels]
    columns = [[0 if isinstance(one, str) else one for one in column] for column in zip(*rows, strict=True)]
    return {
        "sums": [sum(column) for column in columns],
        "weighted_sums": [sum(w * one for w, one in zip(weights, column, strict=True)) for column in columns],
        "rises": [sum(before < after for before, after in itertools.pairwise(column)) for column in columns],
    }


def answer(database: sqlite3.Connection, sql: str, query: Message) -> Message:
    start = now()
    rows = database.execute(sql.replace("{since}", str(int(query["since"])))).fetchall()
    reply = {"type": "answer", "query": query["query"], "start": start, "end": now(), "rows": len(rows)}
    if query["wants"] == "result":
        reply["result"] = rows
    if query["wants"] == "sums":
        reply |= digest(rows)
    return reply


def main() -> None:
    stream = json.loads(Path(os.environ["LIMNO_STREAM"]).read_text())
    database = sqlite3.connect(Path(stream["folder"]) / "orders.db")
    database.create_function("ascii", 1, lambda text: ord(text[0]))
    if not stream["resumes"]:
        create(database, stream)
    brokers = stream["client_settings"]
    producer = Producer(brokers)
    consumer = Consumer(brokers | {"group.id": stream["input"], "enable.auto.commit": False})
    offsets = next_offsets(database)
    consumer.assign([TopicPartition(stream["input"], *place) for place in offsets])
    # A killed job may have committed a batch without reporting it.
    earlier = [[partition, 0, offset - 1, now()] for partition, offset in offsets if offset > 0]
    producer.produce(stream["output"], json.dumps({"type": "commit", "time": now(), "ranges": earlier}))
    while True:
        messages: list[Any] = consumer.consume(10_000, stream["batch_window"])
        ingest_time = now()
        ranges: dict[int, list[int]] = {}
        queries = []
        for message in messages:
            partition, offset = message.partition(), message.offset()
            ranges.setdefault(partition, [partition, offset, offset, ingest_time])[2] = offset
            body = json.loads(message.value())
            if body["type"] == "query":
                queries.append(body)
            else:
                apply(database, stream["columns"], body, ingest_time)
        for partition, _, last, _ in ranges.values():
            database.execute("UPDATE offsets SET next_offset = ? WHERE partition = ?", (last + 1, partition))
        database.commit()
        commit = {"type": "commit", "time": now(), "ranges": list(ranges.values())}
        producer.produce(stream["output"], json.dumps(commit))
        for query in queries:
            reply = answer(database, stream["queries"][query["name"]], query)
            producer.produce(stream["output"], json.dumps(reply))
        producer.flush()


if __name__ == "__main__":
    main()
