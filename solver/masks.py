"""Sets of cards as bit masks.

Cards of one rank and colour are twins. Columns alternate colours, so the deck falls into two
chains that never lie on each other, and each takes one 32-bit half of a mask. Within a half a card
is bit `2 * (rank - 1) + twin`: what it can lie on is two bits up, and the next card of its suit is
two bits up in the other half. A card's `spot` is the number of its bit.
"""

from collections.abc import Callable, Iterable
from typing import Any, cast

from numba.core import types
from numba.core.cgutils import true_bit
from numba.extending import intrinsic

from game.rules.cards import DECK_SIZE, SUITS, Card, is_red, rank_of, suit_of
from game.rules.notation import COLUMN_COUNT
from solver.compiled import helper

HALF = 0xFFFF_FFFF
BOTH_HALVES = 1 << 32 | 1
DECK = 0x3FF_FFFF * BOTH_HALVES
FIRST_TWINS = 0x155_5555 * BOTH_HALVES
ACES = 0b11 * BOTH_HALVES
KINGS = ACES << 24
EIGHTS_AND_UP = 0x3FF_C000 * BOTH_HALVES


def _spot(card: Card) -> int:
    rank = rank_of(card) - 1
    return (rank + is_red(card)) % 2 * 32 + 2 * rank + (SUITS[suit_of(card)] in "DC")


SPOTS = tuple(map(_spot, range(DECK_SIZE)))
CARDS = {spot: card for card, spot in enumerate(SPOTS)}


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << SPOTS[card] for card in cards)


_SPADES = mask_of(range(13))


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    """A processor instruction on 64 bits, for compiled code to call."""

    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return emit(builder, values[0])

    def define(_typing: Any, _value: Any) -> Any:
        return types.int64(types.int64), generate

    return cast(Callable[[int], int], intrinsic(define))


count = _instruction(lambda builder, mask: builder.ctpop(mask))
first = _instruction(lambda builder, mask: builder.cttz(mask, true_bit))
"""The lowest spot of a mask that is not empty."""
leading_zeros = _instruction(lambda builder, mask: builder.ctlz(mask, true_bit))


@helper
def twins(mask: int) -> int:
    return (mask & FIRST_TWINS) << 1 | mask >> 1 & FIRST_TWINS


@helper
def either_twin(mask: int) -> int:
    return mask | twins(mask)


@helper
def both_twins(mask: int) -> int:
    return mask & twins(mask)


@helper
def other_half(mask: int) -> int:
    return (mask & HALF) << 32 | mask >> 32


@helper
def parents(mask: int) -> int:
    """The cards on which these can lie."""
    return either_twin(mask) << 2 & DECK


@helper
def suit_from(spot: int) -> int:
    """The card, and the higher ones of its suit."""
    suit = _SPADES if _SPADES >> (spot & ~1) & 1 else other_half(_SPADES)
    lower_ranks = ((1 << (spot & 30)) - 1) * BOTH_HALVES
    return suit << (spot & 1) & ~lower_ranks


@helper
def due(home: int) -> int:
    """The next card of each foundation."""
    return (other_half(home) << 2 | ACES) & ~home & DECK


@helper
def foundation_tops(home: int) -> int:
    return home & ~(other_half(home) >> 2)


@helper
def safe(home: int) -> int:
    """Cards at most two above the other colour's foundations and three above their own colour's."""
    pairs = other_half(both_twins(home))
    return (pairs << 4 | 0xF * BOTH_HALVES) & (pairs << 6 | 0x3F * BOTH_HALVES)


@helper
def uncovered(face_up: int, loose: int) -> int:
    """Pairs with more cards face up than loose cards on them. A run can hop to a free twin."""
    one_spare = either_twin(face_up) & ~(either_twin(loose) << 2)
    return one_spare | both_twins(face_up) & ~(both_twins(loose) << 2)


@helper
def landing(bases: int, loose: int) -> int:
    """The cards for which some column has a place."""
    kings = KINGS if count(bases | loose & KINGS) < COLUMN_COUNT else 0
    return uncovered(bases | loose, loose) >> 2 & DECK | kings
