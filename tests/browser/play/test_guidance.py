from playwright.sync_api import expect

from game.rules.outlook import outlook
from game.rules.position import deal_position
from game.rules.settings import Settings
from tests.browser import player
from tests.browser.player import OPENING, button, data, play
from tests.support.vectors import GAMES, game_vector

STUCK = game_vector("stuck", draw=3)
WAYS_OUT = ["Take one move back", "Back to a winning line", "Replay this deal", "Deal another"]


def strip(page):
    return page.locator("#strip")


def test_a_first_visit_outlines_one_move_or_the_stock_until_a_move_is_made(new_page):
    page, settings = new_page(**player.PHONE), Settings(1, None)
    deal = next(n for n in range(1, 999) if outlook(deal_position(n, settings)) == "turn")
    player.open_deal(page, deal)
    assert page.locator('[data-pile="stock"] .suggested').count() == 1
    expect(strip(page)).to_have_text("Tap the stock to turn up a card.")

    player.open_deal(page, OPENING["deal"])
    expect(strip(page)).to_contain_text("Tap the outlined card")
    expect(page.locator(".suggested")).to_have_attribute("data-card", "JC")
    expect(page.locator(".suggested .face")).to_have_css("outline-color", "rgb(47, 224, 162)")

    play(page, "AS-F")
    player.open_deal(page, OPENING["deal"], draw=3)
    expect(strip(page)).to_be_empty()
    assert page.locator(".suggested").count() == 0


def test_the_stock_pulses_twice_and_a_line_says_to_turn_it(new_page):
    page = new_page(**player.MOTION)
    page.add_init_script("""
      const { animate } = Element.prototype;
      Element.prototype.animate = function (frames, timing) {
        const isOnStock = this.matches('[data-pile="stock"] > *');
        if (isOnStock && timing.iterations) window.pulses = timing.iterations;
        return animate.call(this, frames, timing);
      };
    """)
    last = player.open_vector(page, game_vector("wander", outlook="turn"), leave=1)

    play(page, last)

    expect(strip(page)).to_contain_text("Turn the stock")
    assert page.evaluate("pulses") == 2

    for name in ("Menu", "Settings"):
        button(page, name).click()
    page.get_by_label("Nudge to turn the stock").uncheck()
    expect(strip(page)).to_be_empty()
    button(page, "Close").click()
    page.evaluate("pulses = 0")
    play(page, ["U", *last])
    player.settle(page)

    assert (data(page, "outlook"), page.evaluate("pulses")) == ("turn", 0)
    expect(strip(page)).to_be_empty()


def test_no_other_message_hides_the_ways_out(new_page):
    page = new_page(viewport={"width": 320, "height": 568})
    player.open_deal(page, 20, 3, 1)
    table = player.table(page).bounding_box()
    play(page, "3H-3 D D QC-1 AC-F D D 5D-7 4S-7")

    def expect_ways_out(text, ways=WAYS_OUT):
        expect(strip(page)).to_contain_text(text)
        expect(strip(page).get_by_role("button")).to_have_text(ways)
        assert player.table(page).bounding_box() == table

    expect_ways_out("No move leads on from here.")
    button(page, "Hint").click()
    expect_ways_out("No way to win was found from here.")
    button(page, "Back to a winning line").click()
    others = [way for way in WAYS_OUT if way != "Back to a winning line"]
    expect_ways_out("No way to win was found from any earlier move.", others)
    assert data(page, "moves") == "9"
    player.visit(page, f"/?game={data(page, 'game')}")
    player.visit(page, "/?deal=0")
    expect_ways_out("That link did not open.", others)


def test_the_banner_comes_only_when_no_rearranging_leads_on_and_each_way_out_works(page):
    game = game_vector("rearrange")
    player.open_vector(page, game)
    expect(strip(page)).to_have_text("There is still a way on. Hint shows it.")
    button(page, "Hint").click()
    page.wait_for_selector("#table[data-hint]")
    assert data(page, "hint") in game["legal"]

    # The stock is dead, and a card can only shuttle.
    endless = (game for game in GAMES if game["name"] == "stuck" and game["redeals"] is None)
    player.open_vector(page, next(game for game in endless if len(game["legal"]) > 1))
    expect(strip(page)).to_contain_text("No move leads on from here.")
    button(page, "Hint").click()
    expect(strip(page)).to_contain_text("No way to win was found from here.")
    assert (data(page, "hint"), page.locator(".suggested").count()) == (None, 0)
    game, deal, moves = (data(page, name) for name in ("game", "deal", "moves"))
    button(page, "Take one move back").click()
    player.expect_data(page, "moves", int(moves) - 1)
    player.press(page, "Redo", "Replay this deal")
    player.expect_data(page, "moves", 0)
    assert (data(page, "game") != game, data(page, "deal")) == (True, deal)

    player.open_vector(page, STUCK)
    review = f"/review/?game={data(page, 'game')}"
    expect(strip(page).get_by_role("link", name="Why?")).to_have_attribute("href", review)
    button(page, "Deal another").click()
    player.expect_data(page, "moves", 0)
    assert data(page, "deal") != str(STUCK["deal"])
