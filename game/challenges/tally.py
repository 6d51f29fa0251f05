"""Each player's deals won and first places, over all of a group's deals.

A process keeps each deal's winners, and reads again only the deals in which a game has changed.
The players' own counts of changes tell it which, so no event can be missed.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from django.db import connection

from game.challenges.entries import Entry, read_entries
from game.challenges.models import Challenge

KEPT_GROUPS = 500

_CHANGED_DEALS = """
    SELECT DISTINCT c.id
    FROM (VALUES {rows}) AS seen CROSS JOIN game_game g CROSS JOIN challenges_challenge c
    WHERE g.player_id = seen.column1 AND g.change > seen.column2
        AND c.code = g.challenge AND c.group_id = %s
"""


class MemberRow(NamedTuple):
    """A member, with their player's count of changes."""

    id: int
    player_id: str
    salt: str
    name: str
    changes: int


class Tally(NamedTuple):
    """By the member's id. Equal winners share a first place."""

    won: Counter[int]
    first: Counter[int]


def _winners(entries: Mapping[int, Entry]) -> tuple[list[int], list[int]]:
    """All of them, and those in first place."""
    ranks = {member_id: entry.rank for member_id, entry in entries.items() if entry.won}
    best = min(ranks.values(), default=None)
    return list(ranks), [member_id for member_id, rank in ranks.items() if rank == best]


class _KeptTally:
    def __init__(self, group_id: int) -> None:
        self._group_id = group_id
        self._lock = Lock()
        self._deals = 0
        self._seen: dict[tuple[object, ...], int] = {}
        self._winners: dict[int, tuple[list[int], list[int]]] = {}
        self._tally = Tally(Counter(), Counter())

    def _stale_deals(self, deals: int, members: Sequence[MemberRow]) -> set[int]:
        stale: set[int] = set()
        if deals > self._deals:
            new = Challenge.objects.filter(group=self._group_id, number__gt=self._deals)
            stale.update(new.values_list("id", flat=True))
        if gone := {key[0] for key in self._seen.keys() - {each[:3] for each in members}}:
            stale.update(id for id, (won, _) in self._winners.items() if not gone.isdisjoint(won))
        seen = [(each, self._seen.get(each[:3], -1)) for each in members]
        moved = [(each.player_id, changes) for each, changes in seen if each.changes > changes]
        if moved and self._deals:
            with connection.cursor() as cursor:
                query = _CHANGED_DEALS.format(rows=",".join(["(%s,%s)"] * len(moved)))
                cursor.execute(query, [*(value for row in moved for value in row), self._group_id])
                stale.update(id for (id,) in cursor.fetchall())
        return stale

    def get(
        self, deals: int, members: Sequence[MemberRow], known: dict[int, dict[int, Entry]]
    ) -> Tally:
        with self._lock:
            stale = self._stale_deals(deals, members)
            for id, entries in (read_entries(stale - known.keys()) | known).items():
                before, self._winners[id] = self._winners.get(id, ([], [])), _winners(entries)
                for counts, old, new in zip(self._tally, before, self._winners[id], strict=True):
                    counts.subtract(old)
                    counts.update(new)
            self._deals, self._seen = deals, {each[:3]: each.changes for each in members}
            return Tally(self._tally.won.copy(), self._tally.first.copy())


_kept_tally = lru_cache(KEPT_GROUPS)(_KeptTally)


def read_tally(
    challenge: Challenge, deals: int, members: Sequence[MemberRow], entries: dict[int, Entry]
) -> Tally:
    """`entries` are this deal's, and must have been read after `members`."""
    if deals == 1:
        return Tally(*map(Counter, _winners(entries)))
    return _kept_tally(challenge.group_id).get(deals, members, {challenge.pk: entries})
