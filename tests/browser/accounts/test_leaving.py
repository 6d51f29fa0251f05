"""Signing out loses no move unasked and leaves nothing behind, even if the answer is lost."""

from playwright.sync_api import expect

from tests.browser.accounts.actions import (
    account_with_a_game,
    device_storage,
    expect_text,
)
from tests.browser.player import button, choose, play, visit
from tests.browser.sync.devices import Wire, device_games, go_offline, go_online


def lose_answer(page, path, then=lambda: None):
    def lose(route):
        route.fetch(max_redirects=0)
        then()
        route.abort()

    page.route(f"**{path}", lose)


def test_signing_out_needs_the_site_warns_of_unsent_moves_and_then_clears_every_tab(page):
    wire = Wire(page)
    name, game = account_with_a_game(page)
    choose(page, table="wine")
    reader = page.context.new_page()
    visit(reader)
    reader.goto("/account/")
    expect_text(reader, "Nothing is waiting")
    go_offline(reader)
    button(reader, "Sign out").click()
    expect(reader.get_by_role("alert")).to_contain_text("You are still signed in")
    go_online(reader)
    assert all(word in device_storage(page) for word in (game, name, "wine"))
    reader.goto("/rules/")
    assert reader.evaluate("sessionStorage.length")

    wire.up = lambda message: []
    play(page, "KS-1")
    page.goto("/account/")
    button(page, "Sign out").click()
    expect(page.get_by_role("alert")).to_contain_text("1 game on this device has moves")
    assert page.request.get("/api/me").json()["name"]
    button(page, "Sign out anyway").click()

    expect_text(page, "You are playing as a guest")
    reader.goto("/account/")
    expect(button(reader, "Export everything")).to_be_enabled()
    assert [tab.evaluate("sessionStorage.length") for tab in (page, reader)] == [0, 0]
    assert [word for word in (game, name, "wine") if word in device_storage(page)] == []


def test_a_lost_answer_with_the_site_then_out_of_reach_gets_one_honest_message(page):
    account_with_a_game(page)
    page.goto("/account/")
    unreachable = []
    page.route("**/api/me", lambda route: route.abort() if unreachable else route.fallback())
    lose_answer(page, "/accounts/logout/", then=lambda: unreachable.append(True))

    button(page, "Sign out").click()

    expect(page.get_by_role("alert")).to_contain_text("answer was lost")
    assert "still signed in" not in page.inner_text("main")
    unreachable.clear()
    expect_text(page, "You are playing as a guest")
    assert device_games(page) == []
