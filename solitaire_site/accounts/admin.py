from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.forms import UserChangeForm
from django.db.models import QuerySet
from django.http import HttpRequest

from game.models import Game
from solitaire_site.accounts.models import User


class AccountChangeForm(UserChangeForm):  # type: ignore[type-arg]
    class Meta:
        # Django's own name field would normalise an old name, and so change it unasked.
        field_classes = {"username": forms.CharField}


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin):  # type: ignore[type-arg]
    list_display = ["username", "email", "date_joined", "is_active", "is_staff"]
    search_fields = ["username__anycase", "email__anycase"]
    show_full_result_count = False
    form = AccountChangeForm

    def get_deleted_objects(
        self, objs: QuerySet[User] | Sequence[User], request: HttpRequest
    ) -> tuple[list[Any], dict[str, int], set[str], list[str]]:
        """Games go with their account, though staff cannot delete one; and there may be 20,000."""
        counts = {"users": len(objs), "games": Game.objects.filter(player__user__in=objs).count()}
        return [str(user) for user in objs], counts, set(), []
