"""What makes one position more promising than another. The lowest total is searched first."""

import json
import math
import re
from typing import NamedTuple

from game.rules.position import Position
from game.rules.shared import STATIC_FOLDER
from game.rules.variants import VARIANTS, settings_key


class Weights(NamedTuple):
    """Points for each of these."""

    in_columns: int
    """Unmoved card in a column."""
    above_parent: int
    """Unmoved card that lies above one it could move to."""
    bases: int
    movable_bases: int
    in_stock: int
    high_in_stock: int
    away: int
    """Card that is not home."""
    in_twins_place: int
    """Loose card on the only place that its twin, unmoved in a column, could take."""
    loose_kings: int
    idle_from_stock: int
    """Loose card from the stock with room for a card on it."""
    redeals: int
    waste: int
    """Four cards in the waste."""
    last_waste: int
    """Four cards in the waste, when no redeal is left."""
    effort: int
    """Sixteen units of the parent's `effort_left`."""
    same_bases: int
    """Doubling of the positions found with these bases. This and the next two reward novelty."""
    same_home: int
    rarest_base: int


PAGE_FOLDER = STATIC_FOLDER / "solver"
"""The page's own files, which a wheel carries inside the site's package."""
COACH_WEIGHTS = PAGE_FOLDER / "coach/weights.bin"


def _read_weights() -> dict[str, Weights]:
    path = PAGE_FOLDER / "weights.json"
    return {
        key: Weights(**{re.sub("(?=[A-Z])", "_", name).lower(): n for name, n in row.items()})
        for key, row in json.loads(path.read_bytes()).items()
    }


# Fitted to node counts on deals 2001 to 6500; unlimited redeals then cost more, for shorter lines.
# A change may put a shipped deal beyond HINT_NODES: check with `manage.py pool_verify --search`.
# Compiled code takes them as an argument, so Numba's cache never holds stale ones.
WEIGHTS = _read_weights()


def _as_number(limit: int | None) -> float:
    return math.inf if limit is None else limit


def weights_for(position: Position) -> Weights:
    """Those fitted for this draw and the tightest redeal limit that allows the redeals left."""
    draw, own_limit = position.settings
    left = _as_number(own_limit) - position.redeals_used
    limits = (each for each in sorted(VARIANTS.redeals, key=_as_number) if _as_number(each) >= left)
    return next(WEIGHTS[key] for each in limits if (key := settings_key(draw, each)) in WEIGHTS)
