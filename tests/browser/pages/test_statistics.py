import json

from playwright.sync_api import expect

from tests.browser.player import (
    WIN,
    button,
    data,
    expect_data,
    play,
    visit,
    wait_saved,
    wait_table,
)
from tests.browser.stats.device import expect_fields, keep_games, nearly_won, on_server, open_page
from tests.stats.histories import UNFINISHED, saved_game
from tests.support.server import wait_until


def expect_tally(page, played, won):
    """On the device, and on the server."""
    open_page(page, "/statistics/")
    expect_fields(page, "#figures", played=played, won=won)
    wait_until(lambda: on_server(page)["statistics"]["all"]["won"] == won, "the wins")
    wait_until(lambda: on_server(page)["statistics"]["all"]["played"] == played, "the games")


def test_a_replay_is_a_second_game_an_untouched_deal_is_none_and_an_open_page_follows(page):
    open_page(page, "/statistics/")
    expect(page.get_by_text("No games yet")).to_be_visible()
    table, (game, last) = page.context.new_page(), nearly_won(WIN)
    keep_games(table, [game])
    visit(table, f"/?game={game['id']}")
    play(table, last)
    expect_fields(page, "#figures", played=1, won=1, share="100%")
    expect(page.get_by_text("No games yet")).to_be_hidden()

    table.click("#result-panel summary")
    table.get_by_role("dialog").get_by_role("button", name="Replay this deal").click()
    expect_data(table, "moves", 0)
    untouched = data(table, "game")
    button(table, "New deal").click()
    button(table, "Replay this deal").click()
    expect(table.locator("#table")).not_to_have_attribute("data-game", untouched)
    play(table, "D")

    expect_tally(page, played=2, won=1)
    expect_fields(page, "#figures", current_run=1)
    expect(page.locator("#history li")).to_have_count(2)


def test_a_game_won_in_two_tabs_is_one_win(page):
    game, last = nearly_won(WIN)
    keep_games(page, [game])
    # Tabs that hear each other cannot both win, so keep them apart, as a frozen tab would be.
    page.context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    other = page.context.new_page()
    for tab in (page, other):
        visit(tab, f"/?game={game['id']}")
        wait_saved(page)
    play(page, last)
    other.bring_to_front()
    play(other, ["U", game["log"].split()[-1], *last])
    other.close()
    page.close()

    page = page.context.new_page()
    expect_tally(page, played=1, won=1)
    expect(page.locator("#history .won")).to_have_count(2)


def test_each_setting_shows_its_own_figures_and_history(page):
    won = saved_game(WIN, ms=200_000, started_on="2026-03-01", started_at=1)
    lost = saved_game({"deal": 5, "draw": 1, "redeals": None, "log": "D"}, started_at=2)
    moves, score = WIN["position"]["moves"], WIN["position"]["score"]
    keep_games(page, [won, lost])
    open_page(page, "/statistics/")
    expect_fields(page, "#figures", played=2, won=1, share="50%")

    page.get_by_label("Show").select_option(label="Turn 3, 1 redeal")
    expect_fields(page, "#figures", played=1, best_ms="3:20", typical_ms="3:20", best_run=1)
    expect_fields(page, "#figures", fewest_moves=moves, best_score=score + 100 + 150)
    expect(page.locator("#history li")).to_have_count(1)

    page.get_by_label("Show").select_option(label="Turn 1, unlimited redeals")
    expect_fields(page, "#figures", played=1, won=0, best_ms="–")


def test_the_chart_draws_each_day_to_scale(page):
    page.clock.set_fixed_time("2026-03-04T12:00:00")
    days = ["2026-03-02"] * 4 + ["2026-03-04"] * 2
    keep_games(page, [saved_game(WIN, started_on=day) for day in days], unsent=False)
    open_page(page, "/statistics/")

    # In one step, since the page draws again when the server answers.
    heights = page.evaluate("""[...document.querySelectorAll("#chart i")].slice(-3)
      .map((bar) => bar.getBoundingClientRect().height)""")
    assert heights[0] == 2 * heights[2] > 50 * heights[1]
    page.get_by_label("Months").check()
    page.get_by_text("The chart’s figures").click()
    expect_fields(page, "#chart-figures", period="March 2026", played=6, won="6 (100%)")


def test_the_history_reaches_any_game_to_resume_or_review_it(page):
    old = saved_game(UNFINISHED[0], started_on="2026-01-05", started_at=1)
    newer = [saved_game(WIN, started_on="2026-02-01", started_at=n) for n in range(2, 26)]
    keep_games(page, [old, *newer], unsent=False)
    open_page(page, "/statistics/")
    expect(page.get_by_role("link", name="Resume")).to_have_count(0)

    button(page, "Older games").click()
    button(page, "Older games").click()
    expect(page.locator("#history-range")).to_have_text("21 to 25 of 25 games")
    expect(button(page, "Older games")).to_be_disabled()
    page.get_by_label("Played on or before").fill("2026-01-31")
    expect(page.get_by_role("link", name="Review")).to_have_attribute(
        "href", f"/review/?game={old['id']}"
    )
    page.get_by_role("link", name="Resume").click()

    wait_table(page)
    assert (data(page, "game"), data(page, "moves")) == (old["id"], str(old["result"]["moves"]))


def test_a_records_text_stays_text(page):
    markup = "<img src=x id=injected>"
    game = saved_game(WIN, daily=markup, started_on=markup, hints=markup)
    keep_games(page, [game | {"id": json.dumps(markup)}], unsent=False)

    for path in ("/calendar/", "/statistics/"):
        open_page(page, path)
        expect(page.locator("#injected")).to_have_count(0)
    expect(page.locator("#history li")).to_contain_text(markup)
