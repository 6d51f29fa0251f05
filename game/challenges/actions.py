"""What players do to a challenge. Each is one transaction, and raises Refusal to change nothing."""

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext, ngettext

from game.challenges.expiry import live_challenge
from game.challenges.members import announce_change, drop_members
from game.challenges.models import Challenge, Group, Member, code_from, new_code
from game.challenges.standings import public_id
from game.limits import CHALLENGE_DEALS, CHALLENGE_IDLE_DAYS, CHALLENGE_PLAYERS
from game.limits.throttle import allow_new_challenge, refunded_on_failure
from game.models import Player
from game.players.names import look_alike
from game.players.requests import Refusal, out_of_date
from game.rules.settings import Settings
from game.rules.variants import settings_key
from game.store.write import lock_players


def _no_such_challenge() -> Refusal:
    detail = ngettext(
        "There is no such challenge. Its link may be cut short, or it may have been deleted, "
        "or have ended after %(count)s day without play.",
        "There is no such challenge. Its link may be cut short, or it may have been deleted, "
        "or have ended after %(count)s days without play.",
        CHALLENGE_IDLE_DAYS,
    )
    return Refusal(detail % {"count": CHALLENGE_IDLE_DAYS}, status=404)


def find(code: str) -> Challenge:
    if challenge := live_challenge(code):
        return challenge
    raise _no_such_challenge()


def _lock_player(player_id: str) -> None:
    lock_players([player_id], create=[player_id])
    if Player.objects.filter(id=player_id, closed=True).exists():
        raise out_of_date()


def _lock(challenge: Challenge) -> tuple[Group, list[Member]]:
    """The group as it now is, and its players, the creator first."""
    group = Group.objects.select_for_update().filter(pk=challenge.group_id).first()
    if group is None:
        raise _no_such_challenge()
    return group, list(group.members.filter(removed=False).order_by("id"))


def _save(group: Group) -> None:
    group.changed_at = timezone.now()
    group.save()
    announce_change([group.pk])


def _spend_allowance(player_id: str, address: str) -> None:
    if allow_new_challenge(player_id, address):
        most = settings.LIMITS.player_challenges_per_day
        detail = ngettext(
            "Too many challenges have been started from here today. Each player can start "
            "%(count)s a day. Please try again later.",
            "Too many challenges have been started from here today. Each player can start "
            "%(count)s a day. Please try again later.",
            most,
        )
        raise Refusal(detail % {"count": most}, status=429)


@refunded_on_failure()
@transaction.atomic
def create(
    player_id: str, address: str, name: str, deal: int, rules: Settings, key: str | None
) -> Challenge:
    """Asked again with the same key, it gives the same challenge."""
    _lock_player(player_id)
    code = code_from(f"{player_id} {deal} {settings_key(*rules)} {key}") if key else new_code()
    if made := Challenge.objects.filter(code=code).first():
        return made
    _spend_allowance(player_id, address)
    group = Group.objects.create()
    group.members.create(player_id=player_id, name=name)
    return group.challenges.create(code=code, deal=deal, **rules._asdict())


def _check_room(group: Group, members: list[Member], player_id: str) -> None:
    if group.members.filter(player_id=player_id, removed=True).exists():
        raise Refusal(gettext("You were removed from this challenge."), status=403)
    if group.closed:
        raise Refusal(gettext("This challenge is closed to new players."), status=403)
    if len(members) >= CHALLENGE_PLAYERS:
        detail = ngettext(
            "This challenge is full: it has %(count)s player.",
            "This challenge is full: it has %(count)s players.",
            CHALLENGE_PLAYERS,
        )
        raise Refusal(detail % {"count": CHALLENGE_PLAYERS}, status=409)


@transaction.atomic
def join(challenge: Challenge, player_id: str, name: str) -> None:
    """For a player who has joined already, this changes the name."""
    _lock_player(player_id)
    group, members = _lock(challenge)
    others = [each for each in members if each.player_id != player_id]
    if len(others) == len(members):
        _check_room(group, members, player_id)
    if any(look_alike(name, other.name) for other in others):
        detail = gettext("Someone in this challenge has that name, or one very like it.")
        raise Refusal(detail, status=409, code="name-taken")
    group.members.update_or_create(player_id=player_id, defaults={"name": name})
    _save(group)


def _check_creator(members: list[Member], player_id: str) -> None:
    if not members or members[0].player_id != player_id:
        raise Refusal(gettext("Only the player who runs this challenge can do that."), status=403)


@transaction.atomic
def remove(challenge: Challenge, player_id: str, target_id: str) -> None:
    """A player who removes themselves has left, and may come back. One already gone is no fault."""
    group, members = _lock(challenge)
    target = next((m for m in members if public_id(m.salt, challenge.code) == target_id), None)
    if target and target.player_id == player_id:
        drop_members(group.members.filter(pk=target.pk))
    elif target:
        _check_creator(members, player_id)
        group.members.filter(pk=target.pk).update(removed=True, name="")
        _save(group)


@transaction.atomic
def set_closed(challenge: Challenge, player_id: str, closed: bool) -> None:
    group, members = _lock(challenge)
    _check_creator(members, player_id)
    group.closed = closed
    _save(group)


@refunded_on_failure()
@transaction.atomic
def deal_next(challenge: Challenge, player_id: str, address: str, deal: int) -> Challenge:
    """The first to ask chooses the cards, and everyone after gets the same challenge."""
    group, members = _lock(challenge)
    if all(each.player_id != player_id for each in members):
        raise Refusal(gettext("Join this challenge first."), status=403)
    if dealt := group.challenges.filter(number=challenge.number + 1).first():
        return dealt
    if challenge.number >= CHALLENGE_DEALS:
        detail = ngettext(
            "A challenge has at most %(count)s deal. Please start a new one.",
            "A challenge has at most %(count)s deals. Please start a new one.",
            CHALLENGE_DEALS,
        )
        raise Refusal(detail % {"count": CHALLENGE_DEALS}, status=409)
    _spend_allowance(player_id, address)
    dealt = group.challenges.create(
        number=challenge.number + 1, deal=deal, draw=challenge.draw, redeals=challenge.redeals
    )
    _save(group)
    return dealt
