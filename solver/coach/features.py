"""Describes a node as a list of row numbers, for the network to add up.

Rows speak of ranks and of what has become of cards, never of suits, so positions that differ
only by an exchange of suits get the same rows.
"""

import math
from itertools import accumulate

import numpy as np

from game.rules.notation import COLUMN_COUNT
from solver.coach.scene import (
    GOES_ON,
    STOCK_SIZE,
    TURNS_STOCK,
    UNLIMITED,
    list_stock,
    loose_cards,
)
from solver.compiled import helper
from solver.masks import KINGS, count, due, either_twin, first, uncovered
from solver.model import Record

# A card's status.
HOME = 0
LOOSE = 1
FACE_DOWN = 2
UNSEEN = 3  # Face down, or in the unturned stock.
BOTTOM = 4  # Bases follow: on no card, on 1, on 2 or 3, on more.
FREE = 8  # In the stock, at turn 1 with unlimited redeals.
EVERY_PASS = 9  # At turn 3 with unlimited redeals, it comes up in every pass,
THIS_PASS = 10  # or only in this one.
AHEAD = 11  # With limited redeals, it comes up in this pass,
NEXT_PASS = 12  # or only after a redeal.
COVERED = 13  # Under one card of its three, or two; then the same, if playable cards can free it.
PASSED = 17  # It does not come up, and no redeal is left.

# By status: the coarser classes that rows tell apart.
_BY_DEPTH = np.array([4, 5, 6, 6, 7, 7, 7], np.uint8)
_AS_CHILD = (0, 1, 2, 2, 3, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6)
_AS_PARENT = (0, 1, 2, 2, 1, 1, 1, 1, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4)
_AS_TWIN = np.array([0, 1, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3], np.uint8)
_AS_MOVER = np.array([0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 5, 5, 5, 6, 6, 7, 7, 6], np.uint8)
_PARENT_UNSEEN, _PARENT_READY, _PARENT_BLOCKED = 2, 3, 4
_KINGS_PARENTS = 15
"""After the 15 pairs of parents: no column to be had, one that could be emptied, an empty one."""


