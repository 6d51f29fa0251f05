"""What becomes of a player's places when they leave, sign in or delete everything."""

from collections.abc import Iterable

from django.db.models import QuerySet

from game.challenges.feed import group_changed_event
from game.challenges.models import Challenge, Group, Member
from game.live.hub import publish_on_commit


def announce_change(group_ids: Iterable[int]) -> None:
    """Open pages are sent the standings afresh, once the transaction has committed."""
    for group_id in group_ids:
        publish_on_commit(group_changed_event(group_id))


def announce_wins(codes: Iterable[str | None]) -> None:
    """A win changes the tally on every deal of its group."""
    if won := set(filter(None, codes)):
        announce_change(set(Challenge.objects.filter(code__in=won).values_list("group", flat=True)))


def _lock_groups_of(members: QuerySet[Member]) -> list[int]:
    groups = Group.objects.filter(pk__in=members.values("group")).order_by("pk")
    return list(groups.select_for_update().values_list("pk", flat=True))


def _settle(group_ids: list[int]) -> None:
    announce_change(group_ids)
    Group.objects.filter(pk__in=group_ids).exclude(members__removed=False).delete()


def drop_members(members: QuerySet[Member]) -> None:
    """Within a transaction. The others play on, and a group goes with its last player."""
    group_ids = _lock_groups_of(members)
    members.delete()
    _settle(group_ids)


def leave_all_challenges(player_id: str) -> None:
    drop_members(Member.objects.filter(player_id=player_id))


def hand_over_challenges(guest_id: str, account_id: str) -> None:
    """Between two locked players. Where both have joined, a removal stays, or the earlier place."""
    guests = Member.objects.filter(player_id=guest_id)
    group_ids = _lock_groups_of(guests)
    both = Member.objects.filter(group__in=group_ids, player__in=[guest_id, account_id])
    kept = set()
    for member in both.order_by("-removed", "id"):
        if member.group_id in kept:
            member.delete()
        kept.add(member.group_id)
    guests.update(player_id=account_id)
    _settle(group_ids)
