"""Serves a worker's requests, and writes SQL values as JSON. docs/workers.md has the protocol."""

import contextlib
import datetime
import decimal
import itertools
import json
import math
import os
import re
import sys
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

Message = dict[str, Any]
ROWS_A_BATCH = 1024
PAGE_BYTES = 500_000
HUGE_NUMBER = re.compile(r"[-\[,:][0-9]{19}")


class AnswerTooLarge(Exception):
    pass


def plain(value: Any) -> Any:
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, int):
        return value if abs(value) < 2**63 else {"decimal": str(value)}
    if isinstance(value, float):
        return value if math.isfinite(value) else json.dumps(value)
    if isinstance(value, decimal.Decimal):
        return {"decimal": format(value, "f")}
    if isinstance(value, (datetime.date, datetime.time)):
        return value.isoformat()
    if isinstance(value, datetime.timedelta):
        return {"interval": f"P{value.days}DT{value.seconds}.{value.microseconds:06}S"}
    if isinstance(value, (bytes, bytearray)):
        return value.hex()
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    return str(value)


def json_of(rows: list[Sequence[Any]]) -> str:
    """JSON's own encoder is much quicker than plain(), and right but for NaN, odd keys and huge numbers."""
    with contextlib.suppress(TypeError, ValueError):
        text = json.dumps(rows, default=plain, allow_nan=False, separators=(",", ":"))
        if not HUGE_NUMBER.search(text):
            return text
    return json.dumps(plain(rows), separators=(",", ":"))


class Answer:
    """Sends rows that the engine has already produced, a page at a time, so that Python holds few of them."""

    def __init__(self, columns: Sequence[str], rows: Iterable[Sequence[Any]], request: Message) -> None:
        self.columns = columns
        self.rows = iter(rows)
        self.rows_left = min(request["most_rows"], request["most_values"] // max(1, len(columns)))
        self.bytes_left = request["most_bytes"]

    def page(self, page_bytes: float = PAGE_BYTES) -> Message:
        pieces: list[str] = []
        size = 0
        while size < page_bytes and (batch := list(itertools.islice(self.rows, ROWS_A_BATCH))):
            pieces.append(json_of(batch)[1:-1])
            size += len(pieces[-1])
            self.rows_left -= len(batch)
            self.bytes_left -= len(pieces[-1])
            if self.rows_left < 0 or self.bytes_left < 0:
                return {"too_large": True}
        return {"columns": self.columns, "encoded_rows": ",".join(pieces), "more": size >= page_bytes}


def encoded(reply: Message) -> str:
    rows = reply.pop("encoded_rows", None)
    # A DECIMAL comes as a type that JSON lacks.
    text = json.dumps(reply, default=float)
    return text if rows is None else f'{text[:-1]}, "rows": [{rows}]}}'


def serve(handle: Callable[[Message], Message], runs_aside: Callable[[Message], bool]) -> None:
    """Replies to each request, on a thread of its own where `runs_aside` says so, until the input ends."""
    # Libraries and their child processes print too, which must not pass for replies.
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    printing = threading.Lock()

    def reply_to(request: Message) -> None:
        try:
            line = encoded({"id": request["id"], **handle(request)})
        except Exception as error:
            line = json.dumps({"id": request["id"], "error": str(error) or repr(error)})
        with printing:
            replies.write(line + "\n")
            replies.flush()

    threads = ThreadPoolExecutor(max_workers=1024)
    for line in sys.stdin.buffer:
        request = json.loads(line)
        if runs_aside(request):
            threads.submit(reply_to, request)
        else:
            reply_to(request)


def dispatch(worker: object, request: Message) -> Message:
    """Calls the worker's method `on_OP`, which may return None for an empty reply."""
    reply: Message | None = getattr(worker, "on_" + request["op"])(request)
    return reply or {}


class CancelableWorker:
    """Does its work on other threads, so that a `cancel` is read while that goes on."""

    def __init__(self) -> None:
        self.busy: set[int] = set()

    def handle(self, request: Message) -> Message:
        try:
            return dispatch(self, request)
        except AnswerTooLarge:
            return {"too_large": True}
        finally:
            self.busy.discard(request["id"])

    def runs_aside(self, request: Message) -> bool:
        if request["op"] in ("start", "cancel"):
            return False
        self.busy.add(request["id"])
        return True

    def interrupt_until_idle(self, interrupt: Callable[[], object]) -> None:
        while self.busy:
            interrupt()
            time.sleep(0.05)
