"""Runs the SQL that Limno sends in an embedded ClickHouse, or on the user's server."""

import contextlib
import os
from pathlib import Path

from clickhouse_profile import profile_of
from clickhouse_sessions import SETTINGS, EmbeddedSession, HttpSession, budget_of, quoted
from clickhouse_tables import LAYOUT_KEYS, attach_statement, create_statement, name_of, structure_of
from s3_access import s3_access
from serving import AnswerTooLarge, Message
from sql_service import Converter, SqlService

Session = EmbeddedSession | HttpSession
# The server stops an endless answer at these. Limno's own limits are lower.
RESULT_LIMITS = {"max_result_rows": "20000000", "max_result_bytes": "2000000000"}


class Worker(SqlService[Session]):
    def on_start(self, request: Message) -> Message:
        self.folder = Path(request["folder"])
        self.options = request["options"]
        self.place = request.get("place", {})
        if self.place:
            # The embedded build opens only those lake tables that lie below its working folder.
            os.chdir("/")
        self.is_embedded = "address" not in self.options
        self.database = "default"
        self.settings: dict[str, str] = {}
        first = self.connect()
        # An older server lacks some of them.
        known = self.words(first, "SELECT name FROM system.settings")
        self.settings = {name: value for name, value in (SETTINGS | RESULT_LIMITS).items() if name in known}
        if self.is_embedded:
            self.settings |= budget_of(request)
        self.settings |= request["settings"]
        self.known_types = self.words(first, "SELECT name FROM system.data_type_families")
        self.on_reset(request)
        # Interrupting takes a session of its own, as a session takes one statement at a time.
        self.interrupter = self.connect()
        abilities = dict.fromkeys(("set", "prepare", "clients", "cancel"), True)
        abilities |= {"reopen": self.is_embedded, "profile": self.understands("EXPLAIN SELECT 1")}
        version = first.run("SELECT version()").decode().strip()
        return {
            "protocol": 1,
            "suite": "sql",
            "storage": "disk",
            "version": version,
            "layout": LAYOUT_KEYS,
        } | abilities

    @staticmethod
    def words(session: Session, sql: str) -> set[str]:
        return set(session.run(sql).decode().splitlines())

    def understands(self, sql: str) -> bool:
        with contextlib.suppress(ValueError, RuntimeError):
            self.sessions[0].run(sql)
            return True
        return False

    def connect(self) -> Session:
        if self.is_embedded:
            return EmbeddedSession(self.folder, self.settings)
        return HttpSession(self.options, self.settings | {"database": self.database})

    def fetch(self, session: Session, sql: str, limits: Message) -> Converter:
        try:
            return session.fetch(sql, limits)
        except (ValueError, RuntimeError) as error:
            if "Limit for result exceeded" in str(error):
                raise AnswerTooLarge from error
            raise

    def interrupt(self) -> None:
        ours = (
            "query NOT LIKE 'KILL%'"
            if self.is_embedded
            else f"query_id LIKE '{HttpSession.mark}%' AND query NOT LIKE 'KILL%'"
        )
        self.interrupter.run(f"KILL QUERY WHERE {ours} ASYNC")

    def on_enter(self, request: Message) -> None:
        if request["makes"]:
            self.sessions[0].run(f"CREATE DATABASE {name_of(request['schema'])}")
        self.database = request["schema"]
        self.on_reset(request)
        self.sessions[0].run("SELECT 1")

    def on_drop(self, request: Message) -> None:
        self.interrupter.run(f"DROP DATABASE IF EXISTS {name_of(request['schema'])}")

    def on_table(self, request: Message) -> None:
        table, session = request["table"], self.sessions[0]
        structure = structure_of(table, self.known_types)
        session.run(create_statement(table, structure))
        session.insert(name_of(table["name"]), ", ".join(structure), Path(table["path"]))
        # Merges would otherwise go on in the background, while the queries are timed.
        session.run(f"OPTIMIZE TABLE {name_of(table['name'])} FINAL")

    def on_reopen(self, request: Message) -> None:
        """ClickHouse has kept it."""

    def on_attach(self, request: Message) -> None:
        self.sessions[0].run(attach_statement(request["table"], s3_access(self.place)))

    def on_bytes(self, request: Message) -> Message:
        sql = "SELECT sum(bytes_on_disk) + 0 FROM system.parts WHERE active AND database = currentDatabase()"
        only = f" AND table = {quoted(request['table'])}" if request["table"] else ""
        return {"bytes": int(self.sessions[0].run(sql + only).replace(b"\\N", b"0") or 0)}

    def on_prepare(self, request: Message) -> None:
        self.sessions[0].run(request["sql"][0])

    def on_set(self, request: Message) -> None:
        self.sessions[0].set(request["sql"][0])

    def on_reset(self, _: Message) -> None:
        self.sessions[0] = self.connect()

    def on_profile(self, request: Message) -> Message:
        runs = request["runs"] and self.understands("EXPLAIN ANALYZE SELECT 1")
        return profile_of(
            self.sessions[0].run(f"EXPLAIN {'ANALYZE ' if runs else ''}{request['sql'][0]}").decode()
        )


if __name__ == "__main__":
    Worker().run()
