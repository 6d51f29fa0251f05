"""The switch for deals that can be won without peeking."""

from playwright.sync_api import expect

from tests.browser import player
from tests.browser.play.test_dealing import deal_with, open_panel, unfold
from tests.browser.player import data
from tests.browser.solver.page import load_coach
from tests.pool.samples import shipped_proofs, single_pass_proofs

SWITCH = "Only deals that the coach won"


def switch_on(page):
    unfold(open_panel(page)).get_by_role("checkbox", name=SWITCH).check()
    page.keyboard.press("Escape")


def dealt(page):
    return int(data(page, "deal")), int(data(page, "draw")), data(page, "redeals")


def test_each_deal_is_one_that_the_pages_own_coach_wins_with_those_settings(page):
    asked, games = [], []
    page.on("request", lambda request: asked.append(request.url))
    player.visit(page)
    assert not [url for url in asked if "coach-wins" in url]
    switch_on(page)

    for options in (["Turn 3", "Hard"], ["Vegas"], ["Turn 1"]):
        deal_with(page, *options)
        games.append(dealt(page))

    hard = {
        one.deal for one in shipped_proofs(3) + single_pass_proofs() if one.difficulty == "hard"
    }
    assert {deal for deal, _, _ in games} <= hard
    assert [game[1:] for game in games] == [(3, "unlimited"), (3, "2"), (1, "0")]
    panel = open_panel(page)
    expect(panel.locator("summary")).to_have_text("More options (deals that the coach won)")
    panel.get_by_role("radio", name="Pure shuffle").check()
    expect(unfold(panel).get_by_role("checkbox", name=SWITCH)).to_be_disabled()
    expect(panel.locator("summary")).to_have_text("More options")
    load_coach(page)
    for deal, draw, limit in games:
        settings = {"draw": draw, "redeals": None if limit == "unlimited" else int(limit)}
        game = {"deal": deal, "settings": settings, "log": ""}
        assert page.evaluate("(game) => coach.playGame(game)", game)["won"]


def test_the_player_is_told_what_could_not_be_had(page):
    for gaps, notice in [
        ({}, "No deal that the coach won could be had"),
        ({"1-unlimited": {"easy": [1000001]}}, "No deal of that difficulty could be had"),
    ]:
        page.route("**/coach-wins", lambda route, _, gaps=gaps: route.fulfill(json={"gaps": gaps}))
        player.visit(page)
        switch_on(page)

        deal_with(page, "Hard")

        player.expect_message(page, notice)
        expect(page.locator("#about")).to_contain_text("Winnable")
