"""The positions that a search has found: which are new, and which to look at next."""

import numpy as np

from solver.compiled import compiled, helper
from solver.masks import (
    DECK,
    EIGHTS_AND_UP,
    HALF,
    KINGS,
    both_twins,
    count,
    due,
    first,
    leading_zeros,
    twins,
    uncovered,
)
from solver.model import UNLIMITED, Array, Cards, Record, fit_columns, loose_cards
from solver.weights import Weights

PRIORITIES = 4096
_LOWEST_SCORE = -600
_TALLIES = 4096
_WANDER_AFTER = 4000
_STINT = 16

NODE = np.dtype(
    [
        ("unmoved", "i8"),
        ("home", "i8"),
        ("bases", "i8"),
        ("parent", "i4"),  # Nodes are numbered from 1.
        ("next_in_queue", "i4"),
        ("place", "i1"),
        ("redeals", "i1"),
        ("spot", "i1"),  # The card that moved,
        ("to_home", "?"),
        ("taken_down", "i1"),  # and the one that left a foundation to let it, or NO_SPOT.
    ],
    align=True,
)
NO_SPOT = -1

TREE = np.dtype(
    [
        ("tried", "i8"),  # The node count that budgets limit: repeated positions count too.
        ("size", "i8"),
        ("won", "i8"),
        ("best", "i8"),  # No queue before this one holds a node,
        ("worst", "i8"),  # nor any after this one.
        ("level", "i8"),  # The queue that nodes are being taken from.
        ("taken", "i8"),
        ("seed", "i8"),
        ("above_parent", "i8"),
        ("queues", "i4", PRIORITIES),
        ("by_bases", "i4", _TALLIES),
        ("by_home", "i4", _TALLIES),
        ("by_base", "i4", 64),
    ],
    align=True,
)


@helper
def cards_of(node: Record) -> Cards:
    return Cards(node.unmoved, node.home, node.bases)


@helper
def _first_slot(table: Array, cards: Cards) -> int:
    mixed = cards.unmoved * 0x1E37_79B9_7F4A_7C15 ^ cards.home * 0x3F58_476D_1CE4_E5B9
    return mixed >> 35 & len(table) - 1


@helper
def _can_turn_to(start: Record, node: Record, place: int, redeals: int) -> bool:
    """Whether turning alone takes the node to that place, within that many redeals."""
    at_end = place == count(node.unmoved & start.stock)
    in_this_pass = at_end or node.place == place or _is_ahead(start, place - node.place)
    in_next_pass = at_end or _is_ahead(start, place)
    if start.redeals_left == UNLIMITED:
        return in_this_pass or in_next_pass
    return (in_this_pass and node.redeals <= redeals) or (in_next_pass and node.redeals < redeals)


@helper
def _is_ahead(start: Record, distance: int) -> bool:
    return distance >= 0 and (start.draw == 1 or distance % 3 == 0)


@helper
def add_if_new(
    start: Record, tree: Record, nodes: Array, table: Array, cards: Cards, place: int, redeals: int
) -> int:
    """The new node's number, or 0 if an earlier node is as good."""
    slot = _first_slot(table, cards)
    while table[slot]:
        old = nodes[table[slot]]
        same_cards = old.unmoved == cards.unmoved and old.home == cards.home
        if same_cards and _can_turn_to(start, old, place, redeals):
            return 0
        slot = slot + 1 & len(table) - 1
    number: int = tree.size + 1
    tree.size = table[slot] = number
    node = nodes[number]
    node.unmoved, node.home, node.bases = cards
    node.place, node.redeals = place, redeals
    return number


@compiled
def fill_table(tree: Record, nodes: Array, table: Array) -> None:
    for number in range(1, tree.size + 1):
        slot = _first_slot(table, cards_of(nodes[number]))
        while table[slot]:
            slot = slot + 1 & len(table) - 1
        table[slot] = number


