from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from solitaire_site.staff.status import StatusCollector


@require_safe
@never_cache
def prometheus(request: HttpRequest) -> HttpResponse:
    """The token goes in a header, never in the URL, where a proxy would log it."""
    if not settings.METRICS_TOKEN:
        text = "Set SOLITAIRE_METRICS_TOKEN to turn metrics on.\n"
        return HttpResponse(text, "text/plain", status=404)
    offered = request.headers.get("Authorization", "")
    if not constant_time_compare(offered, f"Bearer {settings.METRICS_TOKEN}"):
        text = "Send the header Authorization: Bearer <SOLITAIRE_METRICS_TOKEN>.\n"
        return HttpResponse(text, "text/plain", status=401, headers={"WWW-Authenticate": "Bearer"})
    return HttpResponse(generate_latest() + generate_latest(StatusCollector()), CONTENT_TYPE_LATEST)
