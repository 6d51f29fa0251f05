"""Which moves a position allows, and where they lead."""

from collections.abc import Iterator
from typing import TypeVar

from game.rules import score
from game.rules.cards import KING, Card, format_card, is_red, make_card, rank_of, suit_of
from game.rules.errors import IllegalMoveError
from game.rules.notation import FOUNDATION, TURN, WASTE, Move, format_move
from game.rules.position import Position

T = TypeVar("T")


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def fits_foundation(card: Card, foundations: tuple[int, ...]) -> bool:
    return foundations[suit_of(card)] == rank_of(card) - 1


def fits_column(card: Card, column: bytes) -> bool:
    if not column:
        return rank_of(card) == KING
    return rank_of(column[-1]) == rank_of(card) + 1 and is_red(column[-1]) != is_red(card)


def source_of(position: Position, card: Card) -> int | None:
    """The pile from which the card can be lifted, if any."""
    if position.waste and position.waste[-1] == card:
        return WASTE
    for index, column in enumerate(position.columns):
        if card in column:
            return index if column.index(card) >= position.hidden[index] else None
    return FOUNDATION if position.foundations[suit_of(card)] == rank_of(card) else None


def _lands(position: Position, card: Card, source: int, to: int) -> bool:
    if to == source:
        return False
    if to != FOUNDATION:
        return fits_column(card, position.columns[to])
    is_free = source == WASTE or position.columns[source][-1] == card
    return is_free and fits_foundation(card, position.foundations)


def _liftable(position: Position) -> Iterator[tuple[Card, int]]:
    for index, column in enumerate(position.columns):
        for card in column[position.hidden[index] :]:
            yield card, index
    if position.waste:
        yield position.waste[-1], WASTE
    for suit, height in enumerate(position.foundations):
        if height:
            yield make_card(height, suit), FOUNDATION


def can_turn(position: Position) -> bool:
    return bool(position.stock or (position.waste and position.can_redeal))


def card_moves(position: Position) -> list[Move]:
    if position.won:
        return []
    return [
        Move(card, to)
        for card, source in _liftable(position)
        for to in range(FOUNDATION + 1)
        if _lands(position, card, source, to)
    ]


def legal_moves(position: Position) -> list[Move]:
    return card_moves(position) + ([TURN] if can_turn(position) else [])


def apply_move(position: Position, move: Move) -> Position:
    """The position after the move. Raises IllegalMoveError."""
    if position.won:
        raise IllegalMoveError("the game is already won")
    if move == TURN:
        return _turn(position)
    source = source_of(position, move.card)
    if source is None:
        raise IllegalMoveError(f"{format_card(move.card)} is not free to move")
    if not _lands(position, move.card, source, move.to):
        raise IllegalMoveError(f"{format_move(move)}: the card does not fit there")
    return _move_card(position, move, source)


def _turn(position: Position) -> Position:
    settings, columns, hidden, stock, waste, home, redeals, points, moves, mark = position
    if stock:
        stock, waste = stock[settings.draw :], waste + stock[: settings.draw]
    elif not waste:
        raise IllegalMoveError("the stock and the waste are empty")
    elif not position.can_redeal:
        raise IllegalMoveError("no redeal is left")
    else:
        points += score.LATER_REDEAL if redeals else 0
        stock, waste, redeals = waste, b"", redeals + 1
    return Position(settings, columns, hidden, stock, waste, home, redeals, points, moves + 1, mark)


def _move_card(position: Position, move: Move, source: int) -> Position:
    settings, columns, hidden, stock, waste, home, redeals, points, moves, mark = position
    card, to = move
    run = bytes((card,))
    if source == WASTE:
        waste, mark = waste[:-1], 0
        points += 0 if to == FOUNDATION else score.WASTE_TO_COLUMN
    elif source == FOUNDATION:
        home = replaced(home, suit_of(card), rank_of(card) - 1)
        points += score.FROM_FOUNDATION
    else:
        depth = columns[source].index(card)
        run = columns[source][depth:]
        columns = replaced(columns, source, columns[source][:depth])
        if depth and depth == hidden[source]:
            hidden, mark = replaced(hidden, source, depth - 1), 0
            points += score.CARD_TURNED
    if to == FOUNDATION:
        home = replaced(home, suit_of(card), rank_of(card))
        points += score.TO_FOUNDATION
    else:
        columns = replaced(columns, to, columns[to] + run)
    mark = max(mark, sum(home))
    return Position(settings, columns, hidden, stock, waste, home, redeals, points, moves + 1, mark)
