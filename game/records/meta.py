"""What a page says about a game that no replay can tell.

static/rules/meta.json declares the keys. Each is a column of Game.
"""

import re
import time
from collections.abc import Callable
from datetime import date
from math import inf
from typing import Any, TypeAlias
from uuid import UUID

from game.rules.errors import MalformedError, quoted
from game.rules.goals import check_goal
from game.rules.shared import read_shared
from game.rules.variants import VARIANTS

Meta: TypeAlias = dict[str, Any]

_END_OF_YEAR_9999_MS = 253_402_300_799_999
_MOST_MS_AHEAD = 366 * 24 * 3600 * 1000
_UUID = re.compile(r"[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}")
_CODE = re.compile(r"[A-Za-z0-9_-]{1,32}")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


def parse_uuid(name: str, value: object) -> UUID:
    if not isinstance(value, str) or not _UUID.fullmatch(value):
        raise MalformedError(f"{name} is a UUID, not {quoted(value)}")
    return UUID(value)


def parse_code(name: str, value: object) -> str:
    if not isinstance(value, str) or not _CODE.fullmatch(value):
        raise MalformedError(
            f"{name} is a code of up to 32 letters and digits, not {quoted(value)}"
        )
    return value


def _parse_date(name: str, value: object) -> date:
    try:
        if isinstance(value, str) and _DATE.fullmatch(value):
            return date.fromisoformat(value)
    except ValueError:
        pass
    raise MalformedError(f"{name} is a date, YYYY-MM-DD, not {quoted(value)}")


def _parse_flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise MalformedError(f"{name} is true or false, not {quoted(value)}")
    return value


def _number_up_to(most: int) -> Callable[[str, object], int]:
    def parse(name: str, value: object) -> int:
        if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= most:
            raise MalformedError(f"{name} is a number from 0 to {most:,}, not {quoted(value)}")
        return int(value)

    return parse


def _parse_moment(name: str, value: object) -> int:
    """A device's wrong clock must not cost it the game, so the server's clock stands in."""
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < inf:
        raise MalformedError(f"{name} is a time in epoch milliseconds, not {quoted(value)}")
    now = int(time.time() * 1000)
    return int(value) if 0 <= value <= now + _MOST_MS_AHEAD else now


def _one_of(choices: tuple[str, ...]) -> Callable[[str, object], str]:
    def parse(name: str, value: object) -> str:
        if not isinstance(value, str) or value not in choices:
            raise MalformedError(f"{name} is one of {', '.join(choices)}, not {quoted(value)}")
        return value

    return parse


_TYPES: dict[str, Callable[[str, object], object]] = {
    "duration": _number_up_to(_END_OF_YEAR_9999_MS),
    "count": _number_up_to(2**31 - 1),
    "scoring": _one_of(VARIANTS.scoring),
    "date": _parse_date,
    "moment": _parse_moment,
    "code": parse_code,
    "flag": _parse_flag,
    "id": parse_uuid,
    "goal": check_goal,
}
_MERGES: dict[str | None, Callable[[Any, Any], Any]] = {
    "rises": lambda stored, offered: max(stored or 0, offered),
    "fixed": lambda stored, offered: stored,
    None: lambda stored, offered: offered if stored is None else stored,
}

_DECLARED = read_shared("meta.json")
_PARSERS = {
    key: _one_of(tuple(kind)) if isinstance(kind := facts["type"], list) else _TYPES[kind]
    for key, facts in _DECLARED.items()
}
_MERGERS = {key: _MERGES[facts.get("merge")] for key, facts in _DECLARED.items()}
META_KEYS = tuple(_DECLARED)
RISING_KEYS = tuple(key for key in META_KEYS if _DECLARED[key].get("merge") == "rises")


def parse_meta(value: object) -> Meta:
    """Unknown keys, nulls and flags that are false are dropped. Raises MalformedError."""
    if value is None:
        return {}
    if not isinstance(value, dict):
        raise MalformedError(f"meta is an object, not {quoted(value)}")
    meta = {
        key: _PARSERS[key](f"meta.{key}", item)
        for key, item in value.items()
        if key in _PARSERS and item is not None
    }
    return {key: item for key, item in meta.items() if item is not False}


def format_meta(meta: Meta) -> dict[str, object]:
    return {key: str(item) if isinstance(item, date | UUID) else item for key, item in meta.items()}


def merge_meta(stored: Meta | None, offered: Meta) -> Meta:
    """`stored` is None for a game that is not stored yet, which alone takes a fixed key."""
    if stored is None:
        return dict(offered)
    merged = {key: _MERGERS[key](stored.get(key), item) for key, item in offered.items()}
    return stored | {key: item for key, item in merged.items() if item is not None}
