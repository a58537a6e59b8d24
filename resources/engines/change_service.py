"""Holds what Limno's workers for the changes suite share."""

import shutil
from abc import abstractmethod
from pathlib import Path
from typing import TypeVar

from serving import Message
from sql_service import SqlService

Session = TypeVar("Session")


class ChangeService(SqlService[Session]):
    """Keeps its tables below the folder `lake`, where a worker that follows a killed one finds them again."""

    lake: Path

    @abstractmethod
    def start(self, request: Message) -> str:
        """Returns the version."""

    @abstractmethod
    def open_lake(self, table: Message) -> None: ...

    @abstractmethod
    def offer(self, name: str, path: Path) -> None:
        """Makes a Parquet file of changes readable under this name."""

    @abstractmethod
    def write(self, session: Session, sql: str) -> None: ...

    def drop_lake(self) -> None:
        shutil.rmtree(self.lake, ignore_errors=True)

    def on_start(self, request: Message) -> Message:
        self.lake = Path(request["folder"], "lake")
        return {"protocol": 1, "version": self.start(request)}

    def on_open(self, request: Message) -> None:
        self.sessions.clear()
        if request["is_new"]:
            self.drop_lake()
        self.lake.mkdir(exist_ok=True)
        self.open_lake(request["table"])
        self.sessions[0] = self.connect()

    def on_changes(self, request: Message) -> None:
        self.offer(request["name"], Path(request["path"]))

    def on_write(self, request: Message) -> None:
        self.write(self.sessions[request["client"]], request["sql"][0])
