"""The recipe: self-play from nothing, rounding to fit the page, and calibration."""

import gzip
from collections.abc import Callable
from itertools import cycle, islice

import numpy as np

from game.rules.deals import MAX_DEAL
from game.rules.settings import OFFERED_SETTINGS, Settings
from solver.coach.calibration import fit_table, outcomes
from solver.coach.features import MODES
from solver.coach.learning import Learner, descend, new_learner, rounded, study
from solver.coach.plans import Effort, new_tree
from solver.coach.play import Coach, table_for
from solver.coach.scene import UNLIMITED
from solver.coach.self_play import Habits, new_memory, play_game
from solver.coach.weights import KNOTS, Weights, format_weights, parse_weights
from solver.model import Array

MOST_BYTES = 298_000
"""Compressed, which leaves room for the calibration within 300 KB."""

_HABITS = Habits(Effort(3000, 24, 150, tidy=False), trace=0.45, stock_trace=0.7, stray_every=50)
# Draw and redeals, in turn. A game with three redeals also teaches those with fewer.
_GAMES = (
    *[(3, UNLIMITED)] * 12,
    *[(1, UNLIMITED)] * 6,
    *[(3, 3), (3, 2), (3, 1), (1, 3), (1, 1), (1, 0)],
)
_GAMES_A_STEP = 3 * len(_GAMES)
_EXAMPLES_A_STEP = 8192
_EXAMPLES_KEPT = 1 << 19
_STEPS_A_ROUNDING = 4
_FINE_UNIT = 256
_RATE = 1e-3
_DECAY = 0.3
_FLOOR = 1.0
_MOST_TIMES = 8
"""How many times the games asked for a variant may be calibrated on."""

_UNCALIBRATED = np.tile(np.linspace(0, 1000, KNOTS).round(), (MODES, 1)).astype(np.int16)


def _learn(games: int, seed: int, report: Callable[[int], object]) -> Learner:
    learner, memory, tree = new_learner(seed), new_memory(_EXAMPLES_KEPT, seed), new_tree()
    variants = cycle(_GAMES)
    for step, played in enumerate(range(0, games, _GAMES_A_STEP)):
        if step % _STEPS_A_ROUNDING == 0:
            network = rounded(learner, _FINE_UNIT)
        batch = list(islice(variants, min(_GAMES_A_STEP, games - played)))
        for draw, redeals in batch:
            play_game(network, _HABITS, tree, memory, draw, redeals)
        study(learner, memory, _EXAMPLES_A_STEP)
        # The rate warms up, and then falls to nearly nothing, which averages out the cards' luck.
        pace = min((step + 1) / 20, 1.005 - played / games)
        descend(learner, _RATE * pace, _DECAY, _FLOOR)
        report(len(batch))
    return learner


def train(games: int, seed: int, report: Callable[[int], object]) -> Weights:
    """Rounded as finely as the size allows. `report` is told how many more games were played."""
    learner, unit = _learn(games, seed, report), float(_FINE_UNIT)
    while True:
        network = rounded(learner, unit, met_only=True)
        data = format_weights(Weights(network, _UNCALIBRATED))
        if np.abs(network.rows).max() <= 127 and len(gzip.compress(data)) <= MOST_BYTES:
            return parse_weights(data)
        unit *= 0.97


def _calibration_table(coach: Coach, settings: Settings, games: int, seed: int) -> Array:
    """Each end of the scale needs games, so it plays on until it has enough wins and losses."""
    rows, wins = [np.empty((0, 2), np.int64)], 0
    # Far from the low deal numbers, on which the coach is measured.
    deals = np.random.default_rng(seed).integers(MAX_DEAL // 2, MAX_DEAL, _MOST_TIMES * games)
    for played, deal in enumerate(deals.tolist()):
        if played >= games and 2 * min(wins, played - wins) >= games:
            break
        won, results = outcomes(coach, deal, settings)
        rows.append(results)
        wins += won
    return fit_table(np.concatenate(rows))


def calibrate(weights: Weights, games: int, seed: int, report: Callable[[], object]) -> Weights:
    """On at least this many deals of each variant that the page offers. `report` follows each."""
    coach, tables = Coach(weights), _UNCALIBRATED.copy()
    for settings in OFFERED_SETTINGS:
        tables[table_for(settings)] = _calibration_table(coach, settings, games, seed)
        report()
    return weights._replace(calibration=tables)
