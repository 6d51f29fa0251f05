"""A puzzle's theme and level, from its solution and its traps."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from game.rules.cards import KING, Card, is_red, rank_of
from game.rules.goals import WIN, Goal
from game.rules.moves import apply_move, source_of
from game.rules.notation import FOUNDATION, TURN, WASTE, Move
from game.rules.position import Position
from solver.puzzles.ordinary import ordinary_play
from solver.puzzles.search import find_way
from solver.puzzles.steps import steps_from

THEMES = ("home", "twin", "stock-order", "turn-over", "survey")
LEVELS = (1, 2, 3, 4, 5)

_TRAP_BOUND = 150
_MOST_TRAPS = 2
_LEAST_POINTS = (0, 3, 4, 6, 8)
"""For each level."""


def _are_rivals(one: Card, other: Card) -> bool:
    same_place = rank_of(one) == KING or is_red(one) == is_red(other)
    return one != other and rank_of(one) == rank_of(other) and same_place


def _theme_of_trap(before: Position, trap: Move, way: Sequence[Move]) -> str | None:
    rivals = (to != FOUNDATION and _are_rivals(card, trap.card) for card, to in way if to != WASTE)
    if trap.to != FOUNDATION and any(rivals):
        return "twin"
    if source_of(before, trap.card) == WASTE and before.settings.draw > 1:
        return "stock-order"
    return "home" if trap.to == FOUNDATION else None


def theme_of(start: Position, goal: Goal, solution: Sequence[Move]) -> str:
    """That of the obvious move which puts the goal out of reach, or else of the solution."""
    before, way = start, solution
    for move, after in ordinary_play(start):
        if move != TURN:
            found = find_way(after, goal, _TRAP_BOUND)
            if found.is_out_of_reach:
                return _theme_of_trap(before, move, way) or "survey"
            if not found.way:
                break
            way = found.way
        before = after
    positions = accumulate(solution, apply_move, initial=start)
    steps = [pair for pair in zip(positions, solution, strict=False) if pair[1] != TURN]
    sources = [source_of(position, move.card) for position, move in steps]
    if FOUNDATION in sources:
        return "home"
    return "survey" if WASTE in sources else "turn-over"


def level_of(start: Position, goal: Goal, solution: Sequence[Move]) -> int:
    """A point for each card to move, and for up to two first moves that lose."""
    moves = [move for move in solution if move != TURN]
    # Most of a win only sends cards home.
    points = 3 + sum(move.to != FOUNDATION for move in moves) if goal == WIN else len(moves)
    traps = 0
    for step in steps_from(start):
        traps += find_way(step.after, goal, _TRAP_BOUND).is_out_of_reach
        if traps == _MOST_TRAPS:
            break
    return bisect_right(_LEAST_POINTS, points + traps)
