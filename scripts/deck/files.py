"""What goes into static/art/, and the decks with other court letters in static/languages/."""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from solitaire_site.languages.table import LANGUAGES

from .icon import icon
from .medals import MEDALS, medal
from .sprite import classic_deck, large_print_deck, phone_deck

ART = Path(__file__).parents[2] / "static" / "art"
_DECKS = {
    "deck.svg": classic_deck,
    "deck-small.svg": phone_deck,
    "deck-large.svg": large_print_deck,
}
DRAWINGS: dict[str, Callable[[], str]] = {
    **_DECKS,
    **{
        f"../languages/{code}/{name}": partial(draw, language.courts)
        for code, language in LANGUAGES.items()
        for name, draw in _DECKS.items()
        if language.courts
    },
    **{f"medal-{name}.svg": partial(medal, name) for name in MEDALS},
    "icon.svg": icon,
}
# Home screens take no SVG. Each PNG's size, and whether its ground runs to the edges.
LAUNCHER_ICONS = {
    "icon-180.png": (180, True),
    "icon-192.png": (192, False),
    "icon-512.png": (512, False),
    "icon-maskable.png": (512, True),
}


def write_launcher_icons() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (size, full_bleed) in LAUNCHER_ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f'<body style="margin:0;display:grid">{icon(full_bleed=full_bleed)}')
            page.screenshot(path=ART / name, omit_background=True)
