from uuid import UUID

from django.http import HttpRequest, JsonResponse
from django.middleware.csrf import get_token
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.models import Game, Player
from game.players.adoption import resume_stalled_adoptions
from game.players.identity import guest_id, player_id_for, renew_guest, rotate_guest
from game.players.standing import standing_of
from game.records.cursor import Cursor, changed_after
from game.store.health import is_healthy


@require_safe
@never_cache
def me(request: HttpRequest) -> JsonResponse:
    guest = guest_id(request.COOKIES)
    standing = standing_of(guest or "")
    if guest is None or standing.closed:
        rotate_guest(request)
    else:
        renew_guest(request)
    get_token(request)
    player_id = player_id_for(request)
    assert player_id
    if player_id != guest:
        standing = standing_of(player_id)
    if standing.is_long_unseen:
        Player.objects.filter(id=player_id).update(last_seen=timezone.now())
    if request.user.is_authenticated:
        resume_stalled_adoptions(player_id)
    name = request.user.get_username() or None
    return JsonResponse({"player": player_id, "name": name, "epoch": standing.epoch})


@require_safe
@never_cache
def game(request: HttpRequest, uuid: UUID) -> JsonResponse:
    found = Game.objects.filter(player_id=player_id_for(request) or "", uuid=uuid).first()
    if found is None:
        return JsonResponse({"detail": "you have no game with that id"}, status=404)
    return JsonResponse(found.as_record())


@require_safe
@never_cache
def games(request: HttpRequest) -> JsonResponse:
    since = request.GET.get("since", "")
    cursor = Cursor.parse(since)
    if cursor is None and since not in ("", "0"):
        return JsonResponse({"detail": "since is not a cursor from this API"}, status=400)
    player_id = player_id_for(request)
    if player_id is None:
        return JsonResponse({"player": None, "games": [], "cursor": "", "more": False})
    # Another player's cursor, or one from before a restore, starts again from the beginning.
    scope = f"{player_id}.{standing_of(player_id).epoch}"
    if cursor is None or cursor.scope != scope:
        cursor = Cursor(scope)
    page, cursor, more = changed_after(player_id, cursor)
    return JsonResponse(
        {
            "player": player_id,
            "games": [each.as_record() for each in page],
            "cursor": str(cursor),
            "more": more,
        }
    )


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    if not is_healthy():
        return JsonResponse({"status": "the database cannot store moves"}, status=503)
    return JsonResponse({"status": "ok"})
