"""Taps that come twice, a thumb left on the screen, and every way of laying the table out."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser import player
from tests.browser.player import OPENING, PHONE, card, card_point, data, pile_point, play

CHOOSE = """async (changes) => {
  const root = document.querySelector('script[src$="main.js"]').src;
  (await import(new URL("store/preferences.js", root))).choose(changes);
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
}"""
THUMB = (40, 640)


class Hand:
    """Real touches with their own timestamps, so that a slow machine does not part two taps."""

    def __init__(self, page):
        self.devtools = page.context.new_cdp_session(page)
        self.time = page.evaluate("Date.now()") / 1000
        self.resting = []

    def send(self, kind, fingers, after_ms):
        self.time += after_ms / 1000
        event = {"type": kind, "touchPoints": fingers, "timestamp": self.time}
        self.devtools.send("Input.dispatchTouchEvent", event)

    def rest(self, point):
        self.resting = [{"x": point[0], "y": point[1], "id": 0}]
        self.send("touchStart", self.resting, 0)

    def lift(self):
        self.resting = []
        self.send("touchEnd", [], 500)

    def tap(self, point, after_ms=500, to=None):
        """A drag, if it goes `to` another point."""
        finger = {"x": point[0], "y": point[1], "id": 1}
        self.send("touchStart", [*self.resting, finger], after_ms)
        if to:
            finger |= {"x": to[0], "y": to[1]}
            self.send("touchMove", [*self.resting, finger], 50)
        self.send("touchEnd", [finger], 50)


def opening(new_page, log="", **chosen):
    page = new_page(**PHONE)
    player.set_preferences(page, **chosen)
    player.open_deal(page, OPENING["deal"], log=log)
    player.wait_deferred(page)
    return page, Hand(page)


def test_with_one_tap_moves_a_quick_second_tap_leaves_the_card_that_was_uncovered(new_page):
    page, hand = opening(new_page, "AS-F KS-1 QH-1", oneTap=True)
    x, y = card_point(page, "JC")

    hand.tap((x, y - 10))
    hand.tap((x + 4, y - 14), after_ms=300)
    assert data(page, "moves") == "4"

    hand.tap((x, y - 10))
    assert player.cards_on_table(page)["C"] == ["AC"]


def test_quick_taps_count_on_a_selected_card_and_on_the_stock(new_page):
    page, hand = opening(new_page)

    for point in [card_point(page, "AS")] * 2 + [pile_point(page, "stock")] * 3:
        hand.tap(point, after_ms=60)

    assert player.stored_game(page)["log"] == "AS-F D D D"


def test_a_held_enter_acts_once(new_page):
    page, _ = opening(new_page, oneTap=True)

    for control in (card(page, "AS"), page.locator('[data-pile="stock"] .slot')):
        control.focus()
        for _ in range(4):
            page.keyboard.down("Enter")
        page.keyboard.up("Enter")

    assert player.stored_game(page)["log"] == "D"


def test_taps_drags_and_buttons_work_beside_a_resting_thumb(new_page):
    page, hand = opening(new_page)
    hand.rest(THUMB)

    hand.tap(card_point(page, "AS"))
    hand.tap(pile_point(page, "S"))
    hand.tap(card_point(page, "KS"), to=pile_point(page, "1"))
    hand.tap(pile_point(page, "stock"))
    player.expect_data(page, "moves", 3)
    hand.tap(player.centre(player.button(page, "Undo").bounding_box()))
    player.expect_data(page, "moves", 2)
    hand.tap(card_point(page, "QH"))
    hand.lift()

    expect(card(page, "QH")).to_contain_class("lifted")
    assert player.stored_game(page)["log"] == "AS-F KS-1 D U"


@pytest.mark.parametrize("size", [(390, 844), (844, 390)], ids=str)
def test_every_kind_of_pile_takes_taps_and_drags_under_every_mix_of_settings(new_page, size):
    page = new_page(**PHONE | {"viewport": {"width": size[0], "height": size[1]}})
    player.open_deal(page, OPENING["deal"])
    hand = Hand(page)

    for mix in product([False, True], repeat=3):
        page.evaluate(CHOOSE, dict(zip(["leftHanded", "lowStock", "largePrint"], mix, strict=True)))
        hand.tap(card_point(page, "AS"))
        hand.tap(pile_point(page, "S"))
        hand.tap(card_point(page, "KS"), to=pile_point(page, "1"))
        hand.tap(pile_point(page, "stock"))
        hand.tap(pile_point(page, "waste"))
        assert page.locator('[data-pile="waste"] .lifted').count() == 1, mix
        hand.tap(card_point(page, "AD"), to=pile_point(page, "D"))
        assert data(page, "moves") == "4", mix
        play(page, "U U U U")