@helper
def _quarter_doublings(number: int) -> int:
    """About four times the logarithm to base two."""
    whole = 63 - leading_zeros(number)
    return 4 * whole + (number << 2 >> whole & 3)


@helper
def _tally(tallies: Array, mask: int) -> int:
    index = ((mask & HALF) * 0x1E37_79B1 + (mask >> 32) * 0x45EB_CA6B & HALF) >> 20
    tallies[index] += 1
    return _quarter_doublings(tallies[index])


@helper
def _staleness(weights: Weights, tree: Record, cards: Cards) -> int:
    """Grows as like positions pile up, which drives the search out of a hopeless corner."""
    rarest, bases = tree.size, cards.bases
    while bases:
        tree.by_base[first(bases)] += 1
        rarest = min(rarest, tree.by_base[first(bases)])
        bases &= bases - 1
    return (
        weights.same_bases * _tally(tree.by_bases, cards.bases)
        + weights.same_home * _tally(tree.by_home, cards.home)
        + weights.rarest_base * _quarter_doublings(rarest)
    ) >> 2


@helper
def _score(start: Record, weights: Weights, tree: Record, node: Record) -> int:
    cards = cards_of(node)
    loose = loose_cards(cards)
    face_up = cards.bases | loose
    in_stock, in_columns = cards.unmoved & start.stock, cards.unmoved & ~start.stock
    movable = cards.bases & ~start.bottoms & (fit_columns(cards) | due(cards.home))
    waste = weights.waste + (weights.last_waste if node.redeals == start.redeals_left else 0)
    score: int = (
        weights.in_columns * count(in_columns)
        + weights.above_parent * count(in_columns & tree.above_parent)
        + weights.bases * count(cards.bases)
        + weights.movable_bases * count(movable)
        + weights.in_stock * count(in_stock)
        + weights.high_in_stock * count(in_stock & EIGHTS_AND_UP)
        + weights.away * count(DECK & ~cards.home)
        + weights.in_twins_place * count(loose & twins(in_columns) & ~(both_twins(face_up) >> 2))
        + weights.loose_kings * count(loose & KINGS)
        + weights.idle_from_stock * count(loose & start.stock & uncovered(face_up, loose))
        + weights.redeals * node.redeals
        + (waste * node.place >> 2)
    )
    return score


@helper
def enqueue(start: Record, weights: Weights, tree: Record, node: Record, effort: int) -> None:
    """Queues the newest node, ahead of others with its score."""
    score = _score(start, weights, tree, node) + _staleness(weights, tree, cards_of(node))
    score += weights.effort * effort >> 4
    priority = max(0, min(score - _LOWEST_SCORE, PRIORITIES - 1))
    node.next_in_queue, tree.queues[priority] = tree.queues[priority], tree.size
    tree.best, tree.worst = min(tree.best, priority), max(tree.worst, priority)
    tree.level = min(tree.level, priority)


@helper
def _wander(tree: Record) -> None:
    """Every other stint starts from a random level, in case an early move was the mistake."""
    tree.level = tree.best
    if tree.taken // _STINT % 2:
        tree.seed = tree.seed * 1_664_525 + 1_013_904_223 & HALF
        tree.level += (tree.seed >> 16) * (tree.worst - tree.best + 1) >> 16


@helper
def dequeue(tree: Record, nodes: Array) -> int:
    """The number of the node to look at next, or 0 when none is left."""
    while not tree.queues[tree.best]:
        if tree.best >= tree.worst:
            return 0
        tree.best += 1
    tree.taken += 1
    if tree.tried > _WANDER_AFTER and tree.taken % _STINT == 0:
        _wander(tree)
    while not tree.queues[tree.level]:
        tree.level = tree.level + 1 if tree.level < tree.worst else tree.best
    number: int = tree.queues[tree.level]
    tree.queues[tree.level] = nodes[number].next_in_queue
    return number
