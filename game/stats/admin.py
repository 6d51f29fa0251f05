"""Staff look at one date's boards at a time, and hide entries or whole accounts."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Exists, F, OuterRef, QuerySet
from django.db.models.lookups import GreaterThan
from django.http import HttpRequest

from game.rules.errors import MalformedError
from game.rules.settings import DRAWS
from game.stats.board import first_wins
from game.stats.dates import date_or_today
from game.stats.models import Entry, HiddenEntry, Member

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin


class DateFilter(admin.SimpleListFilter):
    """There is no "All": the list then costs the same however many games are stored."""

    title = parameter_name = "date"
    template = "stats/admin_date_filter.html"

    def lookups(self, request: HttpRequest, model_admin: ModelAdmin) -> list[tuple[str, str]]:
        return [("", "")]

    def choices(self, changelist: object) -> Iterator[Any]:
        yield {"date": date_or_today(self.value()).isoformat()}

    def queryset(self, request: HttpRequest, queryset: QuerySet[Entry]) -> QuerySet[Entry]:
        try:
            day = date_or_today(self.value())
        except MalformedError as error:
            messages.error(request, error.detail)
            raise IncorrectLookupParameters from error
        wins = [win for draw in DRAWS for win in first_wins(day, draw)]
        return queryset.filter(id__in=[win.game_id for win in wins])


@admin.register(Entry)
class EntryAdmin(ModelAdmin):
    list_display = ("shown", "name", "draw", "length", "time", "hints", "daily")
    list_display_links = None
    list_filter = (DateFilter,)
    ordering = ("draw", GreaterThan(F("hints"), 0).asc(), "length", "ms")  # type: ignore[assignment]
    search_fields = ("player__user__username__anycase",)
    search_help_text = "An account's name, on the date chosen."
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    actions = ("hide", "show")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Entry]:
        hidden = HiddenEntry.objects.filter(
            member=OuterRef("player__user"), date=OuterRef("daily"), draw=OuterRef("draw")
        )
        return (
            Entry.objects.defer("log", "snapshot")
            .select_related("player__user")
            .annotate(hidden=Exists(hidden), barred=F("player__user__board_member__barred"))
        )

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> None:
        """An entry has no page of its own: its game is private, and only a replay may write it."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    @admin.display(ordering="player__user__username")
    def name(self, entry: Entry) -> str:
        return str(entry.player.user)

    @admin.display(ordering="ms")
    def time(self, entry: Entry) -> str | None:
        return "{}:{:02}".format(*divmod(entry.ms // 1000, 60)) if entry.ms else None

    @admin.display(boolean=True)
    def shown(self, entry: Any) -> bool:
        return not (entry.hidden or entry.barred)

    @admin.action(description="Hide the selected entries", permissions=["change"])
    def hide(self, request: HttpRequest, entries: QuerySet[Entry]) -> None:
        hidden, unchanged = [], []
        for entry in entries:
            if HiddenEntry.objects.get_or_create(**_place(entry))[1]:
                self.log_change(request, entry, "Hidden from the board.")
                hidden.append(entry)
            else:
                unchanged.append(entry)
        self._report(request, "Hidden", hidden, messages.SUCCESS)
        self._report(request, "Already hidden", unchanged, messages.WARNING)

    @admin.action(description="Show the selected entries again", permissions=["change"])
    def show(self, request: HttpRequest, entries: QuerySet[Any]) -> None:
        shown: list[Entry] = []
        barred: list[Entry] = []
        unchanged: list[Entry] = []
        for entry in entries:
            if was_hidden := HiddenEntry.objects.filter(**_place(entry)).delete()[0]:
                self.log_change(request, entry, "No longer hidden on this date.")
            (barred if entry.barred else shown if was_hidden else unchanged).append(entry)
        self._report(request, "Shown again", shown, messages.SUCCESS)
        self._report(request, "Not hidden, so nothing changed", unchanged, messages.WARNING)
        everywhere = "Still hidden on every date, which you can change under Members"
        self._report(request, everywhere, barred, messages.WARNING)

    def _report(self, request: HttpRequest, what: str, entries: list[Entry], level: int) -> None:
        if entries:
            self.message_user(request, f"{what}: {', '.join(map(self.name, entries))}.", level)


def _place(entry: Entry) -> dict[str, Any]:
    return {"member_id": entry.player.user_id, "date": entry.daily, "draw": entry.draw}


@admin.register(Member)
class MemberAdmin(ModelAdmin):
    """Staff may keep a name off every board, but only its owner can put it on."""

    list_display = fields = ("user", "joined", "barred")
    list_filter = ("barred",)
    list_select_related = ("user",)
    readonly_fields = ("user", "joined")
    search_fields = ("user__username__anycase",)
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[Any], dict[str, int], set[str], list[str]]:
        banned = set(Member.objects.filter(pk__in=[each.pk for each in objs]).with_bans())
        kept = " leaves the board, but stays in this list, so that what you hid stays hidden"
        names = [f"{each}{kept if each in banned else ''}" for each in objs]
        return names, {"members": len(names)}, set(), []
