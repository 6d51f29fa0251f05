from playwright.sync_api import expect

from tests.browser import player
from tests.browser.player import OPENING, WIN, card, pile, play
from tests.support.vectors import GAMES, positions


def fan(page):
    """The waste's cards in view, each with its left edge."""
    player.settle(page)
    return page.locator('[data-pile="waste"] [aria-label][data-card]').evaluate_all(
        "(cards) => cards.map((card) => [card.dataset.card, card.getBoundingClientRect().x])"
    )


def four_plays_off_the_waste():
    """A turn-3 game, and the index from which it plays four waste cards without turning."""
    for game in (game for game in GAMES if game["draw"] == 3 and game["name"] == "win"):
        entries = game["log"].split()
        wastes = [len(position.waste) for position in positions(game)]
        for start in range(len(entries)):
            end = start + [*entries[start:], "D"].index("D")
            if wastes[start] - min(wastes[start : end + 1]) >= 4:
                return game, start, end
    raise LookupError("no vector plays through a whole fan")


def test_the_card_beneath_a_played_fan_shows_and_plays(new_page):
    page = new_page(viewport={"width": 320, "height": 568})
    game, start, end = four_plays_off_the_waste()
    entries = player.open_vector(page, game, leave=len(game["log"].split()) - start)
    beneath = player.cards_on_table(page)["waste"][-4]
    edges = [x for _, x in fan(page)]
    width = card(page, beneath).bounding_box()["width"]

    play(page, entries[: end - start])

    # A card's rank and suit lie in its left 36%.
    assert min(edges[1] - edges[0], edges[2] - edges[1]) >= 0.36 * width
    assert beneath not in player.cards_on_table(page)["waste"]


def test_turn_undo_turn_gives_the_same_fan_until_the_stock_is_spent(page):
    player.open_deal(page, OPENING["deal"], 3, 1, "D " * 7)
    stock = pile(page, "stock")
    expect(stock).to_have_text("31 redeal left")
    play(page, "D " * 10)
    expect(stock).to_have_text("No redeals left")
    expect(stock).to_contain_class("spent")
    stock.click()
    assert player.data(page, "moves") == "17"
    for _ in range(9):
        page.keyboard.press("Control+z")
    expect(stock).to_have_text("1 redeal left")
    expect(stock).not_to_contain_class("spent")

    log = "D D AH-F D 8D-6 D D D"
    player.open_deal(page, WIN["deal"], 3, None, " ".join([*WIN["log"].split()[:7], log]))
    # Far enough to take in the short last turn, the redeal and the turn after it.
    for _ in range(6):
        before = fan(page), player.cards_on_table(page)
        play(page, "D")
        turned = fan(page), player.cards_on_table(page)
        play(page, "U")
        assert (fan(page), player.cards_on_table(page)) == before
        play(page, "D")
        assert (fan(page), player.cards_on_table(page)) == turned
