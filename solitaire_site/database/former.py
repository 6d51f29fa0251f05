"""Reading, from the database that a restore replaces, what must not be undone."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from allauth.account.models import EmailAddress
from django.contrib.admin.models import DELETION, LogEntry
from django.contrib.sessions.models import Session

from game.challenges.models import Challenge, Group, Member
from game.models import Epoch, Player
from game.players.models import DeletedPlayer
from game.stats.models import HiddenEntry
from game.stats.models import Member as BoardMember
from solitaire_site.accounts.models import User
from solitaire_site.models import Lineage


class Outline(NamedTuple):
    """Row numbers are used again after a restore, so everything is known by a random key."""

    epoch: str
    epochs: dict[str, float]
    """As in a Lineage, with the database's own epoch."""
    left_behind: set[str]
    players: dict[str, Player]
    users: dict[int, User]
    groups: dict[str, Group]
    """By the code of the first deal."""
    members: dict[str, Member]
    """By salt."""

    def held(self) -> set[str]:
        return {*self.players, *self.groups, *self.members, *map(user_key, self.users.values())}


def user_key(user: User) -> str:
    """To the second, since the admin's form drops the rest."""
    return f"{user.pk} {user.date_joined:%Y%m%d%H%M%S}"


def last_activity(players: Iterable[Player]) -> float:
    """Every move and sign-in raises it."""
    return max((each.last_seen.timestamp() for each in players), default=0)


def read_outline() -> Outline:
    lineage, players = Lineage.objects.first() or Lineage(), Player.objects.in_bulk()
    # A database that was never served has none, and so is like no other.
    epoch = (Epoch.objects.filter(pk=1).first() or Epoch()).value
    first_deals = Challenge.objects.filter(number=1).select_related("group")
    return Outline(
        epoch,
        lineage.epochs | {epoch: last_activity(players.values())},
        set(lineage.left_behind),
        players,
        User.objects.in_bulk(),
        {each.code: each.group for each in first_deals},
        {each.salt: each for each in Member.objects.order_by("id")},
    )


@dataclass
class Former:
    outline: Outline
    deleted_players: set[str]
    users_deleted_by_staff: set[str | None]
    sessions: list[Session]
    addresses: list[EmailAddress]
    board_members: list[BoardMember]
    hidden_entries: list[HiddenEntry]


def read_former() -> Former:
    """Reads no game, so that damage to the largest table does not matter."""
    deletions = LogEntry.objects.filter(
        action_flag=DELETION, content_type__app_label="accounts", content_type__model="user"
    )
    return Former(
        read_outline(),
        set(DeletedPlayer.objects.values_list("id", flat=True)),
        set(deletions.values_list("object_id", flat=True)),
        list(Session.objects.all()),
        list(EmailAddress.objects.all()),
        list(BoardMember.objects.all()),
        list(HiddenEntry.objects.all()),
    )
