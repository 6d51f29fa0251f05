"""How far a device has pulled a player's games."""

import re
from typing import NamedTuple

from django.db import connection

from game.models import Game

PAGE_GAMES = 200
PAGE_ENTRIES = 100_000

_CURSOR = re.compile(
    r"([0-9a-f]{32}\.[0-9a-f]{16})(?:-([0-9]{1,18})-([0-9]{1,18})|(?:\.[0-9]{1,18}){2,4})"
)
_AFTER = """
    FROM game_game WHERE player_id = %s AND change >= %s AND (change > %s OR id > %s)
    ORDER BY change, id LIMIT %s
"""


class Cursor(NamedTuple):
    scope: str
    """The player and the epoch."""
    change: int = 0
    row_id: int = 0

    @classmethod
    def parse(cls, text: str) -> "Cursor | None":
        """A stored cursor with dots for dashes may have passed over games, so it starts again."""
        if not (match := _CURSOR.fullmatch(text)):
            return None
        scope, change, row_id = match.groups("0")
        return cls(scope, int(change), int(row_id))

    def __str__(self) -> str:
        return "-".join(map(str, self))


def changed_after(player_id: str, cursor: Cursor) -> tuple[list[Game], Cursor, bool]:
    """A page of games, oldest change first; the cursor after it; and whether more follow."""
    # Every table asks this as it connects, and the ORM would take most of the time.
    place: list[str | int] = [player_id, cursor.change, cursor.change, cursor.row_id]
    with connection.cursor() as rows:
        rows.execute(f"SELECT length {_AFTER}", [*place, PAGE_GAMES + 1])
        lengths = [length for (length,) in rows.fetchall()]
    count = entries = 0
    while count < min(len(lengths), PAGE_GAMES) and entries < PAGE_ENTRIES:
        entries += lengths[count]
        count += 1
    page = list(Game.objects.raw(f"SELECT * {_AFTER}", [*place, count])) if count else []
    if page:
        cursor = Cursor(cursor.scope, page[-1].change, page[-1].id)
    return page, cursor, count < len(lengths)
