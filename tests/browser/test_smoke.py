"""The one visit in a browser that `make test-quick` makes."""

import pytest
from playwright.sync_api import expect

from solitaire_site.pages.public import TEXT_PAGES
from tests.browser import player


@pytest.mark.smoke
def test_a_game_is_saved_and_resumed_and_every_page_opens(new_page):
    page = new_page(idle=True)
    player.visit(page)
    player.play(page, "D D")
    game = player.stored_game(page)
    assert game["log"] == "D D"

    for name in (*TEXT_PAGES, "statistics", "calendar", "account"):
        assert page.goto(f"/{name}/").ok, name
        expect(page.locator("main h1")).to_be_visible()

    player.visit(page)
    player.wait_deferred(page)
    assert (player.data(page, "game"), player.data(page, "moves")) == (game["id"], "2")
