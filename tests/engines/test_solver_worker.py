"""The solver's worker, in the engines that Chromium's tests say nothing of."""

from tests.browser.solver.page import ADD_SOLVER, LONG_SEARCH
from tests.browser.tasks.samples import SPLIT, TRAP, link_to

START_SEARCH = """(game) => {
  const search = solver.findLine(positionOf(game), { nodes: Infinity });
  search.then(({ nodes }) => nodes, String).then((outcome) => (window.outcome = outcome));
  addEventListener("pagehide", () => (window.wasSearching = !window.outcome));
  document.querySelector('a[href="/faq/"]').click();
}"""


def test_a_search_outlasts_a_stay_in_the_back_forward_cache(device, engine):
    device.goto("/privacy/")
    device.evaluate(ADD_SOLVER)
    device.evaluate("() => solver.warmUp()")

    with device.leaving():
        device.evaluate(START_SEARCH, LONG_SEARCH)
    device.back()

    # Firefox under its driver may load the page afresh.
    if engine == "webkit" or device.evaluate("() => !!window.solver"):
        assert device.evaluate("() => window.wasSearching")
        assert device.wait_for("() => window.outcome") == 500_000
    device.evaluate(ADD_SOLVER)
    assert device.evaluate("() => solver.findLine(positionOf([2, [1, null], '']))")["line"]


def test_a_puzzle_is_missed_solved_and_followed_by_the_days(device):
    device.visit(link_to(SPLIT))
    device.wait_element("#task [data-chip]")
    device.play(TRAP)
    device.wait_data("goal", "missed")
    device.press("Try again")
    device.play(SPLIT.solution)
    device.wait_data("goal", "met")
    device.press("Next puzzle")
    device.wait_data("goal", "open")

    device.tap("#daily")
    device.wait_text('[data-task="day_puzzle"]', "Level")
    with device.leaving():
        device.tap('[data-task="day_puzzle"]')
    device.wait_element("#task [data-chip]")
    assert device.data("goal") == "open"
