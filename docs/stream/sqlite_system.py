"""A system of your own for the stream suite: SQLite, which meets Limno on the two topics alone."""

import csv
import json
import os
import sqlite3
import time
from pathlib import Path
from typing import Any

from confluent_kafka import Consumer, Producer, TopicPartition

Message = dict[str, Any]


def now() -> int:
    return time.time_ns() // 1000


def create(stream: Message) -> sqlite3.Connection:
    database = sqlite3.connect(Path(stream["folder"]) / "orders.db")
    database.create_function("ascii", 1, lambda text: ord(text[0]))
    for table in stream["tables"]:
        columns = ", ".join(f"{name} {kind}" for name, kind in table["columns"])
        database.execute(f"CREATE TABLE {table['name']} ({columns}, PRIMARY KEY ({table['key'][0]}))")
        with Path(table["path"]).open() as file:
            header, *rows = csv.reader(file)
        database.executemany(f"INSERT INTO {table['name']} VALUES ({','.join('?' * len(header))})", rows)
    database.execute(f"CREATE TABLE lineorder ({', '.join(stream['columns'])})")
    database.execute("CREATE INDEX by_key ON lineorder (lo_orderkey, lo_linenumber)")
    return database


def apply(database: sqlite3.Connection, columns: list[str], event: Message, ingest_time: int) -> None:
    for item in event["items"]:
        row = event | item | {"eventtime": event["time"], "ingesttime": ingest_time}
        key = row["orderkey"], row["linenumber"]
        if event["type"] != "create":
            database.execute("DELETE FROM lineorder WHERE lo_orderkey = ? AND lo_linenumber = ?", key)
        if row["quantity"] > 0:
            values = [row[name.removeprefix("lo_")] for name in columns]
            database.execute(f"INSERT INTO lineorder VALUES ({','.join('?' * len(values))})", values)


def answer(database: sqlite3.Connection, sql: str, query: Message) -> Message:
    start = now()
    rows = database.execute(sql.replace("{since}", str(int(query["since"])))).fetchall()
    reply = {"type": "answer", "query": query["query"], "start": start, "end": now(), "rows": len(rows)}
    if query["wants"] == "result":
        reply["result"] = rows
    if query["wants"] == "sums":
        reply["sums"] = [0 if isinstance(c[0], str) else sum(c) for c in zip(*rows, strict=True)]
    return reply


def main() -> None:
    stream = json.loads(Path(os.environ["LIMNO_STREAM"]).read_text())
    database = create(stream)
    brokers = stream["client_settings"]
    producer = Producer(brokers)
    consumer = Consumer(brokers | {"group.id": stream["input"], "enable.auto.commit": False})
    consumer.assign([TopicPartition(stream["input"], p, 0) for p in range(stream["partitions"])])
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
        database.commit()
        commit = {"type": "commit", "time": now(), "ranges": list(ranges.values())}
        producer.produce(stream["output"], json.dumps(commit))
        for query in queries:
            reply = answer(database, stream["queries"][query["name"]], query)
            producer.produce(stream["output"], json.dumps(reply))
        producer.flush()


if __name__ == "__main__":
    main()
