"""Back closes a panel. With none open, it leaves the table in one step."""

import pytest
from playwright.sync_api import expect

from tests.browser import player
from tests.browser.player import OPENING, button, data
from tests.support.server import wait_until


@pytest.fixture
def table(page):
    page.goto("/rules/")
    player.open_deal(page, OPENING["deal"])
    return page


def open_panels(page, *names):
    for name in names:
        button(page, name).click()
    expect(page.get_by_role("dialog", name=names[-1])).to_be_visible()


def back(page):
    page.evaluate("setTimeout(() => history.back())")


def wait_closed(page):
    expect(page.get_by_role("dialog")).to_have_count(0)
    wait_until(lambda: not page.evaluate("history.state?.panel"), "the panel's entry to be left")


def expect_back_to_leave(page):
    back(page)
    expect(page).to_have_url("/rules/")


def test_back_closes_a_panel_and_no_way_of_closing_one_leaves_a_step_behind(table):
    game, address = data(table, "game"), table.url

    for path in (["New deal"], ["Menu", "Settings"]):
        open_panels(table, *path)
        back(table)
        wait_closed(table)
        assert (data(table, "game"), table.url) == (game, address)

    expect(button(table, "Menu")).to_be_focused()

    open_panels(table, "Menu")
    button(table, "Close").click()
    open_panels(table, "New deal")
    table.mouse.click(5, 400)
    for key in ("n", "Escape", "?", "Escape"):
        table.keyboard.press(key)
    wait_closed(table)

    open_panels(table, "Menu")
    table.get_by_role("link", name="How to play").click()
    expect(table).to_have_url("/how-to-play/")
    back(table)
    expect(table).to_have_url(address)
    player.wait_deferred(table)
    wait_closed(table)

    open_panels(table, "Menu")
    player.reload(table)
    player.wait_deferred(table)
    expect_back_to_leave(table)


def test_the_address_and_title_are_those_of_a_game_dealt_as_its_panel_closes(table):
    for source, path, title in [
        ("Deal of the day", "/daily/", "Deal of the day · Klondike Solitaire"),
        ("Pure shuffle", "/", "Klondike Solitaire"),
    ]:
        game = data(table, "game")
        open_panels(table, "New deal")
        table.get_by_role("radio", name=source).check()
        button(table, "Deal").click()

        expect(player.table(table)).not_to_have_attribute("data-game", game)
        wait_closed(table)
        expect(table).to_have_url(path)
        expect(table).to_have_title(title)
        game = data(table, "game")
        player.reload(table)
        assert data(table, "game") == game

    expect_back_to_leave(table)
