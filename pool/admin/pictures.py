"""Deals drawn with the site's own deck."""

from collections.abc import Iterable

from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from game.rules.cards import Card, format_card
from game.rules.position import Position

_WIDTH, _HEIGHT = 100, 140
_COLUMN_PITCH = 110
_COVERED = 36
_FANNED = 38


def _picture(kind: str, label: str, cards: Iterable[tuple[Card, int, int, bool]]) -> SafeString:
    """Each card comes with its left, its top and whether a player sees it face down."""
    deck, cards = static("art/deck.svg"), list(cards)
    width = max(x for _, x, _, _ in cards) + _WIDTH
    height = max(y for _, _, y, _ in cards) + _HEIGHT
    uses = format_html_join(
        "",
        '<use href="{}#{}" x="{}" y="{}" width="{}" height="{}" class="{}"/>',
        (
            (deck, format_card(card), x, y, _WIDTH, _HEIGHT, "face-down" if down else "face-up")
            for card, x, y, down in cards
        ),
    )
    svg = '<svg class="deal-{}" viewBox="0 0 {} {}" role="img" aria-label="{}">{}</svg>'
    return format_html(svg, kind, width, height, label, uses)


def _names(cards: Iterable[Card]) -> str:
    return " ".join(format_card(card).replace("T", "10") for card in cards)


def thumbnail(position: Position) -> SafeString:
    """The seven cards that a player sees first."""
    cards = [column[-1] for column in position.columns]
    places = ((card, n * (_WIDTH + 4), 0, False) for n, card in enumerate(cards))
    return _picture("thumbnail", f"Face up: {_names(cards)}", places)


def columns_picture(position: Position) -> SafeString:
    places = (
        (card, n * _COLUMN_PITCH, depth * _COVERED, depth < position.hidden[n])
        for n, column in enumerate(position.columns)
        for depth, card in enumerate(column)
    )
    label = "; ".join(f"column {n}: {_names(cards)}" for n, cards in enumerate(position.columns, 1))
    return _picture("columns", label, places)


def stock_picture(position: Position) -> SafeString:
    """In the order of turning; the cards that the first pass brings to the top stand out."""
    draw = position.settings.draw
    places = ((card, n * _FANNED, 0, (n + 1) % draw != 0) for n, card in enumerate(position.stock))
    return _picture("stock", f"Stock: {_names(position.stock)}", places)
