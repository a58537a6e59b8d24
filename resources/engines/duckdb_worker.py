"""Runs the SQL that Limno sends in one DuckDB database. docs/workers.md has the protocol."""

from pathlib import Path
from typing import Any

import duckdb
from duckdb_files import parquet_in, quoted
from duckdb_formats import EXTENSIONS, DuckLake, allow_s3, attach, load_extension
from duckdb_process import configuration, spare_optional_packages
from duckdb_profile import profile
from duckdb_select import ANSWER_BUFFER, Selector, answer_on, session_like
from duckdb_settings import Settings
from duckdb_tables import LAYOUT_KEYS, Tables
from serving import ROWS_A_BATCH, Answer, Message, serve


class Worker:
    def __init__(self) -> None:
        self.database: duckdb.DuckDBPyConnection
        self.selector: Selector
        self.settings: Settings
        self.tables: Tables | DuckLake
        self.locations: dict[str, str] = {}  # of the attached tables, by name
        self.answers: dict[int, Answer] = {}  # by client
        self.sessions: dict[int, duckdb.DuckDBPyConnection] = {}
        self.only_reads = False

    def handle(self, request: Message) -> Message:
        method = getattr(self, "on_" + request["op"], None)
        return {"error": f"unknown operation {request['op']}"} if method is None else method(request) or {}

    def on_connect(self, request: Message) -> None:
        self.sessions[request["client"]] = session_like(self.database)
        self.run_statements(request)

    def on_load(self, request: Message) -> Message:
        self.database.execute("SET VARIABLE tables = ?", [request["tables"]])
        return self.run_statements(request)

    def run_statements(self, request: Message) -> Message:
        session = self.sessions[request["client"]] if "client" in request else self.database
        rows: list[Any] = []
        most_rows = request.get("most_rows", ROWS_A_BATCH)
        for sql in request["sql"]:
            # DuckDB refuses a parameter that the statement doesn't use.
            parameters = {name: request[name] for name in ("keywords", "top") if f"${name}" in sql}
            rows = session.execute(sql, parameters).fetchmany(most_rows + 1)
        return {"rows": rows} if len(rows) <= most_rows else {"too_large": True}

    on_clear = on_size = on_query = run_statements

    def on_start(self, request: Message) -> Message:
        spill = {"temp_directory": request["folder"] + "/spill"}
        self.database = duckdb.connect(config=spill | configuration(request))
        reply = {"protocol": 1, "version": duckdb.__version__, "storage": "memory"}
        if request.get("suite") != "sql":
            return reply
        self.database.execute("SET TimeZone = 'UTC'")
        self.selector = Selector(self.database)
        self.settings = Settings(
            self.database, configuration(request) | {"streaming_buffer_size": ANSWER_BUFFER}
        )
        options = request["options"]
        table_format = options.get("format", "parquet")
        for extension in EXTENSIONS.get(table_format, []):
            load_extension(self.database, extension)
        if "place" in request:
            allow_s3(self.database, request["place"])
        if "database" in options:
            self.open_existing(Path(options["database"]), table_format)
        elif table_format == "ducklake":
            self.tables = DuckLake(self.database, Path(request["folder"]))
        else:
            self.tables = Tables(self.database, Path(request["folder"]), table_format != "native")
        abilities = dict.fromkeys(("parquet", "reopen", "set", "profile", "prepare", "clients"), True)
        return reply | abilities | {"suite": "sql", "storage": "disk", "layout": LAYOUT_KEYS}

    def on_table(self, request: Message) -> None:
        self.tables.load(request["table"])

    def on_attach(self, request: Message) -> None:
        self.only_reads = True
        attach(self.database, request["table"])
        self.locations[request["table"]["name"]] = request["table"]["location"]

    def on_reopen(self, request: Message) -> None:
        self.tables.reopen(request["table"])

    def on_prepare(self, request: Message) -> None:
        self.tables.prepare(request["sql"][0])

    def on_bytes(self, request: Message) -> Message:
        return {"bytes": self.tables.bytes_of(request["table"])}

    def on_profile(self, request: Message) -> Message:
        return profile(self.database, self.query_in(request), request["runs"], self.locations)

    def on_set(self, request: Message) -> Message:
        return self.settings.set(request["sql"][0])

    def on_reset(self, _: Message) -> Message:
        return self.settings.reset()

    def query_in(self, request: Message) -> str:
        sql: str = request["sql"][0]
        # Even a read-only database would run COPY over the user's files.
        if self.only_reads and any(s.type.name != "SELECT" for s in self.database.extract_statements(sql)):
            raise ValueError("only SELECT may run on existing tables")
        return sql

    def on_select(self, request: Message) -> Message:
        # A concurrent client asks only what has been answered before, so it needs no guard.
        if "client" in request:
            session = self.sessions[request["client"]].execute(request["sql"][0])
            self.answers[request["client"]] = answer_on(session, request)
            return self.on_more(request)
        selected = self.selector.select(self.query_in(request), request)
        if selected is None:
            return {"too_large": True}
        self.answers[0], times = selected
        return self.on_more(request) | times

    def on_more(self, request: Message) -> Message:
        return self.answers[request.get("client", 0)].page()

    def open_existing(self, path: Path, table_format: str) -> None:
        self.only_reads = True
        if not path.is_dir():
            source = f"ducklake:{path}" if table_format == "ducklake" else path
            self.database.execute(f"ATTACH {quoted(source)} AS existing (READ_ONLY); USE existing")
            return
        for inner in sorted(path.iterdir()):
            if any((inner / mark).is_dir() for mark in ("_delta_log", ".hoodie", "metadata", "snapshot")):
                raise ValueError(f"{inner} is kept by a table format, so name that as the set-up's 'format'")
            if inner.suffix == ".parquet" or (inner.is_dir() and any(inner.rglob("*.parquet"))):
                name = quoted(inner.name.removesuffix(".parquet"), '"')
                self.database.execute(f"CREATE VIEW {name} AS FROM {parquet_in(inner)}")


if __name__ == "__main__":
    spare_optional_packages()
    # A client that works alone is spared the hand-over to another thread.
    serve(Worker().handle, lambda request: request["op"] != "connect" and request.get("client", 0) > 0)
