"""A database that is locked, full, damaged or away gets a 503 and one line in the log."""

import logging
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _

from game.store.health import note_if_outage

logger = logging.getLogger(__name__)


class DatabaseOutageMiddleware:
    """Innermost, so that it is the first to hear of a view's error."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self._get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not note_if_outage(error):
            return None
        logger.error("The database failed a request: %s", error)
        text = _("The site cannot reach its database just now. Please try again in a moment.")
        headers = {"Retry-After": "5", "Cache-Control": "no-store"}
        if request.path.startswith("/api/"):
            return JsonResponse({"detail": text}, status=503, headers=headers)
        return HttpResponse(text, "text/plain; charset=utf-8", status=503, headers=headers)
