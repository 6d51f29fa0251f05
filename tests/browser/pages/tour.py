"""Every page but the table, in each of its states. It reads no words, so any language will do."""

import uuid

from playwright.sync_api import expect

from solitaire_site.pages.public import TEXT_PAGES
from tests.browser.accounts.actions import PASSWORD, archive
from tests.browser.player import WIN
from tests.browser.stats.device import GIVEN_UP, keep_games, on_server, open_page, show_advice
from tests.stats.dailies import won_daily
from tests.stats.histories import random_history, saved_game
from tests.support import coached
from tests.support.server import wait_until

DAY = "2026-03-14"


def _visit(page, *paths):
    for path in paths:
        page.goto(path)
        yield path


def _submit(page, **fields):
    for name, value in fields.items():
        page.fill(f'main [name="{name}"]', value)
    with page.expect_navigation():
        page.press(f'main [name="{name}"]', "Enter")


def at_a_glance(page):
    forms = ("accounts/login", "accounts/signup")
    names = (*TEXT_PAGES, "statistics", "calendar", "account", *forms)
    yield from _visit(page, *(f"/{name}/" for name in names))


def text_pages(page):
    yield from _visit(page, *(f"/{name}/" for name in (*TEXT_PAGES, "offline", "no-such-page")))
    page.goto("/worked-opening/")
    for step in range(4):
        page.click("#lesson-next")
        yield f"worked opening, step {step}"


def account_pages(page):
    """Ends signed in."""
    yield from _visit(page, "/account/delete/", "/accounts/password/reset/", "/accounts/login/")
    _submit(page, login="Никто", password="1")
    yield "a wrong password"
    page.goto("/accounts/login/")
    page.context.clear_cookies(name="csrftoken")
    _submit(page, login="Никто", password="1")
    yield "a form that is out of date"
    page.goto("/accounts/signup/")
    _submit(page, username="@", password1="1", password2="2")
    yield "a refused sign-up"
    name = f"Щедрищева{uuid.uuid4().int % 10**12}"
    _submit(page, username=name, password1=PASSWORD, password2=PASSWORD)
    yield from _visit(page, "/account/delete/", "/accounts/logout/", "/accounts/password/change/")
    page.goto("/account/")
    expect(page.locator("#import")).to_be_enabled()
    games = [saved_game(WIN), saved_game(WIN) | {"log": "D 7"}, {}]
    for content in (b"[", archive(games)):
        before = page.inner_text("#imported")
        page.set_input_files("#import", {"name": "1", "mimeType": "", "buffer": content})
        wait_until(lambda old=before: page.inner_text("#imported") not in ("", old), "a report")
        expect(page.locator("#import")).to_be_enabled()
        yield "an import"
    page.click("#export")
    expect(page.locator("#exported")).not_to_be_empty()
    yield "an export"


def statistics_pages(page):
    """For a player who is signed in."""
    keep_games(page, random_history(seed=1, size=40), unsent=False)
    keep_games(page, [won_daily(DAY, hints=2)])
    open_page(page, "/statistics/")
    for summary in page.locator("summary").all():
        summary.click()
    for unit in ("day", "week", "month", "year"):
        page.check(f'[name="unit"][value="{unit}"]')
        yield f"statistics by {unit}"
    page.fill("#history-until", "2001-01-01")
    yield "an empty history"
    wait_until(lambda: on_server(page)["days_won"], "the win to arrive")
    open_page(page, f"/calendar/?date={DAY}")
    page.check('[name="draw"][value="3"]')
    page.check("#board-joined")
    expect(page.locator("#board-entries .own")).to_be_visible()
    yield "calendar"
    page.uncheck("#board-joined")
    expect(page.locator("#board-entries .own")).to_have_count(0)


def review_pages(page):
    won, given_up = saved_game(WIN | {"log": "D U " + WIN["log"]}, ms=1), saved_game(GIVEN_UP)
    blunder, unlucky = saved_game(coached.blunder()[0]), saved_game(coached.bad_luck())
    vegas = saved_game({"deal": 1, "draw": 1, "redeals": 0, "log": "D"}, scoring="vegas")
    keep_games(page, [won, given_up, blunder, unlucky, vegas], unsent=False)
    opening = "#v=1&deal=38398589&draw=1&redeals=1&n=4&line=A0M1"
    for address in (f"?game={won['id']}", f"?game={given_up['id']}", opening + "Y1x1"):
        open_page(page, "/review/" + address)
        yield "a review, before its advice"
        show_advice(page)
        page.wait_for_selector("#review[data-verdict]", timeout=120_000)
        page.check('[name="track"][value="solver"]')
        page.click("#share")
        expect(page.locator("#share-status")).not_to_be_empty()
        yield "review " + address[:2]
    for game in (vegas, unlucky, blunder):
        open_page(page, f"/review/?game={game['id']}")
        show_advice(page)
        page.click("#chart-words summary")
        page.check('[name="track"][value="coach"]')
        yield "the coach's verdict"
    page.click("#seen-stock summary")
    page.click("#mistakes .reveal")
    page.click("#mistakes .advised")
    yield "a better move"
    for address in ("", "?game=1", opening, "?" + opening + "Y2x1"):
        page.goto("/review/" + address)
        expect(page.locator("#failure")).to_be_visible()
        yield "a review that cannot open"


def every_page(page):
    """Yields a name at each stop."""
    for part in (text_pages, account_pages, statistics_pages, review_pages):
        yield from part(page)
