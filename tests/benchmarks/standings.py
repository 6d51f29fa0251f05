"""A challenge of 50: its standings as deals mount up, and all joining or winning at once."""

import argparse
import json
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import psutil

from tests.benchmarks.crowd import RAISED_LIMITS
from tests.benchmarks.versions import add_release_option, sites_of
from tests.challenges.live import post_live
from tests.support.sockets import Client, idle_log, new_id
from tests.support.vectors import game_vector

PLAYERS = 50
FEW, SOME, MANY = 3, 36, 365
ROUNDS = 15
WIN = game_vector("win at turn 3 with one redeal")
CARDS = {key: WIN[key] for key in ("deal", "draw", "redeals")}

# Runs in either release's shell. Each player has won every deal but the last, with one real win.
_FILL = """
import random, uuid
from game.challenges.models import Challenge
first = Challenge.objects.get(code="{code}")
win = Game.objects.values().get(challenge=first.code)
deals = [first.group.challenges.create(number=n, **{cards}) for n in range(2, {deals} + 1)]
players = list(first.group.members.values_list("player", flat=True))
Game.objects.bulk_create(
    Game(**win | dict(id=None, uuid=uuid.uuid4(), player_id=player, challenge=deal.code))
    for deal in deals[:-1] for player in players
)
print(deals[-1].code)
"""


def timed(action):
    started = time.monotonic()
    result = action()
    return (time.monotonic() - started) * 1000, result


def join(client, code, name):
    body = json.dumps({"player": client.player, "name": name})
    headers = {"X-CSRFToken": client.cookies["csrftoken"]}
    return client.request("POST", f"/api/challenges/{code}/players", body, headers).status


def long_challenge(site, deals):
    """Its players, and the code of its last deal."""
    players = [Client(site.url) for _ in range(PLAYERS)]
    code = post_live(players[0], "", name="Creator", **CARDS)["code"]
    assert {join(each, code, f"Player {n}") for n, each in enumerate(players)} == {200}
    with players[0].socket() as socket:
        socket.open(new_id(), WIN["log"], meta={"challenge": code}, **CARDS)
    return players, site.python(_FILL.format(code=code, cards=CARDS, deals=deals))


def reading(groups):
    """For each group, ms for the first read and the median after it, with a move before each."""
    times = [[] for _ in groups]
    games = [new_id() for _ in groups]
    for length in range(1, ROUNDS + 2):
        for (players, code), game, taken in zip(groups, games, times, strict=True):
            with players[1].socket() as socket:
                socket.open(game, idle_log(length), meta={"challenge": code}, **CARDS)
            ms, answer = timed(lambda: players[0].get(f"/api/challenges/{code}"))  # noqa: B023
            assert len(answer.json()["players"]) == PLAYERS
            taken.append(ms)
    return [(taken[0], statistics.median(taken[1:])) for taken in times]


def rush(site, act, items):
    """All act at once, each giving a status, while strangers keep asking for the first page."""
    server, waits = psutil.Process(site.process.pid), []
    cpu = sum(server.cpu_times()[:2])
    with ThreadPoolExecutor(len(items)) as threads:
        started = time.monotonic()
        acts = [threads.submit(act, each) for each in items]
        while not waits or not all(each.done() for each in acts):
            waits.append(timed(lambda: Client(site.url).get("/"))[0])
            time.sleep(0.1)
    seconds, cpu = time.monotonic() - started, sum(server.cpu_times()[:2]) - cpu
    failed = sum(each.result() != 200 for each in acts)
    return (
        f"{seconds:.1f} s, {cpu:.1f} s of CPU, {failed} refused; "
        f"a stranger waited at most {max(waits):,.0f} ms"
    )


def all_join(site):
    code = post_live(Client(site.url), "", name="Creator", **CARDS)["code"]
    friends = {(each := Client(site.url)).player[:12]: each for _ in range(PLAYERS - 1)}
    return rush(site, lambda name: join(friends[name], code, name), friends)


def all_win(site, players, code):
    """Each page then waits to see every winner. One whose push lacks the tally asks for it."""

    def win(player):
        socket, game = sockets[player]
        if socket.append(game, length, last)["type"] != "saved":
            return 503
        status, winners = 200, 0
        while winners < len(players):
            shown = socket.push().get("players") or []
            if (now := sum(each["won"] for each in shown)) > winners:
                winners = now
                if "tally" not in shown[0]:
                    status = max(status, player.get(f"/api/challenges/{code}").status)
        return status

    log, last = WIN["log"].rsplit(" ", 1)
    length, sockets = len(log.split()), {}
    with ExitStack() as stack:
        for player in players:
            socket, game = sockets[player] = stack.enter_context(player.socket()), new_id()
            socket.open(game, log, meta={"challenge": code}, **CARDS)
            socket.ask({"type": "watch", "challenge": code})
        return rush(site, win, players)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add_release_option(parser)
    with tempfile.TemporaryDirectory() as folder:
        for name, make_site in sites_of(parser.parse_args(), Path(folder)).items():
            with make_site(Path(folder) / name, RAISED_LIMITS) as site:
                groups = [long_challenge(site, deals) for deals in (FEW, MANY)]
                (_, few), (first, many) = reading(groups)
                alone = min(timed(lambda: Client(site.url).get("/"))[0] for _ in range(5))
                print(f"{name}\n  standings: {few:.0f} ms at {FEW} deals, {many:.0f} ms at {MANY}")
                print(f"    {many / few:.1f} times; the first read at {MANY} took {first:.0f} ms")
                print(f"  a stranger's first page, alone: {alone:.0f} ms")
                print(f"  all join: {all_join(site)}")
                players, code = long_challenge(site, SOME)
                print(f"  all win at {SOME} deals: {all_win(site, players, code)}", flush=True)


if __name__ == "__main__":
    main()
