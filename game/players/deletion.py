from typing import Literal

from django.db import transaction

from game.challenges.members import leave_all_challenges
from game.models import Player
from game.players.models import Adoption, DeletedPlayer, Preferences
from game.store.merge import close_player
from game.store.write import lock_players


@transaction.atomic
def delete_player(player_id: str) -> None:
    """Leaves only the player's random id."""
    # Guests whose games are half way into this account go with it.
    guests = Adoption.objects.filter(account_id=player_id).values_list("guest_id", flat=True)
    lock_players([player_id, *guests], create=[player_id])
    # Read again under the lock, since an adoption may have begun or ended.
    for each in [*guests.all(), player_id]:
        close_player(each)
        leave_all_challenges(each)
        Adoption.objects.filter(guest_id=each).delete()
        Preferences.objects.filter(player_id=each).delete()
        DeletedPlayer.objects.get_or_create(id=each)


def fate_of(player_id: str, asker_id: str | None) -> Literal["account", "deleted", "unknown"]:
    """What a device should do with a former player's games: hold, clear or hand them on."""
    player = Player.objects.filter(id=player_id).first() or Player()
    if DeletedPlayer.objects.filter(id__in=[player_id, player.adopted_by or ""]).exists():
        return "deleted"
    is_held = player.user_id or player.adopted_by not in (None, asker_id)
    return "account" if is_held else "unknown"
