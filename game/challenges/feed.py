"""Live standings. A move only marks its challenge as changed; the reading and pushing come later.

Each process reads the standings that its own sockets watch from the database, so a push never
shows an unconfirmed move, and a lost or repeated event can do no more than delay one.
"""

import asyncio
import json
import logging
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from django.db import Error as DatabaseError
from django.db import connection

from game.challenges.expiry import live_challenges
from game.challenges.standings import Standings, read_standings
from game.live.hub import hub
from game.live.relay import Event

logger = logging.getLogger(__name__)

PUSH_SECONDS = 0.5
"""The least time between two pushes of one challenge, however many are playing."""
TICK_SECONDS = 0.05
MOST_READ_AT_ONCE = 40
"""So that moves are answered in between."""
FIRST_RECHECK_SECONDS = 1
"""Other processes take a moment to learn that a challenge is watched here."""
RECHECK_SECONDS = 20


def _topic(code: str) -> str:
    return f"challenge.{code}"


def changed_event(code: str) -> Event:
    return {"type": "challenge.changed", "topic": _topic(code)}


def _group_topic(group_id: int) -> str:
    return f"group.{group_id}"


def group_changed_event(group_id: int) -> Event:
    """For what shows in every one of its deals: the people and the tally."""
    return {"type": "challenge.changed", "topic": _group_topic(group_id)}


class _Audience:
    """The sockets of this process that watch one challenge."""

    def __init__(self) -> None:
        self.watches: set[Watch] = set()
        self.topics: set[str] = set()
        self.read_at = 0.0
        self.due_at = 0.0

    def listen_to(self, topic: str) -> None:
        if topic not in self.topics:
            self.topics.add(topic)
            hub.subscribe(topic, self)

    def note_change(self) -> None:
        self.due_at = min(self.due_at, self.read_at + PUSH_SECONDS)

    def note_read(self, now: float) -> None:
        self.due_at = now + (RECHECK_SECONDS if self.read_at else FIRST_RECHECK_SECONDS)
        self.read_at = now

    async def dispatch(self, message: Event) -> None:
        self.note_change()


def read(codes: list[str]) -> dict[str, Standings] | None:
    try:
        return {each.challenge.code: each for each in read_standings(live_challenges(codes))}
    except Exception as error:
        is_outage = isinstance(error, DatabaseError)
        logger.warning("Standings could not be read: %r", error, exc_info=not is_outage)
        with suppress(DatabaseError):
            connection.close()
        return None


class _Feed:
    def __init__(self) -> None:
        self._audiences: dict[str, _Audience] = {}
        # One thread, so it keeps one database connection to itself.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="standings")
        self._task: asyncio.Task[None] | None = None

    def add(self, code: str, watch: "Watch") -> None:
        if code not in self._audiences:
            self._audiences[code] = _Audience()
            self._audiences[code].listen_to(_topic(code))
        self._audiences[code].watches.add(watch)
        self._audiences[code].note_change()
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._keep_pushing())

    def remove(self, code: str, watch: "Watch") -> None:
        audience = self._audiences[code]
        audience.watches.remove(watch)
        if not audience.watches:
            for topic in self._audiences.pop(code).topics:
                hub.unsubscribe(topic, audience)

    async def _keep_pushing(self) -> None:
        while self._audiences:
            now = time.monotonic()
            due = [item for item in self._audiences.items() if item[1].due_at <= now]
            due.sort(key=lambda item: item[1].due_at)
            if due:
                await self._push(dict(due[:MOST_READ_AT_ONCE]), now)
            if len(due) <= MOST_READ_AT_ONCE:
                await asyncio.sleep(now + TICK_SECONDS - time.monotonic())

    async def _push(self, audiences: dict[str, _Audience], now: float) -> None:
        # Before the read, so that a change during it is not forgotten.
        for audience in audiences.values():
            audience.note_read(now)
        loop = asyncio.get_running_loop()
        found = await loop.run_in_executor(self._thread, read, list(audiences))
        for code, audience in audiences.items():
            if found is None:
                audience.note_change()
                continue
            message = {"type": "standings", "challenge": code, "players": None}
            if (standings := found.get(code)) and audience.watches:
                audience.listen_to(_group_topic(standings.challenge.group_id))
                message |= standings.as_json()
            text = json.dumps(message, separators=(",", ":"))
            for watch in list(audience.watches):
                await watch.show(text)


_feed = _Feed()


class Watch:
    """The one challenge, if any, whose standings a socket is sent."""

    def __init__(self, send: Callable[[str], Awaitable[None]]) -> None:
        self._send = send
        self._code: str | None = None
        self._shown = ""

    def turn_to(self, code: str | None) -> None:
        if self._code:
            _feed.remove(self._code, self)
        self._code, self._shown = code, ""
        if code:
            _feed.add(code, self)

    async def show(self, text: str) -> None:
        if text != self._shown:
            self._shown = text
            await self._send(text)
