"""Fits the tables that turn a plan's value into the share of games that the coach goes on to win.

The network learns from a hastier player than the coach, so its own values run low.
"""

from collections.abc import Iterable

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


def outcomes(coach: Coach, deals: Iterable[int], settings: Settings) -> Array:
    """A row for each plan that the coach makes: its value, and whether that game was won."""
    rows: list[tuple[int | None, bool]] = []
    for deal in deals:
        plans = list(coach.plans(deal_position(deal, settings), valued=True))
        rows += [(plan.value, plans[-1].after.won) for plan in plans]
    return np.array(rows, np.int64).reshape(-1, 2)


def _terms(values: Array) -> Array:
    """Those of a line through the log odds that may bend."""
    shares = (values / CERTAIN).clip(0.001, 0.999)
    odds = np.log(shares / (1 - shares))[:, None]
    return np.hstack([odds, np.ones_like(odds), (odds - _BENDS).clip(0)])


def fit_table(rows: Array) -> Array:
    """Logistic regression of `outcomes`, tabulated."""
    values, won = rows[(rows[:, 0] > 0) & (rows[:, 0] < CERTAIN)].T
    terms = _terms(values)
    identity = np.eye(terms.shape[1])
    unchanged, factors = identity[0], identity[0].copy()
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-terms @ factors))
        slope = terms.T @ (chances - won) + _PULL * (factors - unchanged)
        curve = terms.T * (chances * (1 - chances)) @ terms + _PULL * identity
        factors -= np.linalg.solve(curve, slope) / 2
    table = 1000 / (1 + np.exp(-_terms(np.linspace(0, CERTAIN, KNOTS)) @ factors))
    return np.maximum.accumulate(np.rint(table)).astype(np.int16)
