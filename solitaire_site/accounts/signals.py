"""What becomes of games and sockets, whichever page, admin or command changed the account."""

from typing import Any

from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models.signals import post_save, pre_delete, pre_save
from django.dispatch import receiver
from django.http import HttpRequest

from game.live.hub import close_sockets
from game.models import Player
from game.players.adoption import adopt
from game.players.deletion import delete_player
from game.players.identity import account_player, guest_id, rotate_guest
from solitaire_site.accounts.models import User
from solitaire_site.accounts.staff_session import is_staff_session


@receiver(user_logged_in)
def adopt_guest(request: HttpRequest, user: User, **_: Any) -> None:
    if is_staff_session(request):
        return
    account = account_player(user)
    if guest := guest_id(request.COOKIES):
        adopt(guest, account.id)
    rotate_guest(request)


def _player_ids(user: User | None) -> list[str]:
    if user is None or user.pk is None:
        return []
    return list(Player.objects.filter(user=user).values_list("id", flat=True))


@receiver(user_logged_out)
def end_session_sockets(request: HttpRequest, user: User | None, **_: Any) -> None:
    # A guest can reach the sign-out view too, and must keep their games.
    if user is None or is_staff_session(request):
        return
    session_key = request.session.session_key
    # First, or a page could reconnect in the moment before Django ends the session.
    request.session.delete()
    for player_id in _player_ids(user):
        close_sockets(player_id, session_key)
    rotate_guest(request)


@receiver(pre_save, sender=User)
def note_ended_sessions(instance: User, **_: Any) -> None:
    """A new password ends every session, and so does making the account inactive."""
    stored = User.objects.filter(pk=instance.pk)
    changed = stored.exclude(password=instance.password, is_active=instance.is_active)
    instance.ends_sessions = changed.exists()


@receiver(post_save, sender=User)
def end_all_sockets(instance: User, **_: Any) -> None:
    if instance.ends_sessions:
        for player_id in _player_ids(instance):
            close_sockets(player_id)


@receiver(pre_delete, sender=User)
def delete_games(instance: User, **_: Any) -> None:
    for player_id in _player_ids(instance):
        delete_player(player_id)
