"""The board of one date and draw. It reads that deal's wins only, however many games are stored."""

from datetime import date
from math import inf
from typing import NamedTuple

from game.daily import daily_deal
from game.models import Game
from game.stats.models import HiddenEntry


class Win(NamedTuple):
    game_id: int
    user_id: int
    name: str
    length: int
    ms: int
    hints: int
    redeals: int | None
    barred: bool


_COLUMNS = (
    *("id", "player__user_id", "player__user__username", "length", "ms", "hints", "redeals"),
    "player__user__board_member__barred",
)


def first_wins(day: date, draw: int) -> list[Win]:
    """Each member's first win of the date's true deal, best first, hidden ones included.

    "First" goes by the server's clock, so that backdating a better win gains nothing.
    """
    wins = Game.objects.filter(
        deal=daily_deal(day),
        draw=draw,
        won=True,
        from_link=False,
        daily=day,
        player__user__is_active=True,
        player__user__board_member__joined=True,
    )
    firsts: dict[int, Win] = {}
    for win in map(Win._make, wins.order_by("won_at", "finished_at", "id").values_list(*_COLUMNS)):
        firsts.setdefault(win.user_id, win)
    return sorted(firsts.values(), key=lambda win: (win.length, win.ms or inf))


def visible(wins: list[Win], day: date, draw: int) -> list[Win]:
    hidden = set(HiddenEntry.objects.filter(date=day, draw=draw).values_list("member", flat=True))
    return [win for win in wins if not win.barred and win.user_id not in hidden]
