from playwright.sync_api import expect

from game.rules.position import deal_position
from game.rules.settings import ALL_SETTINGS
from solver.search import solve
from tests.browser import player
from tests.browser.solver.page import LONG_SEARCH, load_solver


def test_one_worker_finds_the_lines_that_python_finds_and_leaves_the_page_free(new_page):
    page = new_page(idle=True)
    games = [(deal, settings, "") for deal in (2, 5, 6) for settings in ALL_SETTINGS]
    load_solver(page)

    answers = page.evaluate(
        "(games) => Promise.all(games.map((game) => solver.findLine(positionOf(game))))", games
    )

    assert [(answer["line"], answer["nodes"]) for answer in answers] == [
        solve(deal_position(deal, settings))[:2] for deal, settings, _ in games
    ]
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert [worker.url.rsplit("/", 2)[1:] for worker in page.workers] == [["solver", "worker.js"]]
    assert not any(name.endswith(("/slices.js", "/search.js")) for name in loaded)

    cancelled_by_a_frame = """(game) => {
      const controller = new AbortController();
      requestAnimationFrame(() => requestAnimationFrame(() => controller.abort()));
      const options = { nodes: Infinity, signal: controller.signal };
      return solver.findLine(positionOf(game), options).catch((error) => error.name);
    }"""
    assert page.evaluate(cancelled_by_a_frame, LONG_SEARCH) == "AbortError"
    first_to_end = """(game) => Promise.race([
      solver.findLine(positionOf(game), { nodes: 30000, idly: true }),
      solver.findLine(positionOf(game), { nodes: 60000 }),
    ])"""
    assert page.evaluate(first_to_end, LONG_SEARCH)["nodes"] == 60000


def test_a_worker_that_dies_fails_its_search_and_is_started_again(page):
    load_solver(page)
    search = "(game) => solver.findLine(positionOf(game)).then(({ line }) => !!line, String)"
    short_search = (2, ALL_SETTINGS[0], "")
    assert page.evaluate(search, short_search) is True

    for end in ("setTimeout(() => null.fault)", "setTimeout(close)"):
        page.workers[-1].evaluate(f"addEventListener('message', () => {end})")
        assert "The solver's worker" in page.evaluate(search, LONG_SEARCH)
        assert page.evaluate(search, short_search) is True


def test_a_hint_says_that_the_worker_did_not_load_and_works_when_it_does(browser, site):
    # Not `new_page`: the page reports this failure as an uncaught error too.
    page = browser.new_page(base_url=site.url, service_workers="block")
    page.route("**/solver/worker.js", lambda route: route.abort())
    player.open_deal(page, 2)

    player.button(page, "Hint").click()
    expect(page.get_by_text("The search could not run")).to_be_visible()

    page.unroute("**/solver/worker.js")
    page.wait_for_timeout(500)
    player.button(page, "Hint").click()
    page.wait_for_selector("#table[data-hint]")
    page.close()
