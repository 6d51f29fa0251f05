"""A position as sets of cards rather than piles.

A card is `unmoved` (in the stock, or where it lay in its column), `home`, or else loose: lying on a
card that it fits, or a king heading a column. A column's last unmoved card is its base.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from game.rules.cards import make_card
from game.rules.position import Position
from solver.compiled import helper
from solver.masks import (
    DECK,
    SPOTS,
    count,
    due,
    first,
    foundation_tops,
    landing,
    mask_of,
    parents,
    safe,
    suit_from,
    uncovered,
)

Record: TypeAlias = Any
"""One element of a NumPy structured array, which compiled code shares by reference."""
Array: TypeAlias = np.ndarray[Any, Any]

UNLIMITED = 1000
"""More redeals than any line uses."""

START = np.dtype(
    [
        ("unmoved", "i8"),
        ("home", "i8"),
        ("bases", "i8"),
        ("stock", "i8"),  # The waste included.
        ("bottoms", "i8"),  # Cards that lie on the bare table.
        ("draw", "i8"),
        ("redeals_left", "i8"),
        ("place", "i8"),  # How many cards are in the waste.
        ("stock_size", "i8"),
        ("order", "i8", 24),  # The spots of the waste and the stock, as a redeal would turn them.
        ("under", "i8", 64),  # By spot, the card that moving this one turns over.
        ("earlier", "i8", 64),  # By spot, the stock cards that are turned before this one.
    ],
    align=True,
)


class Cards(NamedTuple):
    unmoved: int
    home: int
    bases: int


def start_of(position: Position) -> Record:
    """What stays fixed throughout a search from the position."""
    start = np.zeros(1, START)[0]
    under, earlier = start["under"], start["earlier"]
    stock = position.waste + position.stock
    unmoved = bases = bottoms = 0
    for card in stock:
        earlier[SPOTS[card]] = unmoved
        unmoved |= 1 << SPOTS[card]
    start["stock"] = unmoved
    for column, hidden in zip(position.columns, position.hidden, strict=True):
        below = 0
        for card in column[: hidden + 1]:
            under[SPOTS[card]] = below
            bottoms |= 0 if below else 1 << SPOTS[card]
            below = 1 << SPOTS[card]
            unmoved |= below
        bases |= below
    start["unmoved"], start["bases"], start["bottoms"] = unmoved, bases, bottoms
    start["home"] = mask_of(
        make_card(rank + 1, suit)
        for suit, height in enumerate(position.foundations)
        for rank in range(height)
    )
    start["draw"], limit = position.settings
    start["redeals_left"] = UNLIMITED if limit is None else limit - position.redeals_used
    start["place"], start["stock_size"] = len(position.waste), len(stock)
    start["order"][: len(stock)] = [SPOTS[card] for card in stock]
    return start


@helper
def opening_cards(start: Record) -> Cards:
    return Cards(start.unmoved, start.home, start.bases)


@helper
def loose_cards(cards: Cards) -> int:
    return DECK & ~(cards.unmoved | cards.home)


@helper
def stock_index(start: Record, cards: Cards, spot: int) -> int:
    """How many cards are left in the waste and the stock before this one."""
    return count(cards.unmoved & start.earlier[spot])


@helper
def fit_columns(cards: Cards) -> int:
    """The cards for which some column has a place."""
    return landing(cards.bases, loose_cards(cards))


@helper
def fit_foundations(start: Record, cards: Cards) -> int:
    """The due cards that are in the stock, or face up and able to shed what lies on them."""
    loose = loose_cards(cards)
    face_up = cards.bases | loose
    in_stock: int = cards.unmoved & start.stock
    return due(cards.home) & (face_up & uncovered(face_up, loose) | in_stock)


@helper
def moved(start: Record, cards: Cards, spot: int, to_home: bool) -> Cards:
    card = 1 << spot
    bases = cards.bases ^ (card | start.under[spot]) if cards.bases & card else cards.bases
    return Cards(cards.unmoved & ~card, cards.home | card if to_home else cards.home & ~card, bases)


@helper
def next_to_settle(start: Record, cards: Cards) -> int:
    """Cards that lose nothing by going home: safe bases, and loose cards, which can come back."""
    return fit_foundations(start, cards) & (~cards.unmoved | cards.bases & safe(cards.home))


@helper
def settled(start: Record, cards: Cards) -> Cards:
    while True:
        settling = next_to_settle(start, cards)
        if not settling:
            return cards
        cards = moved(start, cards, first(settling), True)


@helper
def next_to_take_down(cards: Cards, wanted: int) -> int:
    return wanted & foundation_tops(cards.home) & fit_columns(cards)


@helper
def to_take_down(cards: Cards, spot: int) -> int:
    """A card that is home, and all that must come down before it can; nothing if it cannot."""
    unmoved, home, bases = cards
    wanted = home & suit_from(spot)
    while wanted:
        ready = next_to_take_down(Cards(unmoved, home, bases), wanted)
        if ready:
            home ^= ready & -ready
            wanted &= home
            continue
        fewest = 0
        supports = parents(wanted & foundation_tops(home)) & home & ~wanted
        while supports:
            needed = home & suit_from(first(supports))
            if not fewest or count(needed) < count(fewest):
                fewest = needed
            supports &= supports - 1
        if not fewest:
            return 0
        wanted |= fewest
    return cards.home ^ home
