import subprocess

import pytest
from selenium.webdriver import Keys

from tests.browser.player import OPENING, WIN
from tests.engines.device import DESKTOP, card, link_to
from tests.support.vectors import positions

ENTRIES = WIN["log"].split()
ALL_UP = next(n for n, position in enumerate(positions(WIN)) if not any(position.hidden))

_FACE_UP_BOXES = """() => [...document.querySelectorAll("#table [data-card]")].map((card) => {
  const { width, height, x, y } = card.getBoundingClientRect();
  return `${width - 8 | 0}x${height - 8 | 0}+${x + 4 | 0}+${y + 4 | 0}`;
})"""


def faces_are_painted(device, picture):
    """On the screen itself: a face is mostly paper, and has some ink."""
    device.screenshot(str(picture))
    for box in device.evaluate(_FACE_UP_BOXES):
        measure = ["-crop", box, "-colorspace", "gray", "-format", "%[fx:mean] %[fx:minima]"]
        found = subprocess.check_output(["convert", picture, *measure, "info:"], text=True)
        mean, darkest = map(float, found.split())
        if mean < 0.5 or darkest > 0.5:
            return False
    return True


def test_a_first_visit_deals_a_table_that_can_be_seen_and_dragged_and_a_tap_ends_the_cascade(
    new_device, tmp_path
):
    device = new_device(motion=True)

    device.visit()

    device.wait_until(lambda: faces_are_painted(device, tmp_path / "table.png"), "painted faces")
    assert len(device.evaluate(_FACE_UP_BOXES)) == 7
    assert device.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
    assert device.evaluate("() => document.querySelectorAll('dialog[open]').length") == 0
    device.play("D")
    device.wait_stored(device.data("game"), "D")

    device.visit(link_to(OPENING))
    before = device.point(card("QH"))
    device.drag(card("QH"), card("JC"))
    device.wait_until(lambda: device.point(card("QH")) == before, "the card to go back")
    device.play(OPENING["log"], drag=True)
    assert device.evaluate("() => String(getSelection())") == ""

    device.visit(link_to(WIN, ENTRIES[:-1]))
    device.play(ENTRIES[-1:])
    device.wait_element("body:has(#cascade .card) #result-panel[open]")
    device.tap("#result-title")
    shown = "() => ['#cascade', '#result-panel[open]'].map((s) => !!document.querySelector(s))"
    assert device.evaluate(shown) == [False, True]


def test_a_game_is_won_by_taps_and_auto_finish_across_a_reload(device):
    device.visit(link_to(WIN, ENTRIES[: ALL_UP - 6]))
    game = device.data("game")

    device.play(ENTRIES[ALL_UP - 6 : ALL_UP - 3])
    device.reload()
    device.wait_game(game, ALL_UP - 3)
    device.play(ENTRIES[ALL_UP - 3 : ALL_UP])
    device.press("Auto-finish")

    device.wait_text("dialog[open]", "You won")
    device.wait_until(lambda: (device.stored(game) or {}).get("won"), "the server to hold the win")


def test_the_keyboard_alone_moves_turns_and_undoes_and_a_mouse_drags(new_device):
    device = new_device(size=DESKTOP)
    device.visit(link_to(OPENING))

    def reach(selector, key):
        for _ in range(20):
            if device.evaluate("(s) => document.activeElement.matches(s)", selector):
                return
            device.keys(key)
        pytest.fail(f"the keys never reached {selector}")

    reach(card("AS"), Keys.TAB)
    device.keys(Keys.ENTER)
    device.keys(Keys.ENTER)
    device.wait_data("moves", 1)
    reach('[data-pile="1"], [data-pile="1"] *', Keys.TAB)
    reach(card("KS"), Keys.ARROW_RIGHT)
    device.keys(Keys.ENTER)
    reach('[data-pile="1"], [data-pile="1"] *', Keys.ARROW_LEFT)
    device.keys(Keys.ENTER)
    device.wait_data("moves", 2)
    device.keys("d")
    device.keys("z", holding=Keys.CONTROL)
    device.play("QH-1", drag=True)

    device.wait_stored(device.data("game"), "AS-F KS-1 D U QH-1")
