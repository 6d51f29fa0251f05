from typing import Any

from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.players.deletion import fate_of
from game.players.identity import player_id_for
from game.players.preferences import parse_values, update_preferences
from game.players.requests import player_post


@require_safe
@never_cache
def player_fate(request: HttpRequest, player_id: str) -> JsonResponse:
    return JsonResponse({"fate": fate_of(player_id, player_id_for(request))})


def _renew_session(request: HttpRequest) -> None:
    """A session's life runs from its last change, so a regular player is never signed out."""
    month = f"{timezone.now():%Y-%m}"
    if request.session.get("renewed") != month:
        request.session["renewed"] = month


@player_post
def preferences(request: HttpRequest, player_id: str, body: dict[str, Any]) -> JsonResponse:
    """A page calls this whenever it connects."""
    changes = parse_values("changes", body.get("changes", {}))
    defaults = parse_values("defaults", body.get("defaults", {}))
    if request.user.is_authenticated:
        _renew_session(request)
    return JsonResponse({"preferences": update_preferences(player_id, changes, defaults)})
