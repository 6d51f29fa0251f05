"""A simulated player who sees only face-up cards, follows the usual advice and sometimes slips."""

import numpy as np

from solver.compiled import compiled, helper
from solver.masks import HALF, KINGS, first, parents, safe
from solver.model import (
    Array,
    Cards,
    Record,
    fit_columns,
    fit_foundations,
    loose_cards,
    moved,
    opening_cards,
)
from solver.steps import SPOT, TO_HOME

TURN = -1
GIVE_UP = -2

# How much the player likes each kind of move, before a whim of up to _WHIM is added.
_WHIM = 48
_SAFELY_HOME = 200
_TURN_OVER = 60
_PER_FACE_DOWN_CARD = 4
_MAKE_A_PLACE = 70
_WASTE_HOME = 50
_WASTE_TO_COLUMN = 44
_COLUMN_HOME = 34
_TURN = 20


@helper
def _whim(seed: Array) -> int:
    seed[0] = seed[0] * 1_664_525 + 1_013_904_223 & HALF
    return int(seed[0] * _WHIM >> 32)


@helper
def _choose(
    cards: Cards,
    covering: int,
    waste_top: int,
    going_home: int,
    can_turn: bool,
    face_down: Array,
    seed: Array,
) -> int:
    """A step, TURN or GIVE_UP. `cards` holds sets, so it gives away no face-down card's place."""
    fitting = fit_columns(cards)
    stranded = covering & ~fitting
    choice, best = (TURN, _TURN + _whim(seed)) if can_turn else (GIVE_UP, 0)
    options = going_home | (cards.bases | waste_top) & fitting
    while options:
        spot = first(options)
        card = 1 << spot
        options ^= card
        if card & going_home & safe(cards.home):
            liking = _SAFELY_HOME
        elif card & covering:
            liking = _TURN_OVER + _PER_FACE_DOWN_CARD * face_down[spot]
        elif card & going_home:
            liking = _WASTE_HOME if card & waste_top else _COLUMN_HOME
        elif card & waste_top:
            liking = _MAKE_A_PLACE if card & parents(stranded) else _WASTE_TO_COLUMN
        elif (stranded | waste_top) & KINGS & ~fitting:
            liking = _MAKE_A_PLACE
        else:
            continue
        liking += _whim(seed)
        if liking > best:
            choice, best = spot + (TO_HOME if card & going_home else 0), liking
    return choice


@helper
def _wins(start: Record, stock: Array, face_down: Array, seed: Array) -> bool:
    cards, place, size, redeals = opening_cards(start), start.place, start.stock_size, 0
    for at in range(size):
        stock[at] = start.order[at]
    while cards.unmoved:
        waste_top = 1 << stock[place - 1] if place else 0
        in_view = cards.bases | loose_cards(cards) | waste_top
        can_turn = place < size or (size > 0 and redeals < start.redeals_left)
        going_home = fit_foundations(start, cards) & in_view
        covering = cards.bases & ~start.bottoms
        step = _choose(cards, covering, waste_top, going_home, can_turn, face_down, seed)
        if step == GIVE_UP:
            return False
        if step == TURN:
            redeals += place == size
            place = min(place + start.draw, size) if place < size else 0
            continue
        if waste_top >> (step & SPOT) & 1:
            place, size = place - 1, size - 1
            for at in range(place, size):
                stock[at] = stock[at + 1]
        cards = moved(start, cards, step & SPOT, step >= TO_HOME)
    return True


@compiled
def count_wins(start: Record, games: int) -> int:
    """The same every time: the player's whims come from a fixed seed."""
    face_down = np.zeros(len(start.under), np.int64)
    for spot in range(len(face_down)):
        below = start.under[spot]
        while below:
            face_down[spot] += 1
            below = start.under[first(below)]
    stock, seed = np.empty(len(start.order), np.int64), np.ones(1, np.int64)
    wins = 0
    for _ in range(games):
        wins += _wins(start, stock, face_down, seed)
    return wins
