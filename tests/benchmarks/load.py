"""Real games over real sockets on loopback, beside a lean Channels echo in the same run."""

import argparse
import asyncio
import statistics
import sys
import tempfile
import time
from pathlib import Path

from game.limits import CHALLENGE_PLAYERS, MAX_LOG_ENTRIES
from solitaire_site.serving.process import tune_process
from tests.benchmarks.challenges import play_challenges
from tests.benchmarks.crowd import RAISED_LIMITS, WON_GAMES, Result, crowd_at, guests, messages_for
from tests.support.server import Site
from tests.support.sockets import Client, idle_log

ROUNDS = 5
ADOPTED_GAMES = 20_000
PASSWORD = "benchmark password"


def show(name, result):
    print(
        f"{name:<18}{result.per_second:>10,.0f}{result.median_ms:>11.1f}{result.slow_ms:>9.1f}"
        f"{result.cpu_us:>13.0f}{result.megabytes:>8.0f}",
        flush=True,
    )


def longest_logs(player):
    game = WON_GAMES[0] | {"log": idle_log(MAX_LOG_ENTRIES)}
    while True:
        yield from messages_for(player, game, opened_at=MAX_LOG_ENTRIES)


def store_history(player_id):
    """Runs in the site. Copies of one replayed win."""
    from uuid import uuid4

    from game.models import Game
    from tests.support.games import store_games

    store_games(player_id, [WON_GAMES[0] | {"id": str(uuid4())}])
    model = Game.objects.values().get(player=player_id)
    copies = (Game(**model | {"id": None, "uuid": uuid4()}) for _ in range(ADOPTED_GAMES - 1))
    Game.objects.bulk_create(copies)


def sign_up(guest):
    started = time.monotonic()
    fields = {"username": "veteran", "password1": PASSWORD, "password2": PASSWORD}
    assert guest.submit("/accounts/signup/", **fields).status == 302
    return time.monotonic() - started


def median_of(results):
    return Result(*map(statistics.median, zip(*results, strict=True)))


async def ordinary_targets(site, echo, players, seconds):
    veteran = Client(site.url)
    site.python(f"from tests.benchmarks.load import *; store_history({veteran.player!r})")
    async with (
        crowd_at(site, guests(players)) as at_site,
        crowd_at(echo, guests(players)) as at_echo,
    ):
        paced = await at_site.paced(seconds)
        show("site, 1 move/s", paced)
        async with crowd_at(site, guests(1), longest_logs) as marathon:
            beside, _ = await asyncio.gather(at_site.paced(seconds), marathon.saturated(seconds))
        show("  beside long logs", beside)
        signing_up = asyncio.ensure_future(asyncio.to_thread(sign_up, veteran))
        adopting, adoption_seconds = await at_site.paced(300, signing_up), await signing_up
        show("  beside a sign-in", adopting)
        show("echo, 1 move/s", await at_echo.paced(seconds))
        # They take turns, so that a change in the machine's speed falls on both.
        rounds = [
            (await at_site.saturated(seconds / ROUNDS), await at_echo.saturated(seconds / ROUNDS))
            for _ in range(ROUNDS)
        ]
    show("site, saturated", median_of(ours for ours, _ in rounds))
    show("echo, saturated", median_of(theirs for _, theirs in rounds))
    ratios = sorted(ours.per_second / theirs.per_second for ours, theirs in rounds)
    ratio = statistics.median(ratios)
    cost = statistics.median(theirs.cpu_us / ours.cpu_us for ours, theirs in rounds)
    slowing = adopting.slow_ms / paced.slow_ms
    adopted = site.python("print(Game.objects.filter(player__user__username='veteran').count())")
    assert int(adopted) == ADOPTED_GAMES
    print(f"By processor time, the site does {cost:.2f} of the echo")
    print(f"The sign-in adopted {ADOPTED_GAMES:,} games in {adoption_seconds:.1f} s")
    return {
        f"99% within 50 ms: {paced.slow_ms:.1f}": paced.slow_ms <= 50,
        f"within 100 ms beside long logs: {beside.slow_ms:.1f}": beside.slow_ms <= 100,
        f"and at most twice as long beside a sign-in: {slowing:.2f}": slowing <= 2,
        f"at most 250 MB: {paced.megabytes:.0f}": paced.megabytes <= 250,
        f"0.8 of the echo: {ratio:.2f} ({ratios[0]:.2f}-{ratios[-1]:.2f})": ratio >= 0.8,
    }


async def challenge_targets(site, players, seconds):
    fives, seen_ms, pushes = await play_challenges(site, players, 5, seconds)
    show("challenges of 5", fives)
    full, full_seen_ms, full_pushes = await play_challenges(
        site, CHALLENGE_PLAYERS, CHALLENGE_PLAYERS, seconds
    )
    show("one of 50", full)
    print(f"The challenges of 5 cost {pushes:,.0f} pushes a second")
    return {
        f"99% in challenges confirmed within 100 ms: {fives.slow_ms:.1f}": fives.slow_ms <= 100,
        f"and seen by friends within 1,000 ms: {seen_ms:.0f}": seen_ms <= 1000,
        f"also in a challenge of 50: {full_seen_ms:.0f}": full_seen_ms <= 1000,
        f"which costs at most 125 pushes a second: {full_pushes:.0f}": full_pushes <= 125,
    }


async def run(site, echo, options):
    players, seconds, targets = options.players, options.seconds, {}
    print(f"{players:,} players{'moves/s':>15}  median ms   99% ms  CPU µs/move      MB")
    if options.only != "challenges":
        targets |= await ordinary_targets(site, echo, players, seconds)
    if options.only != "ordinary":
        targets |= await challenge_targets(site, players, seconds)
    for target, is_met in targets.items():
        print("met   " if is_met else "MISSED", target)
    return all(targets.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000, help="1 to 5,000")
    parser.add_argument("--seconds", type=int, default=8, help="for each phase, 1 to 300")
    parser.add_argument("--only", choices=("ordinary", "challenges"), help="one kind of play")
    options = parser.parse_args()
    if not (1 <= options.players <= 5000 and 1 <= options.seconds <= 300):
        parser.error("--players is 1 to 5,000, and --seconds 1 to 300")
    tune_process()
    echo_command = [sys.executable, "-m", "tests.benchmarks.echo"]
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder) / "site", RAISED_LIMITS) as site,
        Site(Path(folder) / "echo", fresh=True, command=echo_command) as echo,
    ):
        sys.exit(0 if asyncio.run(run(site, echo, options)) else 1)


if __name__ == "__main__":
    main()
