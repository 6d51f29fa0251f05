"""Carrying deletions, passwords, bans and removals over into a backup that is being restored.

The backup is the default database here. A deleted player leaves a record, which always counts. All
else is known only by what the former database lacks or holds otherwise, and that counts only if it
went on from the backup: a new, emptied or older database lacks things that nobody deleted.
"""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from allauth.account.models import EmailAddress
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Model
from django.utils import timezone

from game.challenges.members import drop_members
from game.challenges.models import Group, Member
from game.models import Player
from game.players.adoption import adopt
from game.players.deletion import delete_player
from game.players.models import DeletedPlayer
from game.players.pruning import IDLE_DAYS
from game.stats.models import HiddenEntry
from game.stats.models import Member as BoardMember
from solitaire_site.accounts.models import User
from solitaire_site.database.former import Former, Outline, last_activity, read_outline, user_key
from solitaire_site.models import Lineage

_SIGN_IN_FIELDS = ("password", "email", "is_active", "is_staff", "is_superuser")
_MAY_BE_BACK = (
    "These may have come back: deleted accounts and games, old passwords and ended sign-ins, "
    "players who were banned from the board or left it, and challenges that were closed, left or "
    "deleted, with the players removed from them."
)


def _went_on_from(former: Former, backup: Outline) -> bool:
    """Whether it had reached the backup's moment, and has lost no player without a cause."""
    later, pruned_before = former.outline, timezone.now() - timedelta(days=IDLE_DAYS)
    players = [each for each in backup.players.values() if each.id not in former.deleted_players]
    return later.epochs.get(backup.epoch, -1) >= last_activity(players) and all(
        player.id in later.players or player.id in later.left_behind
        for player in players
        if player.user_id or player.last_seen >= pruned_before
    )


def _carry_players(former: Former, backup: Outline, spared: set[str]) -> None:
    deleted = former.deleted_players - spared
    for player in backup.players.values():
        later = former.outline.players.get(player.id)
        account = backup.players.get(taker := (later and later.adopted_by) or "")
        if player.closed:
            continue
        if player.id in deleted or taker in deleted:
            delete_player(player.id)
            User.objects.filter(pk=player.user_id or 0).delete()
        elif account and not account.closed:
            adopt(player.id, account.id)
    # Those made since the backup too, so that no device sends their games again.
    DeletedPlayer.objects.bulk_create(map(DeletedPlayer, deleted), ignore_conflicts=True)
    closed = (Player(id=each, closed=True) for each in deleted)
    Player.objects.bulk_create(closed, ignore_conflicts=True)


def _replace(model: Any, column: str, users: set[int], rows: Iterable[Model]) -> None:
    """Gives these users the rows that the former database had for them."""
    model._base_manager.filter(**{f"{column}__in": users}).delete()
    kept = [row for row in rows if getattr(row, column) in users]
    for row in kept:
        if row._meta.auto_field:
            row.pk = None
    model.objects.bulk_create(kept, ignore_conflicts=True)


def _carry_accounts(former: Former, users: set[int]) -> None:
    for pk in users:
        later = former.outline.users[pk]
        User.objects.filter(pk=pk).update(**{key: getattr(later, key) for key in _SIGN_IN_FIELDS})
    Session.objects.all().delete()
    Session.objects.bulk_create(former.sessions)
    _replace(EmailAddress, "user_id", users, former.addresses)
    _replace(BoardMember, "user_id", users, former.board_members)
    _replace(HiddenEntry, "member_id", users, former.hidden_entries)


def _carry_challenges(former: Outline, backup: Outline, spared: set[str]) -> None:
    gone = backup.held() - former.held() - former.left_behind
    left = [each for salt, each in backup.members.items() if salt in gone]
    # Such a group may have gone only because staff deleted its last player's account.
    orphaned = {each.group_id for each in left if each.player_id in spared}
    in_backup = {}
    for code, group in backup.groups.items():
        if later := former.groups.get(code):
            in_backup[later.pk] = group.pk
            Group.objects.filter(pk=group.pk).update(closed=later.closed)
        elif code in gone and group.pk not in orphaned:
            Group.objects.filter(pk=group.pk).delete()
    for member in left:
        if member.player_id not in spared:
            drop_members(Member.objects.filter(pk=member.pk))
    groups = set(Group.objects.values_list("pk", flat=True))
    for salt, member in former.members.items():
        earlier, group_id = backup.members.get(salt), in_backup.get(member.group_id)
        if earlier and (earlier.name, earlier.removed) != (member.name, member.removed):
            Member.objects.filter(pk=earlier.pk).update(name=member.name, removed=member.removed)
        if member.removed and group_id in groups:
            # They may have joined since the backup, or signed in.
            Player.objects.get_or_create(id=member.player_id)
            removal = {"name": "", "removed": True}
            place = {"group_id": group_id, "player_id": member.player_id}
            new = removal if earlier else removal | {"salt": salt}
            Member.objects.update_or_create(removal, new, **place)


def _carry_everything(former: Former, backup: Outline) -> list[str]:
    later = former.outline
    # By the player too, since staff can edit an account's date of joining.
    same = {
        player.user_id
        for player in backup.players.values()
        if player.user_id and later.players.get(player.id, Player()).user_id == player.user_id
    }
    keys = set(map(user_key, later.users.values()))
    same |= {pk for pk, user in backup.users.items() if user_key(user) in keys}
    missing = [user for pk, user in backup.users.items() if pk not in same]
    unknown = {user.pk for user in missing if user_key(user) in later.left_behind}
    # A restore is the only way to take back a slip in the admin.
    revived = {
        user.pk: user.username
        for user in missing
        if user.pk not in unknown and str(user.pk) in former.users_deleted_by_staff
    }
    spared = {each.id for each in backup.players.values() if each.user_id in revived}
    for user in missing:
        if user.pk not in unknown and user.pk not in revived:
            User.objects.filter(pk=user.pk).delete()
    _carry_challenges(later, backup, spared)
    _carry_players(former, backup, spared)
    _carry_accounts(former, same)

    notes = ["Deletions, passwords, sign-outs, bans and removals since the backup still hold."]
    if revived:
        notes.append(f"Accounts that staff deleted are back: {', '.join(revived.values())}.")
    groups = backup.groups.keys() & later.left_behind
    if groups or unknown:
        notes.append(
            f"An earlier restore had left out {len(unknown):,} of this backup's accounts and "
            f"{len(groups):,} of its challenges. They are as the backup has them."
        )
    return notes


@transaction.atomic
def carry_over(former: Former | str) -> list[str]:
    """Takes the former database, or why there is none. Gives what the host should be told."""
    backup = read_outline()
    epochs, left_behind = backup.epochs, backup.left_behind
    if isinstance(former, str):
        notes = [f"The former database {former}. {_MAY_BE_BACK}"]
    elif _went_on_from(former, backup):
        notes, later = _carry_everything(former, backup), former.outline
        epochs = epochs | {key: max(at, epochs.get(key, 0)) for key, at in later.epochs.items()}
        left_behind = (later.held() | later.left_behind) - backup.held()
    else:
        _carry_players(former, backup, spared=set())
        notes = [f"The former database is new, emptied or older than the backup. {_MAY_BE_BACK}"]
    Lineage(1, epochs, sorted(left_behind)).save()
    return notes
