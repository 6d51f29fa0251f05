"""Staff can find a challenge by its link, its code or a player's name, and delete it."""

import re
from typing import Any

from django.contrib import admin
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from game.challenges.members import announce_change
from game.challenges.models import Group


@admin.register(Group)
class GroupAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ("__str__", "players", "deals", "closed", "changed_at")
    fields = readonly_fields = ("players", "codes", "closed", "changed_at")
    search_fields = ("challenges__code__exact", "members__name__anycase")
    search_help_text = "Paste a challenge’s link or code, or type a player’s name."
    ordering = ("-changed_at",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Group]:
        return super().get_queryset(request).prefetch_related("members", "challenges")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Group], search_term: str
    ) -> tuple[QuerySet[Group], bool]:
        link = re.search(r"/c/(\w+)", search_term)
        return super().get_search_results(request, queryset, link[1] if link else search_term)

    def players(self, group: Group) -> str:
        return ", ".join(sorted(each.name for each in group.members.all() if not each.removed))

    def deals(self, group: Group) -> int:
        return len(group.challenges.all())

    def codes(self, group: Group) -> str:
        return ", ".join(each.code for each in group.challenges.all())

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def delete_model(self, request: HttpRequest, obj: Group) -> None:
        self.delete_queryset(request, Group.objects.filter(pk=obj.pk))

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Group]) -> None:
        ids = list(queryset.values_list("pk", flat=True))
        announce_change(ids)
        Group.objects.filter(pk__in=ids).delete()
