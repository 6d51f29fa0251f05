from itertools import combinations, product

from playwright.sync_api import expect

from tests.browser import player
from tests.support.vectors import game_vector

SIZES = [(320, 568), (390, 844), (568, 320), (844, 390), (768, 1024), (1280, 800)]
TALLEST = game_vector("tallest column")


def boxes(page, selector):
    player.settle(page)
    return page.locator(selector).evaluate_all(
        "(all) => all.map((element) => element.getBoundingClientRect().toJSON())"
    )


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 0.5 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 0.5


def on_screen(box, size):
    return (
        min(box["left"], box["top"]) >= 0 and box["right"] <= size[0] and box["bottom"] <= size[1]
    )


def test_the_tallest_column_fits_every_screen_for_either_hand_and_its_last_card_plays(page):
    player.open_vector(page, TALLEST)

    for is_left, size in product([False, True], SIZES):
        player.choose(page, leftHanded=is_left, leftTools=is_left, lowStock=is_left)
        player.resize(page, *size)
        parts = boxes(page, "[data-pile], .tools button, #pause, #strip")
        assert all(on_screen(box, size) for box in parts + boxes(page, ".face")), size
        assert not any(overlap(a, b) for a, b in combinations(parts, 2)), size
        assert all(min(box["width"], box["height"]) >= 44 for box in boxes(page, ".tools button"))
        if size == (390, 844):
            assert (player.pile_point(page, "stock") < player.pile_point(page, "H")) == is_left
        player.play(page, "AS-F")
        page.keyboard.press("Control+z")


def test_the_stuck_banner_and_the_stocks_longest_label_cover_and_shift_nothing(page):
    last = player.open_vector(page, game_vector("stuck", draw=3), leave=1)

    for size in [*SIZES, (667, 375)]:
        player.resize(page, *size)
        (table,) = boxes(page, "#table")
        player.play(page, last)

        page.wait_for_selector(".banner a ~ a")
        banner = boxes(page, ".banner, .banner *")
        assert page.locator(".banner button").count() == 4
        assert boxes(page, "#table") == [table], size
        assert all(on_screen(box, size) and box["bottom"] <= table["top"] for box in banner), size
        if size[1] < 400:
            expect(page.locator(".redeals")).to_have_text("No redeals left")
            (label,), (waste,) = boxes(page, ".redeals"), boxes(page, "[data-pile=waste] .slot")
            assert label["bottom"] <= waste["top"], size
        page.keyboard.press("Control+z")
