"""JSON requests that change what one player has."""

import json
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from game.players.identity import player_id_for


class Refusal(Exception):
    """Its message is shown to the player."""

    def __init__(self, detail: str, status: int = 400, code: str | None = None) -> None:
        super().__init__(detail)
        self.status = status
        self.body = {"detail": detail} | ({"code": code} if code else {})


def parse_body(request: HttpRequest) -> dict[str, Any]:
    try:
        body = json.loads(request.body)
        # JSON can spell half a character, which no hasher or database takes.
        json.dumps(body, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise Refusal(_("The request is not a JSON object."))
    return body


def out_of_date() -> Refusal:
    return Refusal(_("This page is out of date. Please reload it."), status=409)


def refusing(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Answers a Refusal as `{"detail"}`, with its `code` if it has one."""

    @wraps(view)
    def answer(request: HttpRequest, **path_parts: str) -> HttpResponse:
        try:
            return view(request, **path_parts)
        except Refusal as refusal:
            return JsonResponse(refusal.body, status=refusal.status)

    return answer


def player_post(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """The body names its `player`, so a page left open cannot act on whoever signed in since.

    The view gets the request, the player's id, the body and the parts of the path.
    """

    @require_POST
    @refusing
    @wraps(view)
    def checked(request: HttpRequest, **path_parts: str) -> HttpResponse:
        body = parse_body(request)
        player_id = player_id_for(request)
        if player_id is None or body.get("player") != player_id:
            raise out_of_date()
        return view(request, player_id, body, **path_parts)

    return checked
