"""After one visit, with the server really stopped."""

import json
from datetime import date, datetime, time, timedelta

import pytest
from playwright.sync_api import expect

from game.daily import daily_deal
from pool.shipped import read_coach_records
from solitaire_site.pages.public import TEXT_PAGES
from tests.browser.accounts.actions import expect_text, export
from tests.browser.offline.device import first_visit, unplug
from tests.browser.play.test_dealing import deal_with
from tests.browser.player import (
    OPENING,
    button,
    cards_on_table,
    data,
    expect_data,
    open_deal,
    play,
    reload,
    stored_game,
    visit,
)
from tests.browser.pool.test_coach_won import switch_on


@pytest.fixture
def offline(new_page, own_site):
    """Fails the test if anything static is asked for that the device has not kept."""
    page = new_page(own_site, service_workers="allow")
    first_visit(page)
    unplug(own_site, page)
    missing = []
    page.on(
        "requestfailed",
        lambda request: "ABORTED" not in request.failure and missing.append(request.url),
    )
    yield page
    assert [url for url in missing if "/static/" in url] == []


def is_won_by_the_coach(page):
    record = read_coach_records()[int(data(page, "deal")), int(data(page, "draw")), 1]
    return "unlimited" in record.coach_wins


def test_a_game_is_played_hinted_counted_and_reviewed_and_stored_when_the_site_returns(
    offline, own_site
):
    open_deal(offline, OPENING["deal"])
    play(offline, OPENING["log"])
    game, cards = data(offline, "game"), cards_on_table(offline)
    reload(offline)
    assert cards_on_table(offline) == cards
    expect_data(offline, "sync", "offline")
    expect(offline.locator('[data-card="JC"] use')).to_be_visible()
    button(offline, "Hint").click()
    expect(offline.locator("#table[data-hint]")).to_be_visible()

    offline.goto("/statistics/%E3%80%82).")
    expect(offline.locator('#figures [data-field="played"]')).to_have_text("1")
    offline.get_by_role("link", name="Review").click()
    expect(offline.locator("#scrubber")).to_have_attribute("max", "4")
    offline.click("#show-advice")
    offline.wait_for_selector("#review[data-verdict]")
    offline.goto("/calendar/?date=2026-01-01")
    expect(offline.locator('#streak [data-field="current"]')).to_contain_text("0")
    expect(offline.get_by_text("The board cannot be reached just now.")).to_be_visible()
    offline.goto("/account/")
    assert [each["id"] for each in json.loads(export(offline))["games"] if each["log"]] == [game]
    expect_text(offline, "only what is on this device")

    visit(offline, f"/?game={game}")
    own_site.start()
    assert stored_game(offline)["log"] == OPENING["log"]


def test_every_kind_of_deal_is_dealt_and_the_text_pages_open(offline):
    about = offline.locator("#about")
    for choices in [("Turn 3", "Winnable"), ("Turn 1", "Hard")]:
        deal_with(offline, *choices)
        expect(about).to_contain_text("Winnable")
    switch_on(offline)
    deal_with(offline)
    assert is_won_by_the_coach(offline)
    visit(offline, "/turn-3/")
    assert (data(offline, "draw"), is_won_by_the_coach(offline)) == ("3", True)
    deal_with(offline, "Pure shuffle")
    expect(about).not_to_contain_text("Winnable")

    tomorrow = date.fromisoformat(offline.evaluate("new Date().toLocaleDateString('sv')"))
    tomorrow += timedelta(days=1)
    offline.clock.set_system_time(datetime.combine(tomorrow, time(12)))
    visit(offline, "/daily/")
    expect_data(offline, "deal", daily_deal(tomorrow))
    visit(offline, "/daily/?date=2026-01-01")
    expect_data(offline, "deal", daily_deal(date(2026, 1, 1)))

    for name in TEXT_PAGES:
        offline.goto(f"/{name}/?from=mail")
        assert offline.locator('[rel="canonical"]').get_attribute("href").endswith(f"/{name}/")

    offline.goto("/rules")
    expect(offline.locator("h1")).to_have_text("Rules and scoring")
    expect(offline.locator(".picture use").first).to_be_visible()

    offline.goto("/account/")
    expect(offline.locator("h1")).to_have_text("This page needs a connection")
