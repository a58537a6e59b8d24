"""Runs the SQL that Limno sends on the user's server, through an ADBC driver."""

import contextlib
import importlib
from collections.abc import Iterator
from typing import Any

import pyarrow as pa
from adbc_driver_manager import Error, NotSupportedError, dbapi
from adbc_loading import loading_statements, name_in, text_in
from adbc_systems import DIALECTS, SYSTEMS, Dialect
from arrow_rows import gathered, staged_rows
from serving import Message
from sql_service import Converter, SqlService


def bytes_billed(schema: Any) -> int | None:
    """A driver that knows them puts them among the metadata of the answer."""
    for name, value in (schema.metadata or {}).items():
        if name.lower().replace(b"_", b"").endswith(b"bytesbilled"):
            return int(value)
    return None


class Worker(SqlService[Any]):
    is_embedded = False

    def on_start(self, request: Message) -> Message:
        self.setup = request["options"]
        self.system = SYSTEMS[request["system"]]
        self.dialect = DIALECTS.get(request["dialect"], Dialect())
        given = {name: value for name, value in self.system.options(self.setup).items() if value}
        self.options = given | request["settings"]
        self.schema = ""
        self.cursors: set[Any] = set()  # of the statements under way
        self.sessions[0] = self.connect()
        facts = self.sessions[0].adbc_get_info()
        vendor, driver, number = (
            facts.get(key, "") for key in ("vendor_name", "driver_name", "driver_version")
        )
        version = f"{vendor}, through {driver} {number}"
        abilities = dict.fromkeys(("set", "profile", "prepare", "clients", "cancel"), True)
        return {"protocol": 1, "suite": "sql", "version": version, "layout": ["sort_by"]} | abilities

    def connect(self) -> Any:
        if self.system.package:
            database = importlib.import_module(self.system.package + ".dbapi")
            # A package's function takes the address apart from the options.
            options = dict(self.options)
            address = [options.pop("uri")] if "uri" in options else []
            session = database.connect(*address, db_kwargs=options, autocommit=True)
        else:
            session = dbapi.connect(driver=self.setup["driver"], db_kwargs=self.options, autocommit=True)
        if self.schema and self.dialect.use_schema:
            self.run_on(session, self.dialect.use_schema.format(schema=name_in(self.dialect, self.schema)))
        return session

    @contextlib.contextmanager
    def cursor_on(self, session: Any) -> Iterator[Any]:
        with session.cursor() as cursor:
            cursor.adbc_statement.set_options(**self.system.statement_options(self.setup, self.schema))
            self.cursors.add(cursor)
            try:
                yield cursor
            finally:
                self.cursors.discard(cursor)

    @staticmethod
    def reader_of(cursor: Any, sql: str) -> Any:
        """The cursor's own execute() would prepare the statement first, which costs a round trip."""
        cursor.adbc_statement.set_sql_query(sql)
        return pa.RecordBatchReader.from_stream(cursor.adbc_statement.execute_query()[0])

    def run_on(self, session: Any, sql: str) -> Any:
        with self.cursor_on(session) as cursor:
            return self.reader_of(cursor, sql).read_all()

    def fetch(self, session: Any, sql: str, limits: Message) -> Converter:
        with self.cursor_on(session) as cursor, self.reader_of(cursor, sql) as reader:
            return gathered(reader, reader.schema.names, limits)

    def interrupt(self) -> None:
        for cursor in list(self.cursors):
            with contextlib.suppress(Error):
                cursor.adbc_cancel()

    def on_enter(self, request: Message) -> None:
        if request["makes"]:
            self.run_on(
                self.sessions[0],
                self.dialect.create_schema.format(schema=name_in(self.dialect, request["schema"])),
            )
        self.schema = request["schema"]
        self.on_reset(request)

    def on_drop(self, request: Message) -> None:
        self.run_on(
            self.sessions[0], self.dialect.drop_schema.format(schema=name_in(self.dialect, request["schema"]))
        )

    def on_table(self, request: Message) -> None:
        if self.setup.get("loading") != "inserts":
            with contextlib.suppress(NotSupportedError):
                return self.ingest(request["table"])
        for statement in loading_statements(self.dialect, self.schema, request["table"]):
            self.run_on(self.sessions[0], statement)

    def ingest(self, table: Message) -> None:
        with self.cursor_on(self.sessions[0]) as cursor:
            cursor.adbc_ingest(table["name"], staged_rows(table), db_schema_name=self.schema)

    def on_bytes(self, request: Message) -> Message:
        if not request["table"] or not self.dialect.table_bytes:
            return {}
        text = text_in(self.dialect, request["table"])
        sql = self.dialect.table_bytes.format(schema=name_in(self.dialect, self.schema), text=text)
        sizes = self.run_on(self.sessions[0], sql).column(0).to_pylist()
        return {"bytes": int(sizes[0])} if any(sizes) else {}

    def on_set(self, request: Message) -> None:
        self.run_on(self.sessions[0], request["sql"][0])

    on_prepare = on_set

    def on_reset(self, _: Message) -> None:
        earlier, self.sessions[0] = self.sessions[0], self.connect()
        earlier.close()

    def on_profile(self, request: Message) -> Message:
        """Limno knows no operators of these systems, so the profile is their own text."""
        query = request["sql"][0]
        whole: Message = {"depth": 0, "name": "Query"}
        explain = (request["runs"] and self.dialect.analysis) or self.dialect.plan
        raw = ""
        if explain:
            plan = self.run_on(self.sessions[0], explain.format(query=query))
            raw = "\n".join(map(str, plan.columns[-1].to_pylist()))
        elif request["runs"]:
            whole["bytes_read"] = bytes_billed(self.run_on(self.sessions[0], query).schema)
        return {"operators": [whole], "raw": raw}


if __name__ == "__main__":
    Worker().run()
