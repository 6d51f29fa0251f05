"""A language's translations, compiled for Django and for static/text/catalogue.js."""

import gettext
import io
import json
import re
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from scripts.messages.checks import is_translated, mismatches, texts_of
from scripts.messages.template import MessagesError, po_bytes
from solitaire_site.assets.imports import load_order

# Enough to meet every plural category that a whole number has in any language.
_SAMPLE_COUNTS = (*range(200), 1_000_000)
# What may run before a first move: the table, and the modules that open a game at it.
_FIRST_MODULES = (
    "main.js",
    "pages/play/game/play-on.js",
    "pages/play/game/saved-game.js",
    "pages/play/modes/challenge.js",
    "pages/play/modes/daily.js",
)


def first_scripts(root: Path) -> set[str]:
    """The scripts whose words the table's page must carry itself."""
    static = root / "static"
    files = {
        path.relative_to(static).as_posix(): path.read_bytes() for path in static.rglob("*.js")
    }
    entries = files.keys() & _FIRST_MODULES
    return {f"static/{name}" for entry in entries for name in load_order(files, entry)}


def _plural_forms(catalogue: Catalog, path: Path) -> dict[str, int]:
    """Which translation goes with each category that `Intl.PluralRules` answers.

    The page cannot run the file's own formula, since its security policy forbids `eval`.
    """
    assert catalogue.locale
    formula = gettext.c2py(catalogue.plural_expr)
    forms: dict[str, int] = {}
    for count in _SAMPLE_COUNTS:
        if forms.setdefault(catalogue.locale.plural_form(count), formula(count)) != formula(count):
            raise MessagesError(f"{path}: Plural-Forms is wrong for {count} in this language")
    return {"other": catalogue.num_plurals - 1} | forms


def _for_scripts(catalogue: Catalog, path: Path, early: set[str]) -> bytes:
    """Grouped by page, so that no page carries another's words."""
    shared: dict[str, list[str]] = {}
    pages: dict[str, dict[str, list[str]]] = {}
    first = []
    for message in catalogue:
        if not is_translated(message):
            continue
        key, texts = texts_of(message.id)[0], texts_of(message.string)
        if message.context:
            key = f"{message.context}\x04{key}"
        if early.intersection(name for name, _ in message.locations):
            first.append(key)
        for name, _ in message.locations:
            if page := re.match(r"static/pages/([^/]+)/", name):
                pages.setdefault(page[1], {})[key] = texts
            elif name.startswith("static/"):
                shared[key] = texts
    forms = _plural_forms(catalogue, path)
    compiled = {"forms": forms, "shared": shared, "pages": pages, "first": first}
    return json.dumps(compiled, ensure_ascii=False, indent=0).encode() + b"\n"


def _read(path: Path) -> Catalog:
    try:
        with path.open("rb") as file:
            return read_po(file, locale=path.parents[1].name, abort_invalid=True)
    except (PoFileError, UnicodeDecodeError) as error:
        raise MessagesError(f"{path}: {error}") from error


def untranslated(path: Path) -> list[str]:
    """A line for each message whose translation is missing, or was made for other words."""
    return [
        f"{path}: {message.id!r}: the translation is {'stale' if message.fuzzy else 'missing'}"
        for message in _read(path)
        if message.id and not is_translated(message)
    ]


def language_files(path: Path, template: Catalog, early: set[str]) -> dict[Path, bytes]:
    """A django.po brought up to date with the template, and the two files compiled from it."""
    catalogue = _read(path)
    catalogue.update(template, update_creation_date=False)
    catalogue.obsolete.clear()
    for message in catalogue:
        # Babel gives a new message English's two blanks, whatever the language needs.
        if message.pluralizable and not any(message.string or ()):
            message.string = ("",) * catalogue.num_plurals
    faults = [
        f"{path}: {message.id!r}: {error}"
        for message in catalogue
        if message.id and is_translated(message)
        for error in mismatches(message, catalogue)
    ]
    if faults:
        raise MessagesError(*faults)
    for_django = io.BytesIO()
    write_mo(for_django, catalogue)
    return {
        path: po_bytes(catalogue),
        path.with_suffix(".mo"): for_django.getvalue(),
        path.with_name("scripts.json"): _for_scripts(catalogue, path, early),
    }
