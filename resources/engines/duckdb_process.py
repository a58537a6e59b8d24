"""Readies a Python process to run DuckDB."""

import datetime
import json
import sys
import types
from collections.abc import Callable
from pathlib import Path

import duckdb
from serving import Message


class Utc(datetime.tzinfo):
    """Stands in for a zone of pytz, through which DuckDB hands over each zoned timestamp.

    Answers are compared as instants, so one zone serves, and no installation needs that package.
    """

    def utcoffset(self, _: object) -> datetime.timedelta:
        return datetime.timedelta(0)

    dst = utcoffset

    def tzname(self, _: object) -> str:
        return "UTC"

    def localize(self, moment: datetime.datetime) -> datetime.datetime:
        return moment.replace(tzinfo=self)


def spare_optional_packages() -> None:
    # Where pandas is absent, DuckDB would search the path for it anew with each parameter.
    sys.modules.setdefault("pandas", None)  # type: ignore[arg-type]
    sys.modules["pytz"] = types.SimpleNamespace(timezone=lambda _: Utc())  # type: ignore[assignment]


def configuration(request: Message) -> Message:
    # DuckDB's limit covers only its buffers, so by default it too leaves a fifth of the memory to the rest.
    budget = {"threads": request["threads"], "memory_limit": f"{request['memory'] * 4 // 5}B"}
    # DuckDB knows each of these settings by two names, and the user's value must win under either.
    for name, alias in (("threads", "worker_threads"), ("memory_limit", "max_memory")):
        if alias in request["settings"]:
            del budget[name]
    return {"autoinstall_known_extensions": False, **budget, **request["settings"]}


def answer_request(operations: dict[str, Callable[[duckdb.DuckDBPyConnection, Message], Message]]) -> None:
    """Carries out the operation that request.json names, and writes reply.json."""
    request = json.loads(Path("request.json").read_bytes())
    database = duckdb.connect(config={"autoinstall_known_extensions": False})
    database.execute("SET TimeZone = 'UTC'; SET enable_progress_bar = false")
    try:
        reply = operations[request["op"]](database, request)
    except duckdb.Error as error:
        reply = {"error": str(error).split("\n\n")[0]}
    Path("reply.json").write_text(json.dumps(reply))
