"""How often a position is won: its unseen cards are shuffled, and the game played to its end.

The player is the coach without its look-ahead, which is many times faster. It still does not peek.
"""

import random
from functools import reduce
from itertools import pairwise
from statistics import fmean

import numba
import numpy as np

from game.rules.moves import apply_move
from game.rules.notation import parse_move
from solver.coach.plans import NO_PLAN, Effort, find_plans, new_tree
from solver.coach.scene import SCENE, TURNS_STOCK, WINS, advance, cards_shown, show, write_scene
from solver.coach.weights import shipped_weights
from solver.masks import SPOTS

EFFORT = Effort(slack=2000, enough=8, most=400)
TO_SPOTS = bytes(SPOTS).ljust(256)


def shuffled(position, seed):
    """The same view, with the unseen cards in a random order."""
    piles = [*position.columns, position.stock]
    counts = [*position.hidden, 0 if position.redeals_used else len(position.stock)]
    unseen = bytearray(b"".join(pile[:count] for pile, count in zip(piles, counts, strict=True)))
    random.Random(seed).shuffle(unseen)
    for at, count in enumerate(counts):
        piles[at] = bytes(unseen[:count]) + piles[at][count:]
        del unseen[:count]
    return position._replace(columns=tuple(piles[:-1]), stock=piles[-1])


@numba.njit
def _wins(scene, network, effort, tree, beneath, stock):
    turned = 0
    while True:
        plan = find_plans(scene, network, effort, tree)
        node = tree.nodes[plan]
        if plan == NO_PLAN or node.ending == WINS:
            return plan != NO_PLAN
        moved = scene.bases & ~scene.bottoms & ~node.unmoved
        advance(scene, node, scene)
        if node.ending == TURNS_STOCK:
            for _ in range(cards_shown(scene, node.ending)):
                show(scene, node.ending, np.int64(stock[turned]))
                turned += 1
        for spot in range(64):
            if moved >> spot & 1:
                show(scene, node.ending, beneath[spot])


class Playouts:
    def __init__(self):
        self._network, self._tree = shipped_weights()[0], new_tree()
        self._scene = np.zeros(1, SCENE)[0]

    def win_rate(self, position, line, seeds):
        """After a line that shows no card before its last move. Each seed is one shuffle."""
        *first, last = map(parse_move, line)
        position = reduce(apply_move, first, position)
        return fmean(self._wins(apply_move(shuffled(position, seed), last)) for seed in seeds)

    def _wins(self, position):
        if position.won:
            return True
        beneath = np.zeros(64, np.int64)
        for column in position.columns:
            for lower, upper in pairwise(column):
                beneath[SPOTS[upper]] = SPOTS[lower]
        write_scene(position, self._scene)
        stock = position.stock.translate(TO_SPOTS)
        return _wins(self._scene, self._network, EFFORT, self._tree, beneath, stock)
