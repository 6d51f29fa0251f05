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

WATCH_SHAKES = """() => {
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, timing) {
    window.shaken ||= "translate" in frames;
    return animate.call(this, frames, timing);
  };
}"""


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


def test_taps_lift_a_run_outline_its_landings_and_send_a_card_home(opening):
    opening.evaluate("""window.taken = [];
      addEventListener("touchstart", (event) => taken.push(event.defaultPrevented))""")
    lifted = opening.locator(".lifted")

    player.tap(opening, "QH", touch=True)
    player.tap(opening, "QH", touch=True)
    assert (lifted.count(), data(opening, "moves")) == (0, "0")
    opening.touchscreen.tap(195, 700)
    assert opening.evaluate("taken") == [True, True, False], "the felt is left free for a pinch"

    x, y = card_point(opening, "AS")
    for travel, count in [(9, 0), (7, 1)]:
        drag(opening, (x, y), (x, y + travel))
        assert lifted.count() == count, "under eight pixels of travel is a tap"
    opening.wait_for_timeout(3000)  # A second tap need not be quick.
    card(opening, "AS").tap()
    assert player.cards_on_table(opening)["S"] == ["AS"]

    play(opening, "KS-1 QH-1 JC-1 D")
    card(opening, "QH").tap()
    assert (lifted.count(), outlined_piles(opening)) == (2, [])
    card(opening, "AC").tap()
    assert outlined_piles(opening) == ["C"]
    expect(opening.locator(".slot.landing")).to_have_css("outline-style", "dashed")

    # A screen reader clicks with no pointer.
    card(opening, "AD").evaluate("(card) => { card.click(); card.click(); }")
    assert player.cards_on_table(opening)["D"] == ["AD"]


def test_drags_land_by_finger_pen_or_mouse_and_survive_every_mishap(opening):
    opening.evaluate(WATCH_SHAKES)
    home = card_point(opening, "QH")
    drag(opening, home, pile_point(opening, "1"))
    assert opening.evaluate("window.shaken")
    assert (card_point(opening, "QH"), data(opening, "moves")) == (home, "0")

    send, home, midway = touch(opening), card_point(opening, "AS"), (200, 600)
    second_finger = [("touchStart", midway, pile_point(opening, "stock")), ("touchEnd",)]
    for mishap in ([("touchCancel",)], second_finger):
        send("touchStart", home)
        send("touchMove", midway)
        expect(card(opening, "AS")).to_contain_class("held")
        for event in mishap:
            send(*event)
        expect(opening.locator(".held")).to_have_count(0)
        assert (card_point(opening, "AS"), data(opening, "moves")) == (home, "0")
    send("touchStart", home)
    send("touchMove", pile_point(opening, "S"))
    send("touchEnd")
    player.expect_data(opening, "score", 10)

    devtools = opening.context.new_cdp_session(opening)
    start, end = card_point(opening, "KS"), pile_point(opening, "1")
    for kind, (x, y) in [("mousePressed", start), ("mouseMoved", end), ("mouseReleased", end)]:
        event = {"type": kind, "x": x, "y": y, "button": "left", "pointerType": "pen"}
        devtools.send("Input.dispatchMouseEvent", event)
    player.expect_data(opening, "moves", 2)

    # A third of the card over a pile lands it.
    queen, king = (player.resting_box(opening, f'[data-card="{name}"]') for name in ("QH", "KS"))
    grip = queen["width"] - 3
    landing = king["x"] + king["width"] * 2 / 3 + grip, king["y"] + 20
    drag(opening, (queen["x"] + grip, queen["y"] + 20), landing)
    assert player.cards_on_table(opening)["1"] == ["KS", "QH"]

    opening.mouse.move(*card_point(opening, "JC"))
    opening.mouse.down()
    opening.mouse.move(*pile_point(opening, "1"))
    opening.keyboard.press("Control+z")
    opening.mouse.up()
    assert (data(opening, "moves"), opening.locator(".held").count()) == ("2", 0)


def test_animated_moves_and_quick_undos_end_in_the_table_that_a_reload_gives(new_page):
    page = new_page(**PHONE, **MOTION)
    rest = player.open_vector(page, WIN, leave=70)

    def drawn():
        player.settle(page)
        return page.locator("#table :is(.card, .count, .redeals)").evaluate_all("""(all) => all.map(
          (part) => [part.className, part.textContent, part.getBoundingClientRect().toJSON()])""")

    page.evaluate("""async () => {
      for (const id of ["undo", "redo"]) {
        for (let n = 0; n < 30; n++) {
          document.getElementById(id).click();
          await new Promise((resume) => setTimeout(resume, 20));
        }
      }
    }""")
    play(page, rest[:10], drag=True)
    animated = drawn()

    assert player.stored_game(page)["log"].split()[35:] == (["U"] * 30 + WIN["log"].split()[5:45])
    player.reload(page)
    assert drawn() == animated
