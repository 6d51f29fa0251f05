import pytest
from playwright.sync_api import expect

from solitaire_site.pages.public import TEXT_PAGES
from tests.browser.player import SMALL, WIN, axe_violations
from tests.browser.stats.device import GIVEN_UP, fits_width, keep_games, open_page, open_review
from tests.stats.histories import LAST_DAY, random_history, saved_game


def each_page(page):
    for name in (*TEXT_PAGES, "offline", "no-such-page"):
        page.goto(f"/{name}/")
        yield name
    page.clock.set_fixed_time(f"{LAST_DAY}T12:00:00")
    keep_games(page, random_history(seed=1, size=30), unsent=False)
    open_page(page, "/statistics/")
    for summary in page.locator("summary").all():
        summary.click()
    yield "statistics"
    open_page(page, "/calendar/")
    yield "calendar"
    for name, played in {"won": WIN, "given up": GIVEN_UP}.items():
        open_review(page, saved_game(played))
        yield name


@pytest.mark.parametrize(("scheme", "device"), [("light", SMALL), ("dark", {})])
def test_every_page_meets_wcag_and_fits_the_screen(new_page, scheme, device):
    page = new_page(color_scheme=scheme, **device)

    for name in each_page(page):
        expect(page.locator("html")).to_have_attribute("data-scheme", scheme)
        assert axe_violations(page) == [], name
        assert fits_width(page), name
