"""What makes one position more promising than another. The lowest total is searched first."""

from typing import NamedTuple

from game.rules.position import Position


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


# By draw, then for at most one redeal left, for more, and for unlimited redeals.
# Fitted to node counts on deals 2001 to 6500; unlimited redeals then cost more, for shorter lines.
# A change may put a shipped deal beyond HINT_NODES: check with `manage.py pool_verify --search`.
_WEIGHTS = {
    1: (
        Weights(1, 23, 9, 24, 18, 11, -1, 16, -1, -11, 132, 29, 49, 15, 10, 13, 13),
        Weights(14, 22, -15, 4, 12, 2, 6, 22, 0, -11, 70, 10, 9, 12, 12, 8, 8),
        Weights(20, 3, -16, -1, 12, 2, 7, 26, 6, -4, 40, 10, 0, 16, 3, 8, 11),
    ),
    3: (
        Weights(2, 20, 7, 34, 21, -9, 4, -2, -1, -7, 75, 23, 44, 4, 9, 7, 14),
        Weights(5, 7, 0, 8, 31, 4, 4, 19, 13, -15, 108, 12, 17, 9, 15, 5, 10),
        Weights(6, 3, 7, 13, 39, -7, -5, 38, 24, -9, 64, 8, 0, 21, 17, 18, 20),
    ),
}


def weights_for(position: Position) -> Weights:
    draw, limit = position.settings
    return _WEIGHTS[draw][2 if limit is None else int(limit - position.redeals_used > 1)]
