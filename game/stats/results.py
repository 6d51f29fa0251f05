"""What statistics need to know of a game."""

from typing import NamedTuple

from django.db.models import TextField
from django.db.models.functions import Cast

from game.models import Game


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
    from_link: bool
    forked_from: str | None


# Building 80,000 UUID and date objects would take longer than all the rest.
_READ_AS_TEXT = {"uuid", "daily", "started_on", "forked_from"}


def results_of(player_id: str) -> list[Result]:
    columns = [
        Cast(name, TextField()) if name in _READ_AS_TEXT else name for name in Result._fields
    ]
    return list(map(Result._make, Game.objects.filter(player_id=player_id).values_list(*columns)))
