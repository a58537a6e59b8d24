"""Runs the SQL of the keyword suite in an embedded ClickHouse. docs/workers.md has the protocol."""

import io
import json
import os
from pathlib import Path
from typing import Any

from clickhouse_sessions import EmbeddedSession, budget_of, quoted
from serving import Message, serve


class Worker:
    def __init__(self) -> None:
        self.sessions: dict[int | None, EmbeddedSession] = {}  # by client

    def handle(self, request: Message) -> Message:
        reply: Message = {}
        if request["op"] == "start":
            self.folder = Path(request["folder"])
            self.settings = budget_of(request) | request["settings"]
        if request["op"] in ("start", "connect"):
            self.sessions[request.get("client")] = EmbeddedSession(self.folder, self.settings)
        if request["op"] == "start":
            reply = {
                "protocol": 1,
                "version": self.rows_of("SELECT version()", request)[0][0],
                "storage": "disk",
            }
        if request["op"] == "load":
            os.chdir(request["tables"])
        for sql in request["sql"]:
            reply["rows"] = self.rows_of(sql, request)
        return reply

    def rows_of(self, sql: str, request: Message) -> list[Any]:
        # chdb passes the elements of an array on as they are.
        parameters = {
            "keywords": list(map(quoted, request.get("keywords", []))),
            "top": request.get("top", 0),
        }
        result = self.sessions[request.get("client")].session.query(
            sql, "JSONCompactEachRow", params=parameters
        )
        return [json.loads(line) for line in io.BytesIO(result.bytes())]


if __name__ == "__main__":
    # A client that works alone is spared the hand-over to another thread.
    serve(Worker().handle, lambda request: request["op"] == "query" and request["client"] > 0)
