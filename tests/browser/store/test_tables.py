"""No action at one address, or on one device, takes an unfinished game from another."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import player
from tests.browser.player import WIN, button, data, play, reload, stored_game, visit
from tests.browser.stats.device import keep_games
from tests.browser.sync.devices import (
    device_games,
    expect_game,
    expect_notice,
    second_device,
    wait_connected,
)
from tests.stats.dailies import won_daily

LINK = "/?deal=5&draw=3&redeals=1"


def begin(page, url="/"):
    visit(page, url)
    play(page, "D D")
    return data(page, "game")


def deal(page, how="Deal"):
    game = data(page, "game")
    button(page, "New deal").click()
    page.get_by_role("dialog").get_by_role("button", name=how, exact=True).click()
    expect(player.table(page)).not_to_have_attribute("data-game", game)
    return data(page, "game")


def saved_choices(page):
    return page.evaluate("JSON.parse(localStorage['solitaire.preferences'] ?? '{}')")


def test_dealing_at_one_address_leaves_the_others_games_and_the_players_own_rules(page):
    """tests/store/tables.test.js tries every action at every table."""
    main = begin(page)
    begin(page, "/turn-3/")
    turn_3 = deal(page)
    play(page, "D")

    play(page, player.open_vector(page, WIN, leave=1))
    page.get_by_role("dialog").get_by_role("button", name="Deal another").click()
    player.expect_data(page, "moves", 0)
    assert (data(page, "draw"), data(page, "redeals")) == ("3", "1")

    for url, game, moves in [("/", main, 2), ("/turn-3/", turn_3, 1)]:
        visit(page, url)
        expect_game(page, game, moves)
    assert saved_choices(page).keys().isdisjoint({"draw", "redeals"})


def test_leaving_a_game_can_be_undone_even_after_a_second_slip_and_a_reload(page):
    game = begin(page)
    deal(page)
    deal(page, "Replay this deal")
    reload(page)

    button(page, "Go back to it").click()

    expect_game(page, game, 2)
    reload(page)
    expect_game(page, game, 2)


def test_playing_on_from_a_review_stores_one_line_and_leaves_the_main_table(page):
    reviewed = begin(page, LINK)
    main = begin(page)

    for _ in range(2):
        visit(page, f"/?game={reviewed}&from=1")
    assert len(device_games(page)) == 2
    play(page, "D D")
    fork = data(page, "game")
    reload(page)

    expect_game(page, fork, 3)
    assert len(device_games(page)) == 3
    visit(page)
    expect_game(page, main, 2)


def test_a_won_daily_can_be_played_again_from_its_review(page):
    won = won_daily("2026-03-14")
    keep_games(page, [won])
    visit(page, f"/?game={won['id']}")
    page.goto(f"/review/?game={won['id']}")

    page.get_by_role("link", name=re.compile("Play this deal")).click()

    player.expect_data(page, "moves", 0)
    assert (data(page, "game") != won["id"], data(page, "deal")) == (True, str(won["deal"]))


@pytest.mark.parametrize("year", [1969, 2099])
def test_a_second_device_takes_up_a_game_adds_no_idle_time_and_is_followed_whatever_the_clocks_say(
    new_page, year
):
    phone = new_page()
    shift = f"Date.UTC({year}, 5) - Date.now()"
    phone.add_init_script(f"{{const [now, by] = [Date.now, {shift}]; Date.now = () => now() + by}}")
    game = begin(phone)
    assert stored_game(phone)["log"] == "D D"
    laptop = second_device(new_page, phone)
    laptop.clock.install()
    visit(laptop)
    expect_game(laptop, game, 2)
    wait_connected(laptop)

    laptop.clock.fast_forward(600_000)
    play(laptop, "D")
    laptop.clock.fast_forward(60_000)
    play(laptop, "D")
    assert 60_000 <= stored_game(laptop)["meta"]["ms"] < 300_000

    reload(phone)
    expect_game(phone, game, 4)
    dealt = deal(laptop)
    expect_notice(laptop, "Your last game is kept")
    play(laptop, "D")
    expect_game(phone, dealt, 1)
