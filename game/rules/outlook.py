"""Whether, and how, a position can still make progress."""

from collections import deque
from typing import Literal, TypeAlias

from game.rules.cards import Card
from game.rules.moves import apply_move, can_turn, card_moves, fits_column, fits_foundation
from game.rules.notation import TURN
from game.rules.position import Position

Outlook: TypeAlias = Literal["won", "move", "turn", "rearrange", "stuck"]

MAX_ARRANGEMENTS = 20_000


def _is_progress(before: Position, after: Position) -> bool:
    return (
        after.hidden != before.hidden
        or after.waste != before.waste
        or after.high_mark > before.high_mark
    )


def _cards_turning_brings_up(position: Position) -> set[Card]:
    cards: set[Card] = set()
    # A second redeal only repeats the pass that the first one began.
    last_pass = position.redeals_used + 1
    while can_turn(position) and (position.stock or position.redeals_used < last_pass):
        position = apply_move(position, TURN)
        cards.update(position.waste[-1:])
    return cards


def _any_plays(cards: set[Card], position: Position) -> bool:
    return any(
        fits_foundation(card, position.foundations)
        or any(fits_column(card, column) for column in position.columns)
        for card in cards
    )


def _arrangement(position: Position) -> tuple[bytes, ...]:
    """The order of the columns makes no difference, and they imply the foundations."""
    return tuple(sorted(position.columns))


def outlook(start: Position, bound: int = MAX_ARRANGEMENTS) -> Outlook:
    """A search that reaches its bound says `rearrange`: only a finished one may say `stuck`."""
    if start.won:
        return "won"
    turned_up = _cards_turning_brings_up(start)
    queue, seen = deque([start]), {_arrangement(start)}
    while queue:
        position = queue.popleft()
        for move in card_moves(position):
            after = apply_move(position, move)
            if _is_progress(position, after):
                return "move" if position is start else "rearrange"
            if (arrangement := _arrangement(after)) not in seen:
                seen.add(arrangement)
                queue.append(after)
        if _any_plays(turned_up, position):
            return "turn" if position is start else "rearrange"
        if len(seen) > bound:
            return "rearrange"
    return "stuck"
