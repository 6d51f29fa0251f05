"""The shortest way to a goal, breadth first, with turns of the stock free."""

from typing import NamedTuple

from game.rules.goals import WIN, Goal, meets_goal
from game.rules.moves import apply_move
from game.rules.notation import FOUNDATION, Move
from game.rules.position import Position
from solver.puzzles.steps import due_cards, essence, steps_from, stock_steps


class Finding(NamedTuple):
    way: tuple[Move, ...] | None
    is_certain: bool
    """False if the search gave up at its bound."""

    @property
    def is_out_of_reach(self) -> bool:
        return self.way is None and self.is_certain


def _sending_home(position: Position) -> tuple[Move, ...] | None:
    """The win that takes nothing but sending cards home, if there is one."""
    moves: list[Move] = []
    while not position.won:
        due = due_cards(position)
        if free := [column[-1] for column in position.columns if column and column[-1] in due]:
            moves.append(Move(free[0], FOUNDATION))
            position = apply_move(position, moves[-1])
        elif step := next(stock_steps(position, {card: [FOUNDATION] for card in due}), None):
            moves += step.moves
            position = step.after
        else:
            return None
    return tuple(moves)


def _ending(position: Position, goal: Goal) -> tuple[Move, ...] | None:
    if goal == WIN and not any(position.hidden):
        return _sending_home(position)
    return () if meets_goal(position, goal) else None


def find_way(start: Position, goal: Goal, bound: int) -> Finding:
    """For a goal with no limit on moves. It looks at `bound` positions or so."""
    if (ending := _ending(start, goal)) is not None:
        return Finding(ending, True)
    queue: list[tuple[Position, tuple[Move, ...]]] = [(start, ())]
    seen = {essence(start)}
    for position, way in queue:
        if len(seen) > bound:
            return Finding(None, False)
        for moves, after in steps_from(position):
            if (key := essence(after)) in seen:
                continue
            if (ending := _ending(after, goal)) is not None:
                return Finding(way + moves + ending, True)
            seen.add(key)
            queue.append((after, way + moves))
    return Finding(None, True)
