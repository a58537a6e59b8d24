"""Takes a stream into an embedded ClickHouse."""

import json
import shutil
from pathlib import Path

from clickhouse_sessions import SETTINGS, EmbeddedSession, budget_of
from serving import Message
from stream_job import StreamWorker
from stream_messages import Rows


class Worker(StreamWorker):
    def on_start(self, request: Message) -> Message:
        folder, settings = Path(request["folder"]), SETTINGS | budget_of(request) | request["settings"]
        self.writer, self.reader = EmbeddedSession(folder, settings), EmbeddedSession(folder, settings)
        self.write("CREATE DATABASE IF NOT EXISTS lake ENGINE = Atomic")
        for session in (self.writer, self.reader):
            session.run("USE lake")
        return {"protocol": 1, "version": self.writer.run("SELECT version()").decode().strip()}

    def on_table(self, request: Message) -> None:
        table = request["table"]
        columns = ", ".join(f"{name} {kind}" for name, kind in table["columns"])
        self.write(f"CREATE TABLE {table['name']} ({columns}) ENGINE = MergeTree ORDER BY {table['key'][0]}")
        # The embedded build opens only those files that lie below its working folder.
        shutil.copyfile(table["path"], f"{table['name']}.csv")
        self.write(f"INSERT INTO {table['name']} SELECT * FROM file('{table['name']}.csv', CSVWithNames)")

    def write(self, sql: str) -> None:
        self.writer.run(sql)

    def select(self, sql: str) -> Rows:
        return list(json.loads(self.reader.run(sql, "JSONCompact") or '{"data": []}')["data"])


if __name__ == "__main__":
    Worker().run()
