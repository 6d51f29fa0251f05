"""The lists of active deals that the page draws from, and the daily tasks."""

import json
from calendar import monthrange
from collections.abc import Iterable
from datetime import date
from itertools import pairwise

from django.db.models import F, Window
from django.db.models.functions import Random, RowNumber
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from game.rules.settings import DRAWS, OFFERED_SETTINGS
from game.rules.variants import REDEALS_BY_NAME, settings_key
from pool.models import CheckedDeal, Collection
from pool.proofs import DIFFICULTIES, REDEALS
from pool.tasks.frozen import tasks_of

SAMPLE_PER_BAND = 2


def _listing(keys: Iterable[object], rows: Iterable[tuple[int, object, str]]) -> HttpResponse:
    """Each deal is given as the gap from the one before: the pool's numbers lie close together."""
    deals: dict[object, dict[str, list[int]]] = {
        key: {band: [] for band in DIFFICULTIES} for key in keys
    }
    for deal, key, band in rows:
        deals[key][band].append(deal)
    gaps = {
        key: {band: [b - a for a, b in pairwise([0, *numbers])] for band, numbers in bands.items()}
        for key, bands in deals.items()
    }
    body = json.dumps({"version": 1, "gaps": gaps}, separators=(",", ":"))
    return HttpResponse(body, content_type="application/json")


@require_safe
@cache_control(public=True, no_cache=True)  # A deal may be retired at any moment.
def active_deals(request: HttpRequest, redeals: int = REDEALS) -> HttpResponse:
    active = CheckedDeal.objects.active().filter(redeals=redeals).order_by("deal")
    return _listing(DRAWS, active.values_list("deal", "draw", "difficulty"))


@require_safe
@cache_control(public=True, no_cache=True)
def sample(request: HttpRequest) -> HttpResponse:
    """A few deals at random, so that an opening table need not wait for the whole list."""
    active = CheckedDeal.objects.active().filter(redeals=REDEALS)
    place = Window(RowNumber(), partition_by=[F("draw"), F("difficulty")], order_by=Random())
    few = active.annotate(place=place).filter(place__lte=SAMPLE_PER_BAND)
    return _listing(DRAWS, sorted(few.values_list("deal", "draw", "difficulty")))


@require_safe
@cache_control(public=True, no_cache=True)
def coach_wins(request: HttpRequest) -> HttpResponse:
    """By settings, the active deals that the coach won."""
    played = CheckedDeal.objects.active().played_by_coach().order_by("deal")
    rows = (
        (deal, settings_key(draw, REDEALS_BY_NAME[limit]), band)
        for deal, draw, band, wins in played.values_list("deal", "draw", "difficulty", "coach_wins")
        for limit in wins.split()
    )
    return _listing((settings_key(*each) for each in OFFERED_SETTINGS), rows)


@require_safe
@cache_control(public=True, no_cache=True)
def collections(request: HttpRequest) -> HttpResponse:
    """In every language at once, so that a device keeps one copy."""
    fields = ("slug", "title", "about", "translations", "draw")
    rows = [
        {name: getattr(each, name) for name in fields} | {"deals": deals}
        for each in Collection.objects.filter(published=True)
        if (deals := each.active_deals())
    ]
    return JsonResponse({"collections": rows}, json_dumps_params={"ensure_ascii": False})


@require_safe
@cache_control(public=True, max_age=24 * 3600)
def month_of_tasks(request: HttpRequest, year: str, month: str) -> HttpResponse:
    try:
        first = date(int(year), int(month), 1)
    except ValueError:
        return JsonResponse({"detail": f"{year}-{month} is not a month"}, status=404)
    days = (first.replace(day=n + 1) for n in range(monthrange(first.year, first.month)[1]))
    tasks = {str(day): {draw: tasks_of(day, draw).as_json() for draw in DRAWS} for day in days}
    return JsonResponse({"days": tasks}, json_dumps_params={"separators": (",", ":")})
