"""The daily streak. static/stats/streak.js is its twin."""

from collections.abc import Iterable
from datetime import date
from typing import TypedDict

from game.stats.results import Result

# Two places on Earth can be two dates apart, so a traveller may have won a date still to come.
DATES_AHEAD = 2
# A missed day can be made up on the next.
DAYS_TO_MAKE_UP = 1


class Streaks(TypedDict):
    current: int
    best: int


def _is_in_time(daily: str, started_on: str | None) -> bool:
    if not started_on:
        return False
    return 0 <= (date.fromisoformat(started_on) - date.fromisoformat(daily)).days <= DAYS_TO_MAKE_UP


def days_won(games: Iterable[Result]) -> dict[str, bool]:
    """Each date whose daily was won, and whether a winning game began on that date or the next."""
    days: dict[str, bool] = {}
    for game in games:
        if game.won and game.daily and game.in_streak:
            days[game.daily] = days.get(game.daily) or _is_in_time(game.daily, game.started_on)
    return days


def streaks(games: Iterable[Result], today: date) -> Streaks:
    """A streak is current until a whole date has passed without a win."""
    now = today.toordinal()
    credited = sorted(day for day, on_time in days_won(games).items() if on_time)
    current = best = length = previous = 0
    for day in (date.fromisoformat(text).toordinal() for text in credited):
        length = length + 1 if day == previous + 1 else 1
        previous = day
        best = max(best, length)
        if now - 1 <= day <= now + DATES_AHEAD:
            current = max(current, length)
    return {"current": current, "best": best}
