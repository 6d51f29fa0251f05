"""Group commit: all the messages that arrived meanwhile share one transaction and one sync."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeAlias

from game.live import metrics
from game.live.commit import OUTAGE_RETRY_SECONDS, Write, commit, refuse_for_now

COMMIT_INTERVAL = 0.010
BUSY_COMMIT_INTERVAL = 0.025
"""A commit costs as much CPU as several moves, so a busy server makes fewer."""
BUSY_WRITES = 8
MOST_WRITES = 500

OnAnswer: TypeAlias = Callable[[Write], Awaitable[None]]


class Writer:
    def __init__(self) -> None:
        # One thread, so it keeps one database connection to itself.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._waiting: deque[tuple[Write, OnAnswer]] = deque()
        self._task: asyncio.Task[None] | None = None
        self._committed = threading.Condition()

    def wait_for_a_gap(self) -> None:
        """For another thread's long job: after a commit, the write lock is free for longest."""
        with self._committed:
            self._committed.wait(2 * BUSY_COMMIT_INTERVAL if self._is_at_work() else 0)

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
            self._thread, commit, writes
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
