"""Joins ClickHouse to Limno: runs the SQL of each request, and replies with the last statement's rows."""

import json
import os
import sys
from typing import Any

from chdb.session import Session


def quoted(text: str) -> str:
    """As an element of an array parameter, which chdb passes on as it is."""
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"


def run(session: Session, sql: str, request: dict[str, Any]) -> list[Any]:
    parameters = {"keywords": list(map(quoted, request.get("keywords", []))), "top": request.get("top", 0)}
    result = session.query(sql, "JSONCompactEachRow", params=parameters)
    return [json.loads(line) for line in result.bytes().splitlines()]


def main() -> None:
    for line in sys.stdin.buffer:
        request = json.loads(line)
        reply = {"id": request["id"]}
        try:
            if request["op"] == "start":
                session = Session(request["folder"] + "/clickhouse")
                session.query(f"SET max_threads = {request['threads']}")
                version = run(session, "SELECT version()", {})[0][0]
                reply |= {"protocol": 1, "version": version, "storage": "disk"}
            if request["op"] == "load":
                os.chdir(request["tables"])
            for sql in request["sql"]:
                reply["rows"] = run(session, sql, request)
        except Exception as error:
            reply["error"] = str(error)
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
