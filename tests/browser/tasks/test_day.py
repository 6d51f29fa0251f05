from datetime import date

from playwright.sync_api import expect

from pool.tasks.frozen import tasks_of
from tests.browser import player
from tests.browser.player import expect_data, expect_message, play, press
from tests.browser.stats.device import keep_games, nearly_won
from tests.browser.sync.devices import until
from tests.browser.tasks.samples import solve
from tests.stats.dailies import daily, won_daily

MONDAY = "2026-03-09"


def follow_hints(page):
    while player.data(page, "goal") == "open":
        press(page, "Hint")
        page.wait_for_selector("#table[data-hint]")
        play(page, player.data(page, "hint"))


def test_finishing_each_of_the_three_offers_the_next(page):
    goal, puzzle = tasks_of(date.fromisoformat(MONDAY), 3)
    page.clock.install(time=f"{MONDAY}T12:00:00")
    player.set_preferences(page, draw=3)
    game, last = nearly_won(daily(MONDAY), daily=MONDAY, started_on=MONDAY)
    # With these, the day's third star is the month's fifteenth.
    others = [won_daily(f"2026-03-{day:02}") for day in (*range(1, 9), *range(20, 24))]
    keep_games(page, [game, *others])
    player.visit(page, f"/?game={game['id']}")
    player.wait_deferred(page)
    play(page, last)
    expect(page.locator("#result-panel .stars")).to_contain_text("2 more for bronze.")
    page.locator("#result-panel").get_by_role("button", name="Next: the goal").click()

    expect_data(page, "deal", goal.deal)
    expect(page.locator("#daily b")).to_have_text("Today 1/3")
    expect(page.locator("#task")).to_contain_text(f"{goal.goal['moves']} moves left")
    for _ in range(goal.goal["moves"]):
        page.keyboard.press("d")
    expect_data(page, "goal", "missed")
    press(page, "Back to a way to the goal")
    expect_message(page, "The goal can be met from here.")
    follow_hints(page)
    expect_data(page, "goal", "met")
    stored = player.stored_game(page)
    assert (stored["met"], stored["meta"]["day_goal"]) == (True, MONDAY)

    press(page, "Next: the puzzle")
    expect_data(page, "deal", puzzle.deal)
    solve(page, puzzle)
    expect(page.locator("#daily b")).to_have_text("Today 3/3")
    expect(page.locator("#medal-panel[open]")).to_contain_text("Bronze medal")
    page.click("#medal-panel .primary")
    page.click("#daily")
    expect(page.locator("#day-panel .done")).to_have_count(3)
    page.click('[data-task="day_goal"]')
    expect_data(page, "deal", goal.deal)
    expect_data(page, "goal", "met")


def test_a_month_ahead_is_kept_and_a_sunday_is_a_deal_to_win(page):
    page.clock.install(time="2026-01-31T12:00:00")
    player.visit(page)
    until(page, lambda: page.evaluate("localStorage['solitaire.tasks.2026-03']"), "March")
    page.route("**/api/tasks/*", lambda route: route.abort())
    page.clock.set_system_time("2026-03-01T12:00:00")
    sunday = tasks_of(date(2026, 3, 1), 1).goal

    player.visit(page, "/daily/goal/")
    expect(page.locator("#task")).to_contain_text("Win this hard deal.")
    assert player.follow_hints(page)
    expect(page.locator("#result-panel")).to_contain_text("Next: the deal")
    assert (player.data(page, "goal"), player.data(page, "deal")) == ("met", str(sunday.deal))

    for query, fault in [
        ("date=2026-03-02", "not out yet"),
        ("date=2026-01-05", "need a connection"),
        ("draw=2", "one card at a time"),
    ]:
        player.visit(page, f"/daily/puzzle/?{query}")
        expect_message(page, fault)
