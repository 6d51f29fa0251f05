"""What a game counts for. Its mode is the first in static/rules/modes.json that fits it."""

from functools import cache

from django.db.models import BooleanField, Q

from game.models import Game
from game.records.meta import Meta
from game.rules.shared import read_shared
from game.rules.variants import scoring_named

_MODES = list(read_shared("modes.json").values())
_AGAINST_OTHERS = ("board", "standings")
"""An imported game may be someone else's play, whatever its mode."""

MODE_KEYS = tuple(sorted({"imported"}.union(*(mode["when"] for mode in _MODES))))
"""All of meta that `counts_for` reads."""


def counts_for(purpose: str, meta: Meta) -> bool:
    if purpose in _AGAINST_OTHERS and meta.get("imported"):
        return False
    for mode in _MODES:
        wanted = mode["when"].items()
        if all(meta.get(key) if value is True else meta.get(key) == value for key, value in wanted):
            return purpose in mode["counts"]
    return False


def may_be_try(meta: Meta) -> bool:
    """Whether a challenge can count a game of this mode and scoring."""
    return scoring_named(meta.get("scoring")).in_challenges and counts_for("standings", meta)


def _holds(key: str, value: object) -> Q:
    field = Game._meta.get_field(key)
    if value is not True or isinstance(field, BooleanField):
        return Q((key, value))
    return Q((f"{key}__isnull", False)) if field.null else ~Q((key, field.get_default()))  # type: ignore[union-attr]


@cache
def counting_for(purpose: str) -> Q:
    """The same, as a filter on games. It names no column that it can do without."""
    nothing = Q(pk__in=())
    counted = nothing
    excluded: list[Meta] = []
    for mode in reversed(_MODES):
        if purpose in mode["counts"]:
            excluded = []
        elif any(wider.items() <= mode["when"].items() for wider in excluded):
            continue
        else:
            excluded.append(mode["when"])
        fits = Q(*(_holds(*pair) for pair in mode["when"].items()))
        if purpose not in mode["counts"]:
            counted = ~fits & counted if fits and counted is not nothing else nothing
        elif counted is nothing or not fits:
            counted = fits
        elif counted:
            counted = fits | counted
    return counted & ~Q(imported=True) if purpose in _AGAINST_OTHERS else counted
