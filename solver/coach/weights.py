"""The file of weights, which the page loads too.

It holds, little-endian: the heads and the calibration tables in 16 bits, then the rows in 8.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from solver.coach.features import HEADS, MODES, ROWS
from solver.coach.network import Network, network_of
from solver.coach.vectors import WIDTH
from solver.model import Array
from solver.weights import COACH_WEIGHTS

SHIPPED = COACH_WEIGHTS
KNOTS = 33
_FILE = np.dtype(
    [
        ("heads", "<i2", (HEADS, WIDTH)),
        ("calibration", "<i2", (MODES, KNOTS)),
        ("rows", "i1", (ROWS, WIDTH)),
    ]
)


class WeightsError(Exception):
    pass


class Weights(NamedTuple):
    network: Network
    calibration: Array
    """By variant, the thousandths of games won from evenly spaced values."""


def format_weights(weights: Weights) -> bytes:
    rows, heads, _ = weights.network
    return np.array((heads, weights.calibration, rows.clip(-127, 127)), _FILE).tobytes()


def parse_weights(data: bytes) -> Weights:
    [fields] = np.frombuffer(data, _FILE)
    return Weights(network_of(fields["rows"], fields["heads"]), fields["calibration"])


def read_weights(path: Path) -> Weights:
    if (size := path.stat().st_size) != _FILE.itemsize:
        raise WeightsError(f"it has {size:,} bytes, and weights have {_FILE.itemsize:,}")
    return parse_weights(path.read_bytes())


@cache
def shipped_weights() -> Weights:
    return read_weights(SHIPPED)
