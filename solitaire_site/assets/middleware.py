"""whitenoise, with each file compressed when first asked for, and sent whole."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from csp.utils import build_policy
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from whitenoise import WhiteNoise

from solitaire_site.assets.compressing import add_encodings, lacks_encodings
from solitaire_site.assets.linking import WORKERS

_HEADERS = {"Cache-Control": "max-age=31536000,immutable", "X-Content-Type-Options": "nosniff"}
_WITH_OWN_POLICY = (".svg", ".html", *WORKERS)
"""Other files run under the policy of the page that loads them."""


class StaticFilesMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self._get_response = get_response
        # With autorefresh, files are looked up on demand, so old releases cost no start-up time.
        self._folder = WhiteNoise(
            None,
            settings.STATIC_ROOT,
            settings.STATIC_URL,
            autorefresh=True,
            allow_all_origins=False,
        )
        self._policy = build_policy()

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        file = self._find(request.path_info)
        if file is None or request.method not in ("GET", "HEAD"):
            return self._get_response(request)
        path = Path(settings.STATIC_ROOT, request.path_info.removeprefix(settings.STATIC_URL))
        if lacks_encodings(path):
            add_encodings(path, settings.STATIC_CACHE_DIR)
            file = self._find(request.path_info)
        found = file.get_response(request.method, request.META)
        response = HttpResponse(status=found.status, headers=dict(found.headers) | _HEADERS)
        # A file never changes at its address, so this header would only cost bytes.
        del response["Last-Modified"]
        if request.path_info.endswith(_WITH_OWN_POLICY):
            response["Content-Security-Policy"] = self._policy
        if found.file:
            response.content = found.file.read()
            found.file.close()
        return response

    def _find(self, path: str) -> Any:
        try:
            return self._folder.find_file(path)
        except (OSError, ValueError):
            return None
