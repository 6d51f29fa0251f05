"""The lookup `anycase`, for staff's searches: `icontains` in every alphabet."""

import re
from typing import Any

from django.db.models import CharField
from django.db.models.lookups import IRegex


@CharField.register_lookup
class ContainsInAnyCase(IRegex):
    """SQLite's LIKE, and PostgreSQL in the C locale, know the case of ASCII letters only."""

    lookup_name = "anycase"

    def __init__(self, lhs: Any, text: str) -> None:
        letters = (re.escape(c) if c.isascii() else f"(?:{c}|{c.swapcase()})" for c in text)
        super().__init__(lhs, "".join(letters))
        # The databases' operators go by this name.
        self.lookup_name = IRegex.lookup_name
