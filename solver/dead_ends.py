"""An optimistic game that tells most dead ends at a glance, and how far off the rest are."""

from game.rules.notation import COLUMN_COUNT
from solver.compiled import helper
from solver.masks import DECK, KINGS, count, due, first, uncovered
from solver.model import Array, Cards, Record, loose_cards

DEAD = -1


@helper
def effort_left(start: Record, cards: Cards, in_reach: int, under: Array) -> int:
    """How many rounds the columns' cards wait to move, in all, or DEAD if any card never can.

    Each round makes every possible move at once. A move uses up no place and covers no card: only
    the cards that are loose now keep their places, until they can go home. `in_reach` is the part
    of the stock that can be turned up, and `under` gives the card that each move lays bare.
    """
    waiting, home, bases = cards
    loose = loose_cards(cards)
    face_up = in_columns = bases | loose
    effort = 0
    while waiting:
        loose &= ~home
        spare = uncovered(in_columns, loose)
        fitting = spare >> 2 & DECK | (KINGS if count(bases | loose & KINGS) < COLUMN_COUNT else 0)
        going_home = due(home) & (face_up & spare | in_reach)
        arriving = (in_reach | cards.home) & fitting & ~in_columns
        moving = (bases | in_reach) & (going_home | fitting) & waiting
        if not going_home | arriving | moving:
            return DEAD
        home |= going_home
        waiting ^= moving
        bases &= waiting
        bared = 0
        while moving:
            bared |= under[first(moving)]
            moving &= moving - 1
        in_reach |= bared & start.stock
        bases |= bared & ~start.stock
        face_up |= bases
        in_columns |= bases | arriving
        effort += count(waiting & ~start.stock)
    return effort
