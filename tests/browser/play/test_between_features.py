"""Journeys that cross modes, devices and languages."""

import re

from playwright.sync_api import expect

from tests.browser.challenges.friends import press
from tests.browser.player import (
    PHONE,
    button,
    data,
    expect_data,
    play,
    stored_game,
    visit,
    wait_deferred,
    wait_stored,
)
from tests.support.server import wait_until


def strip(page):
    return page.locator("#strip")


def deal_sheet(page, action):
    before = data(page, "game")
    button(page, "New deal").click()
    press(page, action)
    expect(page.locator("#table")).not_to_have_attribute("data-game", before)
    return data(page, "game")


def challenge(page, action):
    button(page, "Menu").click()
    press(page, "Challenge a friend")
    page.fill("#invite-name", "Ann")
    press(page, action)
    link = page.locator("#challenge-link")
    expect(link).to_contain_text("/c/")
    code = link.inner_text().split("/")[-2]
    press(page, "Close")
    return code


def test_the_first_try_counts_and_the_menu_leads_back_to_every_game(new_page):
    page = new_page(**PHONE)
    visit(page)
    play(page, "D D", touch=True)
    first, code = data(page, "game"), challenge(page, "Make the link")
    replay = deal_sheet(page, "Replay this deal")
    expect(strip(page)).to_contain_text("later try")
    play(page, "D", touch=True)
    assert {"challenge": code, "later_try": True}.items() <= stored_game(page)["meta"].items()

    page.goto(f"/review/?game={first}")
    expect(page.locator("#ask-first")).to_be_visible()
    expect(page.locator("#verdict")).to_be_hidden()
    assert not stored_game(page, first)["meta"].get("hints")
    button(page, "Show the advice").click()
    wait_stored(page, first, lambda game: game["meta"].get("hints") == 1)
    visit(page, f"/?game={first}&from=1")
    play(page, "D", touch=True)
    assert (page.url.split("/")[-2], stored_game(page)["meta"]["later_try"]) == (code, True)
    assert page.request.get(f"/api/challenges/{code}").json()["game"] == first

    visit(page, "/turn-3/")
    fresh = challenge(page, "Use a new deal")
    expect(button(page, "Go to the challenge")).to_be_visible()
    wait_until(lambda: fresh in page.evaluate("localStorage['solitaire.challenge-list']"))
    button(page, "Menu").click()
    expect(page.locator(f'#under-way [href="/c/{fresh}/"]')).to_be_visible()
    page.click(f'#under-way [href$="{replay}"]')
    expect_data(page, "game", replay)


def test_a_second_device_keeps_the_clock_and_is_offered_the_new_game(new_page):
    tablet, phone = new_page(), new_page()
    tablet.add_init_script(
        "{ const now = performance.now.bind(performance); window.ahead = 0;"
        "performance.now = () => now() + ahead; }"
    )
    visit(tablet)
    play(tablet, "D D")
    game = stored_game(tablet)["id"]
    tablet.evaluate("ahead = 60_000")
    phone.context.add_cookies(tablet.context.cookies())
    visit(phone)
    expect_data(phone, "game", game)

    play(phone, "D")

    expect_data(tablet, "moves", 3)
    for device in (tablet, phone):
        expect(device.locator("#time")).to_have_text(re.compile(r"^[1-9]:"))

    new_game = deal_sheet(phone, "Deal")
    play(phone, "D")
    button(tablet, "Continue it").click()
    expect_data(tablet, "game", new_game)

    button(phone, "Pause").click()
    restarted = phone.context.new_page()
    phone.close()
    visit(restarted)
    expect(restarted.locator("#paused")).to_be_visible()


def test_after_a_purge_the_first_deal_follows_the_players_settings(new_page):
    before, purged = new_page(), new_page()
    visit(before, "/?deal=7")
    play(before, "D")
    button(before, "New deal").click()
    with before.expect_response(lambda r: '"changes":{"draw":3' in (r.request.post_data or "")):
        before.check('#deal-panel [name="draw"][value="3"]')
    purged.context.add_cookies(before.context.cookies())
    purged.route_web_socket("**/ws/play/", lambda socket: None)

    visit(purged)

    expect_data(purged, "draw", 3)


def test_a_shared_link_opens_in_its_readers_language_and_is_shared_whole(new_page, site):
    path = "/?deal=38398589&draw=3&redeals=2&scoring=vegas"
    friend = new_page(service_workers="allow")
    visit(friend, "/de" + path.replace("&", "&amp;") + ").")
    wait_deferred(friend)
    assert (friend.url, data(friend, "redeals")) == (site.url + path, "2")
    expect(friend.locator("[rel=canonical]")).to_have_attribute("href", site.url + path)
    wait_until(lambda: friend.evaluate("!!navigator.serviceWorker.controller"), "the worker")

    visit(friend, "/de/")
    wait_deferred(friend)
    kept = """async () => {
      const { installing, waiting, active } = await navigator.serviceWorker.getRegistration();
      return [document.documentElement.lang, (installing ?? waiting ?? active).scriptURL];
    }"""
    assert friend.evaluate(kept) == ["de", f"{site.url}/sw.js"]

    german = new_page(locale="de-AT")
    visit(german, path)
    assert german.url == f"{site.url}/de{path}"
