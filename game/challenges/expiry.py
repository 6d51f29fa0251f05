"""A challenge ends when nobody has joined, dealt or moved in it for long."""

import time
from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db import connection
from django.db.models import Exists, OuterRef, QuerySet, Subquery
from django.utils import timezone

from game.challenges.models import Challenge, Group
from game.limits import CHALLENGE_IDLE_DAYS
from game.models import Game

_GROUPS_AT_ONCE = 100
_PAUSE_SECONDS = 0.1
_QUIET_GROUPS = """
    SELECT g.id FROM challenges_challenge c CROSS JOIN challenges_group g
    WHERE g.id = c.group_id AND g.changed_at < %s AND c.code IN ({})
"""


def _idle_since() -> datetime:
    return timezone.now() - timedelta(days=CHALLENGE_IDLE_DAYS)


def idle_groups() -> QuerySet[Group]:
    since = _idle_since()
    moves = Game.objects.filter(challenge=OuterRef("code"), updated_at__gte=since)
    played = Challenge.objects.filter(Exists(moves), group=OuterRef("pk"))
    return Group.objects.filter(~Exists(played), changed_at__lt=since)


def live_challenges(codes: Iterable[str]) -> list[Challenge]:
    """With `deals`. An idle one has ended, whether or not `prune` has removed it yet."""
    last = Challenge.objects.filter(group=OuterRef("group")).order_by("-number").values("number")
    found = Challenge.objects.select_related("group").filter(code__in=codes)
    challenges = list(found.annotate(deals=Subquery(last[:1])))  # type: ignore[no-redef]
    since = _idle_since()
    quiet = {each.group_id for each in challenges if each.group.changed_at < since}
    idle = set(idle_groups().filter(pk__in=quiet).values_list("pk", flat=True)) if quiet else ()
    return [each for each in challenges if each.group_id not in idle]


def live_challenge(code: str) -> Challenge | None:
    return next(iter(live_challenges([code])), None)


def remove_if_idle(codes: Iterable[str | None]) -> None:
    """Before a game of these challenges is written, which would otherwise count as play in it."""
    if not (wanted := set(filter(None, codes))):
        return
    # In SQL, since most commits pass here and building the query would cost more than running it.
    query = _QUIET_GROUPS.format(",".join(["%s"] * len(wanted)))
    with connection.cursor() as cursor:
        cursor.execute(query, [connection.ops.adapt_datetimefield_value(_idle_since()), *wanted])
        quiet = [id for (id,) in cursor.fetchall()]
    if quiet:
        idle_groups().filter(pk__in=quiet).delete()


def remove_idle_groups() -> int:
    """In short transactions, so that play goes on. The games stay in their players' histories."""
    ids = list(idle_groups().values_list("pk", flat=True))
    count = 0
    for start in range(0, len(ids), _GROUPS_AT_ONCE):
        time.sleep(_PAUSE_SECONDS if start else 0)
        _, removed = idle_groups().filter(pk__in=ids[start : start + _GROUPS_AT_ONCE]).delete()
        count += removed.get(Group._meta.label, 0)
    return count
