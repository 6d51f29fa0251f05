from django import forms
from django.contrib import admin
from django.db import models
from django.utils import timezone

from game.translated import translated_form, translations_fieldset
from solitaire_site.models import Notice


@admin.register(Notice)
class NoticeAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = translated_form(Notice)
    formfield_overrides = {
        models.CharField: {"widget": forms.TextInput({"class": "vLargeTextField", "dir": "auto"})}
    }
    fieldsets = [(None, {"fields": ["text", "date", "until"]}), translations_fieldset(Notice)]
    list_display = ["text", "date", "until", "state"]

    def state(self, notice: Notice) -> str:
        today = timezone.localdate()
        return "Waiting" if today < notice.date else "Over" if today > notice.until else "Showing"
