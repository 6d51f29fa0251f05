"""How players have fared with each entry."""

from django.db.models import Func, IntegerField, OuterRef, QuerySet, Subquery

from game.models import Game
from game.records.modes import counting_for
from pool.models import CheckedDeal


def with_plays(entries: QuerySet[CheckedDeal]) -> QuerySet[CheckedDeal]:
    """Adds `play_count` and `win_count`, at any redeals, of games that count for statistics.

    As subqueries they are counted only for the rows shown, and from Game's index alone.
    """
    games = Game.objects.filter(
        counting_for("statistics"), deal=OuterRef("deal"), draw=OuterRef("draw")
    )
    count = Func("deal", function="COUNT", output_field=IntegerField())
    return entries.annotate(
        play_count=Subquery(games.order_by().values(n=count)),
        win_count=Subquery(games.filter(won=True).order_by().values(n=count)),
    )
