"""A budget for what loads before a first move. docs/loading.md says how to keep within it."""

import pytest

from solitaire_site.languages.table import LANGUAGES
from tests.benchmarks.page_weight import DEVICES, NEEDED, first_visit
from tests.browser import player

BUDGETS = {"phone": 30_800, "desktop": 32_450}
DECKS = {"phone": "deck-small.svg", "desktop": "deck.svg"}
OTHER_FILES = {"", "sample", "theme.js", "play.css", "main.js", "shared.js"}


@pytest.mark.parametrize("device", DEVICES)
def test_a_first_visit_keeps_within_its_budget(browser, site, device):
    files = first_visit(browser, site, "/", DEVICES[device])
    sizes = {path.rsplit("/", 1)[1]: body for path, (body, *_) in files.items()}

    assert set(sizes) - {"icon.svg"} == OTHER_FILES | {DECKS[device]}
    assert sum(sizes.values()) <= BUDGETS[device], sizes


def test_a_translated_table_is_playable_within_3_kb_of_the_english(new_page):
    page, sizes = new_page(**player.PHONE), {}
    player.visit(page)  # Only the first visit needs the pool.
    for prefix in ("", *(f"/{language}" for language in list(LANGUAGES)[1:])):
        player.visit(page, f"{prefix}/")
        sizes[prefix] = sum(
            int(page.request.get(url).headers["content-length"])
            for url in set(page.evaluate(NEEDED))
        )

    english = sizes.pop("")
    assert all(english < size <= english + 3000 for size in sizes.values()), (english, sizes)


def test_the_page_preloads_the_deck_that_its_table_picks(page):
    for size in [(599, 900), (900, 599), (600, 600)]:
        player.resize(page, *size)
        player.visit(page)

        drawn = page.get_attribute("#table .slot use", "href").split("#")[0]
        assert [drawn] == page.evaluate(
            """() => [...document.querySelectorAll('[rel="preload"][href*="/deck"]')]
              .filter(({ media }) => matchMedia(media).matches).map(({ href }) => href)"""
        )
