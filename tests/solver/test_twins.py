"""The page's solver and Python's are one algorithm."""

import json
import re
import subprocess

import pytest

from game.rules.replay import replay
from game.rules.settings import OFFERED_SETTINGS
from solver.budget import HINT_NODES
from solver.difficulty import REDEALS, grade, grade_single_pass
from solver.search import solve
from tests.solver.cases import careless_log
from tests.solver.page_solver import solve_in_node
from tests.support.server import ROOT


@pytest.mark.slow
def test_both_find_the_same_line_in_the_same_number_of_nodes():
    cases = []
    for settings in OFFERED_SETTINGS:
        cases += [(deal, settings, "", 20_000) for deal in range(1, 21)]
        cases += [(deal, settings, "", deal) for deal in range(1, 400, 40)]
        cases += [(n, settings, careless_log(n, settings, n), 5000) for n in range(1, 81, 2)]

    in_python = [solve(replay(*game).position, nodes)[:2] for *game, nodes in cases]

    assert [solution[:2] for solution in solve_in_node(cases)] == in_python
    assert {line is None for line, _ in in_python} == {True, False}


@pytest.mark.slow
def test_both_simulated_players_win_the_same_games():
    cases = [
        (deal, *rules) for deal in range(1, 21) for rules in [(1, REDEALS), (3, REDEALS), (1, 0)]
    ]
    script = f"""import {{ winRate }} from "./static/solver/difficulty.js";
      const all = {json.dumps(cases)}.map(([n, draw, redeals]) => winRate(n, {{ draw, redeals }}));
      console.log(JSON.stringify(await Promise.all(all)));"""

    in_page = subprocess.check_output(["node", "--input-type=module", "-e", script], cwd=ROOT)

    grades = [grade(n, draw) if redeals else grade_single_pass(n) for n, draw, redeals in cases]
    assert json.loads(in_page) == [each.win_rate for each in grades]
    assert len({each.band for each in grades}) == 3


def test_both_have_the_same_hint_budget():
    [in_page] = re.findall(r"HINT_NODES = (\w+);", (ROOT / "static/solver/find.js").read_text())

    assert int(in_page) == HINT_NODES
