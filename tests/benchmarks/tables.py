"""Thousands of open tables, which come and go as pages do, through a restart of the site.

A table comes back as static/sync/connection.js does: it resumes its socket, sends its game, and
fetches its settings and games when its turn comes. It moves whether it is connected or not.
"""

import argparse
import asyncio
import json
import random
import secrets
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil

from solitaire_site.serving.process import tune_process
from tests.benchmarks.crowd import RAISED_LIMITS, WON_GAMES, Bot, guests, messages_for
from tests.benchmarks.processes import cluster_settings, cpu_seconds, start_sites

SECONDS_A_MOVE = 3
ONE_ACCOUNT_IN = 10
CSRF = secrets.token_hex(16)


def sign_in_many(count):
    """Runs in the site. Prints each account's cookie and player id."""
    from django.test import Client

    from game.players.identity import account_player
    from solitaire_site.accounts.models import User

    for user in User.objects.bulk_create(User(username=f"player{n}") for n in range(count)):
        (client := Client()).force_login(user)
        print(f"sessionid={client.cookies['sessionid'].value}", account_player(user).id)


class Answer(asyncio.Protocol):
    """To one request on a connection of its own, as nginx makes them."""

    def __init__(self):
        self.data, self.ended = b"", asyncio.Event()

    def data_received(self, data):
        self.data += data

    def connection_lost(self, error):
        self.ended.set()


class Wire(Bot):
    def __init__(self, table):
        super().__init__(table.port, table.cookie, None)
        self.table, self.closed = table, asyncio.Event()

    def connection_lost(self, error):
        self.closed.set()
        self.ready.set()

    def on_text(self, data):
        self.table.on_answer(json.loads(data))


