"""What every table asks as it connects. Plain SQL, which takes a tenth of the ORM's time."""

from datetime import timedelta
from typing import NamedTuple

from django.db import connection
from django.utils import timezone

from game.models import Epoch


class Standing(NamedTuple):
    epoch: str
    closed: bool
    is_long_unseen: bool
    """The player has a row, and no visit or move in the last day."""


def standing_of(player_id: str) -> Standing:
    yesterday = connection.ops.adapt_datetimefield_value(timezone.now() - timedelta(days=1))
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT value, closed, last_seen < %s FROM game_epoch"
            " LEFT JOIN game_player ON game_player.id = %s WHERE game_epoch.id = 1",
            [yesterday, player_id],
        )
        row = cursor.fetchone()
    if row is None:
        Epoch.current()
        return standing_of(player_id)
    return Standing(row[0], bool(row[1]), bool(row[2]))
