"""WCAG 1.4.4 and 1.4.10 on the table's page."""

import pytest
from playwright.sync_api import expect

from tests.browser import player
from tests.browser.fitting import CUT_OFF, FRAME, PANEL
from tests.browser.play.tour import each_panel
from tests.browser.player import WIN, button, play
from tests.support.vectors import game_vector

LINES = """(element) => {
  const range = new Range();
  range.selectNodeContents(element);
  return range.getClientRects().length;
}"""


@pytest.mark.parametrize(
    ("width", "height", "text"),
    [(390, 844, 32), (1280, 800, 32), (320, 200, 16)],
    ids=["large text on a phone", "large text on a desktop", "400% zoom"],
)
def test_all_can_be_read_and_played_with_no_sideways_scrolling(new_page, width, height, text):
    page = new_page(viewport={"width": width, "height": height})
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": text}})
    player.open_vector(page, game_vector("stuck", draw=3))
    player.wait_deferred(page)

    sizes = "(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    assert min(page.locator(FRAME).evaluate_all(sizes)) >= 0.75 * text
    assert page.evaluate(CUT_OFF, FRAME) == []
    assert page.locator(".card:visible").first.bounding_box()["width"] >= 40
    if height > 200:
        expect(button(page, "Undo")).to_be_in_viewport(ratio=0.99)
    for panel in each_panel(page):
        assert page.evaluate(CUT_OFF, PANEL) == [], panel

    (last,) = player.open_vector(page, WIN, leave=1)
    player.card(page, last[:2]).dblclick()
    expect(page.get_by_role("dialog", name="You won")).to_be_visible()
    assert page.evaluate(CUT_OFF, PANEL) == []
    button(page, "Deal another").click()
    player.expect_data(page, "moves", 0)


def test_a_message_with_buttons_fits_the_smallest_phones(page):
    def tables():
        for width, height in [(320, 568), (667, 375)]:
            player.resize(page, width, height)
            # The footer leaves out the deal's number when it has no room.
            assert page.evaluate(CUT_OFF, f":is({FRAME}):not(#about)") == []
            assert page.evaluate("document.documentElement.scrollHeight") == height
            assert all(ok.evaluate(LINES) == 1 for ok in button(page, "OK").all())
            yield player.table(page).bounding_box()

    player.visit(page)
    play(page, "D")
    before = list(tables())

    player.press(page, "New deal", "Replay this deal")
    expect(page.locator("#strip button")).to_have_count(2)
    expect(button(page, "OK")).to_be_visible()
    assert list(tables()) == before

    play(page, player.open_vector(page, WIN, leave=1))
    expect(page.locator("#strip button")).to_have_count(2)
    assert list(tables()) == before
