import re

from playwright.sync_api import expect

from game.rules.notation import split_log
from game.rules.replay import replay
from game.rules.settings import Settings
from tests.browser import player
from tests.browser.player import OPENING, WIN, button, data, play
from tests.support.server import wait_until

BEFORE_A_DETOUR = (
    "AC-F 9C-4 7C-1 8H-3 D D D D D D D D 6H-2 D D D D D D TC-5 D D D D 2C-F 3C-F 8D-4 TH-7 "
    "KH-1 7S-7 AD-F 2D-F TS-6 D D D D AS-F D 6D-3 D QS-1 JD-1 JS-6 9D-1"
)
LIST_ADVICE = """
  window.asked = [];
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    const { job } = message;
    if (job?.question === "advise") asked.push([job.game.log, job.idly]);
    postMessage.call(this, message);
  };
"""


def hint(page):
    button(page, "Hint").click()
    return page.wait_for_selector("#table[data-hint]").get_attribute("data-hint")


def test_nothing_but_hints_wins_a_checked_deal_with_no_position_repeated(page):
    player.set_preferences(page, draw=3, safeMoves=True)
    player.visit(page)
    expect(page.locator("#about")).to_contain_text("Winnable")

    assert player.follow_hints(page)

    stored = player.stored_game(page)
    game, seen = replay(stored["deal"], Settings(3, None), ""), set()
    for entry in split_log(stored["log"]):
        game = game.extend([entry])
        # The coach may look through the whole stock first, so the first pass counts apart.
        passes = min(game.position.redeals_used, 1)
        seen.add(game.position._replace(score=0, moves=0, redeals_used=passes, high_mark=0))
    assert stored["won"]
    assert len(seen) == stored["moves"] == stored["meta"]["hints"]


def test_a_hint_says_once_that_it_sees_face_down_cards_and_thinking_ahead_is_no_hint(new_page):
    page = new_page(idle=True)
    page.add_init_script(LIST_ADVICE)
    player.open_deal(page, OPENING["deal"])
    player.wait_deferred(page)
    play(page, "D D")
    wait_until(lambda: ["D D", True] in page.evaluate("asked"), "the coach to be asked")
    assert (player.stored_game(page)["meta"].get("hints", 0), data(page, "hint")) == (0, None)

    entry = hint(page)
    expect(page.locator("#strip")).to_contain_text("can see the face-down cards")
    expect(page.locator("#strip")).to_contain_text(re.compile(r"\. (That|No other card) "))
    assert page.locator(".suggested").count() == 1
    play(page, [entry])
    assert data(page, "hint") is None

    player.reload(page)
    hint(page)
    expect(page.locator("#strip")).not_to_contain_text("can see")


def test_a_run_of_hints_says_once_which_card_to_leave_and_then_gives_each_reason(page):
    player.open_deal(page, 1000040, log=BEFORE_A_DETOUR)

    entry = hint(page)
    expect(page.locator("#strip")).to_contain_text("Leave the Eight of clubs for now")
    play(page, [entry])
    hint(page)

    expect(page.locator("#strip")).to_contain_text(re.compile(r"\. (That|The aim) "))
    expect(page.locator("#strip")).not_to_contain_text("Leave")


def test_back_to_a_winning_line_says_how_far_it_went_and_no_message_shifts_a_card(page):
    # Turning to the end of the last pass plays nothing, and so throws the stock away.
    player.open_deal(page, WIN["deal"], 3, 1, "D " * 17)

    for width in (320, 600):
        player.resize(page, width, 700)
        table = player.table(page).bounding_box()
        hint(page)
        player.expect_message(page, "No way to win was found, though")
        assert player.table(page).bounding_box() == table
    button(page, "Back to a winning line").click()

    expect(page.locator("#strip")).to_contain_text("Took back")
    taken = int(re.search(r"Took back (\d+) move", page.locator("#strip").inner_text())[1])
    assert int(data(page, "moves")) == 17 - taken < 17
    hint(page)
    expect(page.locator("#strip")).not_to_contain_text("No way to win")


def test_a_long_search_shows_that_it_is_working_and_can_be_stopped(page):
    # A worker that is never asked never answers.
    page.add_init_script("Worker.prototype.postMessage = () => {}")
    player.open_deal(page, OPENING["deal"])

    button(page, "Hint").click()

    expect(page.locator("#strip .working")).to_contain_text("Looking for a way to win")
    button(page, "Stop").click()
    expect(page.locator("#strip .working")).to_have_count(0)
    play(page, "AS-F")
