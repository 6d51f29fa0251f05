"""Signing in, a second device, signing out and deleting."""

from playwright.sync_api import expect

from tests.browser.accounts.actions import (
    PASSWORD,
    account_with_a_game,
    device_storage,
    expect_text,
    fill,
    sign_in,
    sign_out,
    sign_up,
)
from tests.browser.player import (
    OPENING,
    button,
    cards_on_table,
    data,
    expect_data,
    open_deal,
    play,
    stored_game,
    visit,
    wait_saved,
    wait_table,
)
from tests.browser.sync.devices import (
    Wire,
    device_games,
    expect_game,
    expect_notice,
    go_offline,
    go_online,
    logs,
    server_games,
    start,
    until,
    wait_all_sent,
    wait_connected,
    with_library,
)

CHOOSE = """async (_, changes) => {
  const base = document.querySelector('script[src$="/theme.js"]').src;
  (await import(new URL("store/preferences.js", base))).choose(changes);
}"""


def expect_table_colour(page, colour):
    expect(page.locator("html")).to_have_attribute("data-table", colour)


def test_signing_in_and_coming_back_leaves_cards_clock_score_and_undo_intact(new_page):
    page, elsewhere = new_page(), new_page()
    page.clock.install()
    game = start(page)
    play(page, OPENING["log"] + " D U")
    page.clock.fast_forward(65_000)
    cards = cards_on_table(page)
    page.goto("/rules/")
    # The account's own game is the later one, and must not take the table.
    name, _ = account_with_a_game(elsewhere)

    sign_in(page, name)
    page.get_by_role("link", name="Back to the game").click()
    wait_table(page)
    wait_connected(page)

    assert (data(page, "game"), data(page, "score"), cards_on_table(page)) == (game, "25", cards)
    assert stored_game(page)["meta"]["ms"] >= 65_000
    expect(page.locator("#time")).not_to_contain_text("0:")
    button(page, "Redo").click()
    play(page, "U U U U U")
    wait_saved(page)
    assert logs(server_games(page)) == ["AS-F", OPENING["log"] + " D U D U U U U U"]


def test_a_guests_sent_and_unsent_games_are_adopted_once(page):
    start(page)
    play(page, "AS-F")
    wait_saved(page)
    page.route("**/api/me", lambda route: route.abort())
    open_deal(page, 7)
    play(page, "D D")
    expect_data(page, "sync", "offline")
    page.goto("/accounts/signup/")
    page.unroute("**/api/me")
    fill(page, Name=(name := f"Ada {id(page)}"), Password=PASSWORD, Password_again=PASSWORD)
    button(page, "Create account").click()
    expect_text(page, "Signed in as")
    wait_connected(page)
    wait_all_sent(page)

    sign_out(page)
    sign_in(page, name)

    assert logs(server_games(page)) == logs(device_games(page)) == ["AS-F", "D D"]


def test_a_second_device_has_the_game_history_and_settings_and_follows_moves(new_page):
    phone, laptop = new_page(), new_page()
    open_deal(phone, 7)
    play(phone, "D D")
    with_library(phone, CHOOSE, {"table": "wine"})
    name, game = account_with_a_game(phone)
    visit(laptop)
    with_library(laptop, CHOOSE, {"table": "slate"})

    sign_in(laptop, name)
    visit(laptop)

    expect_game(laptop, game, 1)
    expect_table_colour(laptop, "wine")
    assert logs(device_games(laptop)) == ["AS-F", "D D"]
    play(laptop, "KS-1")
    expect_game(phone, game, 2)
    play(phone, "QH-1")
    expect_game(laptop, game, 3)
    assert cards_on_table(laptop) == cards_on_table(phone)
    with_library(laptop, CHOOSE, {"table": "walnut"})
    expect_table_colour(phone, "walnut")


def test_signing_out_ends_that_sessions_sockets_and_clears_the_device(new_page):
    page, elsewhere = new_page(), new_page()
    name, game = account_with_a_game(page)
    sign_in(elsewhere, name)
    with_library(page, CHOOSE, {"table": "wine"})
    listen = """() => new Promise((resolve) => {
      window.spare = new WebSocket(`ws://${location.host}/ws/play/`);
      spare.onopen = () => resolve();
    })"""
    for each in (page, elsewhere):
        each.evaluate(listen)
    assert all(word in device_storage(page) for word in (game, name, "wine"))

    sign_out(page.context.new_page())

    until(page, lambda: page.evaluate("spare.readyState") == 3, "the socket to close")
    assert elsewhere.evaluate("spare.readyState") == 1
    expect(page.locator("#table")).not_to_have_attribute("data-game", game)
    page.goto("/rules/")
    assert [word for word in (game, name, "wine") if word in device_storage(page)] == []
    assert (logs(server_games(page)), logs(server_games(elsewhere))) == ([], ["AS-F"])


