from playwright.sync_api import expect

from tests.browser.player import (
    button,
    cards_on_table,
    choose,
    data,
    expect_data,
    play,
    reload,
    set_preferences,
    stored_game,
    visit,
    wait_saved,
    wait_table,
)
from tests.browser.stats.device import expect_fields, keep_games, nearly_won, on_server, open_page
from tests.stats.dailies import daily, won_daily
from tests.support.server import wait_until


def day_link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def expect_streak(page, today, current, best, days_won):
    """On the calendar, and on the server."""
    open_page(page, "/calendar/")
    expect_fields(page, "#streak", current=current, best=best, won=len(days_won))
    wait_until(lambda: on_server(page, today)["days_won"] == days_won, "the wins to arrive")
    lengths = {"current": int(current.split()[0]), "best": int(best.split()[0])}
    assert on_server(page, today)["streak"] == lengths


def start_clock(page, time):
    """Playwright's clock hides the navigation entry from which the table tells a reload."""
    page.context.add_init_script("window.entries = performance.getEntriesByType.bind(performance)")
    page.clock.set_fixed_time(time)
    page.context.add_init_script("performance.getEntriesByType = window.entries")


def choose_turn_3(page):
    """The dailies' proofs are lines for turn 3."""
    set_preferences(page, draw=3)


def finish(page, win):
    """The middle of the game is played in another tab, to save a hundred taps."""
    begun = stored_game(page)
    game, last = nearly_won(win, **begun["meta"])
    other = page.context.new_page()
    keep_games(other, [game | {"id": begun["id"]}])
    other.close()
    expect_data(page, "moves", game["result"]["moves"])
    play(page, last)
    wait_saved(page)


def come_back_to_the_tab(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_daily_started_at_2358_and_won_at_0003_credits_its_own_date(new_page):
    page = new_page(
        timezone_id="America/Chicago", permissions=["clipboard-read", "clipboard-write"]
    )
    start_clock(page, "2026-03-14T23:58:00-05:00")
    choose_turn_3(page)
    keep_games(page, [won_daily("2026-03-13")])
    first = daily("2026-03-14")["log"].split()[0]
    visit(page, "/daily/")
    play(page, [first])
    game, cards = data(page, "game"), cards_on_table(page)

    page.clock.set_fixed_time("2026-03-15T00:03:00-05:00")
    come_back_to_the_tab(page)
    reload(page)
    assert (data(page, "game"), cards_on_table(page)) == (game, cards)
    finish(page, daily("2026-03-14"))

    page.click("#result-panel summary")
    button(page, "Copy result").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    result = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert (result[0], result[3]) == ("Daily solitaire, 14 March 2026", "2 days in a row")
    days_won = {"2026-03-13": True, "2026-03-14": True}
    expect_streak(page, "2026-03-15", "2 days", "2 days", days_won)
    expect(day_link(page, "14 March 2026, won on the day")).to_be_visible()
    expect(day_link(page, "15 March 2026, not played")).to_have_attribute("aria-current", "date")


def test_flying_from_auckland_to_los_angeles_credits_each_date_once(page):
    device = page.context.new_cdp_session(page)
    device.send("Emulation.setTimezoneOverride", {"timezoneId": "Pacific/Auckland"})
    start_clock(page, "2026-03-15T07:00:00+13:00")
    choose_turn_3(page)
    keep_games(page, [won_daily("2026-03-13"), won_daily("2026-03-14")])
    visit(page, "/daily/")
    play(page, daily("2026-03-15")["log"].split()[:1])
    game, cards = data(page, "game"), cards_on_table(page)
    assert data(page, "deal") == str(daily("2026-03-15")["deal"])

    device.send("Emulation.setTimezoneOverride", {"timezoneId": "America/Los_Angeles"})
    page.clock.set_fixed_time("2026-03-14T23:00:00-07:00")
    assert page.evaluate("new Date().getDate()") == 14
    come_back_to_the_tab(page)
    reload(page)
    assert (data(page, "game"), cards_on_table(page)) == (game, cards)
    finish(page, daily("2026-03-15"))

    days_won = {f"2026-03-{day}": True for day in (13, 14, 15)}
    expect_streak(page, "2026-03-14", "3 days", "3 days", days_won)
    expect(day_link(page, "15 March 2026, won on the day")).to_be_visible()


def test_a_missed_day_is_offered_made_up_for_a_medal_and_a_lost_streak_is_told_once(page):
    start_clock(page, "2026-03-16T12:00:00")
    choose_turn_3(page)
    keep_games(page, [won_daily(f"2026-03-{day:02}") for day in range(1, 15)])
    visit(page)
    expect(page.locator("#strip")).to_contain_text("to keep your streak of 14 days")
    expect(page.locator("#daily small")).to_have_text("Streak: 14")
    expect(button(page, "No thanks")).to_be_visible()
    button(page, "Play it").click()
    missed = daily("2026-03-15")
    expect_data(page, "deal", missed["deal"])
    play(page, missed["log"].split()[:1])
    finish(page, missed)

    expect(page.locator("#result-panel .award")).to_contain_text("Bronze medal")
    expect(page.locator("#result-panel .primary")).to_have_text("Today’s deal")
    days_won = {f"2026-03-{day:02}": True for day in range(1, 16)}
    choose(page, draw=1)
    expect_streak(page, "2026-03-16", "15 days", "15 days", days_won)
    made_up = day_link(page, "15 March 2026, made up the next day")
    expect(made_up).to_have_accessible_description("1 of 3 stars")
    expect(made_up).to_have_attribute("href", "/daily/goal/?date=2026-03-15")
    expect(page.locator("#medal-way")).to_contain_text("25 more for silver.")
    expect(page.locator("#shelf .earned")).to_contain_text("March 2026Bronze medal15 stars")
    expect(page.get_by_role("radio", name="Turn 1")).to_be_checked()
    page.fill("#board-date", "2026-03-15")
    expect(page.get_by_role("radio", name="Turn 3")).to_be_checked()

    page.clock.set_fixed_time("2026-03-18T12:00:00")
    visit(page)
    expect(page.locator("#strip")).to_contain_text("Your streak of 15 days ended on 16 March.")
    button(page, "OK").click()
    reload(page)
    expect(page.locator("#daily small")).not_to_be_empty()
    expect(page.locator("#strip")).not_to_contain_text("streak")


def test_the_calendar_opens_a_past_daily_which_fills_it_but_not_the_streak(page):
    page.clock.set_fixed_time("2026-03-01T12:00:00")
    choose_turn_3(page)
    keep_games(page, [won_daily("2026-03-01")])
    open_page(page, "/calendar/")
    expect(page.locator("#calendar a")).to_have_count(1)
    button(page, "Earlier month").click()
    expect(page.locator("#calendar a")).to_have_count(28)

    day_link(page, "27 February 2026, not played").click()
    wait_table(page)
    past = daily("2026-02-27")
    assert data(page, "deal") == str(past["deal"])
    play(page, past["log"].split()[:1])
    finish(page, past)
    # The result has a step of its own in the history.
    expect(page.get_by_role("dialog")).to_be_visible()
    page.evaluate("setTimeout(() => history.go(-2))")

    expect(day_link(page, "27 February 2026, won on another day")).to_be_visible()
    expect_streak(page, "2026-03-01", "1 day", "1 day", {"2026-02-27": False, "2026-03-01": True})

    page.get_by_label("Month", exact=True).select_option(label="January 2026")
    first_week = page.locator("#calendar tbody tr").first.locator("td")
    expect(first_week).to_have_text(["", "", "", "", "1", "2", "3"])
    expect(button(page, "Earlier month")).to_be_disabled()
