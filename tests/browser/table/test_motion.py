from tests.browser import player
from tests.browser.player import MOTION, OPENING, PHONE, data

# Every animation all but stands at its first frame.
HOLD = """{
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    return Object.assign(animate.apply(this, how), { playbackRate: 1e-6 });
  };
}"""
CORNERS = """(cards) => cards.map((card) => card.getBoundingClientRect())
  .map(({ x, y }) => [Math.round(x), Math.round(y)])"""


def test_all_28_cards_leave_the_stock_and_one_in_flight_can_be_played(new_page):
    page = new_page(**PHONE, **MOTION)
    page.add_init_script(HOLD)
    player.open_deal(page, OPENING["deal"])
    dealt = page.locator("[data-pile]:not([data-pile=stock]) .card")

    assert dealt.evaluate_all(CORNERS) == player.pile(page, "stock").evaluate_all(CORNERS) * 28
    assert page.locator(".face + .face").count() == 7, "those that will turn over show a back"
    player.play(page, "AS-F", touch=True)

    player.open_deal(page, OPENING["deal"], 3, None, "D " * 8)
    player.wait_deferred(page)
    player.play(page, "D", touch=True)
    assert page.locator(".gathering .card").count() > 3
    player.play(page, "D", touch=True)
    assert (page.locator(".gathering").count(), data(page, "moves")) == (0, "10")


def test_reduced_motion_stills_a_deal_a_move_and_a_redeal(page):
    page.add_init_script(HOLD)
    player.open_deal(page, OPENING["deal"], 3)
    player.wait_deferred(page)
    player.play(page, "AS-F KS-1" + " D" * 9)

    assert page.evaluate("document.getAnimations().length") == 0
    assert page.locator(".face + .face, .gathering").count() == 0
