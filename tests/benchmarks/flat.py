"""Whether moves, pages and admin lists cost the same on a large site as on a small one."""

import asyncio
import hashlib
import random
import re
import statistics
import sys
import tempfile
import time
import uuid
from datetime import date, timedelta
from pathlib import Path
from urllib.parse import urlsplit

from tests.benchmarks.crowd import RAISED_LIMITS, WON_GAMES, crowd_at, guests, messages_for
from tests.support.server import Site
from tests.support.sockets import Client, idle_log

SMALL, LARGE = 10_000, 100_000
SHORT, LONG = 200, 2_000
GAMES_EACH = 20
PLAYERS = 200
ROUNDS = 5
REQUESTS = 15
FLAT = 1.5
"""Ten times the data may cost this much more: indexes deepen, and timings are noisy."""
PASSWORD = "benchmark password"


def fill(count):
    """Runs in the site. Copies of one replayed win, over the pool's deals and a year's dailies."""
    from django.contrib.auth import get_user_model
    from django.db import transaction

    from game.daily import daily_deal
    from game.models import Game, Player
    from game.players.identity import account_player
    from game.stats.models import Member
    from pool.models import CheckedDeal
    from tests.support.games import store_games

    users = get_user_model().objects
    staff = account_player(users.create_superuser("staff", password=PASSWORD))
    records = [WON_GAMES[0] | {"id": str(uuid.UUID(int=n))} for n in range(GAMES_EACH)]
    store_games(staff.id, records)
    model = Game.objects.values().first()
    deals = list(CheckedDeal.objects.values_list("deal", "draw"))
    chance = random.Random(1)
    with transaction.atomic():
        for number in range(count // GAMES_EACH - 1):
            player = Player.objects.create(
                id=hashlib.sha256(str(number).encode()).hexdigest()[:32],
                user=None if number % 5 else users.create(username=f"player{number}"),
            )
            if player.user:
                Member.objects.create(user=player.user, joined=True)
            games = []
            for index in range(GAMES_EACH):
                deal, draw = chance.choice(deals)
                fields = {"deal": deal, "draw": draw, "won": chance.random() < 0.4}
                if index % 5 == 0:
                    day = date(2026, 1, 1) + timedelta(chance.randrange(365))
                    fields |= {"deal": daily_deal(day), "daily": day, "started_on": day}
                ids = {"id": None, "player_id": player.id, "uuid": uuid.uuid4()}
                games.append(Game(**model | fields | ids))
            Game.objects.bulk_create(games)


def from_length(length):
    def script(player):
        game = WON_GAMES[0] | {"log": idle_log(length + 100)}
        return messages_for(player, game, opened_at=length)

    return script


async def move_costs(cases):
    """Server CPU for each move, in µs. The cases take turns."""
    players = {site: guests(PLAYERS) for site in {site for site, _ in cases}}
    costs = [[] for _ in cases]
    for _ in range(ROUNDS):
        for results, (site, length) in zip(costs, cases, strict=True):
            async with crowd_at(site, players[site], from_length(length)) as crowd:
                results.append((await crowd.in_step(40)).cpu_us)
    return [statistics.median(each) for each in costs]


def every_path(staff):
    listed = re.findall(r"<loc>(.+?)</loc>", staff.get("/sitemap.xml").text)
    admin = re.findall(r'href="(/admin/[\w/]+/)"', staff.get("/admin/").text)
    own = ["/statistics/", "/calendar/", "/review/", "/account/", "/healthz", "/admin/"]
    own += ["/api/me", "/api/games", f"/api/games/{uuid.UUID(int=0)}", "/api/pool"]
    own += ["/api/statistics", "/api/board?date=2026-03-01&draw=1"]
    lists = [path for path in admin if not path.endswith(("/add/", "/password_change/"))]
    return sorted({*(urlsplit(url).path for url in listed), *own, *lists})


def page_costs(clients, path):
    """The least time, in ms, which other work on the machine can only raise."""
    times = [[] for _ in clients]
    for count in range(4 * REQUESTS):
        # A true slope survives more samples; a noisy one does not.
        if count >= REQUESTS and min(times[1]) <= FLAT * min(times[0]):
            break
        for results, client in zip(times, clients, strict=True):
            started = time.perf_counter()
            status = client.get(path).status
            results.append((time.perf_counter() - started) * 1000)
            if status != 200:
                raise RuntimeError(f"{path} answered {status}")
    return [min(each) for each in times]


def show(name, small, large):
    is_flat = large / small <= FLAT
    verdict = "" if is_flat else "  NOT FLAT"
    print(f"{name[:46]:<48}{small:>8.1f}{large:>8.1f}{large / small:>7.2f}{verdict}", flush=True)
    return is_flat


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder) / "small", RAISED_LIMITS) as small,
        Site(Path(folder) / "large", RAISED_LIMITS) as large,
    ):
        clients = [Client(small.url), Client(large.url)]
        for site, count, client in zip((small, large), (SMALL, LARGE), clients, strict=True):
            site.python(f"from tests.benchmarks.flat import fill; fill({count})")
            client.submit("/accounts/login/", login="staff", password=PASSWORD)
        print(f"{f'ms, at {SMALL:,} and {LARGE:,} games':<48}{'small':>8}{'large':>8}{'ratio':>7}")
        verdicts = [show(path, *page_costs(clients, path)) for path in every_path(clients[0])]
        base, many, long = asyncio.run(move_costs([(small, SHORT), (large, SHORT), (small, LONG)]))
        verdicts.append(show(f"CPU µs a move, {SMALL:,} and {LARGE:,} games", base, many))
        verdicts.append(show(f"CPU µs a move, {SHORT} and {LONG:,} entries", base, long))
    sys.exit(0 if all(verdicts) else 1)


if __name__ == "__main__":
    main()
