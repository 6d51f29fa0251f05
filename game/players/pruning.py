"""Removing guests who can no longer come back."""

import time
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from game.models import Game, Player

IDLE_DAYS = 500
"""Well past the guest cookie's 400, after which nobody can reach the games."""
_GUESTS_AT_ONCE = 20
_PAUSE_SECONDS = 0.1
"""The longest that a writer waiting for SQLite's lock sleeps between tries."""


def prune_stamp() -> Path:
    """Its time is that of the last `prune`."""
    return Path(settings.DATA_DIR, "last-prune")


def idle_guests(days: int) -> QuerySet[Player]:
    since = timezone.now() - timedelta(days=days)
    return Player.objects.filter(user=None, closed=False, last_seen__lt=since)


def remove_guests(guests: QuerySet[Player]) -> tuple[int, int]:
    """In short transactions, so that play goes on. Gives the numbers of guests and games."""
    ids = list(guests.values_list("id", flat=True))
    guest_count = game_count = 0
    for start in range(0, len(ids), _GUESTS_AT_ONCE):
        time.sleep(_PAUSE_SECONDS if start else 0)
        with transaction.atomic():
            # Asked again under the lock: one of them may have come back since.
            chosen = guests.filter(id__in=ids[start : start + _GUESTS_AT_ONCE]).order_by("id")
            still_idle = list(chosen.select_for_update().values_list("id", flat=True))
            _, removed = Player.objects.filter(id__in=still_idle).delete()
        guest_count += len(still_idle)
        game_count += removed.get(Game._meta.label, 0)
    return guest_count, game_count
