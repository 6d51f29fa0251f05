"""Which game counts for each player of a challenge, and how far it got."""

from collections import defaultdict, namedtuple
from collections.abc import Collection
from functools import lru_cache
from typing import Any, NamedTuple

from django.db import connection

from game.models import Game
from game.records.modes import MODE_KEYS, may_be_try
from game.records.snapshot import cards_home
from game.rules.notation import split_log
from game.rules.position import deal_position
from game.rules.replay import Replay
from game.rules.settings import Settings
from game.stats.ranking import LEAST_MS_PER_ENTRY, rank_key


class Entry(NamedTuple):
    """A player's first try. The defaults stand for one that has yet to arrive."""

    row_id: int | None = None
    won: bool = False
    gave_up: bool = False
    home: int = 0
    moves: int = 0
    length: int = 0
    ms: int = 0
    hints: int = 0
    tries: int = 0
    won_later: bool = False

    @property
    def is_over(self) -> bool:
        return self.won or self.gave_up

    @property
    def rank(self) -> tuple[float, ...]:
        if not self.won:
            return 1, -self.home, not self.length
        hinted, length, ms = rank_key(self.hints, self.length, self.ms)
        # The board leaves such a win out. Among friends it stands, but its time breaks no tie.
        is_too_quick = self.ms < length * LEAST_MS_PER_ENTRY
        return 0, hinted, length, is_too_quick, ms


_Try = namedtuple(
    "_Try",
    "entered_at id uuid forked_from later_try scoring won moves length snapshot ms hints "
    "ended_at ended_length ended_ms ended_hints",
)
_GAMES = """
    SELECT c.id, m.id, {columns}
    FROM challenges_challenge c CROSS JOIN challenges_member m CROSS JOIN game_game g
    WHERE c.id IN ({ids}) AND m.group_id = c.group_id AND NOT m.removed
        AND g.challenge = c.code AND g.player_id = m.player_id
        AND g.deal = c.deal AND g.draw = c.draw
        AND COALESCE(g.redeals, -1) = COALESCE(c.redeals, -1)
"""


def games_query(count: int) -> str:
    columns = ", ".join(f'g."{name}"' for name in (*_Try._fields, *MODE_KEYS))
    return _GAMES.format(columns=columns, ids=",".join(["%s"] * count))


def counted_log(game: Game, length: int) -> str:
    return " ".join(split_log(game.log)[:length])


@lru_cache(maxsize=256)
def _replayed(deal: int, settings: Settings, log: str) -> tuple[int, int]:
    position = Replay(deal_position(deal, settings)).extend(split_log(log)).position
    return sum(position.foundations), position.moves


def _home_and_moves_at(row_id: int, length: int) -> tuple[int, int]:
    """For a game that was played on after it was given up."""
    game = Game.objects.filter(id=row_id).first()
    return _replayed(game.deal, game.settings, counted_log(game, length)) if game else (0, 0)


@lru_cache(maxsize=256)
def _is_try(scoring: str, mode_values: tuple[Any, ...]) -> bool:
    return may_be_try(dict(zip(MODE_KEYS, mode_values, strict=True), scoring=scoring))


def _first(tries: list[_Try]) -> _Try | None:
    """In the server's own order, so that backdating gains nothing. A fork yields to its parent."""
    firsts = {each.uuid: each for each in tries if not each.later_try}
    first = min(firsts.values(), key=lambda each: (each.entered_at or 0, each.id), default=None)
    while first and (parent := firsts.pop(first.forked_from, None)):
        first = parent
    return first


def _entry(tries: list[_Try]) -> Entry:
    has_won = any(each.won for each in tries)
    if (game := _first(tries)) is None:
        return Entry(tries=len(tries), won_later=has_won)
    won, home, moves, length = bool(game.won), cards_home(game.snapshot), game.moves, game.length
    is_ended = game.ended_at is not None
    if is_ended and game.ended_length is not None and game.ended_length < length:
        won, length = False, game.ended_length
        home, moves = _home_and_moves_at(game.id, length)
    ms, hints = (
        (game.ms, game.hints) if game.ended_ms is None else (game.ended_ms, game.ended_hints)
    )
    gave_up, won_later = is_ended and not won, has_won and not won
    return Entry(game.id, won, gave_up, home, moves, length, ms, hints, len(tries), won_later)


def read_entries(challenge_ids: Collection[int]) -> dict[int, dict[int, Entry]]:
    """By the challenge's id, then the member's."""
    entries: dict[int, dict[int, Entry]] = {each: {} for each in challenge_ids}
    if not entries:
        return entries
    with connection.cursor() as cursor:
        cursor.execute(games_query(len(entries)), list(entries))
        rows = cursor.fetchall()
    tries, end = defaultdict(list), 2 + len(_Try._fields)
    for row in rows:
        game = _Try._make(row[2:end])
        if _is_try(game.scoring, row[end:]):
            tries[row[:2]].append(game)
    for (challenge_id, member_id), games in tries.items():
        entries[challenge_id][member_id] = _entry(games)
    return entries
