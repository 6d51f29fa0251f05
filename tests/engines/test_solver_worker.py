"""The solver's worker, in the engines that Chromium's tests say nothing of."""

from tests.browser.solver.page import ADD_SOLVER, LONG_SEARCH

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
