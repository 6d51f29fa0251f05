from playwright.sync_api import expect

from tests.browser.accounts.actions import sign_up
from tests.browser.player import PHONE, axe_violations
from tests.browser.stats.device import fits_width, keep_games, on_server, open_page
from tests.stats.dailies import daily, won_daily
from tests.stats.histories import saved_game
from tests.support.server import wait_until

DAY = "2026-03-09"
MARKUP_NAME = "<img src=x id=injected>" + "w" * 40
HIDE = """
from game.stats.models import Member
Member.objects.get(user__username=%r).hidden_entries.create(date=%r, draw=3)
"""


def open_board(page):
    open_page(page, f"/calendar/?date={DAY}")
    page.get_by_label("Turn 3").check()
    expect(page.locator("#board-status")).to_contain_text("turn 3")


def join_with(page, name, game):
    sign_up(page, name)
    keep_games(page, [game])
    open_board(page)
    wait_until(lambda: on_server(page)["days_won"], "the win to arrive")
    expect(page.locator("#board-entries .own")).to_have_count(0)
    page.get_by_label(f"Show my daily wins on the board as {name}").check()
    expect(page.locator("#board-entries .own")).to_have_count(1)


def test_accounts_opt_in_everyone_reads_the_board_and_a_hidden_player_is_told(new_page, site):
    ann, bob, guest = (new_page(**PHONE) for _ in range(3))
    steps = len(daily(DAY)["log"].split())
    with_an_undo = daily(DAY) | {"log": "D U " + daily(DAY)["log"]}
    join_with(ann, "ann", saved_game(with_an_undo, daily=DAY, ms=61_000))
    join_with(bob, "bob", won_daily(DAY, hints=1))
    site.python(f"User.objects.filter(username='bob').update(username={MARKUP_NAME!r})")

    open_board(guest)
    cells = guest.locator("#board-entries tbody tr > *")
    hinted = ["2", f"{MARKUP_NAME} unlimited redeals · with hints", str(steps), "4:00"]
    expect(cells).to_have_text(["1", "ann unlimited redeals", str(steps + 2), "1:01", *hinted])
    expect(guest.get_by_text("Times come from the player’s device")).to_be_visible()
    expect(guest.get_by_role("checkbox")).to_be_hidden()
    assert fits_width(guest)
    open_board(ann)
    assert axe_violations(ann) == []

    site.python(HIDE % (MARKUP_NAME, DAY))
    open_board(bob)
    expect(bob.locator("#board-entries bdi")).to_have_text(["ann"])
    expect(bob.get_by_text("staff have hidden your entry")).to_be_visible()

    ann.context.set_offline(True)
    ann.get_by_role("checkbox").click()
    expect(ann.get_by_text("Your choice was not saved.")).to_be_visible()
    expect(ann.get_by_role("checkbox")).to_be_checked()
    ann.context.set_offline(False)
    ann.get_by_role("checkbox").click()
    expect(ann.locator("#board-status")).to_contain_text("Nobody yet")
