"""Reaches ClickHouse, within this process or over HTTP, and reads its answers."""

import base64
import decimal
import http.client
import io
import json
import re
import ssl
import struct
import uuid
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urlsplit

from serving import AnswerTooLarge, Message
from sql_service import Converter

SETTINGS = {
    # These make SQL mean what it does in the other engines.
    "join_use_nulls": "1",
    "group_by_use_nulls": "1",
    "aggregate_functions_null_for_empty": "1",
    "cast_keep_nullable": "1",
    "union_default_mode": "DISTINCT",
    "intersect_default_mode": "DISTINCT",
    "except_default_mode": "DISTINCT",
    "joined_subquery_requires_alias": "0",
    "session_timezone": "UTC",
    # These would keep parts of an answer for the query's next repetition.
    "use_query_cache": "0",
    "use_query_condition_cache": "0",
    "use_cache_for_count_from_files": "0",
    # A table is ready for its best plans once it is loaded.
    "materialize_statistics_on_insert": "1",
    "async_insert": "0",
    "max_partitions_per_insert_block": "0",
    "optimize_skip_merged_partitions": "1",
}
# With these, JSON holds each value exactly.
EXACT_JSON = {"output_format_json_quote_64bit_integers": "0", "output_format_json_quote_denormals": "1"}
NOT_FINITE = {"nan": "NaN", "-nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}


def quoted(text: str | Path, quote: str = "'") -> str:
    return quote + str(text).replace("\\", "\\\\").replace(quote, "\\" + quote) + quote


def budget_of(request: Message) -> dict[str, str]:
    return {"max_threads": str(request["threads"]), "max_memory_usage": str(request["memory"] * 4 // 5)}


def value_of(value: Any, kind: str) -> Any:
    kind = re.sub(r"^(LowCardinality\(|Nullable\()+", "", kind)
    if value is None or not kind.startswith(("Float", "Interval")):
        return value
    if kind.startswith("Float32") and not isinstance(value, str):
        # These are the fewest digits that identify the float. As a double, they would be another number.
        return struct.unpack("f", struct.pack("f", value))[0]
    if kind.startswith("Float"):
        return NOT_FINITE[value] if isinstance(value, str) else float(value)
    return {"interval": f"{value} {kind.removeprefix('Interval').rstrip(')').lower()}"}


def rows_in(rows: Any, types: Sequence[str]) -> Iterator[list[Any]]:
    return ([value_of(value, kind) for value, kind in zip(row, types, strict=True)] for row in rows)


def parsed(text: bytes) -> Any:
    return json.loads(text.decode(errors="replace"), parse_float=decimal.Decimal)


def take_count(stream: io.BytesIO) -> int:
    count = shift = 0
    while (byte := stream.read(1)[0]) >= 128:
        count, shift = count + (byte - 128 << shift), shift + 7
    return count + (byte << shift)


class EmbeddedSession:
    def __init__(self, folder: Path, settings: dict[str, str]) -> None:
        from chdb.session import Session

        self.session = Session(str(folder / "clickhouse"))
        self.answer_file = folder / f"answer-{uuid.uuid4().hex}"
        for name, value in (EXACT_JSON | settings).items():
            self.run(f"SET {quoted(name, '`')} = {quoted(value)}")

    def run(self, sql: str, output: str = "TabSeparatedRaw") -> bytes:
        return bytes(self.session.query(sql, output).bytes())

    set = run

    def insert(self, table: str, structure: str, path: Path) -> None:
        self.run(f"INSERT INTO {table} SELECT * FROM file({quoted(path)}, TabSeparated, {quoted(structure)})")

    def fetch(self, sql: str, _: Message) -> Converter:
        """Binary rows cost next to nothing. ClickHouse turns them into JSON later, outside the timer."""
        result = self.session.query(sql, "RowBinaryWithNamesAndTypes")

        def convert() -> tuple[list[str], Iterator[list[Any]]]:
            stream = io.BytesIO(result.bytes())
            width = take_count(stream)
            header = [stream.read(take_count(stream)).decode() for _ in range(2 * width)]
            self.answer_file.write_bytes(stream.read())
            structure = ", ".join(f"c{place} {kind}" for place, kind in enumerate(header[width:]))
            lines = self.run(
                f"SELECT * FROM file({quoted(self.answer_file)}, RowBinary, {quoted(structure)})"
                " SETTINGS max_threads = 1, allow_suspicious_low_cardinality_types = 1",
                "JSONCompactEachRow",
            )
            return header[:width], rows_in(map(parsed, io.BytesIO(lines)), header[width:])

        return convert


class HttpSession:
    """Sends its settings with each request, as a load balancer would lose a session of the server's."""

    # All of this worker's statements have this at the start of their ids.
    mark = f"limno-{uuid.uuid4().hex}"

    def __init__(self, options: Message, settings: dict[str, str]) -> None:
        address = urlsplit(options["address"])
        self.path = address.path or "/"
        self.settings = EXACT_JSON | settings
        login = f"{options.get('user', 'default')}:{options.get('password', '')}"
        self.headers = {"Authorization": "Basic " + base64.b64encode(login.encode()).decode()}
        self.connection = http.client.HTTPConnection(address.netloc, blocksize=2**20)
        if address.scheme == "https":
            trust = ssl.create_default_context(cafile=options.get("certificate"))
            self.connection = http.client.HTTPSConnection(address.netloc, context=trust, blocksize=2**20)

    def send(self, body: Any, parameters: dict[str, str], most_bytes: int | None = None) -> bytes:
        # The server then tells of an error by its status, and never in the midst of the rows.
        own = {"query_id": f"{self.mark}-{uuid.uuid4().hex}", "wait_end_of_query": "1"}
        target = f"{self.path}?{urlencode(self.settings | own | parameters)}"
        try:
            self.connection.request("POST", target, body, self.headers)
            reply = self.connection.getresponse()
            content = reply.read(most_bytes)
            if reply.read(1):
                raise AnswerTooLarge
        except Exception:
            self.connection.close()
            raise
        if reply.status != 200:
            raise ValueError(f"{content.decode(errors='replace').strip()[:2000]} (HTTP {reply.status})")
        return content

    def run(self, sql: str, output: str = "TabSeparatedRaw") -> bytes:
        # A server closes an idle connection after seconds, and a statement that writes can't be sent twice.
        self.connection.close()
        return self.send(sql.encode(), {"default_format": output})

    def set(self, statement: str) -> None:
        pairs = re.findall(r"(\w+)\s*=\s*(?:'([^'\\]*)'|([^\s,']+))", statement)
        if not statement.lower().startswith("set") or not pairs:
            raise ValueError("over HTTP, only SET name = value can stand beside a query")
        changed = {name: text or word for name, text, word in pairs}
        self.send(b"SELECT 1", changed)
        self.settings |= changed

    def insert(self, table: str, structure: str, path: Path) -> None:
        self.connection.close()
        with path.open("rb") as file:
            self.send(file, {"query": f"INSERT INTO {table} FORMAT TabSeparated"})

    def fetch(self, sql: str, limits: Message) -> Converter:
        parameters = {"default_format": "JSONCompact", "readonly": "2"}
        most_bytes = limits["most_bytes"] + 32 * limits["most_values"]
        try:
            content = self.send(sql.encode(), parameters, most_bytes)
        except (http.client.RemoteDisconnected, BrokenPipeError, ConnectionResetError):
            # The server had closed the idle connection, and a query that only reads may be sent again.
            content = self.send(sql.encode(), parameters, most_bytes)

        def convert() -> tuple[list[str], Iterator[list[Any]]]:
            answer = parsed(content)
            types = [column["type"] for column in answer["meta"]]
            return [column["name"] for column in answer["meta"]], rows_in(answer["data"], types)

        return convert
