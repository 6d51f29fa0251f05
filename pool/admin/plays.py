"""How players have fared with each entry."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.db.models import F, FloatField, Func, IntegerField, OuterRef, QuerySet, Subquery
from django.http import HttpRequest

from game.models import Game
from game.records.modes import counting_for
from pool.models import CheckedDeal


def with_plays(entries: QuerySet[CheckedDeal]) -> QuerySet[CheckedDeal]:
    """Adds `play_count`, `win_count` and `share_won`, at any redeals, of games in the statistics.

    They are counted from Game's index alone, and only for the rows shown unless they are sorted by.
    """
    games = Game.objects.filter(
        counting_for("statistics"), deal=OuterRef("deal"), draw=OuterRef("draw")
    )
    count = Func("deal", function="COUNT", output_field=IntegerField())
    # A filter on wins could lead the database to the index of all wins.
    wins = Func(
        "won", template="COUNT(NULLIF(%(expressions)s, false))", output_field=IntegerField()
    )
    share = Func("won", template="AVG(CAST(%(expressions)s AS integer))", output_field=FloatField())
    return entries.annotate(
        share_won=Subquery(games.order_by().values(n=share)),
        play_count=Subquery(games.order_by().values(n=count)),
        win_count=Subquery(games.order_by().values(n=wins)),
    )


class PlaysFilter(admin.SimpleListFilter):
    """A share of two or three plays says little about a deal's grade."""

    title = parameter_name = "plays"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(str(least), f"{least} or more") for least in (1, 10, 100)]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        least = self.value()
        is_offered = least in dict(self.lookup_choices)
        return queryset.filter(play_count__gte=least) if is_offered else queryset


class UnplayedLast(ChangeList):
    """A deal that nobody has played has no share, and is last in either direction."""

    def get_ordering(self, request: HttpRequest, queryset: QuerySet[Any]) -> list[Any]:
        share = F("share_won")
        ways = {"share_won": share.asc(nulls_last=True), "-share_won": share.desc(nulls_last=True)}
        ordering: list[Any] = super().get_ordering(request, queryset)
        return [ways.get(each, each) for each in ordering]
