"""Times a query in DuckDB until its whole answer is there, and yet stops an endless one."""

import resource
import sys
import threading
import time
from collections.abc import Iterator
from typing import Any

import duckdb
from duckdb_files import quoted
from serving import ROWS_A_BATCH, Answer, Message

# execute() returns once the query has ended or the buffer for its answer is full. Any answer within Limno's
# limits fits into the first size, so the engine's work is all done by then. The second is DuckDB's default.
ANSWER_BUFFER = "1GB"
WHOLE_ANSWER = f"SET streaming_buffer_size = '{ANSWER_BUFFER}'"
FEW_ROWS = "SET streaming_buffer_size = '1MB'"


def rows_in(cursor: duckdb.DuckDBPyConnection) -> Iterator[tuple[Any, ...]]:
    while batch := cursor.fetchmany(ROWS_A_BATCH):
        yield from batch


def answer_on(session: duckdb.DuckDBPyConnection, request: Message) -> Answer:
    return Answer([column[0] for column in session.description], rows_in(session), request)


def session_like(first: duckdb.DuckDBPyConnection) -> duckdb.DuckDBPyConnection:
    """A new connection starts without the settings that hold for only one."""
    session = first.cursor()
    for name in ("search_path", "TimeZone", "streaming_buffer_size"):
        (wanted,), (usual,) = (
            one.execute("SELECT current_setting(?)", [name]).fetchall()[0] for one in (first, session)
        )
        if wanted != usual:
            session.execute(f"SET {name} = {quoted(wanted)}")
    return session


def peak_memory() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


class Selector:
    """The buffer's size leaves out the bytes of long texts, so a thread watches this process's memory."""

    def __init__(self, database: duckdb.DuckDBPyConnection) -> None:
        self.database = database
        self.memory_before: int | None = None  # None while no query is watched
        self.most_held = 0  # by that query's operators
        self.known_to_fit: set[str] = set()
        self.lock = threading.Lock()
        database.execute(WHOLE_ANSWER)
        threading.Thread(target=self.watch, args=[database.cursor()], daemon=True).start()

    def watch(self, session: duckdb.DuckDBPyConnection) -> None:
        """Interrupts a query that takes far more memory than DuckDB's operators account for."""
        allowed = 1_500_000_000
        while True:
            time.sleep(0.05)
            with self.lock:
                growth = 0 if self.memory_before is None else peak_memory() - self.memory_before
                if growth < allowed / 3:
                    continue
                held = session.execute("SELECT sum(memory_usage_bytes) FROM duckdb_memory()").fetchall()[0][0]
                self.most_held = max(self.most_held, held)
                if growth > allowed + 2 * self.most_held:
                    self.database.interrupt()

    def select(self, sql: str, request: Message) -> tuple[Answer, Message] | None:
        """Returns the answer and DuckDB's times for it, or None if it is too large."""
        try:
            times = self.time_query(sql)
        except duckdb.InterruptException:
            if not self.fits(request):
                return None
            self.known_to_fit.add(sql)
            times = self.time_query(sql)
        return answer_on(self.database, request), times

    def time_query(self, sql: str) -> Message:
        self.most_held = 0
        self.memory_before = None if sql in self.known_to_fit else peak_memory()
        try:
            cpu_start = time.process_time()
            start = time.perf_counter()
            self.database.execute(sql)
            return {"seconds": time.perf_counter() - start, "cpu_seconds": time.process_time() - cpu_start}
        finally:
            with self.lock:
                self.memory_before = None

    def fits(self, request: Message) -> bool:
        """Some functions take much memory too, so only reading the answer can prove it too large."""
        self.database.execute(FEW_ROWS)
        try:
            self.database.execute(request["sql"][0])
            answer = answer_on(self.database, request)
            while (page := answer.page()).get("more"):
                pass
            return "too_large" not in page
        finally:
            self.database.execute(WHOLE_ANSWER)
