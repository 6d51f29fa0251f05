"""The puzzle in a deal: where an ordinary player could have gone on, and did not."""

from typing import NamedTuple

from game.rules.goals import WIN, Goal, meets_goal
from game.rules.notation import format_move, split_log
from game.rules.position import Position, deal_position
from game.rules.replay import replay
from game.rules.settings import Settings
from solver.puzzles.grading import level_of, theme_of
from solver.puzzles.ordinary import is_obvious, ordinary_play
from solver.puzzles.search import find_way
from solver.puzzles.steps import has_seen_stock

BOUND = 600
"""Past this many positions, a way is too hard to find to be fair."""


class Task(NamedTuple):
    deal: int
    draw: int
    redeals: int | None
    log: str
    """It leads to the start."""
    goal: Goal
    solution: str
    """One way from there."""
    theme: str | None = None
    level: int | None = None

    @property
    def start(self) -> Position:
        return replay(self.deal, Settings(self.draw, self.redeals), self.log).position

    def is_proved(self) -> bool:
        """By the plain rules. Raises RulesError."""
        game = replay(self.deal, Settings(self.draw, self.redeals), self.log)
        end = game.extend(split_log(self.solution)).position
        return meets_goal(end, self.goal) and not meets_goal(game.position, self.goal)

    def as_json(self) -> dict[str, object]:
        fields = self._asdict().items()
        return {key: item for key, item in fields if item is not None or key == "redeals"}


def goal_at(position: Position) -> Goal:
    """One more card, or with none left face down, the win."""
    return {"hidden": sum(position.hidden) - 1} if any(position.hidden) else WIN


def puzzle_in(deal: int, draw: int) -> Task | None:
    """It starts once the last card has been turned over, and the whole stock has been seen."""
    opening = deal_position(deal, Settings(draw, None))
    played = list(ordinary_play(opening))
    end = played[-1][1]
    if end.won:
        return None
    length, start = next(
        (length, position)
        for length, (_, position) in enumerate(played, 1)
        if position.hidden == end.hidden and has_seen_stock(position)
    )
    goal = goal_at(start)
    way = find_way(start, goal, BOUND).way
    if not way or is_obvious(start, goal):
        return None
    log = " ".join(format_move(move) for move, _ in played[:length])
    grade = theme_of(start, goal, way), level_of(start, goal, way)
    task = Task(deal, draw, None, log, goal, " ".join(map(format_move, way)), *grade)
    if not task.is_proved():
        raise AssertionError(f"deal {deal}: the rules do not bear out {task.solution}")
    return task
