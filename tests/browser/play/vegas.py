"""Starting and ending Vegas games as a player does."""

from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.player import button, data, visit, wait_deferred


def deal_vegas(page, draw=1):
    """Gives the new game's id."""
    before = data(page, "game")
    wait_deferred(page)
    button(page, "New deal").click()
    page.check(f'#deal-panel [name="draw"][value="{draw}"]')
    page.check('#deal-panel [name="scoring"][value="vegas"]')
    button(page, "Deal").click()
    expect(page.locator("#table")).not_to_have_attribute("data-game", before)
    return data(page, "game")


def open_vegas(page, deal, draw=1, log=""):
    visit(page, "/?" + urlencode({"deal": deal, "draw": draw, "scoring": "vegas", "log": log}))
    wait_deferred(page)


def end_game(page):
    button(page, "Menu").click()
    page.locator("#menu-panel").get_by_role("button", name="End this game").click()
    page.click("#question-panel .primary")
    expect(page.locator("#result-panel")).to_be_visible()
