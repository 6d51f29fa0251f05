"""Signing in, a second device and deleting. tests/sync has what becomes of each game."""

from playwright.sync_api import expect

from tests.browser.accounts.actions import (
    PASSWORD,
    account_with_a_game,
    device_storage,
    expect_text,
    fill,
    sign_in,
)
from tests.browser.player import (
    OPENING,
    button,
    cards_on_table,
    choose,
    data,
    expect_data,
    play,
    stored_game,
    visit,
    wait_saved,
    wait_table,
)
from tests.browser.sync.devices import (
    device_games,
    expect_game,
    expect_notice,
    logs,
    server_games,
    start,
    until,
    wait_connected,
)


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


def test_a_second_device_gets_the_settings_is_offered_the_game_and_follows_its_moves(new_page):
    phone, laptop = new_page(), new_page()
    name, game = account_with_a_game(phone)
    play(phone, "KS-1")
    choose(phone, table="wine")
    visit(laptop)
    play(laptop, "D")
    wait_saved(laptop)

    sign_in(laptop, name)
    until(phone, lambda: len(device_games(phone)) == 2, "the stray game")
    visit(laptop)

    expect_game(phone, game, 2)
    expect_table_colour(laptop, "wine")
    expect_notice(laptop, "a game under way on another device")
    button(laptop, "Continue it").click()
    expect_game(laptop, game, 2)
    play(laptop, "QH-1")
    expect_game(phone, game, 3)
    choose(laptop, table="walnut")
    expect_table_colour(phone, "walnut")


def test_an_account_changes_its_password_and_is_deleted_only_with_the_new_one(page):
    name, game = account_with_a_game(page)
    page.goto("/account/")
    page.get_by_role("link", name="Change password").click()
    new = "a better one 104"
    fill(page, Current_password=PASSWORD, New_password=new, New_password_again=new)
    button(page, "Change password").click()
    expect_text(page, f"Signed in as {name}")

    page.get_by_role("link", name="Delete everything").click()
    fill(page, Password=PASSWORD)
    button(page, "Delete everything").click()
    expect(page.get_by_role("alert")).to_contain_text("Nothing was deleted")
    assert logs(device_games(page)) == ["AS-F"]
    fill(page, Password=new)
    button(page, "Delete everything").click()

    expect_text(page, "Everything has been deleted")
    assert [word for word in (game, name) if word in device_storage(page)] == []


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
