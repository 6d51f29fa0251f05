"""A page that is left by a link is frozen in the back-forward cache, with all that it holds."""

from solitaire_site.pages.public import PUBLIC_PAGES, TABLES
from tests.engines.device import link_to
from tests.support import coached

# What each page shows once it has read the device's games.
READY = {f"/{name}/": "main h1" for name in PUBLIC_PAGES if name not in TABLES} | {
    "/daily/": "#table[data-game]",
    "/turn-3/": "#table[data-game]",
    "/statistics/": "#history li",
    "/calendar/": '#calendar a[href^="/daily/"]',
    "/account/": "#export:enabled",
}


def open_statistics(device):
    device.press("Menu")
    device.follow("/statistics/")
    device.wait_element(READY["/statistics/"])


def test_a_table_left_or_frozen_straight_after_a_move_holds_up_no_other_page(device, engine):
    """The menu's links replace the page, which WebKit then drops. The daily freezes it."""
    device.visit()
    game = device.data("game")

    for moves, leave in enumerate([device.back, lambda: device.follow("/")], start=1):
        device.play("D")
        open_statistics(device)
        leave()
        device.wait_game(game, moves)
    device.evaluate("() => { window.wasHere = true }")

    for moves in (3, 4):
        device.play("D")
        with device.leaving():
            device.evaluate("() => { setTimeout(() => location.assign('/daily/')) }")
        device.wait_table()
        open_statistics(device)
        device.back()
        device.wait_table()
        device.back()
        device.wait_game(game, moves)
        if engine == "webkit":
            assert device.evaluate("() => window.wasHere"), "the page was never frozen"

    device.wait_stored(game, "D D D D")


def test_every_page_opens_and_is_left_by_back(device):
    device.visit()
    device.play("D")
    game = device.data("game")

    device.press("Menu")
    device.follow("/rules/")
    for path, ready in READY.items():
        if path != "/rules/":
            device.follow(path)
            device.wait_element(ready)
            assert device.evaluate("() => document.documentElement.scrollWidth <= innerWidth"), path
            device.back()
    device.forward()
    device.wait_element(ready)
    device.follow("/")
    device.wait_game(game, 1)

    device.play("D")
    device.wait_stored(game, "D D")


def test_a_mistake_is_shown_and_tried_again(device):
    vector, index, better = coached.blunder()
    device.visit(link_to(vector, vector["log"].split()[:-1]))
    device.play(vector["log"].split()[-1])
    device.press("Menu")

    with device.leaving():
        device.tap("#menu-review")
    device.tap("#show-advice")
    device.tap(f'[data-mistake="{index + 1}"] .reveal')
    device.tap("#mistakes .advised")
    device.wait_text("#next", "Better")
    with device.leaving():
        device.tap("#mistakes a", "Try again from here")

    device.wait_data("moves", index)
    device.play(better)
    device.wait_data("moves", index + 1)
