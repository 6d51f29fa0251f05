import numpy as np
import pytest

from game.rules.settings import Settings
from solver.coach.calibration import fit_table, outcomes
from solver.coach.network import CERTAIN
from solver.coach.weights import KNOTS

pytestmark = pytest.mark.slow


def test_taking_off_luck_keeps_the_share_won_and_calms_its_noise(coach):
    games = [outcomes(coach, deal, Settings(1, 1)) for deal in range(1, 101)]
    won = np.array([won for won, _ in games])
    results = np.array([rows[0, 1] / CERTAIN for _, rows in games])

    luck = won - results
    assert abs(luck.mean()) < 3 * luck.std() / 10
    assert results.std() < 0.8 * won.std()


def test_the_table_follows_results_even_where_luck_takes_them_past_certainty():
    values = np.linspace(0.05, 0.95, 2000).repeat(2)
    results = values**2 + np.tile([-0.6, 0.6], 2000)

    table = fit_table((np.column_stack([values, results]) * CERTAIN).astype(np.int64))

    assert table == pytest.approx(1000 * np.linspace(0, 1, KNOTS) ** 2, abs=40)
