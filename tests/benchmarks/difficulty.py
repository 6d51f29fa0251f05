"""Does a second player rank the bands alike? `python -m tests.benchmarks.difficulty`

The grading player follows rules of thumb on the solver's bit masks. This one shares no code with
it: it plays by `game.rules`, knows no kinds of move, and looks ahead to the best-looking position.
"""

import argparse
import math
import random
import sys
import time
from itertools import count, pairwise

from game.rules.cards import rank_of
from game.rules.moves import apply_move, can_turn, card_moves
from game.rules.notation import TURN
from game.rules.position import deal_position
from game.rules.settings import DRAWS, Settings
from solver.difficulty import REDEALS, grade
from solver.search import solve

BANDS = ("easy", "medium", "hard")
FIRST_DEAL = 10_001  # Beyond the deals on which the bands' limits were set.
LOOK_AHEAD = 2


def looks(position):
    """How good a position seems, from what is face up and from counts alone."""
    kings_placed = sum(
        rank_of(column[0]) == 13
        for column, hidden in zip(position.columns, position.hidden, strict=True)
        if column and not hidden
    )
    return (
        2 * sum(position.foundations)
        + 2 * min(position.foundations)
        - sum(hidden * (hidden + 15) for hidden in position.hidden) / 2
        - 2 * len(position.stock + position.waste)
        + kings_placed
    )


def best_future(position, depth, choices):
    """The best position within reach. It never looks past a move that shows a new card."""
    best = looks(position), position
    moves = card_moves(position)
    for move in choices.sample(moves, len(moves)):
        after = apply_move(position, move)
        shows_card = after.hidden != position.hidden or after.waste != position.waste
        is_last = shows_card or depth == 1
        value, end = (looks(after), after) if is_last else best_future(after, depth - 1, choices)
        if value - 0.1 > best[0]:
            best = value - 0.1, end
    return best


def wins(deal, settings):
    position, choices = deal_position(deal, settings), random.Random(deal)
    idle_turns = 0
    # With no limit on redeals, two passes in which nothing is played end the game.
    while not position.won and idle_turns < 50:
        _, better = best_future(position, LOOK_AHEAD, choices)
        if better is not position:
            position, idle_turns = better, 0
        elif can_turn(position):
            position, idle_turns = apply_move(position, TURN), idle_turns + 1
        else:
            break
    return position.won


def checked_deals_by_band(draw, size):
    bands, graded, seconds = {band: [] for band in BANDS}, 0, 0
    grade(1, draw)
    for deal in count(FIRST_DEAL):
        if solve(deal_position(deal, Settings(draw, 1)), nodes=25_000).line:
            began = time.thread_time()
            band, win_rate = grade(deal, draw)
            graded, seconds = graded + 1, seconds + time.thread_time() - began
            bands[band].append((deal, win_rate))
            if min(map(len, bands.values())) == size:
                break
    print(f"Turn {draw}: grading takes {1000 * seconds / graded:.1f} ms a deal")
    return {band: deals[:size] for band, deals in bands.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200, help="in each band")
    size = parser.parse_args().deals
    agrees = True
    for draw in DRAWS:
        rates = []
        for band, deals in checked_deals_by_band(draw, size).items():
            first = sum(win_rate for _, win_rate in deals) / size
            second = sum(wins(deal, Settings(draw, REDEALS)) for deal, _ in deals) / size
            margin = 1.96 * math.sqrt(second * (1 - second) / size)
            print(
                f"  {band:6} grading player {first:.1%}, second player {second:.1%} ± {margin:.1%}"
            )
            rates.append(second)
        agrees &= all(easier > harder for easier, harder in pairwise(rates))
    print("The second player ranks the bands", "the same way." if agrees else "differently.")
    sys.exit(not agrees)


if __name__ == "__main__":
    main()
