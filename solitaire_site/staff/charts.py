"""Bars by day, in percentages of the chart, for templates/admin/status_chart.html."""

from collections.abc import Sequence
from datetime import date
from itertools import count
from typing import NamedTuple


class Bar(NamedTuple):
    date: date
    whole: int
    part: int
    x: float
    width: float
    whole_height: float
    part_height: float
    is_labelled: bool


class Chart(NamedTuple):
    title: str
    part_name: str
    rest_name: str
    top: int
    bars: list[Bar]


def _round_top(most: int) -> int:
    """Its half, which is marked too, is also a round number."""
    tops = (step * 10**power for power in count() for step in (2, 4, 6, 8, 10, 12, 16))
    return int(next(top for top in tops if top >= most))


def chart(title: str, names: tuple[str, str], rows: Sequence[tuple[date, int, int]]) -> Chart:
    """Each row is a date, a count and a part of it. `names` are the part's and the rest's."""
    top, pitch = _round_top(max(whole for _, whole, _ in rows)), 100 / len(rows)
    bars = [
        Bar(
            *(day, whole, part, (at + 0.1) * pitch, 0.8 * pitch),
            *(100 * whole / top, 100 * part / top),
            is_labelled=(len(rows) - at) % 7 == 1 and at > 1,
        )
        for at, (day, whole, part) in enumerate(rows)
    ]
    return Chart(title, *names, top, bars)
