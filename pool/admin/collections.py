"""Making, ordering and publishing collections."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join

from game.rules.position import deal_position
from game.rules.settings import Settings
from game.translated import translated_form, translations_fieldset
from pool.admin import pictures
from pool.models import MOST_IN_A_COLLECTION, CheckedDeal, Collection
from pool.proofs import REDEALS
from pool.shipped import read_collections
from pool.spoilers import spoiler_warning
from pool.spreadsheet import BadRow, SpreadsheetError, read_typed


class DealsField(forms.CharField):
    widget = forms.Textarea({"rows": 10, "cols": 30})

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(map(str, value)) if isinstance(value, list) else value

    def has_changed(self, initial: Any, data: Any) -> bool:
        return list(map(str, initial or [])) != (data or "").split()

    def clean(self, value: Any) -> list[int]:
        if not (typed := super().clean(value)):
            return []
        try:
            rows = read_typed(typed).rows
        except SpreadsheetError as error:
            raise forms.ValidationError(f"This cannot be read: {error}.") from error
        if causes := [f"{row.cause}." for row in rows if isinstance(row, BadRow)]:
            raise forms.ValidationError(causes[:10])
        return [row.deal for row in rows if not isinstance(row, BadRow)]


class CollectionForm(translated_form(Collection)):  # type: ignore[misc]
    deals = DealsField(
        required=False,
        help_text=f"Up to {MOST_IN_A_COLLECTION} numbers or links, one a line, in the order of "
        "play. You can also tick deals in the pool’s list, and choose “Add to”.",
    )


def warn_of_spoilers(request: HttpRequest, deals: list[int]) -> None:
    for warning in filter(None, map(spoiler_warning, deals)):
        messages.warning(request, warning)


@admin.register(Collection)
class CollectionAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = CollectionForm
    fieldsets = [
        (None, {"fields": ["title", "slug", "about", "published", "place"]}),
        ("Deals", {"fields": ["draw", "deals", "in_order"]}),
        translations_fieldset(Collection),
    ]
    list_display = ["title", "draw", "active_deals", "published", "place"]
    search_fields = ["title__anycase"]

    class Media:
        css = {"all": ["pages/admin/admin.css"]}
        js = ["pages/admin/ordering.js"]

    def get_readonly_fields(self, request: HttpRequest, obj: Collection | None = None) -> list[str]:
        return ["in_order", "slug"] if obj else ["in_order"]

    def get_prepopulated_fields(self, request: HttpRequest, obj: Collection | None = None) -> Any:
        return {} if obj else {"slug": ["title"]}

    def has_delete_permission(self, request: HttpRequest, obj: Collection | None = None) -> bool:
        """A shipped one would be loaded again at the next start, so it is only unpublished."""
        is_shipped = obj is not None and any(obj.slug == row["slug"] for row in read_collections())
        return not is_shipped and super().has_delete_permission(request, obj)

    def save_model(self, request: HttpRequest, obj: Collection, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        warn_of_spoilers(request, obj.deals)

    def active_deals(self, collection: Collection) -> int:
        return len(collection.active_deals())

    @admin.display(description="In order")
    def in_order(self, collection: Collection) -> str:
        if not collection.pk or not (entries := collection.entries()):
            return "Save some deals to see their cards here."
        rows = (
            (
                entry.deal,
                pictures.thumbnail(deal_position(entry.deal, Settings(entry.draw, REDEALS))),
                entry.pk,
                entry.difficulty if entry.status == "active" else "retired, so left out",
            )
            for entry in entries
        )
        row = '<li data-deal="{0}">{1}<span><a href="/admin/pool/checkeddeal/{2}/change/">{0}</a>, {3}</span></li>'  # noqa: E501
        return format_html('<ol id="in-order">{}</ol>', format_html_join("", row, rows))


def add_to_collection(request: HttpRequest, pk: int, entries: QuerySet[CheckedDeal]) -> Collection:
    """Puts those that fit at its end, and says what it did."""
    collection = Collection.objects.select_for_update().get(pk=pk)
    fitting = entries.filter(draw=collection.draw, redeals=REDEALS, status="active")
    new = list(fitting.exclude(deal__in=collection.deals).values_list("deal", flat=True))
    if len(collection.deals) + len(new) > MOST_IN_A_COLLECTION:
        text = f"Nothing was added: a collection holds at most {MOST_IN_A_COLLECTION} deals."
        messages.error(request, text)
        return collection
    collection.deals += new
    collection.save(update_fields=["deals"])
    if new:
        messages.success(request, f"Added {len(new)} to “{collection}”.")
    if left_out := entries.count() - len(new):
        messages.warning(
            request,
            f"Left out {left_out:,}: there already, retired, or not in the pool of turn "
            f"{collection.draw}.",
        )
    warn_of_spoilers(request, new)
    return collection
