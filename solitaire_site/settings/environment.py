"""Reading environment variables, so that a bad one stops start-up under its own name."""

import difflib
import os
from collections.abc import Callable
from typing import TypeVar

from django.core.exceptions import ImproperlyConfigured

T = TypeVar("T")
D = TypeVar("D")

_PREFIX = "SOLITAIRE_"
_names_read: set[str] = set()


def read(name: str, parse: Callable[[str], T], default: D) -> T | D:
    """`parse` raises ValueError to say what it wanted. Values stay unquoted: some are secret."""
    _names_read.add(name)
    text = os.environ.get(name, "").strip()
    if not text:
        return default
    try:
        return parse(text)
    except ValueError as error:
        raise ImproperlyConfigured(f"{name} is not valid: {error}") from None


def refuse_misspelt_names() -> None:
    """Other unknown names pass, since container platforms add their own under our prefix."""
    known = [name.removeprefix(_PREFIX) for name in _names_read if name.startswith(_PREFIX)]
    for name in sorted(set(os.environ) - _names_read):
        if not name.startswith(_PREFIX):
            continue
        for near in difflib.get_close_matches(name.removeprefix(_PREFIX), known, 1, cutoff=0.85):
            raise ImproperlyConfigured(f"{name} is not a setting. Did you mean {_PREFIX}{near}?")
