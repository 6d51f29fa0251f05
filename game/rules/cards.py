"""A card is its index in the list AS…KS, AH…KH, AD…KD, AC…KC."""

from typing import TypeAlias

from game.rules.errors import MalformedError, quoted

Card: TypeAlias = int

RANKS = "A23456789TJQK"
SUITS = "SHDC"
ACE = 1
KING = 13
DECK_SIZE = 52

_NAMES = tuple(rank + suit for suit in SUITS for rank in RANKS)
_CARDS = {name: card for card, name in enumerate(_NAMES)}


def make_card(rank: int, suit: int) -> Card:
    return suit * 13 + rank - 1


def rank_of(card: Card) -> int:
    """From 1 (ace) to 13 (king)."""
    return card % 13 + 1


def suit_of(card: Card) -> int:
    """An index into SUITS."""
    return card // 13


def is_red(card: Card) -> bool:
    return 13 <= card < 39


def format_card(card: Card) -> str:
    return _NAMES[card]


def parse_card(text: str) -> Card:
    if text not in _CARDS:
        raise MalformedError(f"{quoted(text)} is not a card")
    return _CARDS[text]
