"""Everything that a device keeps for offline use. Each version is replaced as a whole."""

import hashlib
from functools import cache
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.template.response import SimpleTemplateResponse
from django.templatetags.static import static
from django.urls import resolve, reverse
from django.utils import translation

from solitaire_site.assets.imports import load_order
from solitaire_site.assets.release import current_release, current_sources
from solitaire_site.languages.addresses import prefix_of
from solitaire_site.pages.public import PUBLIC_PAGES

# Each must be the same for every visitor, whatever its query.
OFFLINE_PAGES = (*PUBLIC_PAGES, "statistics", "calendar", "review", "offline", "challenges")
POOLS = ("api-pool", "api-sample", "api-single-pass-pool", "api-coach-wins", "api-collections")
# The admin's files, and what the browser keeps by itself.
ONLINE_ONLY = ("admin/", "pages/admin/", "offline/worker/", "art/icon-")


class CacheList(NamedTuple):
    generation: int
    """Of the device's database. Pages of an earlier one are reloaded."""
    version: str
    prefix: str
    """Of the pages' addresses, such as "/de". A device keeps one language."""
    folder: str
    """The URL of the static folder, which every page names."""
    files: list[str]
    """Paths inside the folder."""
    pages: list[str]
    fallback: str
    """The page that stands in for any other."""
    pools: list[str]
    """The lists of checked deals, which change between versions."""


def _rendered(path: str) -> bytes:
    request = HttpRequest()
    request.method, request.path, request.META["HTTP_HOST"] = "GET", path, "localhost"
    match = request.resolver_match = resolve(path)
    response = match.func(request, *match.args, **match.kwargs)
    if isinstance(response, SimpleTemplateResponse):
        response.render()
    return bytes(response.content)


@cache
def _unused_modules() -> set[str]:
    """The search's own modules. A browser has them inside the worker; only Node imports them."""
    files = {name: source.content for name, source in current_sources().items()}
    searching = set(load_order(files, "solver/slices.js"))
    others = (name for name in files if name.endswith(".js") and name not in searching)
    return searching - {name for other in others for name in load_order(files, other)}


def _is_kept(name: str, language: str) -> bool:
    if name.startswith("languages/"):
        return name.startswith(f"languages/{language}/")
    return not name.startswith(ONLINE_ONLY) and name not in _unused_modules()


def current_cache_list() -> CacheList:
    """In the active language."""
    return _cache_list(translation.get_language())


@cache
def _cache_list(language: str) -> CacheList:
    pages = [reverse(name) for name in OFFLINE_PAGES]
    if settings.HOST.is_given:
        pages.append(reverse("contact"))
    # Pages name the static folder by its hash, so their text covers every file too. The policy
    # counts because a cached page keeps the headers that it came with.
    digest = hashlib.sha256(repr(settings.CONTENT_SECURITY_POLICY).encode())
    for path in pages:
        digest.update(_rendered(path))
    return CacheList(
        generation=int(current_sources()["store/generation.json"].content),
        version=digest.hexdigest()[:12],
        prefix=prefix_of(language),
        folder=static(""),
        files=[name for name in current_release().names if _is_kept(name, language)],
        pages=pages,
        fallback=reverse("offline"),
        pools=[reverse(name) for name in POOLS],
    )
