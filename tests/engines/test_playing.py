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


def test_a_first_visit_deals_a_table_that_can_be_seen_and_played(new_device, tmp_path):
    device = new_device(motion=True)

    device.visit()

    device.wait_until(lambda: faces_are_painted(device, tmp_path / "table.png"), "painted faces")
    assert len(device.evaluate(_FACE_UP_BOXES)) == 7
    assert device.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
    assert device.evaluate("() => document.querySelectorAll('dialog[open]').length") == 0
    device.play("D")
    device.wait_stored(device.data("game"), "D")


def test_a_whole_game_is_won_by_taps_across_a_reload_and_a_restart(new_device):
    device = new_device()
    device.visit(link_to(WIN))
    game = device.data("game")

    device.play(ENTRIES[:30])
    device.reload()
    device.wait_game(game, 30)
    device.play(ENTRIES[30:60])
    device.quit()
    device = new_device(home=device.home)
    device.visit(link_to(WIN))
    device.wait_game(game, 60)
    device.play(ENTRIES[60:])

    device.wait_data("outlook", "won")
    device.wait_text("dialog[open]", "You won")
    device.wait_stored(game, WIN["log"])
    assert (device.stored(game)["won"], device.stored(game)["score"]) == (True, 700)


@pytest.mark.parametrize("options", [{}, {"size": DESKTOP, "motion": True}], ids=["phone", "desk"])
def test_cards_are_dragged_and_a_wrong_drop_goes_back(new_device, options):
    device = new_device(**options)
    device.visit(link_to(OPENING))
    before = device.point(card("QH"))

    device.drag(card("QH"), card("JC"))
    device.wait_until(lambda: device.point(card("QH")) == before, "the card to go back")
    device.play(OPENING["log"], drag=True)

    device.wait_stored(device.data("game"), OPENING["log"])
    assert device.evaluate("() => String(getSelection())") == ""


def test_the_keyboard_alone_moves_turns_and_undoes(new_device):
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

    device.wait_stored(device.data("game"), "AS-F KS-1 D U")


def test_a_hint_can_be_played_and_auto_finish_wins(device):
    device.visit(link_to(WIN, ENTRIES[:10]))
    device.press("Hint")
    device.wait_element("#table[data-hint]")
    hint = device.data("hint")
    device.play(hint)
    device.wait_stored(device.data("game"), " ".join([*ENTRIES[:10], hint]))

    device.visit(link_to(WIN, ENTRIES[:ALL_UP]))
    device.press("Auto-finish")

    device.wait_data("outlook", "won")
    device.wait_data("sync", "saved")
    assert device.stored(device.data("game"))["won"]


def test_a_new_deal_is_dealt_from_its_sheet_and_resumed(device):
    device.visit()
    device.play("D")
    first = device.data("game")

    device.press("New deal")
    device.press("Deal")
    device.wait_element(f'#table[data-moves="0"]:not([data-game="{first}"])')
    device.play("D D")
    second = device.data("game")
    device.reload()

    device.wait_game(second, 2)
    device.wait_stored(first, "D")


def test_a_vegas_game_is_counted_ended_and_kept(device):
    device.visit(f"/?deal={OPENING['deal']}&scoring=vegas")
    game = device.data("game")
    device.play(OPENING["log"])
    device.reload()
    device.wait_game(game, 4)
    device.wait_text("#score-figure", "1 × $5 − $52")

    device.press("Menu")
    device.press("End this game")

    device.wait_text("#tally-total", "−$47")
    device.wait_until(lambda: "ended_at" in (device.stored(game) or {}).get("meta", {}), "the end")
    device.press("Deal another")
    device.wait_element('#table[data-moves="0"][data-redeals="0"]')
