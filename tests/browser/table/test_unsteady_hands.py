"""Taps that come twice, a thumb left on the screen, and every way of laying the table out."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser import player
from tests.browser.player import OPENING, PHONE, card, card_point, data, pile_point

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


@pytest.fixture
def page(new_page):
    page = new_page(**PHONE)
    player.open_deal(page, OPENING["deal"])
    player.wait_deferred(page)
    return page


def test_a_quick_second_tap_or_a_held_key_counts_only_on_the_same_thing(page):
    hand = Hand(page)
    for point in [card_point(page, "AS")] * 2 + [pile_point(page, "stock")] * 3:
        hand.tap(point, after_ms=60)
    assert player.stored_game(page)["log"] == "AS-F D D D"

    player.choose(page, oneTap=True)
    for name in ("KS", "QH"):
        hand.tap(card_point(page, name))
    x, y = card_point(page, "JC")
    hand.tap((x, y - 10))
    hand.tap((x + 4, y - 14), after_ms=300)
    assert data(page, "moves") == "7", "the uncovered card stays"
    hand.tap((x, y - 10))
    assert player.cards_on_table(page)["C"] == ["AC"]

    for control in (card(page, "AD"), page.locator('[data-pile="stock"] .slot')):
        control.focus()
        for _ in range(4):
            page.keyboard.down("Enter")
        page.keyboard.up("Enter")
    assert player.stored_game(page)["log"] == "AS-F D D D KS-1 QH-1 JC-1 AC-F D"


def test_taps_drags_and_buttons_work_beside_a_resting_thumb(page):
    hand = Hand(page)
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


def test_every_kind_of_pile_takes_taps_and_drags_however_the_table_is_laid_out(page):
    """aim.test.js tries every mix of the settings."""
    hand = Hand(page)

    for size, is_on in product([(390, 844), (844, 390)], [False, True]):
        player.resize(page, *size)
        player.choose(page, leftHanded=is_on, lowStock=is_on, largePrint=is_on)
        hand.tap(card_point(page, "AS"))
        hand.tap(pile_point(page, "S"))
        hand.tap(card_point(page, "KS"), to=pile_point(page, "1"))
        hand.tap(pile_point(page, "stock"))
        hand.tap(pile_point(page, "waste"))
        assert page.locator('[data-pile="waste"] .lifted').count() == 1, (size, is_on)
        hand.tap(card_point(page, "AD"), to=pile_point(page, "D"))
        assert data(page, "moves") == "4", (size, is_on)
        for _ in range(4):
            page.keyboard.press("Control+z")
