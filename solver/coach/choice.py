"""Choosing among the best plans by trying each card that they could show, and planning again.

Plans that are still close are then compared two cards ahead.
"""

from typing import NamedTuple

import numpy as np

from solver.coach.compiled import compiled
from solver.coach.network import Network
from solver.coach.patience import commitment, free_look
from solver.coach.plans import NO_PLAN, Effort, Tree, find_plans, merit, new_tree
from solver.coach.scene import (
    GOES_ON,
    SCENE,
    WINS,
    advance,
    cards_shown,
    plain_place,
    show,
)
from solver.compiled import helper
from solver.masks import count, first
from solver.model import Array, Record


class Shortlist(NamedTuple):
    size: int
    margin: int
    """How far behind the best a plan may be."""


class Care(NamedTuple):
    effort: Effort
    effort_ahead: Effort
    """For planning again, after an imagined card."""
    rivals: Shortlist
    """The plans that are valued one card ahead."""
    early_rivals: Shortlist
    """The same while part of the stock is unseen, when there are more cards to try."""
    finalists: Shortlist
    """The plans that are valued two cards ahead,"""
    samples: int
    """with this many of the cards that could come second,"""
    effort_beyond: Effort
    """and this effort after each."""


# By draw. Turn 3 rewards long plans that shift the stock, which only a wide search finds.
CARE = {
    1: Care(
        effort=Effort(slack=12000, enough=500, most=1000),
        effort_ahead=Effort(slack=650, enough=8, most=48),
        rivals=Shortlist(size=10, margin=4000),
        early_rivals=Shortlist(size=4, margin=2000),
        finalists=Shortlist(size=3, margin=1500),
        samples=4,
        effort_beyond=Effort(slack=650, enough=4, most=48),
    ),
    3: Care(
        effort=Effort(slack=30000, enough=1000, most=1000),
        effort_ahead=Effort(slack=4000, enough=30, most=100),
        rivals=Shortlist(size=12, margin=4000),
        early_rivals=Shortlist(size=4, margin=2000),
        finalists=Shortlist(size=3, margin=1500),
        samples=4,
        effort_beyond=Effort(slack=2000, enough=8, most=48),
    ),
}


class Mind(NamedTuple):
    """Room to plan in: for what is seen, after an imagined card, and after another."""

    scene: Record
    tree: Tree
    next_scene: Record
    next_tree: Tree
    last_scene: Record
    last_tree: Tree
    ranked: Array
    """The shortlist: a row for each plan, of its last node and its merit."""


def new_mind() -> Mind:
    scene, next_scene, last_scene = np.zeros(3, SCENE)
    rows = 1 + max(care.rivals.size for care in CARE.values())
    ranked = np.zeros((rows, 2), np.int64)
    return Mind(scene, new_tree(), next_scene, new_tree(), last_scene, new_tree(), ranked)


@helper
def _imagine(scene: Record, node: Record, trial: int, after: Record) -> None:
    """Over all trials, each unseen card is shown once; of three turned together, once as each."""
    advance(scene, node, after)
    size, shown = count(scene.unseen), cards_shown(scene, node.ending)
    for nth in range(shown):
        rest = scene.unseen
        for _ in range((trial + nth * size // shown) % size):
            rest &= rest - 1
        show(after, node.ending, first(rest))
    after.place = plain_place(after, after.place, after.size)


@compiled
def look_ahead(network: Network, care: Care, mind: Mind, plan: int) -> int:
    """The plan's value: the mean, over the cards that it could show, of the best plan after it."""
    node = mind.tree.nodes[plan]
    if node.ending in (GOES_ON, WINS):
        return int(node.value) if node.ending else 0
    total, trials = 0, count(mind.scene.unseen)
    for trial in range(trials):
        _imagine(mind.scene, node, trial, mind.next_scene)
        best = find_plans(mind.next_scene, network, care.effort_ahead, mind.next_tree)
        total += mind.next_tree.nodes[best].value
    return total // trials


@helper
def _look_further(network: Network, care: Care, mind: Mind, plan: int) -> int:
    """Like `look_ahead`, but each next plan is valued over a few cards that it could show."""
    total, trials = 0, count(mind.scene.unseen)
    for trial in range(trials):
        _imagine(mind.scene, mind.tree.nodes[plan], trial, mind.next_scene)
        best = find_plans(mind.next_scene, network, care.effort_ahead, mind.next_tree)
        node, left = mind.next_tree.nodes[best], count(mind.next_scene.unseen)
        if node.ending in (GOES_ON, WINS):
            total += node.value
            continue
        beyond, samples = 0, min(care.samples, left)
        for sample in range(samples):
            # Each trial starts elsewhere, so that all of them together meet every card.
            second = (7 * trial + sample * left // samples) % left
            _imagine(mind.next_scene, node, second, mind.last_scene)
            best = find_plans(mind.last_scene, network, care.effort_beyond, mind.last_tree)
            beyond += mind.last_tree.nodes[best].value
        total += beyond // samples
    return total // trials


@helper
def _rank(mind: Mind, at: int, plan: int, value: int) -> None:
    """Puts the plan into the shortlist, at row `at` or above."""
    ranked, node = mind.ranked, mind.tree.nodes[plan]
    own = merit(node, value) - commitment(mind.scene, node)
    while at and own > ranked[at - 1, 1]:
        ranked[at, 0], ranked[at, 1] = ranked[at - 1, 0], ranked[at - 1, 1]
        at -= 1
    ranked[at, 0], ranked[at, 1] = plan, own


@helper
def _cut(mind: Mind, size: int, shortlist: Shortlist) -> int:
    """How many of the ranked plans stay on it."""
    size = min(size, shortlist.size)
    while mind.ranked[size - 1, 1] + shortlist.margin < mind.ranked[0, 1]:
        size -= 1
    return size


@helper
def _shortlist(mind: Mind, rivals: Shortlist) -> int:
    """Ranks the tree's best plans by the network alone, and returns how many."""
    nodes, size = mind.tree.nodes, 0
    for plan in range(1, mind.tree.tally.size):
        if nodes[plan].ending != GOES_ON:
            _rank(mind, size, plan, nodes[plan].value)
            size = min(size + 1, rivals.size)
    return _cut(mind, size, rivals)


@helper
def _most_home(tree: Tree) -> int:
    nodes, best = tree.nodes, NO_PLAN
    for number in range(1, tree.tally.size):
        gain = count(nodes[number].home) - count(nodes[best].home)
        if gain > 0 or (gain == 0 and nodes[number].moves < nodes[best].moves):
            best = number
    return best


@compiled
def choose(network: Network, care: Care, mind: Mind) -> int:
    """The last node of the plan for `mind.scene`, or else of the way to most cards home."""
    best = find_plans(mind.scene, network, care.effort, mind.tree)
    if best == NO_PLAN:
        return _most_home(mind.tree)
    if not mind.scene.unseen:
        return best
    look = free_look(mind.scene, mind.tree)
    if look != NO_PLAN:
        return look
    size = _shortlist(mind, care.early_rivals if mind.scene.unturned else care.rivals)
    for at in range(size if size > 1 else 0):
        plan = mind.ranked[at, 0]
        _rank(mind, at, plan, look_ahead(network, care, mind, plan))
    size = _cut(mind, size, care.finalists)
    for at in range(size if size > 1 else 0):
        plan, earlier = mind.ranked[at, 0], mind.ranked[at, 1]
        # The two looks err differently, so the first keeps a quarter of the say.
        _rank(mind, at, plan, (3 * _look_further(network, care, mind, plan) + earlier) // 4)
    return int(mind.ranked[0, 0])
