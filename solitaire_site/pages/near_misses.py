"""An address as people type it, or as chat and mail programs leave it, leads to its page."""

import re

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import is_valid_path
from django.utils import translation
from django.views.defaults import page_not_found

from solitaire_site.languages.addresses import in_language
from solitaire_site.languages.table import LANGUAGES

_LANGUAGE_TAG = re.compile(r"/([a-z]{2})([-_][a-z]{2})?(?=/)")
_LANGUAGES_BY_BASE = {code[:2]: code for code in LANGUAGES}
_UP_TO_LAST_WORD = re.compile(r".*[a-z0-9]")


def _intended(path: str) -> str | None:
    """In lower case, without a sentence's punctuation after it, and under our language code."""
    words = _UP_TO_LAST_WORD.match(path.lower())
    tidy = f"{words[0] if words else ''}/"
    tag = _LANGUAGE_TAG.match(tidy)
    language = _LANGUAGES_BY_BASE.get(tag[1] if tag else "en")
    if not language:
        return None
    found = in_language(tidy[tag.end() :] if tag else tidy, language)
    with translation.override(language):
        return found if found != path and is_valid_path(found) else None


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    path = _intended(request.path) if request.method in ("GET", "HEAD") else None
    if path is None:
        return page_not_found(request, exception)
    query = request.META.get("QUERY_STRING")
    return HttpResponseRedirect(f"{path}?{query}" if query else path)
