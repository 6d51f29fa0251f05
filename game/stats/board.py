"""The board of one date and draw. It reads that deal's wins only, however many games are stored.

A long board's order is kept for a while. Each read then looks up only the leaders and the reader,
so it never shows a name that has been withdrawn, and never lacks the reader's own win.
"""

import time
from bisect import bisect_left
from collections.abc import Iterable
from datetime import date, datetime, timedelta, timezone
from functools import lru_cache
from threading import Lock
from typing import Any, NamedTuple

from django.db.models import Exists, F, OuterRef, QuerySet
from django.db.models.functions import Coalesce

from game.daily import daily_deal
from game.models import Game
from game.records.modes import counting_for
from game.stats.models import HiddenEntry
from game.stats.ranking import BELIEVABLE_TIME, rank_key

BOARD_PLACES = 50
LEADERS = 2 * BOARD_PLACES
"""Some to spare, for those who have left the board since it was ranked."""
KEPT_SECONDS_PER_ENTRY = 0.001
"""In proportion, so that ranking takes the same share of the processor at any length."""
KEPT_BOARDS = 16

_EARLIEST_ZONE = timezone(timedelta(hours=14))
_EARLIEST_DAY = date(1970, 1, 1)


class Win(NamedTuple):
    game_id: int
    user_id: int
    name: str
    length: int
    ms: int
    hints: int
    redeals: int | None
    barred: bool
    won_at: datetime


class Board(NamedTuple):
    places: list[tuple[int, Win]]
    """The first BOARD_PLACES and the reader's own, each with its rank."""
    total: int
    is_own_hidden: bool


_COLUMNS = (
    *("id", "player__user_id", "player__user__username", "length", "ms", "hints", "redeals"),
    *("player__user__board_member__barred", "won_at"),
)


def _order(win: Win) -> tuple[Any, ...]:
    return *rank_key(win.hints, win.length, win.ms), win.won_at, win.game_id


def _members_wins(day: date, draw: int) -> QuerySet[Game]:
    """Of any deal: each caller adds the filter whose index suits it."""
    original = Game.objects.filter(
        counting_for("board"), uuid=OuterRef("uuid"), won=True, id__lt=OuterRef("id")
    ).filter(player__user__isnull=False)
    # The expression keeps the database off the index of dailies, which lists the whole board.
    return Game.objects.alias(unindexed_daily=Coalesce("daily", "daily")).filter(
        counting_for("board"),
        BELIEVABLE_TIME,
        # A copy of another account's win, from an export.
        ~Exists(original),
        draw=draw,
        won=True,
        won_at__gte=datetime.combine(max(day, _EARLIEST_DAY), datetime.min.time(), _EARLIEST_ZONE),
        unindexed_daily=day,
        player__user__is_active=True,
        player__user__board_member__joined=True,
    )


def _first_of_each(wins: QuerySet[Game]) -> list[Win]:
    """By the server's clock, so that backdating a better win gains nothing."""
    firsts: dict[int, Win] = {}
    for win in map(Win._make, wins.order_by("won_at", "finished_at", "id").values_list(*_COLUMNS)):
        firsts.setdefault(win.user_id, win)
    return sorted(firsts.values(), key=_order)


def first_wins(day: date, draw: int) -> list[Win]:
    """Each member's first win of the date's true deal, best first, hidden ones included."""
    return _first_of_each(_members_wins(day, draw).filter(deal=daily_deal(day)))


def _own_first_win(day: date, draw: int, user_id: int) -> list[Win]:
    # Adding 0 keeps the database off the index of deals, which lists the whole board.
    wins = _members_wins(day, draw).alias(unindexed_deal=F("deal") + 0)
    return _first_of_each(wins.filter(player__user=user_id, unindexed_deal=daily_deal(day)))


def visible(wins: Iterable[Win], day: date, draw: int) -> list[Win]:
    hidden = set(HiddenEntry.objects.filter(date=day, draw=draw).values_list("member", flat=True))
    return [win for win in wins if not win.barred and win.user_id not in hidden]


class _Ranking(NamedTuple):
    leaders: list[Win]
    others: list[Win]
    index_in_others: dict[int | None, int]
    """By user."""
    expires_at: float


class _KeptRanking:
    def __init__(self, day: date, draw: int) -> None:
        self._day, self._draw = day, draw
        self._ranking: _Ranking | None = None
        self._lock = Lock()

    def get(self) -> _Ranking:
        """While one reader ranks a long board again, the rest use the order that was kept."""
        kept = self._ranking
        if kept and self._lock.locked():
            return kept
        with self._lock:
            if self._ranking and time.monotonic() < self._ranking.expires_at:
                return self._ranking
            ranking = self._rank()
            self._ranking = ranking if ranking.others else None
            return ranking

    def _rank(self) -> _Ranking:
        wins = visible(first_wins(self._day, self._draw), self._day, self._draw)
        others = wins[LEADERS:]
        expires_at = time.monotonic() + len(wins) * KEPT_SECONDS_PER_ENTRY
        return _Ranking(
            wins[:LEADERS], others, {win.user_id: at for at, win in enumerate(others)}, expires_at
        )


kept_ranking = lru_cache(KEPT_BOARDS)(_KeptRanking)


def read_board(day: date, draw: int, reader_id: int | None) -> Board:
    ranking = kept_ranking(day, draw).get()
    game_ids = [win.game_id for win in ranking.leaders if win.user_id != reader_id]
    leaders = _first_of_each(_members_wins(day, draw).filter(id__in=game_ids))
    own = _own_first_win(day, draw, reader_id) if reader_id else []
    shown = sorted(visible(leaders + own, day, draw), key=_order)
    kept_index = ranking.index_in_others.get(reader_id)
    places = []
    for rank, win in enumerate(shown, 1):
        if win.user_id == reader_id:
            ahead = bisect_left(ranking.others, _order(win), key=_order)
            is_counted_twice = kept_index is not None and kept_index < ahead
            places.append((rank + ahead - is_counted_twice, win))
        elif rank <= BOARD_PLACES:
            places.append((rank, win))
    total = len(shown) + len(ranking.others) - (kept_index is not None)
    return Board(places, total, is_own_hidden=any(win not in shown for win in own))
