from tests.browser import clock, player
from tests.browser.player import WIN, button, data, play
from tests.support.vectors import game_vector, positions

LENGTH = len(WIN["log"].split())
ALL_UP = next(n for n, position in enumerate(positions(WIN)) if not any(position.hidden))


def test_it_is_offered_once_every_card_is_up_stops_at_undo_and_outlasts_taps(page):
    page.clock.install(time=0)
    rest = player.open_vector(page, WIN, leave=LENGTH - ALL_UP + 1)
    player.wait_deferred(page)
    finish = button(page, "Auto-finish")
    assert finish.count() == 0
    play(page, rest[:1])
    finish.wait_for()
    button(page, "Hint").click()
    page.wait_for_selector("#table[data-hint]")
    assert finish.is_visible(), "a hint leaves it in reach"

    # From here it runs only as far as the test moves the clock.
    page.clock.pause_at("2026-06-01T12:00:00")
    finish.click()
    page.clock.run_for(300)
    moves = int(data(page, "moves"))
    assert ALL_UP < moves < LENGTH - 10
    button(page, "Undo").click()
    clock.run_for(page, 4000)
    assert int(data(page, "moves")) == moves - 1

    finish.click()
    page.clock.run_for(100)
    page.mouse.click(*player.card_point(page, "KS"))
    page.clock.run_for(100)
    page.mouse.move(*player.card_point(page, "KD"))
    page.mouse.down()
    page.mouse.move(600, 600)
    clock.run_for(page, 10_000)
    page.mouse.up()
    assert data(page, "outlook") == "won"
    assert page.locator(".held, .lifted").count() == 0
    assert [len(player.cards_on_table(page)[suit]) for suit in "SHDC"] == [13] * 4
    page.clock.resume()
    assert player.stored_game(page)["won"]

    player.open_vector(page, game_vector("all face up but stuck"))
    button(page, "Hint").click()
    player.expect_message(page, "No way to win was found")
    page.keyboard.press("a")
    assert (finish.count(), data(page, "moves")) == (0, "54")
