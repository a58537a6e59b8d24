"""Has DuckDB change a table of DuckLake or Iceberg."""

import contextlib
from pathlib import Path

import duckdb
from change_service import ChangeService
from duckdb_files import parquet_in, quoted
from duckdb_formats import EXTENSIONS, load_extension
from duckdb_process import configuration, spare_optional_packages
from serving import Message
from sql_service import Converter

Connection = duckdb.DuckDBPyConnection


class Worker(ChangeService[Connection]):
    def start(self, request: Message) -> str:
        spill = {"temp_directory": request["folder"] + "/spill"}
        self.database = duckdb.connect(config=spill | configuration(request))
        self.catalog = request.get("catalog")
        for extension in EXTENSIONS[request["options"]["format"]]:
            load_extension(self.database, extension)
        # The catalog is on this machine, and its token is for no proxy to see.
        self.database.execute("SET GLOBAL TimeZone = 'UTC'; SET GLOBAL http_proxy = ''")
        return str(duckdb.__version__)

    def drop_lake(self) -> None:
        self.database.execute("DETACH DATABASE IF EXISTS lake")
        super().drop_lake()

    def open_lake(self, table: Message) -> None:
        if self.catalog is None:
            self.database.execute(f"ATTACH {quoted(f'ducklake:{self.lake}/catalog.ducklake')} AS lake")
            return
        address, token = quoted(self.catalog["address"]), quoted(self.catalog["token"])
        self.database.execute(
            f"ATTACH '' AS lake (TYPE iceberg, ENDPOINT {address}, TOKEN {token}, STAGE_CREATE_TABLES false)"
        )

    def connect(self) -> Connection:
        schema = "main" if self.catalog is None else "limno"
        return self.database.cursor().execute(f"SET search_path = 'lake.{schema},memory.main'")

    def offer(self, name: str, path: Path) -> None:
        self.database.execute(f"CREATE OR REPLACE VIEW memory.{name} AS FROM {parquet_in(path)}")

    def write(self, session: Connection, sql: str) -> None:
        try:
            session.execute(sql).fetchall()
        except duckdb.Error:
            # The statement may have been part of a transaction, which would refuse all that follows.
            with contextlib.suppress(duckdb.Error):
                session.rollback()
            raise

    def fetch(self, session: Connection, sql: str, limits: Message) -> Converter:
        rows = session.execute(sql).fetchmany(limits["most_rows"] + 1)
        columns = [column[0] for column in session.description]
        return lambda: (columns, rows)

    def interrupt(self) -> None:
        for session in self.sessions.values():
            session.interrupt()


if __name__ == "__main__":
    spare_optional_packages()
    Worker().run()
