from playwright.sync_api import expect

from tests.browser import clock, player
from tests.browser.player import OPENING, button, data, play


def after(page, seconds):
    clock.run_for(page, seconds * 1000)
    return page.locator("#time").inner_text()


def set_hidden(page, hidden):
    page.evaluate(
        """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_the_clock_runs_only_during_play_and_a_reload_restores_the_whole_game(page):
    page.clock.install(time=0)
    page.clock.pause_at("2026-06-01T12:00:00")
    player.open_deal(page, OPENING["deal"])
    stock = player.pile_point(page, "stock")
    assert after(page, 4) == "0:00"
    play(page, "AS-F KS-1 QH-1 JC-1")
    assert after(page, 5) == "0:05"
    play(page, "U")
    assert after(page, 2) == "0:07"

    set_hidden(page, True)
    after(page, 10)
    set_hidden(page, False)
    assert after(page, 2) == "0:09"

    before = player.cards_on_table(page), data(page, "score"), data(page, "game")
    player.reload(page)
    assert (player.cards_on_table(page), data(page, "score"), data(page, "game")) == before
    assert after(page, 1) == "0:10"

    button(page, "Pause").click()
    player.reload(page)
    page.mouse.click(*stock)
    for key in ("d", "Control+z", "h"):
        page.keyboard.press(key)
    assert (after(page, 10), data(page, "moves"), data(page, "hint")) == ("0:10", "3", None)
    expect(player.card(page, "KS")).to_be_hidden()

    player.press(page, "Resume", "Redo")
    assert (after(page, 2), data(page, "score")) == ("0:12", "25")
    play(page, "U U U U")
    expect(button(page, "Undo")).to_be_disabled()
