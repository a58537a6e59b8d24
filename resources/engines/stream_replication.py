"""Reads a stream straight from PostgreSQL's logical replication, in the format of its plugin pgoutput."""

import json
import select
import struct
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import psycopg2
from psycopg2.extras import LogicalReplicationConnection
from serving import Message
from stream_messages import MESSAGES_A_READ, Record, Reports, now_micros

Row = dict[bytes, bytes]
MICROS_FROM_1970_TO_2000 = 946_684_800_000_000
LENGTH = struct.Struct("!i")
TEXT_FIELDS = ("orderpriority", "shipmode")


def template_of(fields: str) -> bytes:
    """The texts are Limno's own, and need no escaping."""
    patterns = {False: '"{0}":%(lo_{0})s', True: '"{0}":"%(lo_{0})s"'}
    return ",".join(patterns[field in TEXT_FIELDS].format(field) for field in fields.split()).encode()


ORDER = template_of("orderkey custkey orderdate orderpriority shippriority ordtotalprice")
ITEM = b"{%s}" % template_of(
    "linenumber partkey suppkey quantity extendedprice discount revenue supplycost tax commitdate shipmode"
)


@dataclass(slots=True)
class Transaction:
    position: int
    order_key: bytes
    message: bytes

    def partition(self) -> int:
        return 0

    def offset(self) -> int:
        return self.position

    def key(self) -> bytes:
        return self.order_key

    def value(self) -> bytes:
        return self.message


def columns_in(relation: bytes) -> list[bytes]:
    """The table's schema and name come first. Each column has a flag before its name, and a type after it."""
    place = relation.index(0, relation.index(0, 5) + 1) + 4
    names = []
    while place < len(relation):
        end = relation.index(0, place + 1)
        names.append(relation[place + 1 : end])
        place = end + 9
    return names


def last_row_in(change: bytes, columns: list[bytes]) -> Row:
    """An update has the old row and then the new one. Each starts with its kind and its width."""
    row = {}
    place = 5
    while place < len(change):
        place += 3
        for column in columns:
            if change[place] == ord("t"):
                start = place + 5
                place = start + LENGTH.unpack_from(change, place + 1)[0]
                row[column] = change[start:place]
            else:
                place += 1
    return row


class FileReports:
    def __init__(self, task: Message) -> None:
        self.file = Path(task["report_file"]).open("ab", buffering=0)  # noqa: SIM115 (It lasts for the job.)

    def send(self, message: Message) -> None:
        self.file.write(json.dumps(message).encode() + b"\n")

    def flush(self) -> None:
        """Nothing is held back."""


class ReplicationSource:
    def __init__(self, task: Message, offsets: list[int], reports: Reports) -> None:
        login = dict(task["replication"])
        slot, publication = login.pop("slot"), login.pop("publication")
        self.connection = psycopg2.connect(connection_factory=LogicalReplicationConnection, **login)
        self.cursor = self.connection.cursor()
        self.cursor.start_replication(slot, options={"proto_version": "1", "publication_names": publication})
        self.first_position = offsets[0]
        self.reports = reports
        self.columns: dict[bytes, list[bytes]] = {}
        self.rows: list[Row] = []
        self.commit_time = 0
        self.last_commit_end = 0

    def read(self, seconds: float) -> Sequence[Record]:
        """Returns as soon as it has something and the server has no more, so that capture times are exact."""
        due = time.monotonic() + seconds
        transactions: list[Transaction] = []
        commit_times: dict[int, int] = {}
        while len(transactions) < MESSAGES_A_READ:
            if message := self.cursor.read_message():
                if journal := self.take(message.payload):
                    transactions.append(self.transaction_of(journal))
                    if b"event" in journal:
                        commit_times[int(journal[b"event"])] = self.commit_time
            elif transactions or not select.select([self.cursor], [], [], max(0, due - time.monotonic()))[0]:
                break
        if commit_times:
            first, commits = min(commit_times), list(commit_times.values())
            self.reports.send({"type": "capture", "time": now_micros(), "first": first, "commits": commits})
        return transactions

    def take(self, change: bytes) -> Row | None:
        """Returns the journal's row, which is the last of each transaction, unless that was read before."""
        kind = change[:1]
        if kind == b"B":
            self.rows = []
            self.commit_time = struct.unpack_from("!q", change, 9)[0] + MICROS_FROM_1970_TO_2000
        elif kind == b"C":
            self.last_commit_end = struct.unpack_from("!Q", change, 10)[0]
        elif kind == b"R":
            self.columns[change[1:5]] = columns_in(change)
        elif kind in b"IUD":
            row = last_row_in(change, self.columns[change[1:5]])
            if b"position" in row:
                return row if int(row[b"position"]) >= self.first_position else None
            self.rows.append(row | {b"lo_quantity": b"0"} if kind == b"D" else row)
        return None

    def transaction_of(self, journal: Row) -> Transaction:
        position, message = int(journal[b"position"]), journal[b"message"]
        if not self.rows:
            return Transaction(position, b"query", message)
        items = b",".join(ITEM % row for row in self.rows)
        event = b'%s,%s,"items":[%s]}' % (message[:-1], ORDER % self.rows[0], items)
        return Transaction(position, self.rows[0][b"lo_orderkey"], event)

    def confirm(self) -> None:
        self.cursor.send_feedback(flush_lsn=self.last_commit_end, force=True)

    def close(self) -> None:
        self.connection.close()
