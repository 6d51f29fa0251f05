"""whitenoise for ASGI: its own middleware is synchronous, and streams from a thread."""

from collections.abc import Awaitable, Callable
from typing import Any

from asgiref.sync import markcoroutinefunction
from csp.utils import build_policy
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from whitenoise import WhiteNoise


class StaticFilesMiddleware:
    async_capable = True
    sync_capable = False

    def __init__(self, get_response: Callable[[HttpRequest], Awaitable[HttpResponseBase]]) -> None:
        markcoroutinefunction(self)
        self._get_response = get_response
        # With autorefresh, files are looked up on demand, so old releases cost no start-up time.
        self._folder = WhiteNoise(
            None,
            settings.STATIC_ROOT,
            settings.STATIC_URL,
            autorefresh=True,
            allow_all_origins=False,
            immutable_file_test=lambda path, url: True,
        )
        # A worker obeys the policy sent with its own script, not the page's.
        self._headers = {
            "Content-Security-Policy": build_policy(),
            "X-Content-Type-Options": "nosniff",
        }

    async def __call__(self, request: HttpRequest) -> HttpResponseBase:
        file = self._find(request.path_info)
        if file is None:
            return await self._get_response(request)
        found = file.get_response(request.method, request.META)
        response = HttpResponse(status=found.status, headers=self._headers | dict(found.headers))
        if found.file:
            response.content = found.file.read()
            found.file.close()
        return response

    def _find(self, path: str) -> Any:
        try:
            return self._folder.find_file(path)
        except (OSError, ValueError):
            return None
