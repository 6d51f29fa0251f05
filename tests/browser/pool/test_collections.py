"""From the curator's page to a player's table."""

from playwright.sync_api import expect

from tests.browser.offline.device import first_visit, unplug
from tests.browser.player import (
    PHONE,
    axe_violations,
    button,
    expect_data,
    expect_message,
    follow_hints,
    play,
    press,
    set_preferences,
    visit,
    wait_deferred,
    wait_table,
)
from tests.browser.pool.curator import sign_in

FIRST, SECOND = 1000264, 1000018


def test_a_curators_collection_is_played_offline_and_shows_its_wins(new_page, own_site):
    curator = sign_in(new_page(own_site), own_site)
    cut_off = curator.locator(".results").evaluate("(box) => box.scrollWidth - box.clientWidth")
    assert cut_off == 0
    curator.goto("/admin/pool/collection/add/")
    curator.fill("[name=slug]", "sunday")
    curator.fill("[name=title]", "<i>Sunday</i>")
    curator.fill("[name=deals]", f"{SECOND}\n{own_site.url}/?deal={FIRST}")
    curator.click("[name=_continue]")
    button(curator, "Later").first.click()
    curator.check("[name=published]")
    curator.click("[name=_save]")
    expect(curator.locator(".messagelist")).to_contain_text("changed successfully")

    page = new_page(own_site, service_workers="allow", **PHONE)
    first_visit(page)
    unplug(own_site, page)
    press(page, "New deal", "Play from a collection")
    mine = page.locator("[data-collection=sunday]")
    expect(mine).to_contain_text("<i>Sunday</i>")
    mine.get_by_role("link", name="Deal 1: not played").click()
    page.wait_for_url(f"**/?collection=sunday-{FIRST}")
    wait_table(page)
    wait_deferred(page)
    assert follow_hints(page)
    press(page, "Choose the next deal")

    expect(mine).to_contain_text("Won: 1 of 2")
    expect(mine.get_by_role("link", name="Deal 1: won")).to_be_visible()
    assert axe_violations(page) == []
    mine.locator(".primary").click()
    expect_data(page, "deal", SECOND)
    play(page, "D")
    visit(page, "/?collection=sunday-5")
    expect_message(page, "not in a collection now")
    visit(page, f"/?collection=sunday-{SECOND}")
    expect_data(page, "moves", 1)


def test_a_deal_retired_while_the_page_is_open_is_not_dealt_on_a_slow_network(new_page, own_site):
    page = new_page(own_site)
    set_preferences(page, difficulty="hard")
    visit(page)
    wait_deferred(page)
    kept = own_site.python(
        "hard = CheckedDeal.objects.matching(1, 'hard'); kept = hard.last();"
        "hard.exclude(pk=kept.pk).update(status='retired'); print(kept.deal)"
    )

    with page.expect_response("**/api/pool") as asked:
        press(page, "New deal")
    asked.value.finished()
    page.route("**/api/pool", lambda route: None)
    press(page, "Deal")

    expect_data(page, "deal", kept)
