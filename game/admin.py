"""Players and games, read-only. No list counts, sorts or searches a whole table."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.contrib.auth import get_user_model
from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from game import search  # noqa: F401  (registers its lookup)
from game.models import Game, Player
from game.records.meta import META_KEYS
from game.rules.deals import MAX_DEAL
from game.rules.variants import format_redeals

MOST_ROWS_LISTED = 1000

if TYPE_CHECKING:
    _ModelAdmin = admin.ModelAdmin[Any]
    _Paginator = Paginator[Any]
else:
    _ModelAdmin = admin.ModelAdmin
    _Paginator = Paginator


class CappedPaginator(_Paginator):
    @cached_property
    def count(self) -> int:
        assert isinstance(self.object_list, QuerySet)
        return self.object_list.order_by().values("pk")[:MOST_ROWS_LISTED].count()


def _player_ids_for(term: str) -> list[str]:
    users = get_user_model().objects.named(term)
    return [term, *Player.objects.filter(user__in=users).values_list("id", flat=True)]


class ReadOnlyAdmin(_ModelAdmin):
    paginator = CappedPaginator
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    sortable_by = ()
    list_per_page = 50
    # This only turns the search box on: `matching` does the searching.
    search_fields = ["id"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def matching(self, term: str) -> Q:
        raise NotImplementedError

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        term = search_term.strip()
        return (queryset.filter(self.matching(term)) if term else queryset), False


@admin.register(Player)
class PlayerAdmin(ReadOnlyAdmin):
    list_display = ["id", "kind", "created_at", "last_seen"]
    list_select_related = ["user"]
    fields = ["id", "kind", "created_at", "last_seen", "games"]
    ordering = ["-created_at"]
    search_help_text = (
        f"A whole player id or account name. The newest {MOST_ROWS_LISTED:,} players are listed."
    )

    def matching(self, term: str) -> Q:
        return Q(id__in=_player_ids_for(term))

    @admin.display(description="account")
    def kind(self, player: Player) -> str:
        if player.user:
            return player.user.get_username()
        return "(adopted or deleted)" if player.closed else "(guest)"

    def games(self, player: Player) -> str:
        url = reverse("admin:game_game_changelist", query={"q": player.id})
        return format_html('<a href="{}">{}</a>', url, f"{player.games.count():,}")


@admin.register(Game)
class GameAdmin(ReadOnlyAdmin):
    list_display = [
        "uuid",
        "owner",
        "deal",
        "draw",
        "redeal_limit",
        "moves",
        "score",
        "won",
        "updated_at",
    ]
    fieldsets = [
        (None, {"fields": ["player", "deal", "draw", "redeal_limit", "updated_at"]}),
        ("As replayed", {"fields": ["log", "length", "moves", "score", "won", "won_at", "met"]}),
        ("As the page reported", {"fields": META_KEYS}),
    ]
    ordering = ["-id"]
    search_help_text = (
        "A whole deal number, player id or account name. "
        f"The newest {MOST_ROWS_LISTED:,} games are listed."
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return Game.objects.defer("log", "snapshot")

    def matching(self, term: str) -> Q:
        is_deal = term.isascii() and term.isdigit() and len(term) <= len(str(MAX_DEAL))
        return Q(player_id__in=_player_ids_for(term)) | (Q(deal=int(term)) if is_deal else Q())

    @admin.display(description="player")
    def owner(self, game: Game) -> str:
        url = reverse("admin:game_player_change", args=[game.player_id])
        return format_html('<a href="{}">{}…</a>', url, game.player_id[:8])

    @admin.display(description="redeals")
    def redeal_limit(self, game: Game) -> str:
        return format_redeals(game.redeals)
