"""Where every card is. Piles are `bytes` of cards: immutable, small and quick to search."""

from typing import NamedTuple

from game.rules.cards import DECK_SIZE, SUITS, format_card
from game.rules.deals import shuffled_deck
from game.rules.notation import COLUMN_COUNT
from game.rules.settings import Settings


class Position(NamedTuple):
    settings: Settings
    columns: tuple[bytes, ...]
    """Each column's free end is last."""
    hidden: tuple[int, ...]
    """How many of each column's cards are face down."""
    stock: bytes
    """The next card to turn is first."""
    waste: bytes
    """The playable card is last."""
    foundations: tuple[int, ...]
    """Heights, in the order of SUITS."""
    redeals_used: int
    score: int
    """The true score, without the win's points."""
    moves: int
    high_mark: int
    """The most cards home since a card was last turned over or left the waste."""

    @property
    def won(self) -> bool:
        return sum(self.foundations) == DECK_SIZE

    @property
    def can_redeal(self) -> bool:
        limit = self.settings.redeals
        return limit is None or self.redeals_used < limit


def lay_out(deck: bytes, settings: Settings) -> Position:
    """The opening position of 52 cards in deal order."""
    starts = [n * (n + 1) // 2 for n in range(COLUMN_COUNT + 1)]
    return Position(
        settings=settings,
        columns=tuple(deck[starts[n] : starts[n + 1]] for n in range(COLUMN_COUNT)),
        hidden=tuple(range(COLUMN_COUNT)),
        stock=deck[starts[-1] :],
        waste=b"",
        foundations=(0, 0, 0, 0),
        redeals_used=0,
        score=0,
        moves=0,
        high_mark=0,
    )


def deal_position(deal: int, settings: Settings) -> Position:
    return lay_out(shuffled_deck(deal), settings)


def _pile_text(cards: bytes, hidden: int = 0) -> str:
    text = " ".join(map(format_card, cards))
    return text[: 3 * hidden].lower() + text[3 * hidden :]


def describe(position: Position) -> dict[str, object]:
    """The position as JSON-ready text, face-down cards in lower case."""
    return {
        "columns": list(map(_pile_text, position.columns, position.hidden)),
        "stock": _pile_text(position.stock),
        "waste": _pile_text(position.waste),
        "foundations": dict(zip(SUITS, position.foundations, strict=True)),
        "redeals_used": position.redeals_used,
        "score": position.score,
        "moves": position.moves,
    }
