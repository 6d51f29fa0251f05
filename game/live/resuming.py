"""Coming back without HTTP. After a restart every table does so at once, and a request costs
several times what a message does."""

import time

from channels.db import database_sync_to_async
from django.db import Error as DatabaseError

from game.players.standing import standing_of

CATCH_UPS_PER_SECOND = 40
AT_ONCE = 20
LONGEST_WAIT_SECONDS = 180

_free_at = 0.0


async def is_as_it_was(player_id: str, epoch: object) -> bool:
    """False if the player was closed or the site restored, or if the database cannot say."""
    try:
        standing = await database_sync_to_async(standing_of)(player_id)
    except DatabaseError:
        return False
    return standing.epoch == epoch and not standing.closed


def seconds_until_turn() -> float:
    """When this table may fetch what its player did elsewhere. Only a crowd has to wait."""
    global _free_at
    now = time.monotonic()
    _free_at = min(max(_free_at, now) + 1 / CATCH_UPS_PER_SECOND, now + LONGEST_WAIT_SECONDS)
    return round(max(0, _free_at - now - AT_ONCE / CATCH_UPS_PER_SECOND), 1)
