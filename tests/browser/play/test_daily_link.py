from playwright.sync_api import expect

from tests.browser import player
from tests.browser.player import PHONE, play
from tests.browser.stats.device import keep_games, nearly_won
from tests.stats.dailies import daily, won_daily

COUNT_READS = """
  window.reads = 0;
  const { getAll } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.getAll = function (...given) {
    reads++;
    return getAll.apply(this, given);
  };
"""


def expect_link(page, *lines):
    expect(page.locator("#daily :is(b, small)")).to_have_text(list(lines))


def test_the_daily_is_among_todays_three_and_asking_again_keeps_its_game(new_page):
    page = new_page(**PHONE)
    player.visit(page)
    expect_link(page, "Today 0/3", "To play")

    page.get_by_role("link", name="Today").tap()
    page.locator("#day-panel").get_by_role("link", name="Deal of the day").tap()

    expect(page.locator("#about")).to_contain_text("Daily")
    player.wait_deferred(page)
    play(page, "D")
    page.click("#daily")
    with page.expect_navigation():
        page.click('[data-task="daily"]')
    player.expect_data(page, "moves", 1)


def test_it_follows_a_win_midnight_and_another_tab_without_reading_the_history_again(page):
    page.clock.install(time="2026-03-14T23:50:00")
    page.add_init_script(COUNT_READS)
    day = {"daily": "2026-03-14", "started_on": "2026-03-14"}
    game, last = nearly_won(daily(day["daily"]), **day)
    keep_games(page, [won_daily("2026-03-13"), game])
    player.visit(page, f"/?game={game['id']}")
    expect_link(page, "Today 0/3", "Streak: 1")
    box, reads = page.locator("#daily").bounding_box(), page.evaluate("reads")

    play(page, last)
    expect_link(page, "Today 1/3", "Streak: 2")
    expect(page.locator("#result-news li").first).to_have_text("Daily streak: 2 days")
    page.clock.fast_forward("10:00")
    expect_link(page, "Today 0/3", "Streak: 2")
    expect(page.locator("#daily")).to_have_attribute("href", "/daily/?date=2026-03-15")
    keep_games(page.context.new_page(), [won_daily("2026-03-15")])
    expect_link(page, "Today 1/3", "Streak: 3")

    assert page.evaluate("reads") == reads > 0
    assert page.locator("#daily").bounding_box() == box
