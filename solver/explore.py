"""Best-first search over the moves that cannot be taken back.

Turning the stock, hopping between twins and taking cards off the foundations are not moves here:
they happen as a move needs them. After each move, whatever can go home at no cost does so.
"""

from typing import NamedTuple

import numpy as np

from solver.compiled import compiled, helper
from solver.dead_ends import DEAD, effort_left
from solver.masks import KINGS, due, first, parents, safe, twins
from solver.model import (
    Array,
    Cards,
    Record,
    fit_columns,
    fit_foundations,
    loose_cards,
    moved,
    opening_cards,
    settled,
    stock_index,
    to_take_down,
)
from solver.tree import NO_SPOT, add_if_new, cards_of, dequeue, enqueue
from solver.weights import Weights

MOST_CHILDREN = 3 * (24 + 7 + 4)
"""Three ways to play each stock card, base and due card."""

EXPANSION = np.dtype(
    [
        ("number", "i8"),
        ("effort", "i8"),
        ("this_pass", "i8"),  # The stock cards worth playing before a redeal,
        ("next_pass", "i8"),  # and after one.
        ("in_reach", "i8"),  # Those that might ever be turned up, before any other is played.
        ("order", "i8", 25),
        ("under", "i8", 64),
    ],
    align=True,
)


class Search(NamedTuple):
    start: Record
    tree: Record
    expansion: Record
    nodes: Array
    table: Array


@helper
def _survey_stock(start: Record, node: Record, expansion: Record) -> None:
    order, size = expansion.order, 0
    for at in range(start.stock_size):
        order[size] = start.order[at]
        size += node.unmoved >> start.order[at] & 1
    below = 0
    for at in range(size):
        expansion.under[order[at]] = below
        below = 1 << order[at]

    # At turn 1 nothing is gained by turning past a card that can safely go home.
    stops = due(node.home) & safe(node.home) if start.draw == 1 else 0
    this_pass = next_pass = in_reach = 0
    if size:
        for place in range(node.place or start.draw, size + start.draw, start.draw):
            in_reach |= 1 << order[min(place, size) - 1]
            if not this_pass & stops:
                this_pass = in_reach
    if node.redeals < start.redeals_left:
        in_reach = node.unmoved & start.stock
        for place in range(start.draw, size, start.draw):
            if (this_pass | next_pass) & stops:
                break
            next_pass |= 1 << order[place - 1] & ~this_pass
    expansion.this_pass, expansion.next_pass, expansion.in_reach = this_pass, next_pass, in_reach


@helper
def _add(search: Search, weights: Weights, cards: Cards, place: int, redeals: int) -> int:
    start, tree, expansion, nodes, table = search
    if tree.won:
        return 0
    cards = settled(start, cards)
    tree.tried += 1
    number = add_if_new(start, tree, nodes, table, cards, place, redeals)
    if number:
        nodes[number].parent = expansion.number
        enqueue(start, weights, tree, nodes[number], expansion.effort)
        if not cards.unmoved:
            tree.won = number
    return number


@helper
def _try_move(search: Search, weights: Weights, spot: int, to_home: bool, taken_down: int) -> None:
    start, _, expansion, nodes, _ = search
    parent, card = nodes[expansion.number], 1 << spot
    cards = cards_of(parent)
    if taken_down != NO_SPOT:
        cards = Cards(cards.unmoved, cards.home ^ to_take_down(cards, taken_down), cards.bases)
        if not card & (fit_foundations(start, cards) if to_home else fit_columns(cards)):
            return
    place = stock_index(start, cards, spot) if card & cards.unmoved & start.stock else parent.place
    redeals = parent.redeals + (expansion.next_pass >> spot & 1)
    number = _add(search, weights, moved(start, cards, spot, to_home), place, redeals)
    if number:
        node = nodes[number]
        node.spot, node.to_home, node.taken_down = spot, to_home, taken_down


@helper
def _expand(search: Search, weights: Weights) -> None:
    start, _, expansion, nodes, _ = search
    cards = cards_of(nodes[expansion.number])
    _survey_stock(start, nodes[expansion.number], expansion)
    expansion.effort = effort_left(start, cards, expansion.in_reach, expansion.under)
    if expansion.effort == DEAD:
        return

    playable = expansion.this_pass | expansion.next_pass | cards.bases
    fitting, going_home = fit_columns(cards), fit_foundations(start, cards)
    to_columns = playable
    # A column is worth emptying only for a king that has nowhere to go.
    if fitting & KINGS or not (playable & ~start.bottoms | cards.home) & KINGS:
        to_columns &= ~start.bottoms
    freed_by_twin = due(cards.home) & twins(cards.home) & (cards.bases | loose_cards(cards))

    candidates = playable & going_home | to_columns | freed_by_twin
    while candidates:
        spot = first(candidates)
        card = 1 << spot
        candidates ^= card
        if card & going_home:
            _try_move(search, weights, spot, True, NO_SPOT)
            continue
        if card & freed_by_twin:
            _try_move(search, weights, spot, True, spot ^ 1)
        if card & to_columns & fitting:
            _try_move(search, weights, spot, False, NO_SPOT)
            continue
        supports = parents(card & to_columns) & cards.home
        while supports:
            _try_move(search, weights, spot, False, first(supports))
            supports &= supports - 1


@helper
def _plant_root(search: Search, weights: Weights) -> None:
    start, tree, expansion, _, _ = search
    for spot in range(len(start.under)):
        below = expansion.under[spot] = start.under[spot]
        while below and not below & parents(1 << spot):
            below = start.under[first(below)]
        tree.above_parent |= 1 << spot if below else 0
    _add(search, weights, opening_cards(start), start.place, 0)


@compiled
def explore(search: Search, weights: Weights, until: int) -> bool:
    """Goes on until `until` nodes are tried or the arrays are full. False when it is over."""
    _, tree, expansion, nodes, _ = search
    if not tree.tried:
        _plant_root(search, weights)
    while not tree.won:
        if tree.tried >= until or tree.size + MOST_CHILDREN >= len(nodes):
            return True
        expansion.number = dequeue(tree, nodes)
        if not expansion.number:
            break
        _expand(search, weights)
    return False