def test_signing_out_warns_of_unsent_games_first(page):
    wire = Wire(page)
    account_with_a_game(page)
    wire.up = lambda message: []
    play(page, "KS-1")
    page.goto("/account/")

    button(page, "Sign out").click()

    expect(page.get_by_role("alert")).to_contain_text("1 game on this device has moves")
    assert page.request.get("/api/me").json()["name"]
    button(page, "Sign out anyway").click()
    expect_text(page, "You are playing as a guest")
    assert device_games(page) == []


def test_signing_out_offline_says_so_and_keeps_everything(page):
    account_with_a_game(page)
    page.goto("/account/")
    expect_text(page, "Nothing is waiting")
    go_offline(page)

    button(page, "Sign out").click()

    expect(page.get_by_role("alert")).to_contain_text("You are still signed in")
    assert logs(device_games(page)) == ["AS-F"]


def test_an_accounts_unsent_games_wait_for_it_when_its_cookie_is_cleared(page):
    name, game = account_with_a_game(page)
    go_offline(page)
    play(page, "KS-1")
    page.context.clear_cookies()
    go_online(page)
    expect_notice(page, "Sign in again")
    sign_up(page)
    assert server_games(page) == device_games(page) == []
    sign_out(page)

    sign_in(page, name)
    visit(page)

    expect_game(page, game, 2)
    assert stored_game(page)["log"] == "AS-F KS-1"


def test_changing_the_password_signs_other_devices_out(new_page):
    page, lost_phone = new_page(), new_page()
    name, _ = account_with_a_game(lost_phone)
    sign_in(page, name)

    page.get_by_role("link", name="Change password").click()
    new = "a better one 104"
    fill(page, Current_password=PASSWORD, New_password=new, New_password_again=new)
    button(page, "Change password").click()

    expect_text(page, f"Signed in as {name}")
    expect_notice(lost_phone, "no longer signed in")
    sign_in(lost_phone, name, new)


def test_deleting_an_account_clears_every_device_and_nothing_comes_back(new_page):
    page, away = new_page(), new_page()
    name, game = account_with_a_game(away)
    go_offline(away)
    play(away, "KS-1")
    sign_in(page, name)
    page.get_by_role("link", name="Delete everything").click()
    fill(page, Password="wrong")
    button(page, "Delete everything").click()
    expect(page.get_by_role("alert")).to_contain_text("Nothing was deleted")
    assert logs(device_games(page)) == ["AS-F"]

    fill(page, Password=PASSWORD)
    button(page, "Delete everything").click()
    expect_text(page, "Everything has been deleted")
    go_online(away)
    expect_notice(away, "deleted on another device")

    for each in (page, away):
        wait_connected(each)
        assert server_games(each) == []
        assert [word for word in (game, name) if word in device_storage(each)] == []


def test_a_guest_deletes_everything_with_the_table_open_in_another_tab(page):
    game = start(page)
    play(page, "AS-F")
    wait_saved(page)
    tab = page.context.new_page()
    tab.goto("/account/delete/")

    button(tab, "Delete everything").click()

    expect_text(tab, "Everything has been deleted")
    expect_data(page, "moves", 0)
    play(page, "D")
    wait_saved(page)
    assert logs(server_games(page)) == ["D"]
    assert game not in device_storage(page)


def test_a_stray_move_before_signing_in_takes_no_devices_game(new_page):
    phone, laptop = new_page(), new_page()
    name, game = account_with_a_game(phone)
    play(phone, "KS-1")
    wait_saved(phone)
    visit(laptop)
    play(laptop, "D")
    wait_saved(laptop)

    sign_in(laptop, name)
    until(phone, lambda: len(device_games(phone)) == 2, "the stray game")
    visit(phone)
    visit(laptop)

    expect_game(phone, game, 2)
    expect_notice(laptop, "a game under way on another device")
    button(laptop, "Continue it").click()
    expect_game(laptop, game, 2)


def test_a_guests_settings_outlast_the_browsers_purge(page, new_page):
    start(page)
    with_library(page, CHOOSE, {"table": "wine"})
    with page.expect_response("**/api/preferences"):
        play(page, "AS-F")
    purged = new_page()
    purged.context.add_cookies(page.context.cookies())

    visit(purged)

    expect_table_colour(purged, "wine")
