"""Taking a move back from a six-byte record, so a server can hold many long games."""

from struct import Struct

from game.rules.cards import rank_of, suit_of
from game.rules.moves import replaced, source_of
from game.rules.notation import FOUNDATION, TURN, WASTE, Move
from game.rules.position import Position

# Card, pile it went to, pile it left, cards turned, points won, earlier high mark.
_STEP = Struct("6b")
STEP_SIZE = _STEP.size


def record_step(before: Position, move: Move, after: Position) -> bytes:
    if move == TURN:
        source, turned = None, max(0, len(before.stock) - len(after.stock))
    else:
        source, turned = source_of(before, move.card), before.hidden != after.hidden
    return _STEP.pack(*move, source or 0, turned, after.score - before.score, before.high_mark)


def take_back(position: Position, step: bytes) -> Position:
    settings, columns, hidden, stock, waste, home, redeals, points, moves, _ = position
    card, to, source, turned, gain, mark = _STEP.unpack(step)
    if (card, to) != TURN:
        if to == FOUNDATION:
            run, home = bytes((card,)), replaced(home, suit_of(card), rank_of(card) - 1)
        else:
            depth = columns[to].index(card)
            run, columns = columns[to][depth:], replaced(columns, to, columns[to][:depth])
        if source == WASTE:
            waste += run
        elif source == FOUNDATION:
            home = replaced(home, suit_of(card), rank_of(card))
        else:
            columns = replaced(columns, source, columns[source] + run)
            hidden = replaced(hidden, source, hidden[source] + turned)
    elif turned:
        stock, waste = waste[-turned:] + stock, waste[:-turned]
    else:
        stock, waste, redeals = b"", stock, redeals - 1
    points -= gain
    return Position(settings, columns, hidden, stock, waste, home, redeals, points, moves - 1, mark)
