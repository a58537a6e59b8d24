"""Takes a stream into a DuckDB file, a batch at a time. docs/stream-systems.md has the messages."""

import glob
import json
import os
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from decimal import Decimal
from pathlib import Path
from typing import Any

import duckdb
from confluent_kafka import Consumer, KafkaException, Producer, TopicPartition
from duckdb_process import configuration, spare_optional_packages
from duckdb_tables import rows_of
from serving import Message, serve

MESSAGES_A_READ = 10_000


def now_micros() -> int:
    return time.time_ns() // 1000


def sums_of(rows: list[tuple[Any, ...]]) -> list[float]:
    columns = zip(*rows, strict=True)
    return [sum(float(v) for v in column if isinstance(v, int | float | Decimal)) for column in columns]


def raise_if_failed(error: Any, _: Any) -> None:
    if error:
        raise KafkaException(error)


class Batch:
    """Python parses no event: they go into a file as they are, each with its ingest time."""

    def __init__(self) -> None:
        self.size = 0
        self.events: list[bytes] = []
        self.ranges: list[list[int]] = []
        self.queries: list[Message] = []

    def add(self, messages: list[Any]) -> None:
        ingest = now_micros()
        ranges: dict[int, list[int]] = {}
        events = []
        for message in messages:
            if message.error():
                raise KafkaException(message.error())
            partition, offset = message.partition(), message.offset()
            ranges.setdefault(partition, [partition, offset, offset, ingest])[2] = offset
            if message.key() == b"query":
                self.queries.append(json.loads(message.value()))
            else:
                events.append(message.value()[1:])
        if events:
            head = b'\n{"ingest":%d,' % ingest
            self.events.append(head + head.join(events))
        self.ranges += ranges.values()
        self.size += len(messages)


class Job:
    def __init__(self, database: duckdb.DuckDBPyConnection, task: Message, file: Path) -> None:
        self.task = task
        self.file = file
        self.writer, self.reader = database.cursor(), database.cursor()
        for session in (self.writer, self.reader):
            for sql in task["session"]:
                session.execute(sql)
        self.writer.execute("SET VARIABLE events = ?", [glob.escape(str(file))])
        brokers = task["client_settings"] | {"log_level": 0}
        self.producer = Producer(brokers | {"linger.ms": 0, "enable.idempotence": True})
        self.consumer = Consumer(
            brokers
            | {"group.id": task["input"], "enable.auto.commit": False, "fetch.min.bytes": 1_000_000}
            | {"fetch.wait.max.ms": 50, "fetch.queue.backoff.ms": 10, "queued.max.messages.kbytes": 256_000}
        )
        self.consumer.assign([TopicPartition(task["input"], p, 0) for p in range(task["partitions"])])
        self.stopping = threading.Event()
        self.queries = ThreadPoolExecutor(1)
        self.outcome: Future[None] = ThreadPoolExecutor(1).submit(self.ingest)

    def stop(self) -> None:
        self.stopping.set()
        self.outcome.result()
        self.queries.shutdown(cancel_futures=True)
        self.consumer.close()

    def ingest(self) -> None:
        window = self.task["batch_window"]
        due = time.monotonic()
        while not self.stopping.is_set():
            due = max(due + window, time.monotonic())
            batch = self.read_until(due)
            self.producer.poll(0)
            if batch.events:
                self.file.write_bytes(b"".join(batch.events))
                for sql in ["BEGIN", *self.task["flatten"], *self.task["write"], "COMMIT"]:
                    self.writer.execute(sql)
            if batch.ranges:
                self.send({"type": "commit", "time": now_micros(), "ranges": batch.ranges})
            for query in batch.queries:
                self.queries.submit(self.answer, query)

    def read_until(self, due: float) -> Batch:
        """And on from there while more are waiting, as larger batches catch up sooner."""
        batch = Batch()
        while batch.size < self.task["largest_batch"]:
            messages = self.consumer.consume(MESSAGES_A_READ, max(0, min(0.05, due - time.monotonic())))
            batch.add(messages)
            if time.monotonic() >= due and len(messages) < MESSAGES_A_READ:
                break
        return batch

    def answer(self, query: Message) -> None:
        answer = {"type": "answer", "query": query["query"], "start": now_micros()}
        try:
            sql = self.task["queries"][query["name"]].replace("{since}", str(int(query["since"])))
            rows = self.reader.execute(sql).fetchall()
            answer |= {"end": now_micros(), "rows": len(rows)}
            if query["wants"] != "rows":
                answer[query["wants"]] = rows if query["wants"] == "result" else sums_of(rows)
        except Exception as error:
            answer["error"] = str(error)
        self.send(answer)

    def send(self, message: Message) -> None:
        self.producer.produce(self.task["output"], json.dumps(message), on_delivery=raise_if_failed)


class Worker:
    database: duckdb.DuckDBPyConnection
    folder: Path
    job: Job

    def handle(self, request: Message) -> Message:
        return getattr(self, "on_" + request["op"])(request) or {}

    def on_start(self, request: Message) -> Message:
        self.folder = Path(request["folder"])
        self.database = duckdb.connect(self.folder / "stream.duckdb", config=configuration(request))
        return {"protocol": 1, "version": duckdb.__version__}

    def on_sql(self, request: Message) -> None:
        for sql in request["sql"]:
            self.database.execute(sql)

    def on_table(self, request: Message) -> None:
        self.database.execute(f"CREATE TABLE {request['table']['name']} AS {rows_of(request['table'])}")

    def on_begin(self, request: Message) -> None:
        self.job = Job(self.database, request["task"], self.folder / "events.json")

    def on_check(self, _: Message) -> None:
        if self.job.outcome.done():
            self.job.outcome.result()

    def on_end(self, _: Message) -> None:
        self.job.stop()


if __name__ == "__main__":
    spare_optional_packages()
    serve(Worker().handle, lambda _: False)
    os._exit(0)  # without waiting for a job's threads
