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
# Fitted by stochastic search on deals 2001 to 6500.
_WEIGHTS = {
    1: (
        Weights(4, 16, 4, 8, 12, 15, 0, 11, -8, 0, 92, 17, 49, 12, 9, 9, 9),
        Weights(5, 7, 0, 8, 31, 4, 4, 19, 13, -15, 108, 12, 17, 9, 15, 5, 10),
        Weights(14, 9, -15, 0, 13, 0, 7, 23, 16, -5, 40, 10, 0, 24, 13, 6, 8),
    ),
    3: (
        Weights(5, 7, 0, 8, 31, 4, 4, 19, 13, -15, 108, 12, 17, 9, 15, 5, 10),
        Weights(5, 7, 0, 8, 31, 4, 4, 19, 13, -15, 108, 12, 17, 9, 15, 5, 10),
        Weights(0, 5, 4, 12, 24, -5, 3, 19, 4, -14, 24, 1, 0, 25, 5, 15, 18),
    ),
}


def weights_for(position: Position) -> Weights:
    draw, limit = position.settings
    return _WEIGHTS[draw][2 if limit is None else int(limit - position.redeals_used > 1)]
