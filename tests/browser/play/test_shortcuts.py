from playwright.sync_api import expect

from tests.browser import player
from tests.browser.player import OPENING, button, data

CONTROL = 2


def test_shortcuts_work_on_any_layout_and_single_keys_can_be_switched_off(page):
    player.open_deal(page, OPENING["deal"])
    devtools = page.context.new_cdp_session(page)

    for layout, key, code, modifiers, moves in [
        ("Russian", "\N{CYRILLIC SMALL LETTER VE}", "KeyD", 0, 1),
        ("Russian", "\N{CYRILLIC SMALL LETTER YA}", "KeyZ", CONTROL, 0),
        ("Dvorak", "d", "KeyH", 0, 1),
        ("Dvorak", "e", "KeyD", 0, 1),
        ("AZERTY", "w", "KeyZ", CONTROL, 1),
        ("AZERTY", "z", "KeyW", CONTROL, 0),
        ("QWERTZ", "y", "KeyZ", CONTROL, 1),
        ("QWERTZ", "z", "KeyY", CONTROL, 0),
    ]:
        for kind in ("keyDown", "keyUp"):
            press = {"type": kind, "key": key, "code": code, "modifiers": modifiers}
            devtools.send("Input.dispatchKeyEvent", press)
        assert data(page, "moves") == str(moves), (layout, key)

    page.keyboard.press("h")
    page.wait_for_selector("#table[data-hint]")
    player.play(page, "AS-F")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keyboard keys")).to_be_visible()
    page.keyboard.press("d")
    page.get_by_role("checkbox", name="Single-key shortcuts").uncheck()
    button(page, "Close").click()

    for key in "dhnp?":
        page.keyboard.press(key)
    player.settle(page)
    assert (data(page, "moves"), data(page, "hint")) == ("1", None)
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.press("Control+z")
    assert data(page, "moves") == "0"
