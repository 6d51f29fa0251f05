"""A second tap, or a key held down, never acts on what the first brought up."""

from playwright.sync_api import expect

from tests.browser import player
from tests.browser.player import OPENING, PHONE, WIN, button, data, play

PAST_THE_GUARD_MS = 950


def tap_twice(page, target, pause=0.15):
    """Touches carry their own times, so a slow machine cannot stretch the pause between them."""
    x, y = player.centre(target.bounding_box())
    page.wait_for_timeout(PAST_THE_GUARD_MS)
    devtools = page.context.new_cdp_session(page)
    now = page.evaluate("Date.now()") / 1000
    for at in (now, now + pause):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": at}
            devtools.send("Input.dispatchTouchEvent", touch)
        player.settle(page)


def hold(page, key):
    for _ in range(6):
        page.keyboard.down(key)
    page.keyboard.up(key)
    player.settle(page)


def open_panels(page):
    return page.locator("dialog[open] h2").all_text_contents()


def test_a_double_tap_acts_once_except_on_undo_redo_and_the_stock(new_page):
    phone = new_page(**PHONE)
    player.open_deal(phone, OPENING["deal"], log="AS-F KS-1 QH-1")
    player.wait_deferred(phone)
    game, address, stock = data(phone, "game"), phone.url, player.pile(phone, "stock")

    for target, moves in [(button(phone, "Undo"), 1), (button(phone, "Redo"), 3), (stock, 5)]:
        tap_twice(phone, target)
        assert data(phone, "moves") == str(moves)
    for name in ("New deal", "Menu"):
        tap_twice(phone, button(phone, name), pause=0.7)
        assert (open_panels(phone), data(phone, "game"), phone.url) == ([name], game, address)
        phone.keyboard.press("Escape")

    button(phone, "Menu").tap()
    tap_twice(phone, button(phone, "Undo"))
    assert (open_panels(phone), data(phone, "moves")) == ([], "5")
    player.press(phone, "Menu", "Settings")
    tap_twice(phone, phone.get_by_text("Large-print cards"))
    expect(phone.get_by_label("Large-print cards")).to_be_checked()
    player.press(phone, "Close", "New deal")
    tap_twice(phone, button(phone, "Replay this deal"))
    player.expect_data(phone, "moves", 0)
    assert open_panels(phone) == []

    game = data(phone, "game")
    tap_twice(phone, button(phone, "New deal"), pause=1.2)
    assert (open_panels(phone), data(phone, "game")) == ([], game), "a far slower tap only closes"
    tap_twice(phone, button(phone, "Pause"))
    assert button(phone, "Resume").is_visible()

    player.open_vector(phone, WIN, leave=12)
    tap_twice(phone, button(phone, "Auto-finish"))
    player.expect_data(phone, "outlook", "won")


def test_a_held_key_acts_once_and_a_button_that_runs_out_keeps_the_focus(page):
    player.open_deal(page, OPENING["deal"], 3, 1)
    player.wait_deferred(page)
    game = data(page, "game")

    hold(page, "d")
    play(page, "AS-F")
    button(page, "Undo").focus()
    for name, moves in [("Undo", "0"), ("Redo", "2")]:
        hold(page, "Enter")
        assert data(page, "moves") == moves
        expect(button(page, name)).to_be_disabled()
        expect(button(page, name)).to_be_focused()
        page.keyboard.press("Shift+Tab")

    button(page, "New deal").focus()
    hold(page, "Enter")
    assert (open_panels(page), data(page, "game")) == (["New deal"], game)
    page.keyboard.press("Escape")
    button(page, "Pause").focus()
    hold(page, "Enter")
    expect(button(page, "Resume")).to_be_focused()