def _pairs(classes: tuple[int, ...]) -> np.ndarray:
    """By two statuses, a number for their classes in either order."""
    high, low = np.maximum.outer(classes, classes), np.minimum.outer(classes, classes)
    return np.array(high * (high + 1) // 2 + low, np.uint8)


def _obstacles(path: int) -> int:
    """A path is what lies between a card and its foundation: 0 if nothing, or else the class of
    the card before it, and how many before that are unseen or blocked, up to 2."""
    before, earlier = divmod(path + 2, 3)
    return path and min(2, earlier + (before in (_PARENT_UNSEEN, _PARENT_BLOCKED)))


_CHILDREN, _PARENTS = _pairs(_AS_CHILD), _pairs(_AS_PARENT)
_NEXT_PATH = np.array(
    [[max(0, 3 * each - 2 + _obstacles(path)) for each in _AS_PARENT] for path in range(13)],
    np.uint8,
)
_DISTANCE = np.array([path and 1 + _obstacles(path) for path in range(13)], np.uint8)
# By the pair of parents, how soon a card that is not placeable may be: 3 with luck, 4 hardly.
_PROSPECT = np.array([4, 4, 4, 3, 3, 3, 3, 3, 3, 3, 4, 4, 3, 3, 4, 4, 3, 3], np.uint8)
_NO_CARD = 5

MODES = 2 * (UNLIMITED + 1)
SHAPES = (
    (13, 28, 18),  # Two twins: rank, their classes, their parents' classes.
    (13, 16, 13),  # A card that is neither home nor loose: rank, status, path.
    (4, 8, 18, 2, 4),  # A base or a stock card: distance, class, parents, placeable, twin.
    (13, 3, 7),  # A base: rank, whether it fits now or is placeable, depth.
    (3, STOCK_SIZE, 13),  # A stock card: how the stock is turned, its place in the order, rank.
    (4, 6, 6, 6),  # Three cards turned together: which three, and how soon each can be played.
    (MODES, 22),  # The draw and the redeals left, with: cards face down,
    (MODES, STOCK_SIZE + 1),  # cards in the stock,
    (MODES, STOCK_SIZE + 1),  # and cards still to come in this pass.
    (4, 4, 8),  # Covering bases that are placeable, stock cards that are due, and placeable.
    (5, 4, 7),  # Kings that head a column, empty columns, columns with cards face down.
    (TURNS_STOCK + 1, 22),  # What is about to be shown, cards face down.
    (22, 3, 10),  # Cards face down, with the unseen ones that could move, could soon, are wanted.
    # A stock card at turn 3: its use, its place in its three, the cards before it that can be
    # played now and soon, and how soon it can.
    (4, 3, 4, 4, 5),
)
*_STARTS, ROWS = accumulate(map(math.prod, SHAPES), initial=0)
_TWINS, _CARD, _MOVER, _BASE, _ORDER, _THREE, _HIDDEN, _SIZE, _TO_COME, *_STARTS = _STARTS
_CHOICES, _COLUMNS, _ENDING, _OUTS, _SHIFT = _STARTS
HEADS = 2 * MODES
MOST_ROWS = 188

SKETCH = np.dtype(
    [
        ("count", "i8"),
        ("head", "i8"),  # Which output weights apply.
        ("rows", "u2", MOST_ROWS),
        ("status", "u1", 64),
        ("path", "u1", 64),
        ("parents", "u1", 32),  # By half of a spot.
        ("order", "u1", STOCK_SIZE),
        ("ease", "u1", STOCK_SIZE + 2),
    ],
    align=True,
)


@helper
def _note(sketch: Record, size: int, row: int) -> int:
    sketch.rows[np.uint64(size)] = row
    return size + 1


@helper
def _mark_stock(scene: Record, node: Record, sketch: Record, size: int, playable: int) -> int:
    """Gives each stock card its status, and returns those that turning brings up."""
    order, place, redeals = sketch.order, node.place, node.redeals
    single, shifts, ready = scene.draw == 1, 0, 0
    for at in range(size):
        nth = at + 1
        last = nth == size and not scene.unturned
        now = nth >= place and (single or (nth - place) % 3 == 0 or last)
        now = now and node.ending != TURNS_STOCK
        again = redeals > 0 and (single or nth % 3 == 0 or last)
        if now or again:
            if redeals == UNLIMITED:
                status = FREE if single else EVERY_PASS if again else THIS_PASS
            else:
                status = AHEAD if now else NEXT_PASS
            shifts += playable >> order[at] & 1
            ready |= 1 << order[at]
        elif not redeals:
            status = PASSED
        elif nth % 3 == 1:
            status = COVERED + 1 + 2 * (shifts > 0)
        else:
            status = COVERED + 2 * (shifts > 1 or (nth < size and playable >> order[nth] & 1 > 0))
        sketch.status[order[at]] = status
    return ready


@helper
def _placeable(fit: int, ready: int) -> int:
    """The cards that fit a column now, or will once some of the ready stock cards are played."""
    while True:
        more = fit | either_twin(fit & ready) >> 2
        if more == fit:
            return fit
        fit = more


@helper
def _mover_row(sketch: Record, spot: int, placeable: int) -> int:
    mover = _DISTANCE[sketch.path[spot]] * 8 + _AS_MOVER[sketch.status[spot]]
    twin = _AS_TWIN[sketch.status[spot ^ 1]]
    parents = np.int64(mover) * 18 + sketch.parents[spot >> 1]
    return int(_MOVER + (parents * 2 + (placeable >> spot & 1)) * 4 + twin)


@helper
def _note_cards(sketch: Record, home: int, for_kings: int) -> int:
    status, noted = sketch.status, 0
    for half in range(2):
        parents = for_kings
        for rank in range(12, -1, -1):
            spot = 32 * half + 2 * rank
            one, other = status[np.uint64(spot)], status[np.uint64(spot + 1)]
            sketch.parents[np.uint64(spot >> 1)] = parents
            noted = _note(
                sketch, noted, _TWINS + (rank * 28 + _CHILDREN[one, other]) * 18 + parents
            )
            parents = _PARENTS[one, other]
    lowest = due(home)
    while lowest:
        spot, path = first(lowest), 0
        lowest &= lowest - 1
        for rank in range(spot >> 1 & 15, 13):
            own = status[np.uint64(spot)]
            sketch.path[np.uint64(spot)] = path
            _note(sketch, noted, _CARD + (rank * 16 + own - FACE_DOWN) * 13 + path)
            noted += own != LOOSE
            spot, path = (spot ^ 32) + 2, _NEXT_PATH[np.uint64(path), own]
    return noted


@helper
def _note_order(
    scene: Record, node: Record, sketch: Record, noted: int, size: int, fit: int, placeable: int
) -> int:
    limited = node.redeals < UNLIMITED
    way = 1 + (scene.draw == 1) if limited else 0
    start = node.place if limited else 0
    for at in range(size):
        spot = int(np.int64(sketch.order[at]))
        nth = at - start if at >= start else at - start + size + scene.unturned
        noted = _note(sketch, noted, _ORDER + (way * STOCK_SIZE + nth) * 13 + (spot >> 1 & 15))
        distance = _DISTANCE[sketch.path[spot]]
        soon = distance == 1 or placeable >> spot & 1 > 0
        ease = 2 if soon else np.int64(_PROSPECT[sketch.parents[spot >> 1]])
        sketch.ease[at] = 0 if not distance else 1 if fit >> spot & 1 else ease
    if scene.draw > 1:
        eases, start = sketch.ease, 0 if node.redeals else node.place
        eases[size] = eases[size + 1] = _NO_CARD
        for at in range(start, size, 3):
            three = ((min((at - start) // 3, 3) * 6 + eases[at]) * 6 + eases[at + 1]) * 6
            noted = _note(sketch, noted, _THREE + three + eases[at + 2])
    return noted


@helper
def _note_shifts(
    sketch: Record, noted: int, size: int, ready: int, wanted: int, wanted_next: int
) -> int:
    """Playing a stock card shifts every three after it."""
    now = soon = 0
    for at in range(size):
        spot, ease = int(np.int64(sketch.order[at])), int(np.int64(sketch.ease[at]))
        low = (spot >> 1 & 15) < 3
        use = 3 if wanted >> spot & 1 else 2 if wanted_next >> spot & 1 else 1 if low else 0
        place = 2 if at == size - 1 else at % 3
        shift = ((use * 3 + place) * 4 + min(now, 3)) * 4 + min(soon, 3)
        noted = _note(sketch, noted, _SHIFT + shift * 5 + ease)
        playable = ease < 2 and ready >> spot & 1 > 0
        now += playable
        soon += ease < 3 and not playable
    return noted


@helper
def describe(scene: Record, node: Record, sketch: Record) -> None:
    loose, bases = loose_cards(scene, node), scene.bases & node.unmoved
    turning_over = GOES_ON < node.ending < TURNS_STOCK
    kings = count(loose & KINGS)
    empty = COLUMN_COUNT - count(bases) - kings - turning_over
    fit = uncovered(bases | loose, loose) >> 2 | (KINGS if empty else 0)

    unseen = UNSEEN if scene.unturned else FACE_DOWN
    for spot in range(64):
        sketch.status[spot] = (loose >> spot & 1) + (scene.unseen >> spot & 1) * unseen
    rest = bases
    while rest:
        sketch.status[first(rest)] = _BY_DEPTH[scene.depth[first(rest)]]
        rest &= rest - 1
    size = list_stock(scene, node, sketch.order)
    ready = _mark_stock(scene, node, sketch, size, fit | due(node.home))
    placeable = _placeable(fit, ready)

    for_kings = _KINGS_PARENTS + (2 if empty else 1 if bases & scene.bottoms else 0)
    noted = _note_cards(sketch, node.home, for_kings)
    rest = node.unmoved
    while rest:
        noted = _note(sketch, noted, _mover_row(sketch, first(rest), placeable))
        rest &= rest - 1
    rest = bases
    while rest:
        spot = first(rest)
        base = (spot >> 1 & 15) * 3 + (fit >> spot & 1) + (placeable >> spot & 1)
        noted = _note(sketch, noted, _BASE + base * 7 + scene.depth[spot])
        rest &= rest - 1
    if scene.draw > 1 or node.redeals < UNLIMITED:
        noted = _note_order(scene, node, sketch, noted, size, fit, placeable)
    # The cards that would take a base off its face-down cards, and those that would take them.
    wanted = either_twin(bases & ~scene.bottoms) << 2
    if scene.draw > 1:
        wanted_next = either_twin(wanted & node.unmoved & scene.stock) << 2
        noted = _note_shifts(sketch, noted, size, ready, wanted, wanted_next)
    for nth, cards in enumerate((fit | due(node.home), placeable | due(node.home), wanted)):
        outs = min(count(scene.unseen & cards), 9)
        noted = _note(sketch, noted, _OUTS + (scene.hidden * 3 + nth) * 10 + outs)

    mode = (scene.draw > 1) * (UNLIMITED + 1) + node.redeals
    to_come = scene.unturned + (size - node.place if node.redeals < UNLIMITED else 0)
    covering = count(bases & ~scene.bottoms) + turning_over
    turnable = count(bases & ~scene.bottoms & (placeable | due(node.home)))
    choices = min(turnable, 3) * 4 + min(count(ready & due(node.home)), 3)
    noted = _note(sketch, noted, _CHOICES + choices * 8 + min(count(ready & placeable), 7))
    noted = _note(sketch, noted, _HIDDEN + mode * 22 + scene.hidden)
    noted = _note(sketch, noted, _SIZE + mode * (STOCK_SIZE + 1) + size + scene.unturned)
    noted = _note(sketch, noted, _TO_COME + mode * (STOCK_SIZE + 1) + to_come)
    noted = _note(sketch, noted, _COLUMNS + (kings * 4 + min(empty, 3)) * 7 + min(covering, 6))
    sketch.count = _note(sketch, noted, _ENDING + node.ending * 22 + scene.hidden)
    sketch.head = 2 * mode + (scene.unturned > 0)
