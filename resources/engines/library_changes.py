"""Changes a table through its format's Python library, and reads it with DataFusion.

A statement such as `CALL compact()` runs the method of that name. Any other is a query.
"""

import re
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pyarrow as pa
from arrow_rows import gathered
from change_service import ChangeService
from pyarrow import compute, parquet
from serving import Message
from sql_service import Converter

VERSION, CHANGE = "limno_version", "limno_change"
CALL = re.compile(r"\s*CALL\s+(\w+)\s*\((.*)\)\s*", re.IGNORECASE | re.DOTALL)


class LibraryTable(ABC):
    """This is one session's hold on the table. A subclass has a method `call_NAME` for each procedure."""

    def __init__(self, path: Path, table: Message, start: Message, batches: dict[str, Path]) -> None:
        self.path = path
        self.name: str = table["name"]
        self.key: list[str] = table["key"]
        self.start = start
        self.batches = batches

    @staticmethod
    @abstractmethod
    def library() -> str:
        """Returns the version."""

    @abstractmethod
    def query(self, sql: str, name: str, version: int | None) -> tuple[list[str], Iterable[Any]]:
        """Plans the query on that version of the table. Its batches are produced as they are taken."""

    @abstractmethod
    def update(self, rows: Any, condition: str | None = None) -> None:
        """Sets the columns that the rows have, wherever the key matches and the condition holds."""

    def call_update(self, batch: str) -> None:
        self.update(self.rows_of(batch))

    def call_update_last(self, batch: str) -> None:
        self.update(self.last_changes(batch))

    def call_update_if_later(self, batch: str) -> None:
        self.update(self.rows_of(batch), f"source.{VERSION} > target.{VERSION}")

    def rows_of(self, batch: str) -> Any:
        return parquet.read_table(self.batches[batch], partitioning=None)

    def last_changes(self, batch: str) -> Any:
        """A merge takes one change for each key. No two changes of a batch have the same version."""
        rows = self.rows_of(batch)
        last = rows.group_by(self.key).aggregate([(VERSION, "max")])[f"{VERSION}_max"]
        return rows.filter(compute.is_in(rows[VERSION], last))

    def call(self, statement: str) -> Any:
        call = CALL.fullmatch(statement)
        if call is None or not hasattr(self, "call_" + call[1]):
            known = ", ".join(name.removeprefix("call_") for name in dir(self) if name.startswith("call_"))
            raise ValueError(f"a write must be a CALL of one of these: {known}")
        arguments = [argument.strip().strip('"') for argument in call[2].split(",") if argument.strip()]
        return getattr(self, "call_" + call[1])(*arguments)


class LibraryWorker(ChangeService[LibraryTable]):
    def __init__(self, kind: type[LibraryTable]) -> None:
        super().__init__()
        self.kind = kind
        self.batches: dict[str, Path] = {}

    def start(self, request: Message) -> str:
        pa.set_cpu_count(request["threads"])
        self.request = request
        return self.kind.library()

    def open_lake(self, table: Message) -> None:
        self.table = table

    def connect(self) -> LibraryTable:
        return self.kind(self.lake / self.table["name"], self.table, self.request, self.batches)

    def offer(self, name: str, path: Path) -> None:
        self.batches[name] = path

    def write(self, session: LibraryTable, sql: str) -> None:
        session.call(sql)

    def fetch(self, session: LibraryTable, sql: str, limits: Message) -> Converter:
        if CALL.fullmatch(sql):
            row = session.call(sql)
            return lambda: ([str(place) for place in range(len(row))], [row])
        earlier = re.search(rf'"({session.name}@(\d+))"', sql)
        name, version = (earlier[1], int(earlier[2])) if earlier else (session.name, None)
        columns, batches = session.query(sql, f'"{name}"', version)
        self.planned.at = time.perf_counter()
        return gathered(batches, columns, limits)
