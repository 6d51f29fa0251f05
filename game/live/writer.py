"""Group commit: all the messages that arrived meanwhile share one transaction and one sync."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeAlias

from django.db import connection

from game.live import metrics
from game.live.commit import OUTAGE_RETRY_SECONDS, Write, commit, refuse_for_now

COMMIT_INTERVAL = 0.010
BUSY_COMMIT_INTERVAL = 0.025
"""A commit costs as much CPU as several moves, so a busy server makes fewer."""
BUSY_WRITES = 8
MOST_WRITES = 500
LONGEST_TURN = 0.25

OnAnswer: TypeAlias = Callable[[Write], Awaitable[None]]


_writing = threading.Lock()


@contextmanager
def _turn() -> Iterator[None]:
    """Only for speed: SQLite has a second writer sleep on, long after the first is done."""
    is_ours = connection.vendor == "sqlite" and _writing.acquire(timeout=LONGEST_TURN)
    try:
        yield
    finally:
        if is_ours:
            _writing.release()


class Writer:
    def __init__(self) -> None:
        # One thread, so it keeps one database connection to itself.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._waiting: deque[tuple[Write, OnAnswer]] = deque()
        self._task: asyncio.Task[None] | None = None
        self._committed = threading.Condition()

    @contextmanager
    def gap(self) -> Iterator[None]:
        """For one step of another thread's long job, just after a commit."""
        with self._committed:
            self._committed.wait(2 * BUSY_COMMIT_INTERVAL if self._is_at_work() else 0)
        with _turn():
            yield

    def _is_at_work(self) -> bool:
        return self._task is not None and not self._task.done()

    def submit(self, write: Write, on_answer: OnAnswer) -> None:
        """`on_answer` is called after the commit, in the order of submission."""
        self._waiting.append((write, on_answer))
        if not self._is_at_work():
            self._task = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        while self._waiting:
            started, is_busy = time.monotonic(), len(self._waiting) > BUSY_WRITES
            await self._commit_batch()
            interval = BUSY_COMMIT_INTERVAL if is_busy else COMMIT_INTERVAL
            pause = 0 if len(self._waiting) >= MOST_WRITES else interval
            await asyncio.sleep(started + pause - time.monotonic())

    async def _commit_batch(self) -> None:
        batch = [self._waiting.popleft() for _ in range(min(len(self._waiting), MOST_WRITES))]
        writes = [write for write, _ in batch]
        started = time.monotonic()
        is_available = await asyncio.get_running_loop().run_in_executor(
            self._thread, _turn()(commit), writes
        )
        metrics.note_commit(sum(each.added_entries for each in writes), time.monotonic() - started)
        while self._waiting and not is_available:
            # They have sat through that timeout too: another, and the page would hang up.
            batch.append(self._waiting.popleft())
            refuse_for_now(batch[-1][0], OUTAGE_RETRY_SECONDS)
        for write, on_answer in batch:
            await on_answer(write)
        with self._committed:
            self._committed.notify_all()


writer = Writer()
