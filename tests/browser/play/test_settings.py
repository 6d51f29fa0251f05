import re

from playwright.sync_api import expect

from tests.browser import clock, player
from tests.browser.player import OPENING, button, card, data, play

COLOURS = """() => ["--felt", "--back", "--diamond", "--page"].map(
  (name) => getComputedStyle(document.body).getPropertyValue(name))"""


def switch_on(page, *labels):
    button(page, "Menu").click()
    button(page, "Settings").click()
    for label in labels:
        page.get_by_role("dialog", name="Settings").get_by_label(re.compile(f"^{label}")).check()
    button(page, "Close").click()


def look(page):
    """The page's colours, then pictures of a face-up card and of the stock."""
    player.wait_card_images(page)
    pictures = [card(page, "3D"), player.pile(page, "stock").locator(".card").last]
    return page.evaluate(COLOURS) + [picture.screenshot() for picture in pictures]


def test_the_look_changes_at_once_and_is_remembered_and_nonsense_leaves_the_defaults(new_page):
    table = new_page(idle=True)
    player.set_preferences(table, draw=2, redeals="many", table="<b>", leftHanded="yes")
    player.visit(table)
    assert (data(table, "draw"), data(table, "redeals")) == ("1", "unlimited")
    assert table.locator(".left-handed, .left-hand").count() == 0
    player.open_deal(table, OPENING["deal"])
    usual = look(table)

    switch_on(
        table, "Green", "Sapphire", "Four-colour deck", "Dark", "Large-print", "Hide the clock"
    )
    chosen = look(table)
    player.reload(table)

    assert all(new != old for new, old in zip(chosen, usual, strict=True))
    assert table.evaluate(COLOURS) == chosen[:4]
    expect(table.locator("#time")).to_be_hidden()


def test_the_classic_table_is_offered_once_and_gives_back_what_the_player_had(page):
    def has_stock_on_left():
        return player.pile_point(page, "stock") < player.pile_point(page, "waste")

    player.set_preferences(page, table="wine")
    player.open_deal(page, OPENING["deal"])
    player.wait_deferred(page)
    tools = page.locator(".tools").bounding_box()
    play(page, OPENING["log"])
    assert button(page, "Try it").count() == 0
    play(page, "D")
    player.press(page, "Try it", "Menu", "Settings")

    assert has_stock_on_left()
    assert page.locator(".tools").bounding_box() == tools
    panel = page.get_by_role("dialog", name="Settings")
    for name, value in [("classic", "true"), ("table", "green"), ("oneTap", "true")]:
        expect(panel.locator(f'[name="{name}"][value="{value}"]')).to_be_checked()
    expect(panel.get_by_label("Card sounds")).to_be_checked()
    panel.get_by_label("Classic table").click()
    expect(panel.get_by_label("Wine")).to_be_checked()
    assert not has_stock_on_left()
    player.resize(page, 844, 390)
    expect(panel).to_contain_text("No effect now")

    player.press(page, "Close")
    player.reload(page)
    player.wait_deferred(page)
    play(page, "D D D D D D")
    assert button(page, "Try it").count() == 0


def test_sound_one_tap_moves_and_sending_safe_cards_home_are_off_until_asked_for(page):
    page.clock.install()
    player.open_deal(page, OPENING["deal"])
    page.evaluate("""() => {
      window.tones = 0;
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (when) { tones++; start.call(this, when); };
    }""")
    player.wait_deferred(page)
    play(page, "AS-F")
    assert page.evaluate("tones") == 0

    switch_on(page, "Card sounds", "One-tap moves")
    for name in ("3D", "KS"):
        player.tap(page, name)
    assert player.stored_game(page)["log"] == "AS-F KS-1"
    page.wait_for_function("() => tones > 0")

    switch_on(page, "Send safe cards home")
    page.keyboard.press("d")
    expect(page.locator('[data-pile="D"] [data-card="2D"]')).to_be_attached()
    clock.run_for(page, 3000)
    moves = int(data(page, "moves"))
    button(page, "Undo").click()
    clock.run_for(page, 3000)
    assert int(data(page, "moves")) == moves - 1, "no card goes home against an undo"
