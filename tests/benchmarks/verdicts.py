"""Whether the review marks the right moves: `python -m tests.benchmarks.verdicts`.

At positions from the coach's games, each move that leads elsewhere is planted. Playouts, which know
nothing of the review's verdict, say what each cost. The margin was set on deals from 2,000,001.
"""

import argparse
import json
import random
import subprocess
import sys
from dataclasses import dataclass
from functools import cache, reduce
from itertools import cycle
from pathlib import Path

from game.rules.moves import apply_move, legal_moves
from game.rules.notation import format_move, parse_move
from game.rules.position import Position, deal_position
from game.rules.settings import OFFERED_SETTINGS
from solver.coach.play import ready_coach
from tests.benchmarks.playouts import Playouts

POSITIONS_A_GAME = 24
LEAST_CHANCE = 0.3
"""A position with less has little to lose."""
SIEVES = ((range(10), 0.05), (range(40), 0.1))
"""The shuffles, and the least cost in them, by which a move goes on to be measured."""
SHUFFLES = range(1000, 1250)
"""Others than the sieves', so that a move's luck there does not add to its cost."""
CLEAR, HARMLESS = 0.2, 0.03
MOST_HARMLESS_MARKS, LEAST_BLUNDERS_MARKED = 0.05, 0.85


@dataclass
class Planted:
    game: dict
    """As the page's coach takes it, with the planted move's `index`."""
    position: Position
    own: tuple[str, ...]
    """The coach's moves from there, up to the next card shown."""
    planted: tuple[str, ...]
    """The planted move, and the coach's after it up to the next card shown."""


def unseen(position):
    return sum(position.hidden) + (0 if position.redeals_used else len(position.stock))


def as_game(deal, settings, line, **more):
    return {"deal": deal, "settings": settings._asdict(), "log": " ".join(line), **more}


def outcome(position, line):
    """What the line leaves, apart from which twin lies on which."""
    end = reduce(apply_move, map(parse_move, line), position)
    return end.foundations, end.hidden, end.stock, end.waste, end.redeals_used


def plant(coach, win_rate, deal, settings):
    """The games that leave the coach's own by one move."""
    position, line, stops = deal_position(deal, settings), [], []
    for plan in coach.plans(position):
        for at, entry in enumerate(plan.line):
            if unseen(position):
                stops.append((len(line), position, tuple(plan.line[at:])))
            position = apply_move(position, parse_move(entry))
            line.append(entry)
    others = []
    chosen = random.Random(deal).sample(stops, min(POSITIONS_A_GAME, len(stops)))
    for index, position, own in chosen:
        if win_rate(position, own, SIEVES[0][0]) < LEAST_CHANCE:
            continue
        met = {outcome(position, own)}
        for move in legal_moves(position):
            if (entry := format_move(move)) == own[0]:
                continue
            after = apply_move(position, move)
            rest = coach.plan(after).line if unseen(after) == unseen(position) else []
            if (end := outcome(position, [entry, *rest])) in met:
                continue
            met.add(end)
            game = as_game(deal, settings, [*line[:index], entry, *rest], index=index)
            others.append(Planted(game, position, own, (entry, *rest)))
    return others


def review(games):
    script = Path(__file__).with_suffix(".js")
    return json.loads(subprocess.check_output(["node", script], input=json.dumps(games).encode()))


def share(hits):
    return f"{sum(hits)} of {len(hits)} ({sum(hits) / max(1, len(hits)):.0%})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=144, help="the variants take turns")
    parser.add_argument("--first", type=int, default=3_000_001, help="the first deal")
    options, coach, win_rate = parser.parse_args(), ready_coach(), cache(Playouts().win_rate)

    def cost(move, seeds=SHUFFLES):
        own, planted = (win_rate(move.position, line, seeds) for line in (move.own, move.planted))
        return own - planted

    deals = range(options.first, options.first + options.deals)
    games = [plant(coach, win_rate, *each) for each in zip(deals, cycle(OFFERED_SETTINGS))]
    planted = [move for moves in games for move in moves]
    harmless, caught = [], []
    for move, is_marked in zip(planted, review([move.game for move in planted]), strict=True):
        if all(cost(move, seeds) >= least for seeds, least in SIEVES) and cost(move) >= CLEAR:
            caught.append(is_marked)
        if is_marked:
            harmless.append(cost(move) < HARMLESS)
    print(
        f"Moves planted: {len(planted):,}\n"
        f"Marked, of those that cost {CLEAR:.0%} or more: {share(caught)}\n"
        f"Marked moves that cost less than {HARMLESS:.0%}: {share(harmless)}"
    )
    if not caught or sum(caught) < LEAST_BLUNDERS_MARKED * len(caught):
        sys.exit("Too few blunders are marked.")
    if sum(harmless) >= MOST_HARMLESS_MARKS * len(harmless):
        sys.exit("Too many marks are on harmless moves.")


if __name__ == "__main__":
    main()
