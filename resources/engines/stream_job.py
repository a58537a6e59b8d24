"""Takes a stream into an embedded database, a batch at a time. docs/stream-systems.md has the messages."""

import json
import os
import threading
import time
from abc import ABC, abstractmethod
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from serving import Message, dispatch, serve
from stream_kafka import KafkaReports, KafkaSource
from stream_messages import MESSAGES_A_READ, Batch, Reports, Rows, Source, digest_of, now_micros
from stream_replication import FileReports, ReplicationSource


class StreamWorker(ABC):
    """A derived class is one database. It is written by one thread, while another reads it."""

    events_file = Path("events.json")
    # These statements stand around the writes of a batch.
    begin: tuple[str, ...] = ()
    commit: tuple[str, ...] = ()

    @abstractmethod
    def on_start(self, request: Message) -> Message: ...

    @abstractmethod
    def on_table(self, request: Message) -> None: ...

    @abstractmethod
    def write(self, sql: str) -> None: ...

    @abstractmethod
    def select(self, sql: str) -> Rows: ...

    def on_sql(self, request: Message) -> None:
        for sql in request["sql"]:
            self.write(sql)

    def on_begin(self, request: Message) -> None:
        for sql in request["task"]["session"]:
            self.write(sql)
            self.select(sql)
        self.job = Job(self, request["task"])

    def on_check(self, _: Message) -> None:
        if self.job.outcome.done():
            self.job.outcome.result()

    def on_end(self, _: Message) -> None:
        self.job.stop()

    def run(self) -> None:
        serve(lambda request: dispatch(self, request), lambda _: False)
        os._exit(0)  # without waiting for a job's threads


class Checkpoints:
    """Keeps each partition's next offset: with the rows for exactly-once, and else in a file now and then."""

    def __init__(self, database: StreamWorker, task: Message) -> None:
        self.database = database
        self.is_exactly_once = task["guarantee"] == "exactly-once"
        self.file = Path(task["checkpoints"]) / "offsets.json"
        self.interval = task["checkpoint_interval"]
        self.due = time.monotonic() + self.interval
        self.offsets: list[int] = [0] * task["partitions"]
        if self.is_exactly_once and task["resumes"]:
            self.offsets = list(database.select("SELECT offsets FROM limno_checkpoint")[0][0])
        elif self.is_exactly_once:
            first_offsets = f"CAST({self.offsets} AS bigint[]) AS offsets"
            database.write(f"CREATE OR REPLACE TABLE limno_checkpoint AS SELECT {first_offsets}")
        elif self.file.exists():
            self.offsets = json.loads(self.file.read_text())

    def advance(self, batch: Batch) -> None:
        for partition, _, last, _ in batch.ranges:
            self.offsets[partition] = last + 1

    def save(self) -> Message:
        start = time.monotonic()
        if self.is_exactly_once:
            self.database.write(f"UPDATE limno_checkpoint SET offsets = {self.offsets}")
        else:
            with self.file.with_suffix(".new").open("w") as new:
                print(self.offsets, file=new, flush=True)
                os.fsync(new.fileno())
            Path(new.name).replace(self.file)
            self.due = start + self.interval
        return {"type": "upkeep", "kind": "checkpoint", "seconds": time.monotonic() - start}


class Job:
    def __init__(self, database: StreamWorker, task: Message) -> None:
        self.database = database
        self.task = task
        self.checkpoints = Checkpoints(database, task)
        offsets = self.checkpoints.offsets
        self.reports: Reports = FileReports(task) if "replication" in task else KafkaReports(task)
        self.source: Source = (
            ReplicationSource(task, offsets, self.reports)
            if "replication" in task
            else KafkaSource(task, offsets)
        )
        self.stopping = threading.Event()
        self.queries = ThreadPoolExecutor(1)
        self.outcome: Future[None] = ThreadPoolExecutor(1).submit(self.ingest)

    def stop(self) -> None:
        self.stopping.set()
        self.outcome.result()
        self.queries.shutdown(cancel_futures=True)
        self.source.close()

    def ingest(self) -> None:
        # A killed job may have committed a batch without reporting it.
        offsets = enumerate(self.checkpoints.offsets)
        earlier = [[partition, 0, offset - 1, now_micros()] for partition, offset in offsets if offset > 0]
        due = time.monotonic()
        while not self.stopping.is_set():
            due = max(due + self.task["batch_window"], time.monotonic())
            batch = self.read_until(due)
            self.checkpoints.advance(batch)
            if batch.events:
                self.write(batch)
            if ranges := earlier + batch.ranges:
                self.reports.send({"type": "commit", "time": now_micros(), "ranges": ranges})
                earlier = []
            for query in batch.queries:
                self.queries.submit(self.answer, query)
            self.reports.flush()
            if self.checkpoints.is_exactly_once:
                self.source.confirm()
            elif time.monotonic() >= self.checkpoints.due:
                self.reports.send(self.checkpoints.save())
                self.source.confirm()

    def read_until(self, due: float) -> Batch:
        """Reads on past that moment while more are waiting, as larger batches catch up sooner."""
        batch = Batch()
        while batch.size < self.task["largest_batch"]:
            records = self.source.read(max(0, min(0.05, due - time.monotonic())))
            batch.add(records)
            if time.monotonic() >= due and len(records) < MESSAGES_A_READ:
                break
        return batch

    def write(self, batch: Batch) -> None:
        self.database.events_file.write_bytes(b"".join(batch.events))
        self.database.on_sql({"sql": [*self.database.begin, *self.task["flatten"], *self.task["write"]]})
        if self.checkpoints.is_exactly_once:
            self.reports.send(self.checkpoints.save())
        self.database.on_sql({"sql": self.database.commit})

    def answer(self, query: Message) -> None:
        answer = {"type": "answer", "query": query["query"], "start": now_micros()}
        try:
            sql = self.task["queries"][query["name"]].replace("{since}", str(int(query["since"])))
            rows = self.database.select(sql)
            answer |= {"end": now_micros(), "rows": len(rows)}
            if query["wants"] != "rows":
                answer |= {"result": rows} if query["wants"] == "result" else digest_of(rows)
        except Exception as error:
            answer["error"] = str(error)
        self.reports.send(answer)
