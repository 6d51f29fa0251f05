"""Browsing, retiring and adding checked deals."""

import re
from contextlib import suppress
from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q, QuerySet
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.html import format_html

from game.rules.notation import split_log
from game.rules.position import Position, deal_position
from game.rules.settings import Settings
from pool import jobs
from pool.admin import overview, pictures
from pool.admin.coach import CoachFilter, wins_in_words
from pool.admin.collections import add_to_collection
from pool.admin.forms import AddDealsForm, CheckedDealForm, TopUpForm, pool_choice
from pool.admin.jobs import start_and_show
from pool.admin.plays import PlaysFilter, UnplayedLast, with_plays
from pool.cells import CellError, parse_deal, tidy
from pool.export import export_csv
from pool.models import CheckedDeal, Collection, Job
from pool.proofs import POOLS, UnprovedError, check_line
from pool.spreadsheet import MAX_NOTE_LENGTH

Entries = QuerySet[CheckedDeal]
_FAULTS_SHOWN = 10


def _opening(entry: CheckedDeal) -> Position:
    return deal_position(entry.deal, Settings(entry.draw, entry.redeals))


def _deals_named(search: str) -> list[int]:
    """One number however it is grouped, a pasted link to a deal, or several plain numbers."""
    plain = [int(number) for number in re.findall(r"\b[0-9]{1,12}\b", search)[:500]]
    with suppress(CellError):
        # "101 202 303" may be either.
        return [parse_deal(search), *(plain if " " in search else [])]
    return plain


def _notes_with(search: str) -> Q:
    """Every word, in any order; words in quotation marks stay together."""
    terms = re.findall(r'["“]([^"“”]+)["”]|([^\s,;]+)', search)[:MAX_NOTE_LENGTH]
    tests = [Q(note__anycase=phrase or word) for phrase, word in terms]
    return Q(*tests) if tests else Q(note__contains=search)


def _deals(count: int) -> str:
    return f"{count:,} deal{'s' * (count != 1)}"


@transaction.atomic
def _collect(_: object, request: HttpRequest, entries: Entries, pk: int) -> HttpResponse:
    return redirect("admin:pool_collection_change", add_to_collection(request, pk, entries).pk)


