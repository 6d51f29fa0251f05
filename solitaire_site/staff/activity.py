"""Play by day, counted from the stored games. Each count reads one index, and takes no lock."""

import threading
import time
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from django.db import Error as DatabaseError
from django.db import connection
from django.db.models import Count, Q
from django.utils import timezone

from game.models import Game

DAYS = 30
TASK_DAYS = 14
_QUICK_SECONDS = 0.25
_SLOW_COUNT_LASTS = timedelta(minutes=2)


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
    seconds_taken: float

    @property
    def is_quick(self) -> bool:
        return self.seconds_taken < _QUICK_SECONDS

    @property
    def is_due(self) -> bool:
        return self.is_quick or abs(timezone.now() - self.counted_at) > _SLOW_COUNT_LASTS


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
_kept: Activity | None = None


def _count() -> Activity:
    global _kept
    with _counting:
        if _kept is None or _kept.is_due:
            started, now = time.monotonic(), timezone.now()
            days, tasks = _days(now.date()), _tasks(now.date())
            _kept = Activity(days, tasks, now, time.monotonic() - started)
        return _kept


def count_ahead() -> None:
    """For a thread that is not a request's, so that nobody waits for a large site's count."""
    with suppress(DatabaseError):
        _count()
    connection.close()


def activity() -> Activity:
    """A small site is counted now. A large one gives its last count, and renews that meanwhile."""
    if _kept is None or _kept.is_quick:
        return _count()
    if _kept.is_due and not _counting.locked():
        threading.Thread(target=count_ahead, name="counting", daemon=True).start()
    return _kept
