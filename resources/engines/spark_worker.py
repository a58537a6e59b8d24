"""Runs the SQL, the file operations and the streaming job that Limno sends in one Spark session."""

import json
import math
import os
import sys
import threading
import time
from pathlib import Path
from typing import Any

from py4j.protocol import Py4JJavaError
from pyspark import SparkContext
from pyspark.rdd import _load_from_socket
from pyspark.serializers import BatchedSerializer, CPickleSerializer
from pyspark.sql import SparkSession
from serving import Answer, AnswerTooLarge, CancelableWorker, Message, serve
from spark_files import live_delta_files, live_hudi_files, without_wildcards
from spark_launch import launch_java
from spark_profile import profile
from spark_storage import FileOperations

TOO_LARGE = "limno: too many rows"


def without_traces(error: Exception) -> str:
    """Returns the message and its causes, which Java buries among hundreds of lines."""
    lines = str(error).splitlines()
    if isinstance(error, Py4JJavaError):
        lines = [line.removeprefix(": ") for line in lines[1:]]
    trace = getattr(error, "_stackTrace", None) or ""
    lines += [line for line in trace.splitlines() if line.startswith("Caused by")][-1:]
    telling = [line for line in lines if not line.startswith(("\t", "'", "+-", ":", " ")) and line]
    return " ".join(dict.fromkeys(telling)) or str(error)


def bounded(frame: Any, most_rows: int) -> Any:
    """Fails a task that gives too many rows, which Spark would gather until its heap is full.

    A LIMIT would do that too, but makes Spark work through the partitions a few at a time.
    """
    known = frame._jdf.queryExecution().analyzed().maxRows()
    if (known.isDefined() and known.get() <= most_rows) or frame.isLocal():
        return frame
    place_in_partition = f"monotonically_increasing_id() % {2**33}"
    return frame.where(f"assert_true({place_in_partition} < {most_rows}, '{TOO_LARGE}') IS NULL")


def collect(spark: Any, request: Message) -> tuple[Answer, Message]:
    """Times the query until all its rows are in the driver. Python takes them over only as they are read."""
    start = time.perf_counter()
    frame = spark.sql(request["sql"])
    times = {}
    try:
        query = bounded(frame, request["most_rows"])._jdf
        if request.get("times_planning"):
            query.queryExecution().executedPlan()
            times["planning_seconds"] = time.perf_counter() - start
        socket = query.collectToPython()
    except Exception as error:
        if TOO_LARGE in str(error) or "spark.driver.maxResultSize" in str(error):
            raise AnswerTooLarge from error
        raise
    times["seconds"] = time.perf_counter() - start
    rows = _load_from_socket(socket, BatchedSerializer(CPickleSerializer()))
    return Answer(frame.columns, rows, request), times


class Worker(CancelableWorker, FileOperations):
    def __init__(self) -> None:
        super().__init__()
        self.answer: Answer
        self.usual: tuple[dict[str, str], str, str] | None = None  # only between `set` and `reset`

    def handle(self, request: Message) -> Message:
        try:
            return super().handle(request)
        except Exception as error:
            if request["op"] != "start" and not self.is_alive():
                print("Spark has stopped:", without_traces(error), file=sys.stderr, flush=True)
                os._exit(1)
            return {"error": without_traces(error)}

    def is_alive(self) -> bool:
        try:
            return not self.spark.sparkContext._jsc.sc().isStopped()
        except Exception:
            return False

    def on_start(self, request: Message) -> Message:
        launch_java(request["settings"], Path(request["folder"]))
        self.spark = SparkSession.builder.config(map=request["settings"]).getOrCreate()
        # Start-up ends once an executor has worked, which also finds a cluster that gives none.
        self.spark.range(2).selectExpr("sum(id)").collect()
        return {"version": self.spark.version}

    def on_cancel(self, request: Message) -> None:
        for stream in self.spark.streams.active:
            stream.stop()
        self.interrupt_until_idle(self.spark.sparkContext.cancelAllJobs)
        # A task within a long join heeds no cancel, and would take the cores of the next query.
        tracker = self.spark.sparkContext._jsc.sc().statusTracker()
        while request["awaits_tasks"] and any(one.numRunningTasks() for one in tracker.getExecutorInfos()):
            time.sleep(0.05)

    def on_sql(self, request: Message) -> Message:
        """Replies with all rows at once, so that several clients can ask at the same time."""
        answer, times = collect(self.spark, request)
        return answer.page(math.inf) | (times if request.get("times_planning") else {})

    def on_select(self, request: Message) -> Message:
        cpu_start = self.cpu_seconds()
        self.answer, times = collect(self.spark, request)
        cpu_end = self.cpu_seconds()
        cpu = None if cpu_start is None or cpu_end is None else cpu_end - cpu_start
        return self.answer.page() | times | {"cpu_seconds": cpu}

    def cpu_seconds(self) -> float | None:
        """Counts Java's user and system time, if all of Spark is in that process and Linux tells it."""
        status = Path(f"/proc/{SparkContext._gateway.proc.pid}/stat")
        if self.spark.sparkContext.master.partition("[")[0] != "local" or not status.exists():
            return None
        user, system = status.read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def on_profile(self, request: Message) -> Message:
        return profile(self.spark, request["sql"], request["runs"])

    def on_more(self, _: Message) -> Message:
        return self.answer.page()

    def on_set(self, request: Message) -> None:
        catalog = self.spark.catalog
        self.usual = self.usual or (
            self.spark.conf.getAll,
            catalog.currentCatalog(),
            catalog.currentDatabase(),
        )
        self.spark.sql(request["sql"])

    def on_reset(self, _: Message) -> None:
        if self.usual is None:
            return
        (usual, catalog, database), self.usual = self.usual, None
        current = self.spark.conf.getAll
        for name in current.keys() - usual.keys():
            self.spark.conf.unset(name)
        for name, value in usual.items() - current.items():
            self.spark.conf.set(name, value)
        self.spark.catalog.setCurrentCatalog(catalog)
        self.spark.catalog.setCurrentDatabase(database)

    def on_view(self, request: Message) -> None:
        reader = self.spark.read.format(request["format"]).options(**request.get("options", {}))
        if "schema" in request:
            reader = reader.schema(request["schema"])
        path = request["path"]
        if request["format"] in ("csv", "parquet"):
            path = without_wildcards(path)
        reader.load(path).createOrReplaceTempView(request["name"])

    def on_names(self, request: Message) -> Message:
        frame = self.spark.table(request["name"])
        return {"names": frame.columns, "columns": frame._jdf.schema().toDDL()}

    def on_live_files(self, request: Message) -> Message:
        find = live_delta_files if request["format"] == "delta" else live_hudi_files
        return {"totals": find(self.spark, request["path"])}

    def on_begin(self, request: Message) -> None:
        self.spark._jvm.SparkJob.begin(self.spark._jsparkSession, json.dumps(request["task"]))

    def on_check(self, _: Message) -> None:
        self.spark._jvm.SparkJob.check()

    def on_end(self, _: Message) -> None:
        self.spark._jvm.SparkJob.end()


def main() -> None:
    worker = Worker()
    serve(worker.handle, worker.runs_aside)
    # A cluster should hear that its executors are free, but work under way must not hold us up.
    if worker.spark is not None and not worker.spark.sparkContext.master.startswith("local"):
        stopping = threading.Thread(target=worker.spark.stop)
        stopping.start()
        stopping.join(2.5)
    os._exit(0)


if __name__ == "__main__":
    main()
