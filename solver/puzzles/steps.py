"""A step moves one card, with the turns that bring it up, or the run that must first leave it."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.rules.cards import DECK_SIZE, KING, Card, is_red, make_card, rank_of
from game.rules.moves import apply_move, can_turn
from game.rules.notation import FOUNDATION, TURN, Move
from game.rules.position import Position
from game.rules.settings import Settings

_RED_SUITS, _BLACK_SUITS = (1, 2), (0, 3)
_KINGS = [make_card(KING, suit) for suit in range(4)]
_CHILDREN = [
    [make_card(rank_of(card) - 1, suit) for suit in (_BLACK_SUITS if is_red(card) else _RED_SUITS)]
    if rank_of(card) > 1
    else []
    for card in range(DECK_SIZE)
]


class Step(NamedTuple):
    moves: tuple[Move, ...]
    after: Position


class _Reach(NamedTuple):
    """How the stock and the waste lie once a card has been brought up."""

    turns: int
    stock: bytes
    waste: bytes
    redeals_used: int


def children_of(column: bytes) -> list[Card]:
    """The cards that it would take."""
    return _CHILDREN[column[-1]] if column else _KINGS


def has_seen_stock(position: Position) -> bool:
    return bool(position.redeals_used or not position.stock)


@lru_cache(maxsize=1024)
def _within_reach(settings: Settings, stock: bytes, waste: bytes, used: int) -> dict[Card, _Reach]:
    position = Position(settings, (), (), stock, waste, (), used, 0, 0, 0)
    found: dict[Card, _Reach] = {}
    while True:
        if position.waste and position.waste[-1] not in found:
            found[position.waste[-1]] = _Reach(
                position.moves, position.stock, position.waste, position.redeals_used
            )
        # A second redeal only repeats the pass that the first one began.
        if not can_turn(position) or (not position.stock and position.redeals_used > used):
            return found
        position = apply_move(position, TURN)


def stock_steps(position: Position, wanted: dict[Card, list[int]]) -> Iterator[Step]:
    """The nearest card first. `wanted` has the piles that would take each card."""
    reach = _within_reach(position.settings, position.stock, position.waste, position.redeals_used)
    for card in reach:
        for to in wanted.get(card, ()):
            turns, stock, waste, used = reach[card]
            turned = position._replace(
                stock=stock, waste=waste, redeals_used=used, moves=position.moves + turns
            )
            move = Move(card, to)
            yield Step((*[TURN] * turns, move), apply_move(turned, move))


def due_cards(position: Position) -> list[Card]:
    """Those that the foundations take next."""
    heights = enumerate(position.foundations)
    return [make_card(height + 1, suit) for suit, height in heights if height < KING]


def _is_needless(position: Position, card: Card) -> bool:
    """Whatever could lie on it, or on those cards, is home already."""
    return all(
        rank_of(card) <= max(2, height + (2 if (suit in _RED_SUITS) == is_red(card) else 1))
        for suit, height in enumerate(position.foundations)
    )


def steps_from(position: Position) -> Iterator[Step]:
    """Enough to reach any goal. Of two columns that would take a card, either serves as well."""
    columns, hidden = position.columns, position.hidden
    landings: dict[Card, int] = {}
    for to, column in enumerate(columns):
        for card in children_of(column):
            landings.setdefault(card, to)
    due = due_cards(position)

    def step(*moves: Move) -> Step:
        after = position
        for move in moves:
            after = apply_move(after, move)
        return Step(moves, after)

    for column, down in zip(columns, hidden, strict=True):
        if column and column[down] in landings and (down or rank_of(column[0]) != KING):
            yield step(Move(column[down], landings[column[down]]))
        for card in due:
            if (depth := column.find(card, down)) < 0:
                continue
            if depth == len(column) - 1:
                yield step(Move(card, FOUNDATION))
            elif (cover := column[depth + 1]) in landings:
                yield step(Move(cover, landings[cover]), Move(card, FOUNDATION))
    wanted = {card: [FOUNDATION] for card in due}
    for card, to in landings.items():
        wanted.setdefault(card, []).append(to)
    yield from stock_steps(position, wanted)
    for suit, height in enumerate(position.foundations):
        card = make_card(height, suit)
        if height and card in landings and not _is_needless(position, card):
            yield step(Move(card, landings[card]))


def essence(position: Position) -> Hashable:
    """Equal for positions from which the same steps lead on, whichever twin a run lies on."""
    settings, columns, hidden, stock, waste, home, used, *_ = position
    bases = sorted(column[down] for column, down in zip(columns, hidden, strict=True) if column)
    place = len(waste)
    if settings.redeals is None:
        used, place = 0, place if stock and place % settings.draw else 0
    return home, bytes(bases), sum(hidden), waste + stock, place, used
