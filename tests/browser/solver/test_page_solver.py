from game.rules.position import deal_position
from game.rules.settings import ALL_SETTINGS
from solver.search import solve
from tests.browser.solver.page import LONG_SEARCH, load_solver


def test_the_solver_as_served_finds_the_lines_that_python_finds(page):
    games = [(deal, settings, "") for deal in (2, 5, 6) for settings in ALL_SETTINGS]
    load_solver(page)

    answers = page.evaluate(
        "(games) => Promise.all(games.map((game) => solver.findLine(positionOf(game))))", games
    )

    assert [(answer["line"], answer["nodes"]) for answer in answers] == [
        solve(deal_position(deal, settings))[:2] for deal, settings, _ in games
    ]


def test_frames_are_drawn_during_a_search_until_one_cancels_it(page):
    load_solver(page)

    outcome = page.evaluate(
        """(game) => {
          const controller = new AbortController();
          requestAnimationFrame(() => requestAnimationFrame(() => controller.abort()));
          const options = { nodes: Infinity, signal: controller.signal };
          return solver.findLine(positionOf(game), options).catch((error) => error.name);
        }""",
        LONG_SEARCH,
    )

    assert outcome == "AbortError"
