from playwright.sync_api import expect

from tests.browser import player
from tests.browser.accounts.actions import sign_in, sign_up
from tests.browser.offline.device import first_visit, unplug
from tests.browser.play import tour
from tests.browser.player import expect_data, expect_message, play, press
from tests.browser.stats.device import keep_games
from tests.browser.sync.devices import device_games, server_games, until
from tests.browser.tasks.samples import (
    SEVENS,
    SPLIT,
    TRAP,
    link_to,
    next_puzzle,
    obvious_line,
    on_table,
    solve,
)
from tests.stats.histories import saved_game


def test_a_miss_is_told_at_once_and_leads_to_a_nudge_the_solution_and_a_later_day(new_page):
    page = new_page(**player.CLIPBOARD)
    page.clock.install(time="2026-03-14T12:00:00")
    player.set_preferences(page, safeMoves=True, draw=3)
    player.visit(page, link_to(SPLIT))
    expect_message(page, "Turn over one more card.")
    expect(page.locator("#undo")).to_be_disabled()
    expect(page.locator("#task [data-chip]")).to_have_count(
        len(SPLIT.start.stock + SPLIT.start.waste)
    )
    assert device_games(page) == []

    play(page, TRAP)
    expect_data(page, "goal", "missed")
    play(page, "U")
    expect_data(page, "goal", "open")
    play(page, "U U U")
    expect(page.locator("#undo")).to_have_attribute("aria-disabled", "true")
    play(page, TRAP)
    press(page, "Give me a nudge")
    expect_message(page, "Move the Eight of hearts first.")

    press(page, "Watch the solution")
    expect_message(page, "Two cards want the same place")
    expect(player.pile(page, "S").locator('[data-card="9S"]')).to_be_visible(timeout=30_000)
    assert player.data(page, "goal") == "open"
    press(page, "Try again")
    solve(page, SPLIT)
    assert player.stored_game(page)["met"] is True
    press(page, "More", "Send this puzzle")
    assert page.evaluate("navigator.clipboard.readText()").endswith(link_to(SPLIT))

    page.goto("/privacy/")
    player.visit(page, "/puzzles/")
    fresh = player.data(page, "deal")
    assert (on_table(page).level, on_table(page).draw) == (1, 3)
    player.reload(page)
    assert player.data(page, "deal") == fresh != str(SPLIT.deal)
    page.clock.set_system_time("2026-03-17T12:00:00")
    page.goto("/privacy/")
    player.visit(page, "/puzzles/")
    expect_message(page, "One to try again.")
    expect_data(page, "deal", SPLIT.deal)


def test_a_loss_its_puzzle_more_of_them_offline_and_a_second_device(new_page, own_site):
    page = new_page(own_site, service_workers="allow", **player.PHONE)
    log = " ".join([SPLIT.log, *obvious_line(SPLIT)])
    lost = saved_game(SPLIT._asdict() | {"log": log}, source="shuffle")
    keep_games(page, [lost])
    name = sign_up(page)
    first_visit(page, f"/?game={lost['id']}")
    expect_message(page, "No move leads on from here. Why? One more card could have been turned")
    press(page, "Menu", "End this game")
    page.click("#question-panel .primary")
    expect(page.locator("#result-puzzle a")).to_have_attribute("href", link_to(SPLIT))
    page.click("#result-review")
    expect(page.locator("#own-puzzle a")).to_have_attribute("href", link_to(SPLIT))

    player.visit(page, "/puzzles/")
    expect_message(page, "From a game of yours.")
    solve(page, SPLIT, touch=True)
    levels = []
    for _ in range(3):
        levels.append((puzzle := next_puzzle(page)).level)
        solve(page, puzzle, touch=True)
    assert levels == [1, 1, 2]

    player.wait_saved(page)
    unplug(own_site, page)
    player.visit(page, "/puzzles/?theme=home")
    assert on_table(page).theme == "home"
    solve(page, on_table(page), touch=True)
    assert next_puzzle(page).theme == "home"
    player.visit(page, "/daily/goal/")
    expect_data(page, "goal", "open")
    own_site.start()
    player.reload(page)
    until(page, lambda: sum(bool(game.get("met")) for game in server_games(page)) == 5, "five")

    other = new_page(own_site)
    sign_in(other, name)
    other.goto("/statistics/")
    expect(other.locator("#history > *")).to_have_count(1)
    player.visit(other, "/puzzles/")
    press(other, "More")
    expect(other.locator('#puzzles-panel [data-theme=""]')).to_contain_text("Solved: 5")
    expect(other.locator("#puzzles-panel")).to_contain_text("You are at level 2 of 5.")


def test_a_tactic_leads_to_its_puzzles_and_a_bad_link_to_the_next(page):
    page.goto("/tactics/")
    page.locator("#cycle ~ .practice").first.get_by_role("link", name="Puzzle 1").click()
    player.wait_table(page)
    assert on_table(page).theme == "stock-order"

    dead = SPLIT._replace(log=f"{SPLIT.log} {TRAP}")
    for address, fault in [
        (link_to(dead), "No puzzle was found in that position"),
        ("/puzzles/?deal=1&log=KS-F", "That link did not open."),
        ("/puzzles/?theme=luck", "a theme that puzzles do not have"),
    ]:
        player.visit(page, address)
        expect_message(page, fault)
        expect_data(page, "goal", "open")

    player.visit(page, link_to(SEVENS))
    press(page, "Hint")
    expect_message(page, "Turn the stock to reach the Seven of diamonds.")
    expect(page.locator("#task .nudged")).to_have_attribute("data-chip", "7D")
    play(page, "D")
    press(page, "New deal", "Replay this deal")
    expect_data(page, "moves", len(SEVENS.log.split()))
    solve(page, SEVENS)
    press(page, "New deal", "Deal")
    expect_data(page, "moves", 0)
    expect(page.locator("#task")).to_be_hidden()
    assert player.data(page, "goal") is None
    play(page, "D")


def test_axe_finds_nothing_in_any_task(new_page):
    page = new_page(**player.PHONE)
    found = {stop: player.axe_violations(page) for stop in tour.tasks(page, str)}

    assert {stop: faults for stop, faults in found.items() if faults} == {}
