import pytest
from playwright.sync_api import expect

from tests.browser.player import OPENING, PHONE, button, expect_data, resize


@pytest.fixture
def lesson(new_page):
    page = new_page(**PHONE)
    page.goto("/worked-opening/")
    expect(page.locator("#lesson-guide")).to_contain_text("1 of 4")
    return page


def tap(page, *selectors):
    for selector in selectors:
        page.locator(f"#lesson-table {selector}").tap()


def test_following_the_guide_by_taps_scores_25_and_leads_to_the_real_table(lesson):
    # The last is what Safari's bars leave of the one before.
    for size in [(320, 568), (844, 390), (390, 844), (390, 664)]:
        resize(lesson, *size)
        for name in ("Undo", "Start again", "Show me"):
            expect(button(lesson, name)).to_be_in_viewport(ratio=1)
        expect(lesson.locator('[data-card="AS"]')).to_be_in_viewport()

    tap(lesson, '[data-card="AD"]', '[data-card="AD"]')
    expect(lesson.locator("#lesson-guide")).to_contain_text("Undo to rejoin")
    expect(button(lesson, "Show me")).to_be_disabled()
    button(lesson, "Undo").tap()
    button(lesson, "Show me").tap()
    expect(lesson.locator("#lesson-guide")).to_contain_text("2 of 4")
    expect(lesson.locator("#lesson-speech")).to_have_text("Ace of spades to its foundation.")
    button(lesson, "Start again").tap()
    expect(lesson.locator("#lesson-tally")).to_have_text("0 points · 0 moves · 21 face down")

    for card, landing in [("AS", "S"), ("KS", "1"), ("QH", "1"), ("JC", "1")]:
        expect(lesson.locator(".suggested")).to_have_attribute("data-card", card)
        tap(lesson, f'[data-card="{card}"]', f'[data-pile="{landing}"]')

    expect(lesson.locator("#lesson-tally")).to_have_text("25 points · 4 moves · 18 face down")
    expect(lesson.locator("#lesson-guide")).to_contain_text("Well played")

    lesson.get_by_role("link", name="Play on from the fourth move").tap()
    expect_data(lesson, "deal", OPENING["deal"])
    expect_data(lesson, "score", 25)


def test_d_turns_the_stock_once_on_any_layout_unless_shortcuts_are_off(lesson):
    devtools, tally = lesson.context.new_cdp_session(lesson), lesson.locator("#lesson-tally")

    def press(key, **more):
        event = {"type": "keyDown", "key": key, "code": "KeyD"}
        devtools.send("Input.dispatchKeyEvent", event | more)

    press("d")
    press("d", autoRepeat=True)
    press("\N{CYRILLIC SMALL LETTER VE}")
    assert "2 moves" in tally.inner_text()

    lesson.evaluate("""localStorage["solitaire.preferences"] = '{"shortcuts":false}'""")
    lesson.reload()
    expect(tally).to_contain_text("0 moves")
    press("d")
    assert "0 moves" in tally.inner_text()
