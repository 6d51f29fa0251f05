from collections import Counter

import pytest

from game.rules.cards import parse_card
from game.rules.position import deal_position
from game.rules.settings import DRAWS, Settings
from solver.difficulty import REDEALS, grade
from solver.model import start_of
from solver.player import count_wins
from solver.search import solve
from tests.solver.cases import WINNABLE


@pytest.mark.parametrize("draw", DRAWS)
def test_each_band_holds_about_a_third_of_the_checked_deals(draw):
    bands = Counter(grade(deal, draw).band for deal in WINNABLE[Settings(draw, 1)][:300])

    assert all(70 <= bands[band] <= 130 for band in ("easy", "medium", "hard"))


def test_a_deal_always_gets_the_same_grade():
    assert [grade(deal, 3) for deal in (2, 5, 6)] == [grade(deal, 3) for deal in (6, 5, 2)][::-1]


@pytest.mark.parametrize("draw", DRAWS)
def test_the_player_never_wins_where_the_solver_runs_dry(draw):
    settings = Settings(draw, REDEALS)
    doubtful = set(range(1, 1001)) - set(WINNABLE[settings])
    solutions = {deal: solve(deal_position(deal, settings), nodes=5000) for deal in doubtful}

    dry = [deal for deal, (line, nodes, _) in solutions.items() if not line and nodes < 5000]

    assert {grade(deal, draw).win_rate for deal in dry} == {0}


@pytest.mark.parametrize("right_nine", ["9H", "9D"])
def test_the_player_can_only_guess_which_twin_hides_the_way_on(right_nine):
    wrong_nine = "9D" if right_nine == "9H" else "9H"
    piles = [
        f"JS TC TD TH 9C 9S 8C 8D 8H 8S {right_nine}",
        f"KC KD KH QC QD QH QS JD JH JC {wrong_nine}",
        "KS TS",
    ]
    position = deal_position(1, Settings(1, 3))._replace(
        columns=tuple(bytes(map(parse_card, pile.split())) for pile in piles + [""] * 4),
        hidden=(10, 10, 1, 0, 0, 0, 0),
        stock=b"",
        foundations=(7, 7, 7, 7),
    )

    assert solve(position).line[0] == f"{right_nine}-3"
    assert 400 < count_wins(start_of(position), 1000) < 600
