"""Signing in at /admin/ starts a session of its own, so the browser plays on as whoever it was."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

STAFF_COOKIE = "staffsession"
_IN_USE = "solitaire.staff_session"


def is_staff_session(request: HttpRequest) -> bool:
    return _IN_USE in request.META


class StaffSessionMiddleware:
    """Shows Django's session middleware the staff's cookie in place of the player's.

    Without that cookie, staff who signed in as players reach the admin on their usual session.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        has_own = request.path.startswith("/admin/") and request.COOKIES.get(STAFF_COOKIE)
        signs_in = request.method == "POST" and request.path == "/admin/login/"
        if not (signs_in or has_own):
            return self._get_response(request)
        request.META[_IN_USE] = True
        request.COOKIES[settings.SESSION_COOKIE_NAME] = request.COOKIES.get(STAFF_COOKIE, "")
        response = self._get_response(request)
        if (cookie := response.cookies.pop(settings.SESSION_COOKIE_NAME, None)) is not None:
            cookie.set(STAFF_COOKIE, cookie.value, cookie.coded_value)
            response.cookies[STAFF_COOKIE] = cookie
        return response
