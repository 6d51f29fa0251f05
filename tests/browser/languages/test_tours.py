"""On the narrowest phone, every text is translated and fits.

Russian has the longest texts and takes every tour; the other languages visit the tightest places.
TEST_TOURS=all gives each of them every tour, and saves each stop in .test_cache/screenshots/.
"""

import os
import re

import pytest

from solitaire_site.languages.table import LANGUAGES
from tests.browser import player
from tests.browser.fitting import CUT_OFF, FRAME, PAGE_FAULTS, PANEL
from tests.browser.languages.catalogue import translations
from tests.browser.languages.watching import has_latin, texts_of
from tests.browser.pages import tour as pages
from tests.browser.play import tour as table
from tests.support.server import CACHE

IS_THOROUGH = os.environ.get("TEST_TOURS") == "all"
# The footer leaves out the deal's number when it has no room, in English too.
AT_THE_TABLE = f":is({FRAME}, header :is(b, small), {PANEL}):not(#about)"

# A link that left the language, or words that take room from the table.
STRAYS = """(prefix) => [
  ...[...document.links]
    .filter((link) => !link.hreflang && link.checkVisibility() && link.protocol === "http:")
    .filter(({ pathname }) => !pathname.startsWith(`${prefix}/`))
    .map(({ pathname }) => `a link to ${pathname}`),
  ...(location.pathname.startsWith(`${prefix}/`) ? [] : [`the address ${location.pathname}`]),
  ...[...document.querySelectorAll("#strip")]
    .filter((strip) => strip.offsetHeight > 76)
    .map((strip) => `the table is pushed down by: ${strip.innerText}`),
  ...[...document.querySelectorAll(".tools button")]
    .filter((tool) => tool.offsetTop !== tool.parentElement.firstElementChild.offsetTop)
    .map((tool) => `the tools take a second row for: ${tool.innerText}`),
]"""


def tightest_places(page, words):
    yield from table.tightest_places(page, words)
    yield from pages.at_a_glance(page)


def every_other_page(page, words):
    return pages.every_page(page)


def tours():
    for language in list(LANGUAGES)[1:]:
        is_whole = IS_THOROUGH or language == "ru"
        for tour in (*table.PARTS, every_other_page) if is_whole else [tightest_places]:
            yield language, tour


def misfits(page):
    if page.locator("#table").count():
        return page.evaluate(CUT_OFF, AT_THE_TABLE)
    return page.evaluate(PAGE_FAULTS, 0)


@pytest.mark.parametrize(("language", "tour"), list(tours()))
def test_every_text_is_translated_and_fits(new_page, language, tour):
    page = new_page(locale=language, **player.SMALL, **player.CLIPBOARD)
    texts = texts_of(page) if language == "ru" else []
    # The tours give English addresses.
    go, found = page.goto, {}
    page.goto = lambda path: go(f"/{language}{path}")

    for stop in tour(page, lambda english: translations(language).get(english, english)):
        player.settle(page)
        faults = misfits(page) + page.evaluate(STRAYS, f"/{language}")
        faults += [f"not translated: {text}" for text in texts if has_latin(text)]
        found = dict.fromkeys(faults, stop) | found
        if IS_THOROUGH:
            name = re.sub(r"\W+", "-", stop).strip("-")[:60]
            page.screenshot(path=CACHE / f"screenshots/{language}/{name}.jpg", type="jpeg")

    assert not found, "".join(f"\n{stop}: {fault}" for fault, stop in found.items())


def test_a_bypass_is_caught_however_it_is_shown(page):
    texts = texts_of(page)
    page.goto("/ru/privacy/")

    page.evaluate("""async () => {
      const heading = document.querySelector("h1");
      heading.ariaLabel = "a label";
      document.title = "a title";
      heading.append("a passing text");
      await navigator.clipboard.writeText("a copy");
      heading.lastChild.remove();
    }""")
    player.settle(page)

    assert set(filter(has_latin, texts)) == {"a label", "a title", "a passing text", "a copy"}
