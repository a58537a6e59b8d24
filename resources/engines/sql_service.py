"""Holds what all workers of the sql suite share. docs/workers.md has the protocol."""

import os
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

from serving import Answer, CancelableWorker, Message, serve

Session = TypeVar("Session")
# An answer that has arrived is converted only when this is called, which is outside the timer.
Converter = Callable[[], tuple[Sequence[str], Iterable[Sequence[Any]]]]


def bytes_in(folder: Path) -> int:
    return sum(file.stat().st_size for file in [folder, *folder.rglob("*")] if file.is_file())


class SqlService(CancelableWorker, ABC, Generic[Session]):
    """A subclass adds a method `on_NAME` for each further operation that its reply to `start` offers."""

    is_embedded = True

    def __init__(self) -> None:
        super().__init__()
        self.sessions: dict[int, Session] = {}  # by client
        self.answers: dict[int, Answer] = {}
        # fetch() may note here, by thread, the moment at which its query was planned.
        self.planned = threading.local()

    @abstractmethod
    def connect(self) -> Session: ...

    @abstractmethod
    def fetch(self, session: Session, sql: str, limits: Message) -> Converter:
        """Returns once the whole answer is there, in the engine's own form."""

    def interrupt(self) -> None:
        """Stops all statements that are under way."""
        raise NotImplementedError

    def on_connect(self, request: Message) -> None:
        self.sessions[request["client"]] = self.connect()

    def on_select(self, request: Message) -> Message:
        client = request.get("client", 0)
        cpu_start = time.process_time()
        start = time.perf_counter()
        convert = self.fetch(self.sessions[client], request["sql"][0], request)
        times = {"seconds": time.perf_counter() - start}
        if hasattr(self.planned, "at"):
            times["planning_seconds"] = self.planned.at - start
            del self.planned.at
        if self.is_embedded and client == 0:
            times["cpu_seconds"] = time.process_time() - cpu_start
        self.answers[client] = Answer(*convert(), request)
        return self.on_more(request) | times

    def on_more(self, request: Message) -> Message:
        return self.answers[request.get("client", 0)].page()

    def on_cancel(self, _: Message) -> None:
        self.interrupt_until_idle(self.interrupt)

    def run(self) -> None:
        serve(self.handle, self.runs_aside)
        # Work that is still under way must not hold up the end.
        os._exit(0)
