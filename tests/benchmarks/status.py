"""The status page and the curator's sorted lists, on a site that has had a very busy month."""

import argparse
import asyncio
import sys
import tempfile
import time

from tests.benchmarks.crowd import RAISED_LIMITS, WON_GAMES, crowd_at, guests
from tests.site.conftest import add_staff, signed_in
from tests.support.server import Site

GAMES_EACH = 20
PAGES = ("/admin/status/", "/admin/pool/checkeddeal/?o=-7", "/admin/pool/checkeddeal/?o=8")


def fill(count):
    """Runs in the site. Each player comes on 5 of 30 days, for the daily and three more."""
    from uuid import uuid4

    from django.db import connection, transaction

    from game.models import Game
    from tests.support.games import store_games

    store_games("model", [WON_GAMES[0] | {"id": str(uuid4())}])
    day = "date('now', -((n / 20 + n % 20 / 4 * 3) % 30) || ' days')"
    values = {field.column: f'"{field.column}"' for field in Game._meta.fields[1:]} | {
        "player_id": f"printf('%032x', n / {GAMES_EACH})",
        "uuid": "printf('%032x', n)",
        "deal": "1000001 + n % 3001",
        "draw": "1 + n / 20 % 2 * 2",
        "won": "abs(random()) % 5 < 2",
        "started_on": day,
        "daily": f"iif(n % 4, NULL, {day})",
        "day_goal": f"iif(n % 8 = 1, {day}, NULL)",
        "day_puzzle": f"iif(n % 8 = 2, {day}, NULL)",
    }
    numbers = f"WITH RECURSIVE ns(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM ns LIMIT {count})"
    columns = ", ".join(f'"{name}"' for name in values)
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("PRAGMA cache_size = -1000000")
        cursor.execute(
            f"{numbers} INSERT INTO game_player (id, changes, closed, created_at, last_seen) SELECT"
            f" {values['player_id']}, 1, 0, datetime(), datetime() FROM ns WHERE n % 20 = 0"
        )
        cursor.execute(
            f"{numbers} INSERT INTO game_game ({columns}) SELECT {', '.join(values.values())}"
            " FROM ns, (SELECT * FROM game_game LIMIT 1)"
        )


def seconds_for(staff, path):
    started = time.monotonic()
    assert staff.get(path).status == 200
    return time.monotonic() - started


async def run(site, staff):
    print(f"Straight after start-up: {seconds_for(staff, PAGES[0]):.2f} s")
    async with crowd_at(site, guests(300)) as crowd:
        alone = await crowd.paced(3)
        print(f"300 players alone: 99% of moves within {alone.slow_ms:.0f} ms")
        count = "from solitaire_site.staff.activity import *; print(activity().seconds_taken)"
        counting = asyncio.ensure_future(asyncio.to_thread(site.python, count))
        beside = await crowd.paced(120, counting)
        print(f"A count: {float(await counting):.2f} s; 99% within {beside.slow_ms:.0f} ms")
        is_met = True
        for path in PAGES:
            opening = asyncio.to_thread(seconds_for, staff, path)
            beside, seconds = await asyncio.gather(crowd.paced(2), opening)
            again = await asyncio.to_thread(seconds_for, staff, path)
            print(
                f"{path}: {seconds:.2f} s, then {again:.2f} s; 99% within {beside.slow_ms:.0f} ms"
            )
            is_met &= seconds <= 1 and beside.slow_ms <= 2 * alone.slow_ms
    return is_met


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000)
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder:
        site = Site(folder, RAISED_LIMITS)
        site.python(f"from tests.benchmarks.status import fill; fill({games})")
        add_staff(site, "host")
        # Or the site would begin by backing all that up.
        (site.data_dir / "last-upkeep").touch()
        with site:
            sys.exit(0 if asyncio.run(run(site, signed_in(site, "host"))) else 1)


if __name__ == "__main__":
    main()
