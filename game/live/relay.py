"""Server processes tell one another, through the channel layer, which players they hold.

So a move is published only when its player has a socket elsewhere. Redis keeps nothing that
matters: each process repeats its roster every few seconds, and numbers its letters, so that the
others notice a lost one and have their pages pull.
"""

import asyncio
import logging
import secrets
import time
from collections import deque
from collections.abc import Awaitable, Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from asgiref.sync import async_to_sync

from game.live.answers import ANY_CHANGED

logger = logging.getLogger(__name__)

Event: TypeAlias = dict[str, Any]

GROUP = "processes"
ROSTER_SECONDS = 5
RETRY_SECONDS = 1
MOST_WAITING_EVENTS = 10_000


@dataclass
class _Peer:
    players: set[str] = field(default_factory=set)
    number: int = -1
    heard_at: float = 0


def _missed(player_id: str) -> Event:
    return {"kind": "push", "player": player_id, "message": ANY_CHANGED}


def send_from_outside(layer: Any, event: Event) -> None:
    """From a process that holds no sockets, such as a command."""
    try:
        async_to_sync(layer.group_send)(GROUP, {"from": None, "events": [event]})
    except Exception as error:
        logger.warning("Redis does not answer, so open pages were not told: %r", error)


class Relay:
    def __init__(
        self, layer: Any, players: Collection[str], deliver: Callable[[Event], Awaitable[None]]
    ) -> None:
        """`players` is a live view of those with a socket here."""
        self._layer = layer
        self._players = players
        self._deliver = deliver
        self._channel = f"process.{secrets.token_hex(8)}"
        self._peers: dict[str, _Peer] = {}
        self._outbox: deque[Event] = deque(maxlen=MOST_WAITING_EVENTS)
        self._has_news = asyncio.Event()
        self._roster_due = 0.0
        self._number = 0
        self._is_failing = False
        self._tasks = [asyncio.create_task(job) for job in (self._speak(), self._listen())]

    def is_elsewhere(self, player_id: str) -> bool:
        return any(player_id in peer.players for peer in self._peers.values())

    def send(self, event: Event) -> None:
        """Never waits for Redis."""
        self._outbox.append(event)
        self._has_news.set()

    async def _speak(self) -> None:
        while True:
            self._has_news.clear()
            events = list(self._outbox)
            self._outbox.clear()
            try:
                await self._send_letter(events)
                self._is_failing = False
            except Exception as error:
                if not self._is_failing:
                    logger.warning("Redis does not answer, so pushes stay local: %r", error)
                self._is_failing, self._roster_due = True, 0
                # A roster and a pull make up for the other kinds.
                self._outbox.extend(event for event in events if event["kind"] == "close")
                await asyncio.sleep(RETRY_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._has_news.wait(), self._roster_due - time.monotonic())

    async def _send_letter(self, events: list[Event]) -> None:
        self._number += 1
        letter = {"from": self._channel, "number": self._number, "events": events}
        now = time.monotonic()
        if now >= self._roster_due:
            self._roster_due = now + ROSTER_SECONDS
            letter["roster"] = list(self._players)
            self._peers = {
                name: peer
                for name, peer in self._peers.items()
                if peer.heard_at > now - 3 * ROSTER_SECONDS
            }
            await self._layer.group_add(GROUP, self._channel)
        await self._layer.group_send(GROUP, letter)

    async def _listen(self) -> None:
        while True:
            try:
                await self._read(await self._layer.receive(self._channel))
            except Exception as error:
                logger.debug("No letter could be read: %r", error)
                await asyncio.sleep(RETRY_SECONDS)

    async def _read(self, letter: dict[str, Any]) -> None:
        if letter["from"] == self._channel:
            return
        if letter["from"] is not None:
            await self._follow(self._peers.setdefault(letter["from"], _Peer()), letter)
        for event in letter["events"]:
            await self._deliver(event)

    async def _follow(self, peer: _Peer, letter: dict[str, Any]) -> None:
        is_after_a_gap = letter["number"] != peer.number + 1
        peer.number, peer.heard_at = letter["number"], time.monotonic()
        players = set(letter["roster"]) if "roster" in letter else peer.players.copy()
        for event in () if "roster" in letter else letter["events"]:
            if event["kind"] == "joined":
                players.add(event["player"])
            elif event["kind"] == "left":
                players.discard(event["player"])
        newcomers, peer.players = players - peer.players, players
        # A move made here before we knew of their socket there was not published.
        for player_id in self._held_here(newcomers):
            self.send(_missed(player_id))
        if is_after_a_gap:
            self._roster_due = 0
            self._has_news.set()
            for player_id in self._held_here(players):
                await self._deliver(_missed(player_id))

    def _held_here(self, player_ids: Iterable[str]) -> list[str]:
        return [player_id for player_id in player_ids if player_id in self._players]
