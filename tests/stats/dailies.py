"""Real wins of real dailies."""

from datetime import date
from functools import cache

from game.daily import daily_deal
from pool.shipped import DAILIES_FILE, read_proofs
from tests.stats.histories import saved_game


@cache
def _daily_lines():
    return {proof.deal: proof.line for proof in read_proofs(DAILIES_FILE)}


def daily(day):
    """A date's deal with its shipped proof, which is for turn 3."""
    deal = daily_deal(date.fromisoformat(day))
    return {"deal": deal, "draw": 3, "redeals": None, "log": _daily_lines()[deal]}


def won_daily(day, **meta):
    return saved_game(daily(day), **{"daily": day, "started_on": day, "ms": 240_000} | meta)
