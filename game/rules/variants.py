"""The ways to play. Validation and statistics derive from this table.

static/rules/variants.js is its twin.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.errors import MalformedError, quoted


class Variants(NamedTuple):
    draw: tuple[int, ...]
    redeals: tuple[int | None, ...]
    """None is unlimited, and 0 never means that."""
    scoring: tuple[str, ...]


class Scoring(NamedTuple):
    has_points: bool = False
    has_dollars: bool = False
    in_challenges: bool = True


SCORINGS = {
    "standard": Scoring(has_points=True),
    "vegas": Scoring(has_dollars=True, in_challenges=False),
    "off": Scoring(),
}
DOLLAR_SCORINGS = tuple(name for name, scoring in SCORINGS.items() if scoring.has_dollars)

VARIANTS = Variants(draw=(1, 3), redeals=(0, 1, 2, 3, None), scoring=tuple(SCORINGS))
"""All that the rules take, in any combination."""
VEGAS_REDEALS = {1: 0, 3: 2}
"""By draw. The page offers these limits with Vegas alone, and Vegas with no others."""


def scoring_named(name: object) -> Scoring:
    """A game that names none is scored in the standard way."""
    return SCORINGS.get(str(name), SCORINGS["standard"])


def format_redeals(redeals: int | None) -> str:
    """As links, commands and keys spell it."""
    return "unlimited" if redeals is None else str(redeals)


REDEALS_BY_NAME = {format_redeals(redeals): redeals for redeals in VARIANTS.redeals}


def format_choices(choices: Iterable[object]) -> str:
    """For an error: "1, 3 or unlimited"."""
    *others, last = map(str, choices)
    return f"{', '.join(others)} or {last}"


def parse_draw(text: str) -> int:
    """Raises MalformedError."""
    if text not in map(str, VARIANTS.draw):
        raise MalformedError(f"draw is {format_choices(VARIANTS.draw)}, not {quoted(text)}")
    return int(text)


def settings_key(draw: int, redeals: int | None) -> str:
    """Such as "1-unlimited" and "3-1"."""
    return f"{draw}-{format_redeals(redeals)}"
