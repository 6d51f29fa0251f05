"""Many players on real sockets, cheaply enough to leave the server its share of two cores."""

import asyncio
import json
import random
import secrets
import time
from collections import deque
from contextlib import asynccontextmanager
from hashlib import sha256
from typing import NamedTuple

import psutil
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.support.sockets import new_id
from tests.support.vectors import GAMES

RAISED_LIMITS = {
    "SOLITAIRE_ADDRESS_SOCKETS": "100000",
    "SOLITAIRE_PLAYER_MESSAGES_PER_SECOND": "100000",
    "SOLITAIRE_ADDRESS_MESSAGES_PER_SECOND": "1000000",
    "SOLITAIRE_ADDRESS_GAMES_PER_DAY": "1000000",
}
WON_GAMES = [game for game in GAMES if game["outlook"] == "won" and game["refused_at"] is None]


def messages_for(player, game, opened_at=1):
    """As a page sends them: an `open`, then one entry a message, each with the whole meta."""
    entries, uuid = game["log"].split(), new_id()
    deal = {key: game[key] for key in ("deal", "draw", "redeals")}
    meta = {"source": "checked", "scoring": "standard", "started_on": "2026-01-01", "hints": 0}
    meta["started_at"] = 1_767_225_600_000
    log = " ".join(entries[:opened_at])
    yield {"type": "open", "player": player, "game": uuid, "log": log, "meta": meta} | deal
    for at in range(opened_at, len(entries)):
        clock = meta | {"ms": 1000 * at}
        yield {"type": "append", "game": uuid, "at": at, "log": entries[at], "meta": clock}


def whole_games(player):
    """Won games without end. The first is joined part-way, so that wins are spread out."""
    game = random.choice(WON_GAMES)
    yield from messages_for(player, game, random.randrange(1, len(game["log"].split())))
    while True:
        yield from messages_for(player, random.choice(WON_GAMES))


class Bot(asyncio.Protocol):
    def __init__(self, port, cookie, messages):
        self.messages = messages
        self.ready = asyncio.Event()
        self.sent_at = deque()
        self.latencies = []
        self.faults = []
        self.is_eager = False
        self._cookie = cookie
        self._wire = ClientProtocol(parse_uri(f"ws://127.0.0.1:{port}/ws/play/"))

    def connection_made(self, transport):
        self.transport = transport
        request = self._wire.connect()
        request.headers["Cookie"] = self._cookie
        self._wire.send_request(request)
        self._flush()

    def connection_lost(self, error):
        self.faults.append("the socket closed")

    def _flush(self):
        self.transport.write(b"".join(self._wire.data_to_send()))

    def move(self, due=None):
        message = next(self.messages)
        self._wire.send_text(json.dumps(message).encode())
        self.sent_at.append(due or time.monotonic())
        self._flush()
        return message

    def on_text(self, data):
        self.latencies.append(time.monotonic() - self.sent_at.popleft())
        if b'"refused"' in data or b'"diverged"' in data:
            self.faults.append(data)
        if self.is_eager:
            self.move()

    def data_received(self, data):
        self._wire.receive_data(data)
        for event in self._wire.events_received():
            if not isinstance(event, Frame):
                self.ready.set()
            elif event.opcode is Opcode.TEXT:
                self.on_text(bytes(event.data))
            else:
                self._flush()


class Result(NamedTuple):
    per_second: float
    median_ms: float
    slow_ms: float
    """The 99th percentile."""
    cpu_us: float
    """The server's, for each message."""
    megabytes: float


class Crowd:
    def __init__(self, site, bots):
        self.bots = bots
        self._server = psutil.Process(site.process.pid)

    async def settle(self):
        async with asyncio.timeout(120):
            while any(bot.sent_at for bot in self.bots):
                await asyncio.sleep(0.01)
        if faults := [fault for bot in self.bots for fault in bot.faults]:
            raise RuntimeError(f"{len(faults)} messages were not saved, such as {faults[0]}")

    async def _measure(self, play):
        for bot in self.bots:
            bot.latencies.clear()
        started, cpu = time.monotonic(), sum(self._server.cpu_times()[:2])
        await play
        await self.settle()
        seconds, cpu = time.monotonic() - started, sum(self._server.cpu_times()[:2]) - cpu
        times = sorted(each * 1000 for bot in self.bots for each in bot.latencies)
        count, megabytes = len(times), self._server.memory_info().rss / 1e6
        middle, slow = times[count // 2], times[count * 99 // 100]
        return Result(count / seconds, middle, slow, cpu / count * 1e6, megabytes)

    async def paced(self, seconds, until=None):
        """A move a second each, timed from when it was due, so that a stall hides nothing."""

        async def play():
            start = time.monotonic()
            for number in range(seconds * len(self.bots)):
                if until and until.done():
                    break
                due = start + number / len(self.bots)
                await asyncio.sleep(due - time.monotonic())
                self.bots[number % len(self.bots)].move(due)

        return await self._measure(play())

    async def saturated(self, seconds):
        """Everyone moves again as soon as they have an answer."""

        async def play():
            for bot in self.bots:
                bot.is_eager = True
                bot.move()
            await asyncio.sleep(seconds)
            for bot in self.bots:
                bot.is_eager = False

        return await self._measure(play())

    async def in_step(self, moves):
        """Everyone moves, and waits for all the others, so many times."""

        async def play():
            for _ in range(moves):
                for bot in self.bots:
                    bot.move()
                await self.settle()

        return await self._measure(play())


def guests(count):
    """Each one's cookie and player id, which the site would derive from it."""
    tokens = [secrets.token_urlsafe(32) for _ in range(count)]
    return [(f"guest={each}", sha256(f"guest {each}".encode()).hexdigest()[:32]) for each in tokens]


@asynccontextmanager
async def crowd_at(site, players, script=whole_games, kind=Bot):
    """Connects the players, and sends each one's first message."""
    loop, bots = asyncio.get_running_loop(), []
    try:
        for cookie, player in players:
            bot = kind(site.port, cookie, script(player))
            await loop.create_connection(lambda bot=bot: bot, "127.0.0.1", site.port)
            bots.append(bot)
            await asyncio.wait_for(bot.ready.wait(), 60)
        crowd = Crowd(site, bots)
        await crowd.in_step(1)
        yield crowd
    finally:
        for bot in bots:
            bot.transport.close()
