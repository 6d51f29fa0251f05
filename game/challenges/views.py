"""The API under /api/challenges."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Prefetch
from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from game.challenges import actions
from game.challenges.entries import counted_log
from game.challenges.expiry import idle_groups
from game.challenges.models import Challenge, Group, Member
from game.challenges.standings import read_standings
from game.models import Game
from game.players.identity import player_id_for
from game.players.names import clean_name, skeletons
from game.players.requests import Refusal, player_post, refusing
from game.rules.deals import check_deal
from game.rules.errors import RulesError
from game.rules.settings import REDEAL_LIMITS, check_settings
from game.rules.variants import scoring_named


def _name_in(body: dict[str, Any]) -> str:
    typed = body.get("name")
    if not isinstance(typed, str) or not typed.strip():
        raise Refusal(gettext("Please give a name, so that your friends know you."))
    try:
        name = clean_name(typed)
    except ValidationError as error:
        raise Refusal(error.messages[0]) from None
    # The first call loads a large table, which must not happen while the database is locked.
    skeletons(name)
    return name


def _deal_in(body: dict[str, Any]) -> int:
    try:
        return check_deal(body.get("deal"))
    except RulesError as error:
        raise Refusal(error.detail) from None


def _address(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def _view_for(player_id: str | None, challenge: Challenge) -> dict[str, Any]:
    [standings] = read_standings([challenge])
    view: dict[str, Any] = challenge.cards() | standings.as_json()
    view |= {"previous": None, "next": None, "game": None, "removed": False}
    for shown, place in zip(view["players"], standings.places, strict=True):
        shown["own"] = place.player_id == player_id
    own = next((place for place in standings.places if place.player_id == player_id), None)
    if own is None:
        removals = challenge.group.members.filter(player_id=player_id or "", removed=True)
        return view | {"removed": removals.exists()}
    sides = {challenge.number - 1: "previous", challenge.number + 1: "next"}
    beside = challenge.group.challenges.filter(number__in=sides).values_list("number", "code")
    if own.entry.row_id:
        view["game"] = (
            Game.objects.filter(id=own.entry.row_id).values_list("uuid", flat=True).first()
        )
    return view | {sides[number]: code for number, code in beside}


@player_post
def _create(request: HttpRequest, player_id: str, body: dict[str, Any]) -> JsonResponse:
    deal = _deal_in(body)
    try:
        rules = check_settings(body.get("draw"), body.get("redeals", "missing"))
    except RulesError as error:
        raise Refusal(error.detail) from None
    if rules.redeals not in REDEAL_LIMITS or not scoring_named(body.get("scoring")).in_challenges:
        raise Refusal(gettext("A challenge cannot use the Vegas rules."))
    if not isinstance(key := body.get("key"), str | None):
        raise Refusal("key is text")
    made = actions.create(player_id, _address(request), _name_in(body), deal, rules, key)
    return JsonResponse(made.cards())


def _own_challenges(player_id: str) -> list[dict[str, Any]]:
    mine = Member.objects.filter(player_id=player_id, removed=False).values("group")
    groups = Group.objects.filter(pk__in=mine).exclude(pk__in=idle_groups().filter(pk__in=mine))
    listed = []
    for group in groups.order_by("-changed_at").prefetch_related(
        Prefetch("members", Member.objects.filter(removed=False).order_by("id")),
        Prefetch("challenges", Challenge.objects.order_by("number")),
    ):
        names = {each.player_id: each.name for each in group.members.all()}
        if (deals := list(group.challenges.all())) and player_id in names:
            about = {"name": names.pop(player_id), "others": list(names.values())}
            changed = int(group.changed_at.timestamp() * 1000)
            codes = [each.code for each in deals]
            listed.append(deals[-1].cards() | about | {"codes": codes, "changed": changed})
    return listed


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def challenges(request: HttpRequest) -> Any:
    if request.method == "POST":
        return _create(request)
    return JsonResponse({"challenges": _own_challenges(player_id_for(request) or "")})


@require_safe
@never_cache
@refusing
def challenge(request: HttpRequest, code: str) -> JsonResponse:
    return JsonResponse(_view_for(player_id_for(request), actions.find(code)))


@player_post
def join(request: HttpRequest, player_id: str, body: dict[str, Any], code: str) -> JsonResponse:
    actions.join(actions.find(code), player_id, _name_in(body))
    return JsonResponse(_view_for(player_id, actions.find(code)))


@player_post
def remove(
    request: HttpRequest, player_id: str, body: dict[str, Any], code: str, id: str
) -> JsonResponse:
    actions.remove(actions.find(code), player_id, id)
    return JsonResponse({"removed": id})


@player_post
def joining(request: HttpRequest, player_id: str, body: dict[str, Any], code: str) -> JsonResponse:
    closed = body.get("closed")
    if not isinstance(closed, bool):
        raise Refusal("closed is true or false")
    actions.set_closed(actions.find(code), player_id, closed)
    return JsonResponse({"closed": closed})


@player_post
def next_deal(
    request: HttpRequest, player_id: str, body: dict[str, Any], code: str
) -> JsonResponse:
    dealt = actions.deal_next(actions.find(code), player_id, _address(request), _deal_in(body))
    return JsonResponse(dealt.cards())


@require_safe
@never_cache
@refusing
def line(request: HttpRequest, code: str, id: str) -> JsonResponse:
    found, viewer_id = actions.find(code), player_id_for(request)
    places = read_standings([found])[0].places
    if not any(place.player_id == viewer_id and place.entry.is_over for place in places):
        detail = gettext("Finish or give up your own game in this challenge to see the others.")
        raise Refusal(detail, status=403)
    place = next((place for place in places if place.id == id), None)
    if place is None:
        raise Refusal(gettext("That player is no longer in this challenge."), status=404)
    row_id = place.entry.row_id if place.entry.is_over else None
    game = Game.objects.filter(id=row_id).first() if row_id else None
    if not game:
        raise Refusal(gettext("That player has not finished yet."), status=403)
    log = counted_log(game, place.entry.length)
    return JsonResponse(found.cards() | place.as_json() | {"log": log})
