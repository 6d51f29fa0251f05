"""Making a year's tasks. This loads Numba: the web process never imports it."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import count, islice
from math import ceil
from typing import NamedTuple

from game.rules.cards import format_card, make_card
from game.rules.goals import DEALT_FACE_DOWN, WIN, Goal, meets_goal
from game.rules.moves import apply_move
from game.rules.notation import parse_move
from game.rules.position import Position, deal_position
from game.rules.settings import DRAWS, Settings
from pool.tasks.frozen import YEARS, DayTasks, days_of
from solver.coach.play import Coach
from solver.difficulty import grade
from solver.puzzles.find import Task, puzzle_in
from solver.puzzles.ordinary import ordinary_play


class Demand(NamedTuple):
    turned: int
    """Cards to turn over, or else…"""
    rank: int
    cards: int
    """…so many of that rank to get home."""
    longest: int
    """The coach turns the stock freely, and a limit set by a slow game would not bind."""
    spare: float
    """Moves allowed beyond the coach's, as a share of them."""
    is_obvious: bool
    """Whether the obvious moves meet it in time."""


WEEK = (
    Demand(8, 1, 3, 65, 0.4, True),
    Demand(10, 1, 4, 80, 0.35, True),
    Demand(12, 3, 2, 85, 0.3, False),
    Demand(14, 2, 4, 100, 0.25, False),
    Demand(17, 5, 2, 115, 0.2, False),
    Demand(21, 5, 4, 135, 0.12, False),
)
"""From Monday. Sunday has a hard deal to win."""
PUZZLE_LEVELS = (1, 2, 2, 3, 3, 4, 5)
SHORTEST = 20
"""A goal that the coach meets sooner is over before it has begun."""

_FIRST_DEAL = 500_000_000
_DEALS_A_YEAR, _DEALS_A_DRAW, _DEALS_FOR_GOALS = 1_000_000, 200_000, 100_000


def _coach_play(coach: Coach, position: Position) -> Iterator[tuple[str, Position]]:
    for plan in coach.plans(position):
        for entry in plan.line:
            position = apply_move(position, parse_move(entry))
            yield entry, position


def _reached(position: Position, demand: Demand, is_home: bool) -> Goal | None:
    if not is_home:
        hidden = DEALT_FACE_DOWN - demand.turned
        return {"hidden": hidden} if sum(position.hidden) <= hidden else None
    suits = [suit for suit, height in enumerate(position.foundations) if height >= demand.rank]
    cards = [format_card(make_card(demand.rank, suit)) for suit in suits]
    return {"home": cards} if len(cards) == demand.cards else None


def _timed_goal(coach: Coach, deal: int, draw: int, demand: Demand, is_home: bool) -> Task | None:
    opening, line = deal_position(deal, Settings(draw, None)), []
    for entry, position in islice(_coach_play(coach, opening), demand.longest):
        line.append(entry)
        if goal := _reached(position, demand, is_home):
            goal["moves"] = len(line) + ceil(len(line) * demand.spare)
            is_obvious = any(meets_goal(after, goal) for _, after in ordinary_play(opening))
            task = Task(deal, draw, None, "", goal, " ".join(line))
            return task if len(line) >= SHORTEST and is_obvious == demand.is_obvious else None
    return None


def _hard_deal(coach: Coach, deal: int, draw: int) -> Task | None:
    opening = deal_position(deal, Settings(draw, None))
    if grade(deal, draw).band != "hard" or any(after.won for _, after in ordinary_play(opening)):
        return None
    won, line = coach.play(opening)
    return Task(deal, draw, None, "", WIN, " ".join(line)) if won else None


def goal_for(day: date, draw: int, deals: Iterable[int], coach: Coach) -> Task:
    """The two kinds take turns, by day and by week."""
    if day.weekday() < len(WEEK):
        demand, is_home = WEEK[day.weekday()], day.toordinal() % 2 == 0
        tasks = (_timed_goal(coach, deal, draw, demand, is_home) for deal in deals)
    else:
        tasks = (_hard_deal(coach, deal, draw) for deal in deals)
    return next(filter(None, tasks))


def puzzles_for(days: Iterable[date], draw: int, deals: Iterator[int]) -> Iterator[Task]:
    """One found at another level waits for its day."""
    waiting: dict[int | None, deque[Task]] = defaultdict(deque)
    for day in days:
        wanted = waiting[PUZZLE_LEVELS[day.weekday()]]
        while not wanted:
            if puzzle := puzzle_in(next(deals), draw):
                waiting[puzzle.level].append(puzzle)
        yield wanted.popleft()


def make_year(year: int) -> dict[tuple[date, int], DayTasks]:
    coach, days, tasks = Coach(), days_of(year), {}
    for draw in DRAWS:
        first = _FIRST_DEAL + (year - YEARS.start) * _DEALS_A_YEAR + draw * _DEALS_A_DRAW
        deals, puzzles = count(first), puzzles_for(days, draw, count(first + _DEALS_FOR_GOALS))
        for day, puzzle in zip(days, puzzles, strict=True):
            tasks[day, draw] = DayTasks(goal_for(day, draw, deals, coach), puzzle)
    return tasks