@admin.register(CheckedDeal)
class CheckedDealAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = CheckedDealForm
    list_display = [
        "deal",
        "cards",
        "pool",
        "difficulty",
        "coach_won",
        "state",
        "plays",
        "share_won",
    ]
    list_filter = ["status", "draw", "redeals", "difficulty", CoachFilter, PlaysFilter, "origin"]
    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER  # The overview has the counts.
    ordering = ["deal", "draw"]
    search_fields = ["note"]
    search_help_text = "Deal numbers, a link to a deal, or words from a note."
    actions = ["retire", "restore", "export"]
    readonly_fields = ["difficulty", "coach_won", "plays", "wins", "origin", "added_at"]
    fields = ["status", "note", "difficulty", "coach_won", "plays", "wins", "origin", "added_at"]

    class Media:
        css = {"all": ["pages/admin/admin.css"]}

    def get_queryset(self, request: HttpRequest) -> Entries:
        return with_plays(super().get_queryset(request))

    def get_search_results(
        self, request: HttpRequest, queryset: Entries, search_term: str
    ) -> tuple[Entries, bool]:
        if not (search := tidy(search_term)):
            return queryset, False
        return queryset.filter(Q(deal__in=_deals_named(search)) | _notes_with(search)), False

    def has_delete_permission(self, request: HttpRequest, obj: CheckedDeal | None = None) -> bool:
        return False

    @admin.display(description="Face-up cards, note")
    def cards(self, entry: CheckedDeal) -> str:
        return format_html("{}{}", pictures.thumbnail(_opening(entry)), entry.note)

    @admin.display(description="Draw", ordering="draw")
    def pool(self, entry: CheckedDeal) -> str:
        return POOLS[Settings(entry.draw, entry.redeals)]

    @admin.display(description="Coach won")
    def coach_won(self, entry: CheckedDeal) -> str:
        return wins_in_words(entry)

    @admin.display(description="Status", ordering="status")
    def state(self, entry: CheckedDeal) -> str:
        return format_html('<span class="pill {}">{}</span>', entry.status, entry.status.title())

    @admin.display(ordering="play_count")
    def plays(self, entry: Any) -> int:
        return int(entry.play_count)

    def wins(self, entry: Any) -> int:
        return int(entry.win_count)

    @admin.display(description="Won", ordering="share_won")
    def share_won(self, entry: Any) -> str:
        return f"{entry.share_won:.0%} ({entry.win_count:,})" if entry.play_count else "–"

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        actions: dict[str, Any] = super().get_actions(request)
        if actions and request.user.has_perm("pool.change_collection"):
            for each in Collection.objects.all():
                # Django formats the label with %.
                label = f"Add to “{each}” (turn {each.draw})".replace("%", "%%")
                name = f"collect-{each.pk}"
                actions[name] = (partial(_collect, pk=each.pk), name, label)
        return actions

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> Any:
        return UnplayedLast

    def _set_status(self, request: HttpRequest, entries: list[CheckedDeal], status: str) -> None:
        assert request.user.pk
        for start in range(0, len(entries), 500):
            batch = entries[start : start + 500]
            CheckedDeal.objects.filter(pk__in=[entry.pk for entry in batch]).update(status=status)
            LogEntry.objects.log_actions(request.user.pk, batch, CHANGE, f"Made {status}.")

    @admin.action(description="Retire selected deals", permissions=["change"])
    def retire(self, request: HttpRequest, queryset: Entries) -> None:
        entries = _without_counts(queryset.filter(status=CheckedDeal.Status.ACTIVE))
        self._set_status(request, entries, CheckedDeal.Status.RETIRED)
        if entries:
            self.message_user(
                request, f"Retired {_deals(len(entries))}. Games in progress carry on."
            )
        else:
            self.message_user(request, "Nothing changed: already retired.", messages.WARNING)

    @admin.action(description="Restore selected deals", permissions=["change"])
    def restore(self, request: HttpRequest, queryset: Entries) -> None:
        proved, faults = [], []
        for entry in _without_counts(queryset.filter(status=CheckedDeal.Status.RETIRED)):
            try:
                check_line(entry.deal, entry.draw, entry.line, entry.redeals)
                proved.append(entry)
            except UnprovedError as error:
                faults.append(f"{entry} stays retired: {error}.")
        self._set_status(request, proved, CheckedDeal.Status.ACTIVE)
        if proved:
            self.message_user(request, f"Restored {_deals(len(proved))}.")
        elif not faults:
            self.message_user(request, "Nothing changed: already active.", messages.WARNING)
        if len(faults) > _FAULTS_SHOWN:
            faults[_FAULTS_SHOWN:] = [f"And {len(faults) - _FAULTS_SHOWN:,} more: run pool_verify."]
        for fault in faults:
            self.message_user(request, fault, messages.ERROR)

    @admin.action(description="Export selected deals as CSV", permissions=["view"])
    def export(self, request: HttpRequest, queryset: Entries) -> HttpResponse:
        # Without the byte-order mark, Excel garbles a note's accents.
        return HttpResponse(
            export_csv(queryset).encode("utf-8-sig"),
            content_type="text/csv; charset=utf-8",
            headers={"Content-Disposition": 'attachment; filename="pool.csv"'},
        )

    def get_urls(self) -> list[URLPattern]:
        top_up = self.admin_site.admin_view(self.top_up_view)
        return [path("top-up/", top_up, name="pool_checkeddeal_top_up"), *super().get_urls()]

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        Job.objects.fail_silent_ones()
        context = {
            "title": "Checked deals",
            # Beside it and the filters, a laptop has no room for the last columns.
            "is_nav_sidebar_enabled": False,
            "adding_job": _job_numbered(request.GET.get("job", "")),
            "overview_headings": overview.HEADINGS,
            "overview": overview.overview(),
            "running_jobs": Job.objects.running().defer("sheet", "report"),
        }
        return super().changelist_view(request, context | (extra_context or {}))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        entry = context["original"]
        context |= {
            "title": str(entry),
            "subtitle": None,
            "show_save_and_add_another": False,
            "columns_picture": pictures.columns_picture(_opening(entry)),
            "stock_picture": pictures.stock_picture(_opening(entry)),
            "line_length": len(split_log(entry.line)),
        }
        return super().render_change_form(request, context, *args, **kwargs)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """Nobody types in a line: a job proves each deal before it is stored."""
        if not self.has_add_permission(request):
            raise PermissionDenied
        if request.method == "POST":
            form = AddDealsForm(request.POST, request.FILES)
        elif draft := _job_numbered(request.GET.get("draft", "")):
            form = AddDealsForm(
                initial={
                    "numbers": draft.sheet if draft.is_typed else "",
                    "draw": pool_choice(draft),
                }
            )
        else:
            form = AddDealsForm()
        if form.is_valid():
            jobs.save_draft(job := form.job())
            return redirect("admin:pool_job_change", job.pk)
        about = "You will see how your list was read before anything is added."
        return self._form_page(
            request, form, title="Add deals", about=about, submit="Check the list"
        )

    def top_up_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = TopUpForm(request.POST if request.method == "POST" else None)
        if form.is_valid():
            try:
                return start_and_show(request, form.job())
            except jobs.BusyError as error:
                form.add_error(None, str(error))
        about = (
            "The solver looks for new deals in the background. You can leave the page meanwhile."
        )
        return self._form_page(request, form, title="Top up", about=about, submit="Top up")

    def _form_page(self, request: HttpRequest, form: Form, **words: str) -> HttpResponse:
        context = self.admin_site.each_context(request) | {"opts": self.opts, "form": form, **words}
        return TemplateResponse(request, "admin/pool/job_form.html", context)


def _job_numbered(text: str) -> Job | None:
    return Job.objects.filter(pk=text).first() if re.fullmatch(r"[0-9]{1,18}", text) else None


def _without_counts(entries: Entries) -> list[CheckedDeal]:
    return list(CheckedDeal.objects.filter(pk__in=entries.values("pk")))
