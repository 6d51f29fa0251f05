"""What statistics need to know of a game."""

from typing import NamedTuple

from django.db.models import BooleanField, Case, ExpressionWrapper, TextField, When
from django.db.models.functions import Cast

from game.models import Game
from game.records.modes import counting_for
from game.records.snapshot import cards_home
from game.rules.score import vegas_dollars
from game.rules.variants import DOLLAR_SCORINGS


class Result(NamedTuple):
    uuid: str
    draw: int
    redeals: int | None
    length: int
    moves: int
    score: int
    won: bool
    ms: int
    scoring: str
    daily: str | None
    started_on: str | None
    started_at: int | None
    finished_at: int | None
    forked_from: str | None
    ended_at: int | None
    in_statistics: bool
    in_streak: bool
    vegas: int | None
    """A Vegas game's dollars."""


# Building 80,000 UUID and date objects would take longer than all the rest.
_READ_AS_TEXT = {"uuid", "daily", "started_on", "forked_from"}


def results_of(player_id: str) -> list[Result]:
    columns = [
        Cast(name, TextField()) if name in _READ_AS_TEXT else name for name in Result._fields[:-3]
    ]
    vegas_snapshot = Case(When(scoring__in=DOLLAR_SCORINGS, then="snapshot"))
    counts = [
        ExpressionWrapper(counting_for(purpose), BooleanField())
        for purpose in ("statistics", "streak")
    ]
    rows = Game.objects.filter(player_id=player_id).values_list(*columns, *counts, vegas_snapshot)
    return [
        Result._make((*row[:-1], vegas_dollars(cards_home(row[-1])) if row[-1] else None))
        for row in rows
    ]
