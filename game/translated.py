"""Words that staff write for players, with whichever translations they care to give."""

import copy
from typing import Any, ClassVar

from django import forms
from django.conf import settings
from django.db import models

_OTHER_LANGUAGES = [pair for pair in settings.LANGUAGES if pair[0] != settings.LANGUAGE_CODE]


class Translated(models.Model):
    TRANSLATED: ClassVar[tuple[str, ...]]
    """The fields that players read."""

    translations = models.JSONField(default=dict, editable=False)
    """By language, then by field."""

    class Meta:
        abstract = True

    def words_in(self, language: str) -> dict[str, str]:
        own = {name: getattr(self, name) for name in self.TRANSLATED}
        return own | dict(self.translations.get(language, {}))


def _field_names(model: type[Translated]) -> dict[str, tuple[str, str, str]]:
    return {
        f"{name}_{code}": (name, code, language)
        for code, language in _OTHER_LANGUAGES
        for name in model.TRANSLATED
    }


def translations_fieldset(model: type[Translated]) -> Any:
    about = "A player whose language is left blank here sees the words above."
    fields = list(_field_names(model))
    return "Translations", {"classes": ["collapse"], "description": about, "fields": fields}


class _TranslatedForm(forms.ModelForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for key, (name, code, _) in _field_names(type(self.instance)).items():
            self.initial[key] = self.instance.translations.get(code, {}).get(name, "")

    def save(self, commit: bool = True) -> Any:
        translations = self.instance.translations = {}
        for key, (name, code, _) in _field_names(type(self.instance)).items():
            if text := self.cleaned_data[key]:
                translations.setdefault(code, {})[name] = text
        return super().save(commit)


def translated_form(model: type[Translated]) -> Any:
    """A form with a box for each translation, held to the same limits as the original."""
    originals = forms.fields_for_model(model, model.TRANSLATED)
    boxes = {}
    for key, (name, code, language) in _field_names(model).items():
        box = boxes[key] = copy.deepcopy(originals[name])
        box.required, box.help_text, box.label = False, "", f"{box.label}, {language}"
        box.validators = list(model._meta.get_field(name).validators)  # type: ignore[union-attr]
        box.widget.attrs |= {"lang": code, "dir": "auto", "class": "vLargeTextField"}
    return type("TranslatedForm", (_TranslatedForm,), boxes)
