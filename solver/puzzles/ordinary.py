"""The obvious moves: turn a card over, else go home, else play the waste, else empty a column."""

from collections.abc import Iterator

from game.rules.cards import KING, Card, rank_of
from game.rules.goals import Goal, meets_goal
from game.rules.moves import apply_move, can_turn, fits_foundation
from game.rules.notation import FOUNDATION, TURN, Move
from game.rules.position import Position
from solver.puzzles.steps import children_of


def obvious_moves(position: Position) -> list[Move]:
    """All of the first kind that the position has."""
    landings: dict[Card, list[int]] = {}
    for to, column in enumerate(position.columns):
        for card in children_of(column):
            landings.setdefault(card, []).append(to)
    turning: list[Move] = []
    home: list[Move] = []
    emptying: list[Move] = []
    for column, down in zip(position.columns, position.hidden, strict=True):
        if not column:
            continue
        if fits_foundation(column[-1], position.foundations):
            is_last = down and len(column) == down + 1
            (turning if is_last else home).append(Move(column[-1], FOUNDATION))
        if down or rank_of(column[0]) != KING:
            for to in landings.get(column[down], ()):
                (turning if down else emptying).append(Move(column[down], to))
    played = []
    for card in position.waste[-1:]:
        if fits_foundation(card, position.foundations):
            home.append(Move(card, FOUNDATION))
        played = [Move(card, to) for to in landings.get(card, ())]
    return turning or home or played or emptying or ([TURN] if can_turn(position) else [])


def ordinary_play(position: Position) -> Iterator[tuple[Move, Position]]:
    """Each move and where it leads, until a whole pass of the stock brings nothing."""
    idle_redeals = 0
    while moves := obvious_moves(position):
        idle_redeals = idle_redeals + (not position.stock) if moves[0] == TURN else 0
        if idle_redeals > 1:
            return
        position = apply_move(position, moves[0])
        yield moves[0], position


def is_obvious(start: Position, goal: Goal) -> bool:
    """Whether the obvious moves meet the goal, whichever are chosen among equals."""
    stack, seen = [start], set()
    while stack:
        position = stack.pop()
        if meets_goal(position, goal):
            return True
        key = (tuple(sorted(position.columns)), position.stock, position.waste)
        if key not in seen:
            seen.add(key)
            stack += (apply_move(position, move) for move in obvious_moves(position))
    return False
