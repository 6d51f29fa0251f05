"""Who is playing: an account by its session, otherwise a guest by a random cookie."""

import hashlib
import re
import secrets
from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

from game.models import Player

GUEST_COOKIE = "guest"
_COOKIE_SECONDS = 400 * 24 * 3600  # The most that browsers allow; every visit renews it.
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")
_TOKEN_TO_SET = "solitaire.guest_token"


def fingerprint(text: str) -> str:
    """Names a secret without giving it away, so neither database nor Redis holds a token."""
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def guest_id(cookies: Mapping[str, str]) -> str | None:
    token = cookies.get(GUEST_COOKIE, "")
    return fingerprint(f"guest {token}") if _TOKEN.fullmatch(token) else None


def account_player(user: Any) -> Player:
    """Created on first use, with an id that comes out the same after a restore."""
    player_id = fingerprint(f"account {user.pk} {int(user.date_joined.timestamp())}")
    return Player.objects.get_or_create(user=user, defaults={"id": player_id})[0]


def player_id_for(request: HttpRequest) -> str | None:
    """Writes no row for a guest. None without a cookie."""
    if request.user.is_authenticated:
        return account_player(request.user).id
    return guest_id(request.COOKIES)


def rotate_guest(request: HttpRequest) -> None:
    """From here on, the request and its browser are a new guest."""
    request.COOKIES[GUEST_COOKIE] = secrets.token_urlsafe(32)
    renew_guest(request)


def renew_guest(request: HttpRequest) -> None:
    request.META[_TOKEN_TO_SET] = request.COOKIES[GUEST_COOKIE]


class GuestCookieMiddleware(MiddlewareMixin):
    """Sets the cookie for code that has no response in hand, such as a sign-in signal."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if token := request.META.get(_TOKEN_TO_SET):
            response.set_cookie(
                GUEST_COOKIE,
                token,
                max_age=_COOKIE_SECONDS,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response
