"""Runs the SQL that Limno sends in one DuckDB database. docs/workers.md has the protocol."""

import json
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import duckdb

# Where pandas is absent, DuckDB would search the path for it anew with each parameter.
sys.modules.setdefault("pandas", None)  # type: ignore[arg-type]

Message = dict[str, Any]


class Worker:
    def __init__(self) -> None:
        self.database: duckdb.DuckDBPyConnection
        self.sessions: dict[int, duckdb.DuckDBPyConnection] = {}
        self.printing = threading.Lock()

    def handle(self, request: Message) -> Message:
        operation = request["op"]
        if operation == "start":
            self.start(request)
            return {"protocol": 1, "version": duckdb.__version__, "storage": "memory"}
        if operation == "connect":
            self.sessions[request["client"]] = self.database.cursor()
        elif operation == "load":
            self.database.execute("SET VARIABLE tables = ?", [request["tables"]])
        elif operation not in ("clear", "size", "query"):
            return {"error": f"unknown operation {operation}"}
        session = self.sessions[request["client"]] if "client" in request else self.database
        rows: list[Any] = []
        for sql in request["sql"]:
            # DuckDB refuses a parameter that the statement doesn't use.
            parameters = {name: request[name] for name in ("keywords", "top") if f"${name}" in sql}
            rows = session.execute(sql, parameters).fetchall()
        return {"rows": rows}

    def start(self, request: Message) -> None:
        config = {
            "threads": request["threads"],
            "temp_directory": request["folder"] + "/spill",
            "autoinstall_known_extensions": False,
        }
        self.database = duckdb.connect(config=config | request["settings"])

    def reply_to(self, request: Message) -> None:
        try:
            # A DECIMAL comes as a type that JSON lacks.
            line = json.dumps({"id": request["id"], **self.handle(request)}, default=float)
        except Exception as error:
            line = json.dumps({"id": request["id"], "error": str(error)})
        with self.printing:
            sys.stdout.write(line + "\n")
            sys.stdout.flush()


def main() -> None:
    worker = Worker()
    with ThreadPoolExecutor(max_workers=1024) as threads:
        for line in sys.stdin.buffer:
            request = json.loads(line)
            # A client that works alone is spared the hand-over to another thread.
            if request["op"] == "query" and request["client"] > 0:
                threads.submit(worker.reply_to, request)
            else:
                worker.reply_to(request)


if __name__ == "__main__":
    main()
