"""How far a device has pulled a player's games."""

import re
from typing import NamedTuple

from game.models import Game

PAGE_GAMES = 200
PAGE_ENTRIES = 100_000

_CURSOR = re.compile(
    r"([0-9a-f]{32}\.[0-9a-f]{16})(?:-([0-9]{1,18})-([0-9]{1,18})|(?:\.[0-9]{1,18}){2,4})"
)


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
    games = Game.objects.filter(player_id=player_id, change__gte=cursor.change)
    games = games.exclude(change=cursor.change, id__lte=cursor.row_id).order_by("change", "id")
    count = entries = 0
    lengths = list(games.values_list("length", flat=True)[: PAGE_GAMES + 1])
    while count < min(len(lengths), PAGE_GAMES) and entries < PAGE_ENTRIES:
        entries += lengths[count]
        count += 1
    if page := list(games[:count]):
        cursor = Cursor(cursor.scope, page[-1].change, page[-1].id)
    return page, cursor, count < len(lengths)
