"""Coming back without HTTP. After a restart every table does so at once, and a request costs
several times what a message does."""

import asyncio
import time

from channels.db import database_sync_to_async
from django.db import Error as DatabaseError

from game.models import Epoch, Player

CATCH_UPS_PER_SECOND = 40
AT_ONCE = 20
CROWD_RETURNS_SECONDS = 30
"""A crowd's turns begin after this long, so that they do not hold up those still returning."""
LONGEST_QUEUE_SECONDS = 180
_MOST_IN_A_READ = 500

_free_at = 0.0
_reading = asyncio.Lock()
_next_read: tuple[set[str], asyncio.Task[tuple[str, set[str]] | None]] | None = None


@database_sync_to_async
def _epoch_and_closed(player_ids: set[str]) -> tuple[str, set[str]]:
    closed = Player.objects.filter(id__in=player_ids, closed=True)
    return Epoch.current(), set(closed.values_list("id", flat=True))


async def _read(player_ids: set[str]) -> tuple[str, set[str]] | None:
    """All who ask during one read share the next."""
    global _next_read
    async with _reading:
        if _next_read and _next_read[0] is player_ids:
            _next_read = None
        try:
            return await _epoch_and_closed(player_ids)
        except DatabaseError:
            return None


async def is_as_it_was(player_id: str, epoch: object) -> bool:
    """False if the player was closed or the site restored, or if the database cannot say."""
    global _next_read
    if _next_read is None or len(_next_read[0]) >= _MOST_IN_A_READ:
        player_ids: set[str] = set()
        _next_read = player_ids, asyncio.create_task(_read(player_ids))
    _next_read[0].add(player_id)
    found = await asyncio.shield(_next_read[1])
    return found is not None and found[0] == epoch and player_id not in found[1]


def seconds_until_turn() -> float:
    """When this table may fetch what its player did elsewhere. Only a crowd has to wait."""
    global _free_at
    now = time.monotonic()
    _free_at = min(max(_free_at, now) + 1 / CATCH_UPS_PER_SECOND, now + LONGEST_QUEUE_SECONDS)
    wait = round(_free_at - now - AT_ONCE / CATCH_UPS_PER_SECOND, 1)
    return CROWD_RETURNS_SECONDS + wait if wait > 0 else 0
