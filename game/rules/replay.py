"""Replaying a log, undo included."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.errors import IllegalMoveError, RulesError
from game.rules.moves import apply_move
from game.rules.notation import UNDO, parse_move, split_log
from game.rules.position import Position, deal_position
from game.rules.settings import Settings
from game.rules.undo import STEP_SIZE, record_step, take_back


class Replay(NamedTuple):
    position: Position
    length: int = 0
    """Entries replayed so far, undone ones included."""
    steps: bytes = b""
    """An undo record for each move still standing."""

    def extend(self, entries: Iterable[str]) -> "Replay":
        """Raises RulesError, whose `at` is the bad entry's index in the whole log."""
        position, length, steps = self.position, self.length, bytearray(self.steps)
        try:
            for entry in entries:
                if entry != UNDO:
                    move = parse_move(entry)
                    before, position = position, apply_move(position, move)
                    steps += record_step(before, move, position)
                elif position.won:
                    raise IllegalMoveError("the game is already won")
                elif not steps:
                    raise IllegalMoveError("there is no move to take back")
                else:
                    position = take_back(position, bytes(steps[-STEP_SIZE:]))
                    del steps[-STEP_SIZE:]
                length += 1
        except RulesError as error:
            error.at = length
            raise
        return Replay(position, length, bytes(steps))


def replay(deal: int, settings: Settings, log: str) -> Replay:
    return Replay(deal_position(deal, settings)).extend(split_log(log))
