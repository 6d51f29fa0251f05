from playwright.sync_api import expect

from tests.browser.player import (
    expect_message,
    open_deal,
    play,
    press,
    resize,
    table,
    wait_deferred,
)

TEXT = "The site will be <b>closed</b> on Sunday from 9 to 10, for new wiring. Your games are safe"


def test_a_notice_waits_its_turn_moves_no_card_and_is_seen_once(new_page, own_site):
    own_site.python(f"Notice.objects.create(text={TEXT!r}, date='2026-03-14', until='2999-01-01')")
    page = new_page(own_site)
    open_deal(page, 38398589)
    resize(page, 320, 568)
    place = table(page).bounding_box()
    play(page, "AS-F")

    expect_message(page, f"14 March: \u2068{TEXT}")
    assert table(page).bounding_box() == place
    press(page, "Hint")
    expect(page.locator("#strip")).not_to_contain_text("Sunday")
    play(page, "D")
    expect_message(page, "Sunday")
    press(page, "OK")

    with page.expect_response("**/api/notices") as asked:
        page.reload()
    asked.value.finished()
    wait_deferred(page)
    play(page, "D")
    expect(page.locator("#strip")).not_to_contain_text("Sunday")
