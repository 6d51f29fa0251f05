from playwright.sync_api import expect

from tests.browser import player
from tests.browser.play.vegas import deal_vegas, end_game, open_vegas
from tests.browser.player import OPENING, button, data, expect_data, play
from tests.browser.sync.devices import second_device
from tests.pool.samples import single_pass_proofs


def expect_text(page, selector, text):
    expect(page.locator(selector)).to_contain_text(text)


def test_vegas_has_its_own_pool_and_passes_and_leaves_other_games_alone(page):
    player.set_preferences(page, vegas=True, redeals=3)
    player.visit(page)
    player.wait_deferred(page)
    assert int(data(page, "deal")) in {proof.deal for proof in single_pass_proofs()}
    assert (data(page, "redeals"), page.inner_text("#score")) == ("0", "$0")

    assert player.follow_hints(page)
    expect_text(page, "#tally-lines", "52 × $5+$260")
    expect(page.locator("#tally-total")).to_have_text("+$208")
    assert player.stored_game(page)["vegas"] == 208
    button(page, "Close").click()

    deal_vegas(page, draw=3)
    expect_data(page, "redeals", 2)
    expect_text(page, "#about", "Winnable")
    button(page, "New deal").click()
    expect_text(page, "#vegas-passes", "three")
    expect(page.locator('[name="redeals"][value="3"]')).to_be_hidden()
    page.check('[name="scoring"][value="standard"]')
    expect(page.locator('[name="redeals"][value="3"]')).to_be_checked()
    page.check('[name="scoring"][value="vegas"]')
    page.check('[name="source"][value="daily"]')
    expect_text(page, "#deal-panel", "Dailies never use Vegas.")
    button(page, "Deal").click()
    expect_data(page, "redeals", 3)
    play(page, "D")
    assert player.stored_game(page)["meta"]["scoring"] == "standard"


def test_ending_a_game_shows_its_result_on_every_device(new_page, page):
    open_vegas(page, OPENING["deal"])
    play(page, OPENING["log"])
    expect(page.locator("#score-figure > :visible")).to_have_text(["1 × $5 − $52", "−$47"])
    player.wait_saved(page)
    game, other = data(page, "game"), second_device(new_page, page)
    other.goto(f"/review/?game={game}")
    expect_text(other, "main", "Turn 1, Vegas · 1 × $5 − $52 = −$47")
    player.visit(other, f"/?game={game}")

    end_game(page)

    for each in (page, other):
        expect_text(each, "#result-title", "Game over")
        expect(each.locator("#tally-total")).to_have_text("−$47")
    assert player.axe_violations(page) == []
    assert player.wait_stored(page, game, lambda record: "ended_at" in record["meta"])
    player.reload(page)
    button(page, "Close").click()
    page.keyboard.press("d")
    expect(player.card(page, "AS")).to_be_visible()
    expect(button(page, "Undo")).to_be_disabled()
    assert data(page, "moves") == "4"
    button(page, "Play again").click()
    expect_data(page, "moves", 0)
    assert (data(page, "redeals"), page.inner_text("#score")) == ("0", "$0")


def test_the_running_total_agrees_on_two_devices_and_starts_afresh(new_page, page):
    open_vegas(page, OPENING["deal"])
    play(page, "AS-F")
    button(page, "New deal").click()
    button(page, "Replay this deal").click()
    expect_text(page, "#strip", "Your last game: 1 × $5 − $52 = −$47.")
    play(page, "D")
    end_game(page)
    page.get_by_role("checkbox", name="Keep a running total").check()
    expect_text(page, "#result-panel", "−$99 in 2 games")
    other = second_device(new_page, page)
    other.goto("/statistics/")
    expect_text(other, "#running-total", "−$99")
    expect_text(other, "#settings", "Turn 1, Vegas")

    page.click("#result-panel summary")
    button(page, "Start afresh").dblclick()
    expect_text(other, "#running-total", "$0")
    button(page, "Bring back −$99").click()
    expect_text(other, "#running-total", "−$99")
    button(page, "Start afresh").click()
    button(page, "Deal another").click()
    expect_data(page, "moves", 0)
    play(page, "D")

    expect(page.locator("#vegas-total")).to_have_text("−$52")
    expect_text(other, "#running-total", "−$52")
