"""Lays out pictures of cards from a line of text, in the deck's units.

Piles are separated by commas, and list their cards from the bottom up:

    7H      a card; `7H*` outlines it with its run, and `7H?` marks it as a landing place
    xx      a face-down card
    _       an empty place; `S`, `H`, `D` or `C` is that suit's empty foundation
    ~       first in a pile, fans it sideways
    >       an arrow, in place of a pile
    .       a gap as wide as a pile
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules.cards import SUITS, parse_card, rank_of, suit_of

CARD_WIDTH, CARD_HEIGHT = 100, 140
GAP = 16
ARROW_WIDTH = 44
FAN_STEP, FACE_UP_STEP, FACE_DOWN_STEP = 37, 31, 13

RANK_NAMES = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
SUIT_NAMES = ("spades", "hearts", "diamonds", "clubs")
MARKS = {"*": "outlined", "?": "landing"}


class Piece(NamedTuple):
    kind: str
    """A card, a slot or an arrow."""
    x: int
    y: int = 0
    symbol: str = ""
    mark: str = ""


class Outline(NamedTuple):
    mark: str
    x: int
    y: int
    height: int


@dataclass
class Picture:
    pieces: list[Piece] = field(default_factory=list)
    outlines: list[Outline] = field(default_factory=list)
    width: int = -GAP
    height: int = CARD_HEIGHT
    description: str = ""


def _piece(token: str, x: int, y: int) -> Piece:
    name, mark = token.rstrip("*?"), MARKS.get(token[-1], "")
    if name == "xx":
        return Piece("card", x, y, "back", mark)
    if len(name) == 1 and name in f"_{SUITS}":
        return Piece("slot", x, y, name.strip("_"), mark)
    parse_card(name)
    return Piece("card", x, y, name, mark)


def _spoken(pile: list[Piece]) -> str:
    if pile[0].kind != "card":
        return "becomes" if pile[0].kind == "arrow" else "an empty place"
    cards = [parse_card(piece.symbol) for piece in pile if piece.symbol != "back"]
    names = [f"{RANK_NAMES[rank_of(card) - 1]} of {SUIT_NAMES[suit_of(card)]}" for card in cards]
    hidden = len(pile) - len(cards)
    return ", ".join([f"{hidden} face down", *names] if hidden else names)


def _pile(tokens: list[str], x: int) -> list[Piece]:
    if tokens == [">"]:
        return [Piece("arrow", x)]
    if tokens[0] == "~":
        return [_piece(token, x + FAN_STEP * n, 0) for n, token in enumerate(tokens[1:])]
    pieces, y = [], 0
    for token in tokens:
        pieces.append(_piece(token, x, y))
        y += FACE_DOWN_STEP if token.startswith("xx") else FACE_UP_STEP
    return pieces


def lay_out_picture(text: str) -> Picture:
    picture, spoken = Picture(), []
    for tokens in text.split(","):
        if tokens.strip() == ".":
            picture.width += GAP + CARD_WIDTH
            continue
        pile = _pile(tokens.split(), picture.width + GAP)
        last = pile[-1]
        picture.pieces += pile
        picture.outlines += (
            Outline(piece.mark, piece.x, piece.y, last.y - piece.y + CARD_HEIGHT)
            for piece in pile
            if piece.mark
        )
        picture.width = last.x + (ARROW_WIDTH if last.kind == "arrow" else CARD_WIDTH)
        picture.height = max(picture.height, last.y + CARD_HEIGHT)
        spoken.append(_spoken(pile))
    picture.description = "; ".join(spoken)
    return picture
