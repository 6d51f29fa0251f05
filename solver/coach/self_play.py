"""Games against chance, which give the positions and the values to learn from.

Each card is drawn from the unseen ones only as it is shown, which is the same as a shuffle.
"""

from typing import NamedTuple

import numpy as np

from game.rules.notation import COLUMN_COUNT
from solver.coach.compiled import compiled
from solver.coach.features import MOST_ROWS, describe
from solver.coach.network import CERTAIN, Network
from solver.coach.plans import NO_PLAN, Effort, Tree, find_plans
from solver.coach.scene import (
    GOES_ON,
    SCENE,
    STOCK_SIZE,
    TURNS_STOCK,
    WINS,
    advance,
    cards_shown,
    show,
)
from solver.coach.steps import TAKE_DOWN
from solver.compiled import helper
from solver.masks import DECK, count, first
from solver.model import Array, Record

EXAMPLE = np.dtype(
    [("target", "f4"), ("count", "u2"), ("head", "u2"), ("rows", "u2", MOST_ROWS)], align=True
)
_DECISION = np.dtype([("start", "i8"), ("value", "f8"), ("trace", "f8")])
_MOST_DECISIONS = 256
_STATE = np.dtype([("written", "i8"), ("seed", "i8")])


class Habits(NamedTuple):
    effort: Effort
    trace: float
    """The λ of TD(λ), across a card turned over,"""
    stock_trace: float
    """and across a turn of the stock, which tells less."""
    stray_every: int
    """One decision in this many is made at random, so that a weaker player's positions are met."""


class Memory(NamedTuple):
    examples: Array
    """The latest ones, as a ring."""
    state: Record
    decisions: Array
    scene: Record


def new_state(seed: int) -> Record:
    return np.array([(0, seed)], _STATE)[0]


def new_memory(size: int, seed: int) -> Memory:
    state = new_state(seed)
    decisions = np.zeros(_MOST_DECISIONS, _DECISION)
    return Memory(np.zeros(size, EXAMPLE), state, decisions, np.zeros(1, SCENE)[0])


@helper
def random_below(state: Record, limit: int) -> int:
    state.seed = state.seed * 6364136223846793005 + 1442695040888963407
    return int((state.seed >> 33 & 0x7FFF_FFFF) * limit >> 31)


@helper
def show_any(scene: Record, ending: int, state: Record) -> None:
    unseen = scene.unseen
    for _ in range(random_below(state, count(unseen))):
        unseen &= unseen - 1
    show(scene, ending, first(unseen))


@helper
def _deal(scene: Record, draw: int, redeals: int, state: Record) -> None:
    scene.unseen, scene.draw, scene.redeals, scene.unturned = DECK, draw, redeals, STOCK_SIZE
    scene.home = scene.bases = scene.bottoms = scene.stock = scene.place = scene.size = 0
    scene.hidden = count(DECK) - STOCK_SIZE
    for column in range(COLUMN_COUNT):
        show_any(scene, column + 1, state)


@helper
def _remember(memory: Memory, node: Record, sketch: Record) -> None:
    describe(memory.scene, node, sketch)
    example = memory.examples[memory.state.written % len(memory.examples)]
    memory.state.written += 1
    example.count, example.head = sketch.count, sketch.head
    for at in range(sketch.count):
        example.rows[at] = sketch.rows[at]


@helper
def _node_on_the_way(tree: Tree, plan: int, state: Record) -> int:
    """One of the nodes before the plan's last; with no plan, any node."""
    if plan == NO_PLAN:
        return random_below(state, tree.tally.size)
    chosen = met = 0
    while plan:
        plan, met = tree.nodes[plan].parent, met + 1
        if not random_below(state, met):
            chosen = plan
    return chosen


@helper
def _set_targets(memory: Memory, made: int) -> None:
    """A decision's examples learn a mix of the next decision's value and of what that learns."""
    end, target = memory.state.written, memory.decisions[made - 1].value
    for at in range(made - 1, -1, -1):
        decision = memory.decisions[at]
        for number in range(decision.start, end):
            memory.examples[number % len(memory.examples)].target = target
        end, target = decision.start, decision.value + decision.trace * (target - decision.value)


@compiled
def play_game(
    network: Network, habits: Habits, tree: Tree, memory: Memory, draw: int, redeals: int
) -> bool:
    scene, state, nodes = memory.scene, memory.state, tree.nodes
    _deal(scene, draw, redeals, state)
    made, trace = 0, habits.trace
    while True:
        plan = find_plans(scene, network, habits.effort, tree)
        decision = memory.decisions[made]
        made += 1
        decision.start, decision.trace = state.written, trace
        decision.value = nodes[plan].value / CERTAIN
        over = plan == NO_PLAN or nodes[plan].ending == WINS
        earlier = _node_on_the_way(tree, plan, state)
        if not over and made < _MOST_DECISIONS // 2 and not random_below(state, habits.stray_every):
            stray = 1 + random_below(state, tree.tally.size - 1)
            if not nodes[stray].step & TAKE_DOWN:
                plan, earlier, decision.trace = stray, stray, 0
        for number in (np.int64(earlier), np.int64(plan)):
            if nodes[number].ending != WINS:
                _remember(memory, nodes[number], tree.sketch)
        ending = nodes[plan].ending
        if over:
            _set_targets(memory, made)
            return bool(ending == WINS)
        advance(scene, nodes[plan], scene)
        for _ in range(cards_shown(scene, ending)):
            show_any(scene, ending, state)
        trace = habits.stock_trace if ending in (GOES_ON, TURNS_STOCK) else habits.trace
