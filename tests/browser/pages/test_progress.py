from playwright.sync_api import expect

from game.rules.position import deal_position
from game.rules.settings import Settings
from solver.coach.play import Coach
from tests.browser.stats.device import expect_fields, fits_width, keep_games, open_page
from tests.stats.histories import saved_game


def given_up(deal):
    played = {"deal": deal, "draw": 3, "redeals": None, "log": "D"}
    return saved_game(
        played, started_at=deal, started_on="2026-09-16", ended_at=1, source="shuffle"
    )


def test_the_coach_goes_through_recent_games_once_and_names_the_habit(new_page):
    page = new_page(idle=True, viewport={"width": 320, "height": 640})
    deals = range(1, 11)
    retry = given_up(1)
    retry["meta"] |= {"started_at": 99, "source": "link"}
    keep_games(page, [*map(given_up, deals), retry])
    open_page(page, "/statistics/")

    expect(page.locator("#progress")).to_have_attribute("data-change", "too-few", timeout=120_000)
    coach = Coach()
    wins = sum(coach.play(deal_position(deal, Settings(3, None))).won for deal in deals)
    figures = {"played": 10, "won": "0 (0%)", "coach-won": f"{wins} ({10 * wins}%)"}
    expect_fields(page, "#progress", habit="Giving up while there is still a way on", **figures)
    expect(page.locator("#progress-weeks td").last).to_contain_text("±")
    assert fits_width(page)

    page.route("**/weights.bin", lambda route: route.abort())
    open_page(page, "/statistics/")
    expect_fields(page, "#progress", **figures)

    expect_fields(page, "#figures", played=11)
    page.click("#kind summary")
    page.check("#clean")
    expect_fields(page, "#figures", played=10)
    page.select_option("#deals", "hard")
    expect_fields(page, "#figures", played=0)
