"""Log entries: `7H-3`, `AS-F`, `D` and `U`."""

from typing import NamedTuple

from game.rules.cards import DECK_SIZE, Card, format_card
from game.rules.errors import MalformedError, quoted

# Piles 0 to 6 are the columns.
COLUMN_COUNT = 7
FOUNDATION = 7
WASTE = 8
STOCK = 9


class Move(NamedTuple):
    card: Card
    to: int
    """A column's index or FOUNDATION."""


TURN = Move(-1, WASTE)
"""Turn the stock, or redeal when it is empty."""

UNDO = "U"

_ENTRIES = {TURN: "D"} | {
    Move(card, to): f"{format_card(card)}-{label}"
    for card in range(DECK_SIZE)
    for to, label in enumerate("1234567F")
}
_MOVES = {entry: move for move, entry in _ENTRIES.items()}


def parse_move(entry: str) -> Move:
    if entry not in _MOVES:
        raise MalformedError(f"{quoted(entry)} is not a move")
    return _MOVES[entry]


def format_move(move: Move) -> str:
    return _ENTRIES[move]


def split_log(log: str) -> list[str]:
    """Only single spaces part entries, so equal games have equal text."""
    return log.split(" ") if log else []
