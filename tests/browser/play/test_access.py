import re

import pytest
from playwright.sync_api import expect

from tests.browser import player
from tests.browser.play.tour import each_panel
from tests.browser.player import OPENING, PHONE, WIN, axe_violations, button, play
from tests.support.server import wait_until
from tests.support.vectors import game_vector

RANKS = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King"
RANK_NAMES = dict(zip("A23456789TJQK", RANKS.split(), strict=True))
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
OPENING_LENGTH = 16


class Listener:
    """Plays with keys alone, and knows only what the accessibility tree says."""

    def __init__(self, page):
        self.page = page
        self.devtools = page.context.new_cdp_session(page)

    def nodes(self):
        return self.devtools.send("Accessibility.getFullAXTree")["nodes"]

    def survey(self):
        """Each pile's name with the names of its buttons, and the focused pile and button."""
        nodes = {node["nodeId"]: node for node in self.nodes()}
        piles, focus = {}, (None, None)

        def walk(node, pile):
            nonlocal focus
            role, name = (node.get(key, {}).get("value") for key in ("role", "name"))
            if role == "group" or str(name).startswith("Stock,"):
                pile = name.split(",")[0]
            if role == "button" and pile:
                piles.setdefault(pile, []).append(name)
                if any(flag["name"] == "focused" for flag in node["properties"]):
                    focus = pile, name
            for child in node.get("childIds", []):
                walk(nodes[child], pile)

        walk(next(iter(nodes.values())), None)
        return piles, focus

    def go_to(self, piles, start, end):
        steps = list(piles).index(end) - list(piles).index(start)
        for _ in range(abs(steps)):
            self.page.keyboard.press("Tab" if steps > 0 else "Shift+Tab")

    def play(self, entry):
        press = self.page.keyboard.press
        if entry == "D":
            return press("d")
        name = f"{RANK_NAMES[entry[0]]} of {SUIT_NAMES[entry[1]]}"
        piles, (here, _) = self.survey()
        source = next(pile for pile, names in piles.items() if name in names)
        self.go_to(piles, here, source)
        depth = piles[source][::-1].index(name)
        for key in ["ArrowUp"] * depth + ["Enter"] + ["ArrowDown"] * depth:
            press(key)
        if entry[-1] != "F":
            self.go_to(piles, source, f"Column {entry[-1]}")
        return press("Enter")


def spoken(page):
    return page.locator("#announcer p").last


def test_a_game_is_won_by_keyboard_from_the_accessibility_tree(page):
    listener, entries = Listener(page), WIN["log"].split()
    player.open_deal(page, WIN["deal"], WIN["draw"], WIN["redeals"])
    for _ in ("the daily", "Pause", "the stock"):
        page.keyboard.press("Tab")
    assert listener.survey()[1] == ("Stock", "Stock, 24 cards, 1 redeal left")
    reached = set()
    for key in ["ArrowLeft"] * 6 + ["ArrowDown"] + ["ArrowRight"] * 6:
        page.keyboard.press(key)
        reached.add(listener.survey()[1][0])
    assert len(reached) == 13, "the arrows reach every pile"

    # The opening has every kind of move, and the end has the win.
    for entry in entries[:OPENING_LENGTH]:
        listener.play(entry)
    assert player.stored_game(page)["log"].split() == entries[:OPENING_LENGTH]
    last = player.open_vector(page, WIN, leave=2)
    page.get_by_role("button", name="Stock").focus()
    for entry in last:
        listener.play(entry)

    expect(page.get_by_role("dialog", name="You won")).to_be_visible()
    assert player.stored_game(page)["log"] == WIN["log"]


def test_moves_turned_cards_and_the_result_are_announced(page):
    player.open_deal(page, OPENING["deal"])
    player.card(page, "AS").focus()

    for key, words in [
        ("Enter", "Ace of spades picked up. It can go to its foundation."),
        ("Escape", "Put down."),
        ("Enter", "Ace of spades picked up. It can go to its foundation."),
        ("Enter", "Ace of spades to its foundation."),
        ("d", "Turned Two of diamonds. 23 cards in the stock."),
        ("Meta+z", "Took back Turn the stock."),
        ("Control+Shift+Z", "Turned Two of diamonds. 23 cards in the stock."),
    ]:
        page.keyboard.press(key)
        expect(spoken(page)).to_have_text(words)
    play(page, "KS-1")
    expect(spoken(page)).to_have_text(
        re.compile(r"^King of spades to column 1. Turned over \w+ of")
    )

    # The words keep their order, though their code arrives between two taps.
    held = []
    page.route("**/announce.js", lambda route: held.append(route))
    (last,) = player.open_vector(page, WIN, leave=1)
    wait_until(lambda: page.title() and held, "the code to be asked for")
    player.tap(page, last[:2])
    held[0].continue_()
    player.tap(page, player.landing_of(last))
    expect(page.locator("#announcer p")).to_contain_text(
        ["on the table", "picked up", "to its foundation", "You won in 0:00, with 105 moves."]
    )
    expect(spoken(page)).to_contain_text("Score 1800")


@pytest.mark.parametrize(
    "device", [PHONE, {"color_scheme": "dark"}], ids=["light phone", "dark desktop"]
)
def test_axe_finds_nothing_on_the_table_or_in_any_panel(new_page, device):
    page = new_page(**device)
    player.open_vector(page, game_vector("stuck", draw=3))
    found = {"stuck": axe_violations(page)}

    for panel in each_panel(page):
        found[panel] = axe_violations(page)
    button(page, "Pause").click()
    found["paused"] = axe_violations(page)
    player.open_vector(page, game_vector("tallest column"))
    found["tallest"] = axe_violations(page)
    player.open_vector(page, WIN)
    page.get_by_role("dialog", name="You won").wait_for()
    found["won"] = axe_violations(page)

    assert {where: faults for where, faults in found.items() if faults} == {}


def test_forced_colours_keep_the_selection_plain_and_reduced_motion_animates_nothing(new_page):
    page = new_page(forced_colors="active", reduced_motion="reduce")
    page.add_init_script("Element.prototype.animate = () => { throw new Error('animated'); }")
    player.open_deal(page, OPENING["deal"])

    player.tap(page, "QH")
    expect(page.locator(".lifted .face")).to_have_css("forced-color-adjust", "none")
    expect(page.locator(".lifted .face")).to_have_css("box-shadow", re.compile("0px 0px 0px"))
    page.emulate_media(forced_colors="none")
    play(page, player.open_vector(page, WIN, leave=3))

    expect(page.get_by_role("dialog", name="You won")).to_be_visible()
    assert page.evaluate("document.getAnimations().length") == 0
    expect(player.pile(page, "S").locator(".slot")).not_to_have_css("box-shadow", "none")
