"""Takes a stream into a DuckDB file."""

from pathlib import Path

import duckdb
from duckdb_process import configuration, spare_optional_packages
from duckdb_tables import rows_of
from serving import Message
from stream_job import StreamWorker
from stream_messages import Rows


class Worker(StreamWorker):
    begin = ("BEGIN",)
    commit = ("COMMIT",)

    def on_start(self, request: Message) -> Message:
        self.writer = duckdb.connect(Path(request["folder"]) / "stream.duckdb", config=configuration(request))
        self.reader = self.writer.cursor()
        self.writer.execute("SET VARIABLE events = ?", [str(self.events_file)])
        return {"protocol": 1, "version": duckdb.__version__}

    def on_table(self, request: Message) -> None:
        self.write(f"CREATE TABLE {request['table']['name']} AS {rows_of(request['table'])}")

    def write(self, sql: str) -> None:
        self.writer.execute(sql)

    def select(self, sql: str) -> Rows:
        return self.reader.execute(sql).fetchall()


if __name__ == "__main__":
    spare_optional_packages()
    Worker().run()
