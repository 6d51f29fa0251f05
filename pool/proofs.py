"""What makes a deal checked: a line that the rules replay to a win within one redeal."""

from typing import NamedTuple

from game.rules.errors import RulesError
from game.rules.moves import apply_move
from game.rules.notation import parse_move, split_log
from game.rules.position import deal_position
from game.rules.settings import check_settings

REDEALS = 1
MAX_LINE_MOVES = 1000
DIFFICULTIES = ("easy", "medium", "hard")


class Proof(NamedTuple):
    deal: int
    draw: int
    line: str
    difficulty: str


class UnprovedError(ValueError):
    """The line does not win. That says nothing about the deal."""


def check_line(deal: int, draw: int, line: str) -> None:
    """Raises UnprovedError. A proof takes no move back, so `U` is refused too."""
    entries = split_log(line)
    if len(entries) > MAX_LINE_MOVES:
        raise UnprovedError(f"the line is longer than {MAX_LINE_MOVES:,} moves")
    try:
        position = deal_position(deal, check_settings(draw, REDEALS))
    except RulesError as error:
        raise UnprovedError(error.detail) from error
    try:
        for entry in entries:
            position = apply_move(position, parse_move(entry))
    except RulesError as error:
        raise UnprovedError(f"the line fails at move {position.moves + 1}: {error}") from error
    if not position.won:
        raise UnprovedError(f"the line ends with {sum(position.foundations)} of 52 cards home")