class Table:
    def __init__(self, port, cookie, player):
        self.port, self.cookie, self.player = port, cookie, player
        game = random.choice(WON_GAMES)
        self.opening, *self.appends = messages_for(player, game)
        self.entries = game["log"].split()
        self.played = random.randrange(1, len(self.entries) // 2)
        self.confirmed = self.sent = 0
        self.wire = self.back_at = self.caught_up_at = None
        self.is_waiting = self.is_opened = False
        self.epoch, self.waits, self.refusals = "", [], 0

    async def ask(self, path, body=None):
        text = json.dumps(body) if body else ""
        head = f"{'POST' if body else 'GET'} {path} HTTP/1.0\r\nHost: 127.0.0.1\r\n"
        head += f"Cookie: {self.cookie}; csrftoken={CSRF}\r\nX-CSRFToken: {CSRF}\r\n"
        loop = asyncio.get_running_loop()
        async with asyncio.timeout(30):
            transport, answer = await loop.create_connection(Answer, "127.0.0.1", self.port)
            try:
                transport.write(f"{head}Content-Length: {len(text)}\r\n\r\n{text}".encode())
                await answer.ended.wait()
            finally:
                transport.close()
        if answer.data[9:12] != b"200":
            raise ConnectionError(answer.data[:40])
        return json.loads(answer.data.partition(b"\r\n\r\n")[2])

    def move(self):
        self.played = min(self.played + 1, len(self.entries))
        self.send()

    def send(self):
        if not self.wire or self.is_waiting or (self.is_opened and self.sent == self.played):
            return
        start = self.confirmed if self.is_opened else 0
        message = self.appends[0] | {"at": start} if self.is_opened else self.opening
        self.sent, self.is_waiting = self.played, True
        self.wire.messages = iter([message | {"log": " ".join(self.entries[start : self.sent])}])
        self.wire.move()

    def on_answer(self, answer):
        if answer["type"] in ("refused", "diverged"):
            self.refusals += 1
            self.wire.transport.close()
        elif answer["type"] in ("resumed", "saved"):
            self.waits.append(time.monotonic() - self.wire.sent_at.popleft())
            self.is_waiting = False
            if answer["type"] == "saved":
                self.confirmed, self.is_opened = answer["length"], True
                self.back_at = self.back_at or time.monotonic()
            elif not self.turn.done():
                self.turn.set_result(answer["wait"])
            self.send()

    async def connect(self, is_first):
        """The first connection skips the requests, which the restart measures."""
        loop = asyncio.get_running_loop()
        async with asyncio.timeout(10):
            transport, wire = await loop.create_connection(
                lambda: Wire(self), "127.0.0.1", self.port
            )
        try:
            await asyncio.wait_for(wire.ready.wait(), 10)
            if wire.closed.is_set():
                return
            self.wire, self.is_waiting, self.is_opened = wire, False, False
            if is_first:
                self.send()
            else:
                self.turn, self.is_waiting = loop.create_future(), True
                wire.messages = iter(
                    [{"type": "resume", "player": self.player, "epoch": self.epoch}]
                )
                wire.move()
                await asyncio.sleep(await asyncio.wait_for(self.turn, 10))
                settings = {"player": self.player, "changes": {}, "defaults": {}}
                await asyncio.gather(self.ask("/api/preferences", settings), self.ask("/api/games"))
                self.caught_up_at = time.monotonic()
            await wire.closed.wait()
        finally:
            self.wire = self.back_at = self.caught_up_at = None
            transport.close()

    async def stay_connected(self):
        with suppress(OSError):
            await self.connect(is_first=True)
        for failures in range(100):
            await asyncio.sleep(min(8, 0.5 * 2**failures) * random.uniform(0.25, 1))
            with suppress(OSError):
                await self.connect(is_first=False)


async def keep_moving(tables):
    start, made = time.monotonic(), 0
    while True:
        await asyncio.sleep(0.005)
        while made < (time.monotonic() - start) * len(tables) / SECONDS_A_MOVE:
            tables[made % len(tables)].move()
            made += 1


async def until(condition, tables, seconds=75):
    deadline = time.monotonic() + seconds
    while not all(map(condition, tables)):
        if time.monotonic() > deadline:
            late = sum(not condition(table) for table in tables)
            sys.exit(f"MISSED: after {seconds} s, {late:,} tables were still waited for")
        await asyncio.sleep(0.1)


def megabytes(sites):
    return sum(psutil.Process(site.process.pid).memory_info().rss for site in sites) / 1e6


def stored_lengths(site):
    listed = site.python("print(*Game.objects.values_list('player', 'length'), sep='\\n')")
    return {line[2:34]: int(line[36:-1]) for line in listed.splitlines()}


async def restart(sites, tables, how):
    stopped = time.monotonic()
    await asyncio.gather(*(asyncio.to_thread(getattr(site, how)) for site in sites))
    await until(lambda table: not table.wire, tables)
    await asyncio.gather(*(asyncio.to_thread(site.start) for site in sites))
    listening, cpu = time.monotonic() - stopped, cpu_seconds(sites)
    await until(lambda table: table.back_at, tables)
    backs = sorted(table.back_at - stopped for table in tables)
    print(
        f"Restart: listening after {listening:.1f} s; half back after {backs[len(backs) // 2]:.1f}"
        f" s and all after {backs[-1]:.1f} s, in {cpu_seconds(sites) - cpu:.1f} s of the site's"
        " processor time"
    )
    return backs[-1]


async def run(sites, options):
    accounts = options.tables // ONE_ACCOUNT_IN
    listed = sites[0].python(f"from tests.benchmarks.tables import *; sign_in_many({accounts})")
    players = [*map(str.split, listed.splitlines()), *guests(options.tables - accounts)]
    random.shuffle(players)
    tables = [Table(sites[n % len(sites)].port, *each) for n, each in enumerate(players)]
    epoch = (await tables[0].ask("/api/me"))["epoch"]
    for table in tables:
        table.epoch = epoch
    empty, tasks = megabytes(sites), []
    for start in range(0, len(tables), 200):
        tasks += (asyncio.create_task(each.stay_connected()) for each in tables[start:][:200])
        await until(lambda table: table.back_at, tables[start:][:200])

    for table in tables:
        table.waits.clear()
    moving, cpu = asyncio.create_task(keep_moving(tables)), cpu_seconds(sites)
    await asyncio.sleep(2 * SECONDS_A_MOVE)
    waits, held = sorted(each for table in tables for each in table.waits), megabytes(sites)
    print(
        f"{len(tables):,} tables, a move every {SECONDS_A_MOVE} s each: {held:.0f} MB ({empty:.0f}"
        f" with none), {(cpu_seconds(sites) - cpu) / 2 / SECONDS_A_MOVE:.2f} of a core, and 99% of"
        f" moves within {waits[len(waits) * 99 // 100] * 1000:.0f} ms"
    )
    seconds = await restart(sites, tables, "kill" if options.kill else "stop")
    held = max(held, megabytes(sites))
    if options.catch_up:
        started = time.monotonic()
        await until(lambda table: table.caught_up_at, tables, 600)
        print(f"All had fetched their games and settings {time.monotonic() - started:.0f} s later")
        held = max(held, megabytes(sites))
    moving.cancel()
    await until(lambda table: table.confirmed == table.played, tables)
    stored = await asyncio.to_thread(stored_lengths, sites[0])
    wrong = sum(stored.get(table.player) != table.played or table.refusals for table in tables)
    for task in tasks:
        task.cancel()
    targets = {
        f"at most 400 MB, before and after: {held:.0f}": held <= 400 * len(sites),
        f"all back within 30 s: {seconds:.1f}": seconds <= 30,
        f"no game refused, or stored short or long: {wrong}": not wrong,
    }
    for target, is_met in targets.items():
        print("met   " if is_met else "MISSED", target)
    return all(targets.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=5000)
    parser.add_argument("--catch-up", action="store_true", help="wait for the last to fetch games")
    parser.add_argument("--kill", action="store_true", help="restart by SIGKILL, not SIGTERM")
    parser.add_argument("--cluster", action="store_true", help="two processes, PostgreSQL, Redis")
    options = parser.parse_args()
    tune_process()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        env = RAISED_LIMITS | (cluster_settings(stack)[0] if options.cluster else {})
        sites = start_sites(stack, Path(folder), env, 2 if options.cluster else 1)
        sys.exit(0 if asyncio.run(run(sites, options)) else 1)


if __name__ == "__main__":
    main()
