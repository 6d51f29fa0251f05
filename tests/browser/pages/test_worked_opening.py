import pytest
from playwright.sync_api import expect

from tests.browser.player import OPENING, PHONE, button, expect_data


@pytest.fixture
def lesson(new_page):
    page = new_page(**PHONE)
    page.goto("/worked-opening/")
    expect(page.locator("#lesson-guide")).to_contain_text("1 of 4")
    return page


def tap(page, *selectors):
    for selector in selectors:
        page.locator(f"#lesson-table {selector}").tap()


def test_following_the_guide_by_taps_scores_25(lesson):
    for card, landing in [("AS", "S"), ("KS", "1"), ("QH", "1"), ("JC", "1")]:
        expect(lesson.locator(".suggested")).to_have_attribute("data-card", card)
        tap(lesson, f'[data-card="{card}"]', f'[data-pile="{landing}"]')

    expect(lesson.locator("#lesson-tally")).to_have_text("25 points · 4 moves · 18 face down")
    expect(lesson.locator("#lesson-guide")).to_contain_text("Well played")


def test_a_move_off_the_guide_plays_and_undo_rejoins_it(lesson):
    tap(lesson, '[data-card="AD"]', '[data-card="AD"]')

    expect(lesson.locator("#lesson-guide")).to_contain_text("Undo to rejoin")
    expect(button(lesson, "Show me")).to_be_disabled()

    button(lesson, "Undo").tap()
    button(lesson, "Show me").tap()

    expect(lesson.locator("#lesson-guide")).to_contain_text("2 of 4")
    expect(lesson.locator("#lesson-speech")).to_have_text("Ace of spades to its foundation.")


def test_start_again_puts_the_cards_back(lesson):
    button(lesson, "Show me").tap()
    button(lesson, "Start again").tap()

    expect(lesson.locator("#lesson-tally")).to_have_text("0 points · 0 moves · 21 face down")


def test_play_on_opens_the_same_position_at_the_real_table(lesson):
    lesson.get_by_role("link", name="Play on from the fourth move").tap()

    expect_data(lesson, "deal", OPENING["deal"])
    expect_data(lesson, "score", 25)
