"""The deal of the day. The list is frozen: a date's deal must never change."""

from datetime import date
from functools import cache
from pathlib import Path

FIRST_DAILY = date(2026, 1, 1)
DAILY_DRAW = 3
"""Each is proved at this draw with one redeal, which wins in every setting."""

_LIST_FILE = Path(__file__).parent / "data" / "dailies.txt"


@cache
def daily_deals() -> tuple[int, ...]:
    """One for each day from 2026 through 2035. static/deals/daily-list.js holds the same."""
    return tuple(map(int, _LIST_FILE.read_text(encoding="ascii").split()))


def daily_deal(day: date) -> int:
    """The list wraps in both directions, so every date has a deal."""
    deals = daily_deals()
    return deals[(day - FIRST_DAILY).days % len(deals)]
