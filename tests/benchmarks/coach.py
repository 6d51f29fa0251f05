"""The coach's strength and calibration on pure shuffles: `python -m tests.benchmarks.coach`.

Training draws its cards at random and calibration uses deals far above these, so all are unseen.
"""

import argparse
import math
import statistics
import sys
import time

import numpy as np

from game.rules.position import deal_position
from game.rules.replay import replay
from game.rules.settings import OFFERED_SETTINGS
from game.rules.variants import settings_key
from solver.coach.play import ready_coach
from solver.model import start_of
from solver.player import count_wins

FIRST_DEAL = 1_000_001
DEALS = 10_000
"""On 2,000, chance alone moves a tenth of the calibration by 5 points."""
LEAST_WINS = {"3-unlimited": 0.535, "1-unlimited": 0.75}
MOST_MS = 200
MOST_GAP = 0.05
LEAST_GAMES_IN_A_TENTH = 100
SIMPLE_TRIES = 4
SIMPLE_REDEALS = 10
"""In place of unlimited ones: the simple player stops only when it cannot turn the stock."""


def with_margin(wins):
    share = statistics.fmean(wins)
    return f"{share:.1%} ± {196 * statistics.pstdev(wins) / math.sqrt(len(wins)):.1f}"


def simple_wins(deal, settings):
    if settings.redeals is None:
        settings = settings._replace(redeals=SIMPLE_REDEALS)
    return count_wins(start_of(deal_position(deal, settings)), SIMPLE_TRIES) / SIMPLE_TRIES


def play(coach, deal, settings):
    """Whether it won, its moves, its processor time in ms, and its estimate at each plan."""
    began = time.thread_time()
    plans = list(coach.plans(deal_position(deal, settings), valued=True))
    ms = 1000 * (time.thread_time() - began)
    line = [entry for plan in plans for entry in plan.line]
    won = replay(deal, settings, " ".join(line)).position.won
    return won, len(line), ms, [coach.estimate(plan.value, settings) / 1000 for plan in plans]


def calibration_gaps(games):
    """By tenth, the share won less the mean estimate, and how many games had an estimate in it."""
    rows = [
        (at, won, each) for at, (won, _, _, estimates) in enumerate(games) for each in estimates
    ]
    game, won, estimate = np.array(rows).T
    tenths = np.minimum(estimate * 10, 9).astype(int)
    return [
        ((won - estimate)[chosen].mean() if chosen.any() else 0, len(set(game[chosen])))
        for chosen in (tenths == tenth for tenth in range(10))
    ]


def measure(coach, settings, size):
    """Prints the variant's figures, and returns whether they meet the targets."""
    key, deals = settings_key(*settings), range(FIRST_DEAL, FIRST_DEAL + size)
    games = [play(coach, deal, settings) for deal in deals]
    wins, _, times, _ = zip(*games, strict=True)
    moves = statistics.median([length for won, length, _, _ in games if won] or [0])
    gaps = calibration_gaps(games)
    worst = max((abs(gap) for gap, met in gaps if met >= LEAST_GAMES_IN_A_TENTH), default=0)
    print(
        f"{key}, {size:,} deals: coach {with_margin(wins)}, "
        f"simple player {with_margin([simple_wins(deal, settings) for deal in deals])}; "
        f"median win {moves:.0f} moves; {statistics.fmean(times):.1f} ms a game, "
        f"at most {max(times):.0f}\n  won less estimated, by tenth (games): "
        + " ".join(f"{100 * gap:+.1f} ({met})" for gap, met in gaps),
        flush=True,
    )
    strong = statistics.fmean(wins) >= LEAST_WINS.get(key, 0)
    return strong and statistics.fmean(times) <= MOST_MS and worst <= MOST_GAP


def main():
    variants = {settings_key(*settings): settings for settings in OFFERED_SETTINGS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variants", nargs="+", choices=variants, default=list(variants))
    parser.add_argument("--deals", type=int, default=DEALS, help=f"default: {DEALS:,}")
    options, coach = parser.parse_args(), ready_coach()
    missed = [key for key in options.variants if not measure(coach, variants[key], options.deals)]
    if missed:
        sys.exit(f"A target is missed at {', '.join(missed)}.")


if __name__ == "__main__":
    main()
