"""What statistics need to know of a game."""

from typing import NamedTuple


class Result(NamedTuple):
    id: str
    draw: int
    redeals: int | None
    length: int
    moves: int
    score: int
    won: bool
    ms: int | None = None
    scoring: str | None = None
    daily: str | None = None
    started_on: str | None = None
    started_at: int | None = None
    finished_at: int | None = None
    from_link: bool | None = None
    forked_from: str | None = None
