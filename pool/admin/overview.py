"""The pool by draw and difficulty."""

from collections import Counter
from typing import NamedTuple
from urllib.parse import urlencode

from django.db.models import Count

from pool.models import DRAW_CHOICES, CheckedDeal
from pool.proofs import DIFFICULTIES

HEADINGS = (*(band.capitalize() for band in DIFFICULTIES), "All active", "Retired")


class Cell(NamedTuple):
    number: int
    query: str
    """Filters the list down to the entries counted."""


def overview() -> list[tuple[str, list[Cell]]]:
    """A row for each draw, with a cell under each of HEADINGS."""
    groups = CheckedDeal.objects.values_list("draw", "status", "difficulty").annotate(n=Count("*"))
    counts = Counter({(draw, status, band): n for draw, status, band, n in groups})

    def cell(draw: int, status: str, band: str = "") -> Cell:
        filters = {"draw__exact": draw, "status__exact": status, "difficulty__exact": band}
        number = sum(counts[draw, status, one] for one in DIFFICULTIES if band in ("", one))
        return Cell(number, urlencode({name: value for name, value in filters.items() if value}))

    return [
        (
            label,
            [*(cell(draw, "active", band) for band in (*DIFFICULTIES, "")), cell(draw, "retired")],
        )
        for draw, label in DRAW_CHOICES
    ]
