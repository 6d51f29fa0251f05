"""A position in 75 bytes, as stored beside each game's log."""

from itertools import islice
from struct import Struct

from game.rules.position import Position
from game.rules.settings import Settings

VERSION = 1
# Version, face-down counts, foundations, column and stock sizes, redeals used, high mark.
# The cards follow: columns, stock, waste. Score and moves have their own database columns.
_HEADER = Struct(">B7B4B8BHB")


def pack_position(position: Position) -> bytes:
    piles = (*position.columns, position.stock)
    header = _HEADER.pack(
        VERSION,
        *position.hidden,
        *position.foundations,
        *map(len, piles),
        position.redeals_used,
        position.high_mark,
    )
    return b"".join((header, *piles, position.waste))


def cards_home(snapshot: bytes) -> int:
    return sum(_HEADER.unpack_from(snapshot)[8:12])


def unpack_position(snapshot: bytes, settings: Settings, score: int, moves: int) -> Position:
    if len(snapshot) < _HEADER.size or snapshot[0] != VERSION:
        raise ValueError(f"not a version {VERSION} snapshot")
    numbers = _HEADER.unpack_from(snapshot)
    cards = iter(snapshot[_HEADER.size :])
    *columns, stock = (bytes(islice(cards, size)) for size in numbers[12:20])
    return Position(
        settings=settings,
        columns=tuple(columns),
        hidden=numbers[1:8],
        stock=stock,
        waste=bytes(cards),
        foundations=numbers[8:12],
        redeals_used=numbers[20],
        score=score,
        moves=moves,
        high_mark=numbers[21],
    )
