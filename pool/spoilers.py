"""A deal that players meet in the pool is no surprise as the deal of the day."""

from datetime import timedelta
from functools import cache

from django.utils import timezone

from game.daily import FIRST_DAILY, daily_deals


@cache
def _places() -> dict[int, int]:
    return {deal: place for place, deal in enumerate(daily_deals())}


def spoiler_warning(deal: int) -> str:
    """Empty unless the deal's day is still to come."""
    if deal not in _places():
        return ""
    day = FIRST_DAILY + timedelta(_places()[deal])
    if day <= timezone.localdate():
        return ""
    return f"Deal {deal} is the daily of {day.day} {day:%B %Y}, so players could meet it early."
