"""Signing in gives a guest's games and settings to the account.

The games move in short transactions, so that other players' moves are stored in between. The
guest stays open until the last one: a tab that is still playing as the guest loses nothing.
"""

import time
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from game.challenges.members import hand_over_challenges
from game.live.answers import ANY_CHANGED
from game.live.hub import close_sockets, push
from game.live.writer import writer
from game.models import Player
from game.players.models import Adoption
from game.players.preferences import hand_over_preferences
from game.store.merge import close_player, move_some_games
from game.store.write import lock_players

PAUSE_SECONDS = 0.03
"""A writer that has waited under 100 ms for SQLite's lock tries again within 25 ms."""
STALLED_AFTER = timedelta(minutes=1)


@transaction.atomic
def _adopt_batch(guest_id: str, account_id: str, is_first: bool) -> bool:
    """Says whether games are left. Others' moves wait meanwhile, so most batches do little."""
    lock_players([guest_id, account_id], create=[guest_id] if is_first else [])
    if Player.objects.filter(id__in=[guest_id, account_id], closed=False).count() < 2:
        # One of the two has been closed meanwhile.
        close_sockets(guest_id)
        return False
    if is_first:
        # Before the games, while the account's own can still be told from the guest's.
        hand_over_preferences(guest_id, account_id)
    if move_some_games(guest_id, account_id):
        if is_first:
            Adoption.objects.get_or_create(guest_id=guest_id, defaults={"account_id": account_id})
        return True
    hand_over_preferences(guest_id, account_id)
    hand_over_challenges(guest_id, account_id)
    close_player(guest_id, adopted_by=account_id)
    Adoption.objects.filter(guest_id=guest_id).delete()
    push(account_id, ANY_CHANGED)
    return False


def adopt(guest_id: str, account_id: str) -> None:
    """Happens once: an adoption that was cut short goes on into the account where it began."""
    if begun := Adoption.objects.filter(guest_id=guest_id).first():
        account_id = begun.account_id
    has_more = _adopt_batch(guest_id, account_id, is_first=True)
    while has_more:
        time.sleep(PAUSE_SECONDS)
        with writer.gap():
            has_more = _adopt_batch(guest_id, account_id, is_first=False)


def resume_all_adoptions() -> None:
    """At start-up, for those that a killed process left."""
    for adoption in Adoption.objects.all():
        adopt(adoption.guest_id, adoption.account_id)


def resume_stalled_adoptions(account_id: str) -> None:
    """For those that a database outage ended. A recent one is still at work in its own request."""
    since = timezone.now() - STALLED_AFTER
    for adoption in Adoption.objects.filter(account_id=account_id, started_at__lt=since):
        adopt(adoption.guest_id, account_id)
