"""A line as steps: one card to its foundation or to some column, with turns and hops unsaid.

A step is the card's spot, plus TO_HOME if it goes to its foundation.
"""

from typing import NamedTuple

from solver.compiled import helper
from solver.masks import DECK, count, first, foundation_tops
from solver.model import (
    Array,
    Cards,
    Record,
    fit_columns,
    fit_foundations,
    moved,
    next_to_settle,
    next_to_take_down,
    opening_cards,
    stock_index,
    to_take_down,
)
from solver.tree import NO_SPOT

TO_HOME = 64
SPOT = TO_HOME - 1
DROPPED = -1
"""Stands where a step has been tidied away."""
ILLEGAL = 1 << 20
"""The move count of a line that cannot be played."""


class Progress(NamedTuple):
    cards: Cards
    place: int
    redeals: int
    moves: int


@helper
def advance(start: Record, progress: Progress, step: int) -> Progress:
    """After the step, and the fewest turns that allow it."""
    if step == DROPPED:
        return progress
    cards, place, redeals, moves = progress
    spot, to_home = step & SPOT, step >= TO_HOME
    in_stock = cards.unmoved & start.stock
    if to_home:
        legal = fit_foundations(start, cards)
    else:
        legal = fit_columns(cards) & (cards.bases | in_stock | foundation_tops(cards.home))
    if legal & in_stock & 1 << spot:
        draw, size, target = start.draw, count(in_stock), stock_index(start, cards, spot) + 1
        if target < place or (target < size and (target - place) % draw):
            moves += (size - place + draw - 1) // draw + 1
            place, redeals = 0, redeals + 1
            if target % draw or redeals > start.redeals_left:
                legal = 0
        moves += (target - place + draw - 1) // draw
        place = target - 1
    if not legal & 1 << spot:
        return Progress(cards, place, redeals, ILLEGAL)
    return Progress(moved(start, cards, spot, to_home), place, redeals, moves + 1)


@helper
def moves_to_win(start: Record, progress: Progress, steps: Array) -> int:
    """The whole line's length, hops aside, if these steps end it; otherwise ILLEGAL."""
    for step in steps:
        progress = advance(start, progress, step)
        if progress.moves >= ILLEGAL:
            break
    return progress.moves if progress.cards.home == DECK else ILLEGAL


@helper
def write_steps(start: Record, nodes: Array, path: Array, steps: Array) -> int:
    """Spells out the path, a list of node numbers from the root on. Returns how many steps."""
    cards, size = opening_cards(start), 0
    for number in path:
        node = nodes[number]
        if node.parent:
            wanted = 0 if node.taken_down == NO_SPOT else to_take_down(cards, node.taken_down)
            while wanted & cards.home:
                spot = first(next_to_take_down(cards, wanted))
                steps[size], size = spot, size + 1
                cards = moved(start, cards, spot, False)
            steps[size], size = node.spot + TO_HOME * node.to_home, size + 1
            cards = moved(start, cards, node.spot, node.to_home)
        while next_to_settle(start, cards):
            spot = first(next_to_settle(start, cards))
            steps[size], size = spot + TO_HOME, size + 1
            cards = moved(start, cards, spot, True)
    return size
