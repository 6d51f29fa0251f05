import pytest
from playwright.sync_api import expect

from tests.browser import player
from tests.browser.player import (
    MOTION,
    OPENING,
    PHONE,
    WIN,
    card,
    card_point,
    data,
    pile_point,
    play,
)


@pytest.fixture
def opening(new_page):
    page = new_page(**PHONE, **MOTION)
    player.open_deal(page, OPENING["deal"])
    player.settle(page)
    return page


def touch(page):
    """Sends real touch events: the kind, then a point for each finger that is down."""
    devtools = page.context.new_cdp_session(page)

    def send(kind, *points):
        fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    return send


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def outlined_piles(page):
    return page.locator("[data-pile]:has(.landing)").evaluate_all(
        "(piles) => piles.map((pile) => pile.dataset.pile)"
    )


def test_a_tap_lifts_the_run_and_outlines_each_landing(opening):
    play(opening, "AS-F KS-1 QH-1 JC-1 D")

    card(opening, "QH").tap()
    assert opening.locator(".lifted").count() == 2
    assert outlined_piles(opening) == []

    card(opening, "AC").tap()
    assert outlined_piles(opening) == ["C"]
    expect(opening.locator(".slot.landing")).to_have_css("outline-style", "dashed")


def test_a_second_tap_puts_down_a_card_that_cannot_go_home(opening):
    card(opening, "QH").tap()
    card(opening, "QH").tap()

    assert opening.locator(".lifted").count() == 0
    assert data(opening, "moves") == "0"


def test_a_second_tap_three_seconds_later_still_sends_the_card_home(opening):
    card(opening, "AS").tap()
    opening.wait_for_timeout(3000)
    card(opening, "AS").tap()

    assert player.cards_on_table(opening)["S"] == ["AS"]


@pytest.mark.parametrize(("travel", "lifted"), [(7, 1), (9, 0)])
def test_under_eight_pixels_of_travel_is_a_tap(opening, travel, lifted):
    x, y = card_point(opening, "AS")

    drag(opening, (x, y), (x, y + travel))

    assert opening.locator(".lifted").count() == lifted


def test_a_third_of_the_card_over_a_pile_lands_it(opening):
    play(opening, "AS-F KS-1")
    queen = player.resting_box(opening, '[data-card="QH"]')
    king = player.resting_box(opening, '[data-card="KS"]')
    grip = queen["width"] - 3

    drag(
        opening,
        (queen["x"] + grip, queen["y"] + 20),
        (king["x"] + king["width"] * 2 / 3 + grip, king["y"] + 20),
    )

    assert player.cards_on_table(opening)["1"] == ["KS", "QH"]


def test_an_illegal_drop_shakes_back_and_changes_nothing(opening):
    home = card_point(opening, "QH")
    opening.evaluate("""() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (frames, timing) {
        window.shaken ||= "translate" in frames;
        return animate.call(this, frames, timing);
      };
    }""")

    drag(opening, home, pile_point(opening, "1"))

    assert opening.evaluate("window.shaken")
    assert card_point(opening, "QH") == home
    assert (data(opening, "moves"), data(opening, "score")) == ("0", "0")


@pytest.mark.parametrize("mishap", ["second finger", "cancel"])
def test_a_drag_survives_a_mishap_and_the_next_one_works(opening, mishap):
    send = touch(opening)
    home, midway = card_point(opening, "AS"), (200, 600)

    send("touchStart", home)
    send("touchMove", midway)
    expect(card(opening, "AS")).to_contain_class("held")
    if mishap == "cancel":
        send("touchCancel")
    else:
        send("touchStart", midway, pile_point(opening, "stock"))
        send("touchEnd")

    expect(opening.locator(".held")).to_have_count(0)
    assert (card_point(opening, "AS"), data(opening, "moves")) == (home, "0")
    send("touchStart", home)
    send("touchMove", pile_point(opening, "S"))
    send("touchEnd")
    player.expect_data(opening, "score", 10)


def test_a_pen_drags(opening):
    devtools = opening.context.new_cdp_session(opening)
    start, end = card_point(opening, "AS"), pile_point(opening, "S")

    for kind, (x, y) in [("mousePressed", start), ("mouseMoved", end), ("mouseReleased", end)]:
        event = {"type": kind, "x": x, "y": y, "button": "left", "pointerType": "pen"}
        devtools.send("Input.dispatchMouseEvent", event)

    player.expect_data(opening, "score", 10)


def test_a_click_with_no_pointer_plays_as_screen_readers_do(opening):
    card(opening, "AS").evaluate("(card) => { card.click(); card.click(); }")

    player.expect_data(opening, "score", 10)


def test_an_undo_during_a_drag_returns_the_card(opening):
    play(opening, "AS-F")
    opening.mouse.move(*card_point(opening, "KS"))
    opening.mouse.down()
    opening.mouse.move(*pile_point(opening, "1"))

    opening.keyboard.press("Control+z")
    opening.mouse.up()

    assert data(opening, "moves") == "0"
    assert opening.locator(".held").count() == 0


def test_thirty_quick_undos_and_redos_leave_every_card_in_place(new_page):
    page = new_page(**PHONE, **MOTION)
    rest = player.open_vector(page, WIN, leave=60)
    places = "(cards) => cards.map((card) => card.getBoundingClientRect().toJSON())"
    before = player.cards_on_table(page), page.locator(".card").evaluate_all(places)

    page.evaluate("""async () => {
      for (const id of ["undo", "redo"]) {
        for (let n = 0; n < 30; n++) {
          document.getElementById(id).click();
          await new Promise((resume) => setTimeout(resume, 20));
        }
      }
    }""")

    player.settle(page)
    assert (player.cards_on_table(page), page.locator(".card").evaluate_all(places)) == before
    play(page, rest[:5], drag=True)
    assert player.stored_game(page)["log"].split().count("U") == 30


def test_animated_moves_end_in_the_table_that_unanimated_ones_give(new_page):
    parts = """(parts) => parts.map(
      (part) => [part.className, part.textContent, part.getBoundingClientRect().toJSON()])"""
    tables = []
    for motion in (MOTION, {}):
        page = new_page(**PHONE, **motion)
        player.open_deal(page, WIN["deal"], WIN["draw"], WIN["redeals"])
        play(page, WIN["log"].split()[:13], touch=True)
        player.settle(page)
        tables.append(page.locator("#table :is(.card, .count, .redeals)").evaluate_all(parts))

    assert tables[0] == tables[1]


def test_a_touch_on_the_felt_is_left_free_to_become_a_pinch(new_page):
    page = new_page(**player.PHONE)
    player.open_deal(page, OPENING["deal"])
    page.evaluate("""window.taken = [];
      addEventListener("touchstart", (event) => taken.push(event.defaultPrevented))""")

    page.touchscreen.tap(*player.card_point(page, "AS"))
    page.touchscreen.tap(*player.pile_point(page, "stock"))
    page.touchscreen.tap(195, 700)

    assert page.evaluate("taken") == [True, True, False]
