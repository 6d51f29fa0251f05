from playwright.sync_api import expect

from tests.browser import player
from tests.browser.player import CLIPBOARD, OPENING, SMALL, button, data, expect_message, play
from tests.pool.samples import shipped_proofs


def open_panel(page):
    button(page, "New deal").click()
    panel = page.get_by_role("dialog", name="New deal")
    panel.wait_for()
    return panel


def unfold(panel):
    panel.get_by_text("More options").click()
    return panel


def deal_with(page, *options):
    game = data(page, "game")
    panel = open_panel(page)
    for option in options:
        panel.get_by_role("radio", name=option).check()
    button(page, "Deal").click()
    expect(player.table(page)).not_to_have_attribute("data-game", game)


def ticked(panel):
    return panel.locator("input:checked + span").all_text_contents()


def state(page):
    return data(page, "game"), data(page, "score"), player.cards_on_table(page)


def start_ordinary_game(page):
    player.visit(page)
    play(page, "D D D U")
    return state(page)


def test_the_sheet_fits_remembers_its_choices_and_deals_by_them(new_page):
    page = new_page(idle=True, **SMALL)
    player.visit(page)
    piles = player.cards_on_table(page)
    assert [len(piles[str(column)]) for column in range(1, 8)] == [1, 2, 3, 4, 5, 6, 7]
    assert (piles["stock"], page.locator("[data-card]").count()) == ([None] * 24, 7)
    assert page.locator("dialog[open]").count() == 0

    panel = open_panel(page)
    assert ticked(panel) == ["Turn 1", "Unlimited Relaxed", "Standard", "Winnable", "Any"]
    switches = panel.locator("fieldset:visible")
    expect(switches.locator("legend")).to_have_text(
        ["Draw", "Redeals", "Scoring", "Kind of deal", "Difficulty"]
    )
    for part in (*switches.all(), panel.locator("summary"), button(page, "Deal")):
        expect(part).to_be_in_viewport(ratio=0.99)
    for option in ("Turn 3", "Classic", "Pure shuffle", "Off"):
        panel.get_by_role("radio", name=option).check()
    expect(panel.get_by_text("roughly one in five cannot")).to_be_visible()
    player.reload(page)
    assert (data(page, "draw"), data(page, "score")) == ("1", "0")

    deal_with(page)
    assert (data(page, "draw"), data(page, "redeals"), data(page, "score")) == ("3", "3", "")
    expect(page.locator("#about")).to_contain_text("Pure shuffle")

    deal_with(page, "Winnable", "Hard")
    assert int(data(page, "deal")) in {p.deal for p in shipped_proofs(3) if p.difficulty == "hard"}
    expect(page.locator("#about")).to_contain_text("Hard")
    play(page, "D")
    assert player.stored_game(page)["meta"]["grade"] == "hard"
    expect(open_panel(page)).to_contain_text("These choices start with the next deal.")

    number = unfold(panel).get_by_label("Open a deal by its number")
    number.fill("12x")
    number.press("Enter")
    expect(panel.get_by_role("alert")).to_contain_text("a whole number from 1 to 999,999,999,999")
    number.fill("38,398,589")
    number.press("Enter")
    player.expect_data(page, "deal", OPENING["deal"])


def test_a_deal_is_called_checked_only_when_a_line_is_known_for_its_settings(page):
    at_three = {proof.deal for proof in shipped_proofs(3)}
    deal = next(proof.deal for proof in shipped_proofs(1) if proof.deal not in at_three)
    about = page.locator("#about")

    player.open_deal(page, deal, 1)
    expect(about).to_contain_text("Winnable")
    player.open_deal(page, deal, 3)
    player.wait_deferred(page)
    expect(about).not_to_contain_text("Winnable")

    page.route("**/api/pool{,/sample}", lambda route: route.abort())
    player.visit(page)
    expect_message(page, "this one is a pure shuffle")
    expect(about).to_contain_text("Pure shuffle")

    page.unroute("**/api/pool{,/sample}")
    page.route("**/solver/*", lambda route: None)  # Never answered: a first deal needs no solver.
    player.visit(page, "/turn-3/")
    assert int(data(page, "deal")) in at_three


def test_copied_links_open_the_deal_and_the_position_for_someone_else(new_page):
    page, friend = new_page(**SMALL, **CLIPBOARD), new_page()
    player.open_deal(page, OPENING["deal"], 3, 1)
    play(page, "AS-F D U KS-1")
    unfold(open_panel(page))

    for what, moves in [("deal", "0"), ("position", "2")]:
        button(page, f"Copy link to {what}").click()
        expect(page.get_by_text("Copied.")).to_be_in_viewport(ratio=0.99)
        player.visit(friend, page.evaluate("navigator.clipboard.readText()"))
        assert (data(friend, "moves"), data(friend, "redeals")) == (moves, "1")

    assert player.cards_on_table(friend) == player.cards_on_table(page)
    assert player.stored_game(friend)["meta"]["from_link"] is True


def test_the_ordinary_game_outlasts_other_tables_and_bad_links_and_can_be_replayed(page):
    before = start_ordinary_game(page)

    for away in ("/daily/", "/turn-3/", "/?deal=5&draw=3&log=D"):
        player.visit(page, away)
        play(page, "D")
        assert data(page, "draw") == ("1" if away == "/daily/" else "3")
    for url, cause in [
        ("/?deal=1&log=D+<img>", "Move 2 is cut short or garbled"),
        ("/daily/?date=2026-02-30", "The date must be a real one"),
        ("/daily/?date=2999-01-01", "not out yet"),
        ("/?game=nothing", "not on this device"),
    ]:
        player.visit(page, url)
        expect_message(page, cause)
        assert (state(page), page.locator("#strip img").count()) == (before, 0)
    expect(button(page, "Redo")).to_be_enabled()

    deal = data(page, "deal")
    open_panel(page).get_by_role("button", name="Replay this deal").click()
    player.expect_data(page, "moves", 0)
    assert data(page, "deal") == deal
    assert player.wait_stored(page, before[0], lambda stored: stored["log"] == "D D D U")
    player.visit(page, "/turn-3/")
    assert (data(page, "draw"), data(page, "moves")) == ("3", "1")


def test_the_sheet_says_what_deal_does_with_the_daily_and_the_rules_lead_back_to_it(page):
    player.visit(page)
    panel = open_panel(page)
    panel.get_by_role("radio", name="Deal of the day").check()
    expect(panel.get_by_text("Deal opens today’s deal")).to_be_visible()
    button(page, "Deal").click()
    expect(page.locator("#about")).to_contain_text("Daily")
    play(page, "D")
    daily = state(page)

    expect(open_panel(page).get_by_text("Deal goes on with the game")).to_be_visible()
    panel.get_by_role("radio", name="Turn 3").check()
    expect(panel.get_by_text("Deal starts the same cards again")).to_be_visible()

    page.goto("/rules/")
    page.get_by_role("link", name="Back to the game").click()
    player.wait_table(page)
    assert state(page) == daily
