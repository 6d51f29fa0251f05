"""The six ways to play a deal."""

from typing import NamedTuple

from game.rules.errors import MalformedError, quoted

DRAWS = (1, 3)
REDEAL_LIMITS = (1, 3, None)


class Settings(NamedTuple):
    draw: int
    redeals: int | None
    """None is unlimited."""


ALL_SETTINGS = tuple(Settings(draw, redeals) for draw in DRAWS for redeals in REDEAL_LIMITS)


def check_settings(draw: object, redeals: object) -> Settings:
    if type(draw) is not int or draw not in DRAWS:
        raise MalformedError(f"draw is 1 or 3, not {quoted(draw)}")
    if redeals is None:
        return Settings(draw, None)
    if type(redeals) is not int or redeals not in REDEAL_LIMITS:
        raise MalformedError(f"redeals is 1, 3 or unlimited, not {quoted(redeals)}")
    return Settings(draw, redeals)
