from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from game.players.identity import player_id_for
from game.players.requests import Refusal, parse_body, refusing
from game.rules.errors import MalformedError
from game.rules.variants import parse_draw
from game.stats.board import Win, read_board
from game.stats.dates import date_or_today
from game.stats.models import Member
from game.stats.results import results_of
from game.stats.streak import days_won, streaks
from game.stats.summary import statistics


@require_safe
@never_cache
@refusing
def own_statistics(request: HttpRequest) -> JsonResponse:
    try:
        today = date_or_today(request.GET.get("today"))
    except MalformedError as error:
        raise Refusal(error.detail) from None
    games = results_of(player_id_for(request) or "")
    return JsonResponse(
        {
            "statistics": statistics(games),
            "streak": streaks(games, today),
            "days_won": days_won(games),
        }
    )


def _entry(rank: int, win: Win, viewer_id: object) -> dict[str, object]:
    return {
        "rank": rank,
        "name": win.name,
        "length": win.length,
        "ms": win.ms or None,
        "hinted": win.hints > 0,
        "redeals": win.redeals,
        "own": win.user_id == viewer_id,
    }


@require_safe
@never_cache
@refusing
def board(request: HttpRequest) -> JsonResponse:
    try:
        day = date_or_today(request.GET.get("date"))
        draw = parse_draw(request.GET.get("draw", "1"))
    except MalformedError as error:
        raise Refusal(error.detail) from None
    viewer_id = request.user.pk
    places, total, is_own_hidden = read_board(day, draw, viewer_id)
    entries = [_entry(rank, win, viewer_id) for rank, win in places]
    viewer = None
    if request.user.is_authenticated:
        viewer = {
            "name": request.user.get_username(),
            "joined": Member.objects.filter(pk=viewer_id, joined=True).exists(),
            "hidden": is_own_hidden,
        }
    return JsonResponse({"entries": entries, "total": total, "viewer": viewer})


@require_POST
@never_cache
@refusing
def membership(request: HttpRequest) -> JsonResponse:
    if not request.user.is_authenticated:
        raise Refusal(_("Sign in to appear on the board."), status=403)
    joined = parse_body(request).get("joined")
    if not isinstance(joined, bool):
        raise Refusal('the body is {"joined": true} or {"joined": false}')
    Member.objects.update_or_create(user=request.user, defaults={"joined": joined})
    return JsonResponse({"joined": joined})
