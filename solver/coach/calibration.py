"""Fits the tables that turn a plan's value into the share of games that the coach goes on to win.

The network learns from a hastier player than the coach, so its own values run low.
"""

import numpy as np

from game.rules.position import deal_position
from game.rules.settings import Settings
from solver.coach.network import CERTAIN
from solver.coach.play import Coach
from solver.coach.weights import KNOTS
from solver.model import Array

_NEWTON_STEPS = 25
_BENDS = np.array([-1.5, 0, 1.5])
"""In log odds. They keep a seldom-won variant's many low values from ruling its few high ones."""
_PULL = 30.0
"""Towards leaving values as they are, which decides the fit when games are few."""


def outcomes(coach: Coach, deal: int, settings: Settings) -> tuple[bool, Array]:
    """Whether the coach wins, and for each plan its value and the result less the luck to come.

    Luck averages zero, so taking it off changes no mean and leaves a fraction of the noise.
    """
    won, rows = False, []
    for nth, plan in enumerate(coach.plans(deal_position(deal, settings), valued=True)):
        won = plan.after.won
        rows.append((plan.value, coach.luck(plan, seed=64 * deal + nth)))
    values, luck = np.array(rows, np.int64).reshape(-1, 2).T
    return won, np.column_stack([values, won * CERTAIN - luck[::-1].cumsum()[::-1]])


def _terms(values: Array) -> Array:
    """Those of a line through the log odds that may bend."""
    shares = (values / CERTAIN).clip(0.001, 0.999)
    odds = np.log(shares / (1 - shares))[:, None]
    return np.hstack([odds, np.ones_like(odds), (odds - _BENDS).clip(0)])


def fit_table(rows: Array) -> Array:
    """Logistic regression of `outcomes`, tabulated."""
    values, results = rows[(rows[:, 0] > 0) & (rows[:, 0] < CERTAIN)].T
    terms = _terms(values)
    identity = np.eye(terms.shape[1])
    unchanged, factors = identity[0], identity[0].copy()
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-terms @ factors))
        slope = terms.T @ (chances - results / CERTAIN) + _PULL * (factors - unchanged)
        curve = terms.T * (chances * (1 - chances)) @ terms + _PULL * identity
        factors -= np.linalg.solve(curve, slope) / 2
    table = 1000 / (1 + np.exp(-_terms(np.linspace(0, CERTAIN, KNOTS)) @ factors))
    return np.maximum.accumulate(np.rint(table)).astype(np.int16)
