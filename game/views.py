from datetime import timedelta
from uuid import UUID

from django.http import HttpRequest, JsonResponse
from django.middleware.csrf import get_token
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.models import Epoch, Game, Player
from game.players.adoption import resume_stalled_adoptions
from game.players.identity import guest_id, player_for, player_id_for, renew_guest, rotate_guest
from game.records.cursor import Cursor, changed_after
from game.store.health import is_healthy


def _note_visit(player: Player) -> None:
    now = timezone.now()
    if now - player.last_seen > timedelta(days=1):
        Player.objects.filter(id=player.id).update(last_seen=now)


@require_safe
@never_cache
def me(request: HttpRequest) -> JsonResponse:
    guest = guest_id(request.COOKIES)
    if guest is None or Player.objects.filter(id=guest, closed=True).exists():
        rotate_guest(request)
    else:
        renew_guest(request)
    get_token(request)
    if player := player_for(request):
        _note_visit(player)
        if player.user_id:
            resume_stalled_adoptions(player.id)
    return JsonResponse(
        {
            "player": player.id if player else guest_id(request.COOKIES),
            "name": request.user.get_username() or None,
            "epoch": Epoch.current(),
        }
    )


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
    scope = f"{player_id}.{Epoch.current()}"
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
