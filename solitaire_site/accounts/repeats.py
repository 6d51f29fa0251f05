"""A form that is sent twice has the effect and the answer of one.

A browser's forms take turns, so a view need only recognise the repeat of one that has finished.
The browser is known by its CSRF cookie, which stays the same when the first reply is lost.
"""

import time
from collections.abc import Callable
from urllib.parse import urlencode

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.core.cache import cache
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views import csrf

from game.players.identity import fingerprint
from solitaire_site.accounts.models import User

_TURN_SECONDS = 30
_ASK_AGAIN_SECONDS = 0.05


def browser_of(request: HttpRequest) -> str | None:
    secret = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    return fingerprint(f"browser {secret}") if secret else None


class TakeTurnsMiddleware:
    """Outside the session's middleware, so that a turn lasts until its session is saved."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        is_form = "/accounts/" in request.path or request.path == "/api/delete"
        if not (request.method == "POST" and is_form and (browser := browser_of(request))):
            return self._get_response(request)
        key, give_up_at = f"turn.{browser}", time.monotonic() + _TURN_SECONDS
        while not cache.add(key, True, _TURN_SECONDS) and time.monotonic() < give_up_at:
            time.sleep(_ASK_AGAIN_SECONDS)
        try:
            return self._get_response(request)
        finally:
            cache.delete(key)


def account_with_this_password(request: HttpRequest) -> User | None:
    """The account to which this browser has already given the new password that it now posts."""
    browser, password = browser_of(request), request.POST.get("password1")
    if not (browser and password and password == request.POST.get("password2")):
        return None
    for user in User.objects.filter(password_set_from=browser, is_active=True):
        try:
            # Under the same limit on guesses as signing in.
            found = get_adapter().authenticate(request, username=user.username, password=password)
        except ValidationError:
            continue
        if isinstance(found, User) and found == user:
            return found
    return None


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Signing in changes the token, which puts that form's repeat out of date."""
    if request.user.is_authenticated and request.path.endswith(("/login/", "/signup/")):
        onward = request.POST.get("next") or request.GET.get("next")
        return redirect(request.path + (f"?{urlencode({'next': onward})}" if onward else ""))
    return csrf.csrf_failure(request, reason)
