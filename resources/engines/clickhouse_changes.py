"""Has an embedded ClickHouse change a table."""

import os
import uuid
from pathlib import Path

from change_service import ChangeService
from clickhouse_sessions import SETTINGS, EmbeddedSession, budget_of, quoted
from serving import Message
from sql_service import Converter

# A time that ClickHouse can't hold is an error, and does not become another time.
CHANGE_SETTINGS = {"date_time_overflow_behavior": "throw"}


class Worker(ChangeService[EmbeddedSession]):
    def start(self, request: Message) -> str:
        self.folder = Path(request["folder"])
        # The embedded build opens only those files that lie below its working folder.
        os.chdir("/")
        self.settings = SETTINGS | CHANGE_SETTINGS | budget_of(request) | request["settings"]
        self.keeper = EmbeddedSession(self.folder, self.settings)
        return self.keeper.run("SELECT version()").decode().strip()

    def drop_lake(self) -> None:
        self.keeper.run("DROP DATABASE IF EXISTS lake SYNC")

    def open_lake(self, table: Message) -> None:
        self.keeper.run("CREATE DATABASE IF NOT EXISTS lake ENGINE = Atomic")

    def connect(self) -> EmbeddedSession:
        session = EmbeddedSession(self.folder, self.settings)
        session.run("USE lake")
        return session

    def offer(self, name: str, path: Path) -> None:
        # A link has no wildcards in its name. It is new each time, as ClickHouse remembers a path's columns.
        link = self.lake / f"{uuid.uuid4().hex}.parquet"
        link.symlink_to(path)
        self.keeper.run(f"CREATE OR REPLACE VIEW lake.{name} AS SELECT * FROM file({quoted(link)}, Parquet)")

    def write(self, session: EmbeddedSession, sql: str) -> None:
        session.run(sql)

    def fetch(self, session: EmbeddedSession, sql: str, limits: Message) -> Converter:
        return session.fetch(sql, limits)

    def interrupt(self) -> None:
        self.keeper.run("KILL QUERY WHERE query NOT LIKE 'KILL%' ASYNC")


if __name__ == "__main__":
    Worker().run()
