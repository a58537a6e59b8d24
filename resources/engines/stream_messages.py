"""Gathers a stream's messages into batches, and sums up answers. docs/stream-systems.md has the formats."""

import itertools
import json
import operator
import time
import zlib
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any, Protocol

from serving import Message

MESSAGES_A_READ = 10_000
WEIGHTS = 65_521
Rows = Sequence[Sequence[Any]]


def now_micros() -> int:
    return time.time_ns() // 1000


class Record(Protocol):
    """This is one message of the input, as Kafka's client has it."""

    def partition(self) -> int: ...
    def offset(self) -> int: ...
    def key(self) -> bytes: ...
    def value(self) -> bytes: ...


class Source(Protocol):
    def read(self, seconds: float) -> Sequence[Record]:
        """Returns up to MESSAGES_A_READ messages, and waits that long for them."""

    def confirm(self) -> None:
        """Says that nothing that has been read will be needed again."""

    def close(self) -> None: ...


class Reports(Protocol):
    def send(self, message: Message) -> None: ...
    def flush(self) -> None: ...


class Batch:
    """Python parses no event: they go into a file as they are, each with its ingest time."""

    def __init__(self) -> None:
        self.size = 0
        self.events: list[bytes] = []
        self.ranges: list[list[int]] = []
        self.queries: list[Message] = []

    def add(self, records: Sequence[Record]) -> None:
        ingest = now_micros()
        ranges: dict[int, list[int]] = {}
        events = []
        for record in records:
            partition, offset = record.partition(), record.offset()
            ranges.setdefault(partition, [partition, offset, offset, ingest])[2] = offset
            if record.key() == b"query":
                self.queries.append(json.loads(record.value()))
            else:
                events.append(record.value()[1:])
        if events:
            head = b'\n{"ingest":%d,' % ingest
            self.events.append(head + head.join(events))
        self.ranges += ranges.values()
        self.size += len(records)


def numbers_in(column: Iterable[Any]) -> list[float]:
    return [float(value) if isinstance(value, int | float | Decimal) else 0.0 for value in column]


def digest_of(rows: Rows) -> Message:
    columns = list(zip(*rows, strict=True))
    labels = [map(str, one) for place, one in enumerate(columns) if place == 0 or isinstance(one[0], str)]
    weights = [zlib.crc32("|".join(label).encode()) % WEIGHTS + 1 for label in zip(*labels, strict=True)]
    numbers = [numbers_in(column) for column in columns]
    return {
        "sums": [sum(column) for column in numbers],
        "weighted_sums": [sum(map(operator.mul, weights, column)) for column in numbers],
        "rises": [sum(itertools.starmap(operator.lt, itertools.pairwise(column))) for column in numbers],
    }
