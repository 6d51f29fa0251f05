"""Play by day, counted from the stored games. Each count reads one index, and takes no lock."""

import threading
import time
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from django.db import connection
from django.db.models import Count, Q
from django.utils import timezone

from game.models import Game

DAYS = 30
TASK_DAYS = 14
_REST_PER_SECOND = 200
"""A count is kept this many times as long as it took, so a small site's is always fresh."""
_QUICK_SECONDS = 0.05


class Task(NamedTuple):
    name: str
    date_column: str
    done: Q


TASKS = (
    Task("Deal of the day", "daily", Q(won=True)),
    Task("Goal", "day_goal", Q(met=True)),
    Task("Puzzle", "day_puzzle", Q(met=True)),
)


class Day(NamedTuple):
    date: date
    players: int = 0
    new_players: int = 0
    games: int = 0
    wins: int = 0

    @property
    def returning_players(self) -> int:
        return self.players - self.new_players


class Outcome(NamedTuple):
    """In players, however many tries each had."""

    tried: int = 0
    done: int = 0


class Activity(NamedTuple):
    days: list[Day]
    tasks: dict[tuple[str, date, int], Outcome]
    """By name, date and draw."""
    counted_at: datetime


# A player is new on their first day here, unless they, or a guest whom they adopted, came earlier.
_BY_DAY = """
    WITH visits AS (
        SELECT started_on, player_id, count(*) FILTER (WHERE NOT from_link) AS games,
            count(*) FILTER (WHERE won AND NOT from_link) AS wins
        FROM game_game WHERE started_on BETWEEN %s AND %s AND imported IS NOT TRUE
        GROUP BY started_on, player_id
    ), arrivals AS (
        SELECT player_id, min(started_on) AS started_on FROM visits GROUP BY player_id
    )
    SELECT started_on, count(*), 0, sum(games), sum(wins) FROM visits GROUP BY started_on
    UNION ALL
    SELECT started_on, 0, count(*), 0, 0 FROM arrivals
    WHERE player_id NOT IN (SELECT coalesce(adopted_by, id) FROM game_player WHERE created_at < %s)
    GROUP BY started_on
"""


def _days(today: date) -> list[Day]:
    """Dates are the players' own, which may be a day either side of the server's."""
    dates = [today + timedelta(ahead) for ahead in range(-DAYS, 2)]
    start = datetime.combine(dates[0], datetime.min.time(), UTC)
    totals = {str(each): [0, 0, 0, 0] for each in dates}
    with connection.cursor() as cursor:
        bounds = [connection.ops.adapt_datefield_value(dates[at]) for at in (0, -1)]
        cursor.execute(_BY_DAY, [*bounds, connection.ops.adapt_datetimefield_value(start)])
        for day, *counts in cursor.fetchall():
            totals[str(day)] = [a + int(b) for a, b in zip(totals[str(day)], counts, strict=True)]
    days = [Day(each, *totals[str(each)]) for each in dates[1:]]
    return days if days[-1].players else days[:-1]


def _tasks(today: date) -> dict[tuple[str, date, int], Outcome]:
    span = (today - timedelta(TASK_DAYS - 1), today + timedelta(1))
    outcomes: dict[tuple[str, date, int], Outcome] = {}
    for name, column, done in TASKS:
        games = Game.objects.filter(Q((f"{column}__range", span))).exclude(imported=True)
        rows = games.values_list(column, "draw").annotate(
            tried=Count("player", distinct=True), done=Count("player", done, distinct=True)
        )
        outcomes |= {(name, day, draw): Outcome(*counts) for day, draw, *counts in rows}
    return outcomes


_counting = threading.Lock()
_kept: tuple[float, Activity] | None = None


def activity() -> Activity:
    global _kept
    with _counting:
        if _kept is None or _kept[0] <= time.monotonic():
            started, today = time.monotonic(), timezone.localdate()
            counted = Activity(_days(today), _tasks(today), timezone.now())
            took = time.monotonic() - started
            rest = 0 if took < _QUICK_SECONDS else min(300, _REST_PER_SECOND * took)
            _kept = started + rest, counted
        return _kept[1]
