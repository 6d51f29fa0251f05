"""Lays the cards out and gathers them into sprites.

A covered card shows only its top 26 units, or in a fan its left 36, so both strips carry the
rank and the suit. Red suits have a tinted, ruled margin that shows without colour vision.
"""

from collections.abc import Callable

from game.rules.cards import RANKS, SUITS

from . import courts, heads, ornaments
from .glyphs import SUIT_COLOURS, pip, pip_part, rank_part, suit_symbol
from .svg import BRASS, CARD, SUIT, at, element, group, use

COURT_RANKS = "JQK"
RED_SUITS = "HD"
CENTRE_X, CENTRE_Y = 50, 83
PIP_SIZE = 22

# Pips as (across, down) from the centre, where 1 is the outermost column or row.
_CORNERS = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT_AT_THE_SIDES = [*_CORNERS, *((across, down / 3) for across, down in _CORNERS)]
PIP_LAYOUTS: dict[str, list[tuple[float, float]]] = {
    "2": [(0, -0.8), (0, 0.8)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": _CORNERS,
    "5": [*_CORNERS, (0, 0)],
    "6": _SIX,
    "7": [*_SIX, (0, -0.5)],
    "8": [*_SIX, (0, -0.5), (0, 0.5)],
    "9": [*_EIGHT_AT_THE_SIDES, (0, 0)],
    "T": [*_EIGHT_AT_THE_SIDES, (0, -2 / 3), (0, 2 / 3)],
}


def _grounds() -> str:
    outline = {"x": 0.5, "y": 0.5, "width": 99, "height": 139, "rx": 7.5}
    blank = element("rect", id="blank", **outline, fill=CARD, stroke="var(--card-edge,#8d8778)")
    panel = {"x": 4.5, "y": 30.5, "width": 91, "height": 105, "rx": 4}
    black = group(
        use("blank"),
        element("rect", **panel, fill="none", stroke=BRASS, stroke_width=0.6),
        id="ground-black",
    )
    red = group(
        use("blank"),
        element("rect", x=1, y=1, width=98, height=138, rx=7, fill="#ee6248", fill_opacity=0.23),
        element("rect", **panel, fill=CARD, stroke=SUIT, stroke_width=0.6),
        id="ground-red",
    )
    return blank + black + red


def _standard_face(rank: str, suit: str) -> str:
    corner = use(f"rank-{rank}", x=8.5, y=5.7) + pip(suit, 82.5, 15.3, 23.5)
    if rank in COURT_RANKS:
        return corner + courts.double_figure(rank + suit, CENTRE_X, CENTRE_Y)
    if rank in "A23":  # Nothing else on these would show the suit in a fan.
        corner += pip(suit, 17, 43, 17)
    if rank + suit == "AS":
        return corner + ornaments.ace_of_spades(CENTRE_X, CENTRE_Y + 2)
    if rank == "A":
        return corner + ornaments.ace(suit, CENTRE_X, CENTRE_Y + 3)
    size, reach = (PIP_SIZE, 37.5) if rank in "9T" else (PIP_SIZE + 3, 34)
    return corner + "".join(
        pip(suit, CENTRE_X + 26 * across, CENTRE_Y + reach * down, -size if down > 0 else size)
        for across, down in PIP_LAYOUTS[rank]
    )


def _large_face(rank: str, suit: str) -> str:
    glyph = f"rank-{rank}"
    stretch = 1.05 if rank == "T" else 1.3
    strips = (
        use(glyph, transform=f"matrix({stretch} 0 0 1.08 8.5 5.3)")
        + pip(suit, 81, 15.8, 27)
        + pip(suit, 22, 51, 31)
    )
    if rank in COURT_RANKS:
        portrait = courts.portrait(rank + suit, 49, 134, 1.1)
        return strips + use(glyph, transform=at(63, 39, 1.35)) + portrait
    return strips + use(glyph, transform=at(26 if rank == "T" else 37, 76, 2.5))


def _card(name: str, *drawings: str, **attributes: str) -> str:
    return element("symbol", group(*drawings, **attributes), id=name, viewBox="0 0 100 140")


def _sprite(face: Callable[[str, str], str], rank_weight: float) -> str:
    parts = [
        _grounds(),
        heads.shared_parts(),
        *map(pip_part, SUITS),
        *(rank_part(rank, rank_weight) for rank in RANKS),
    ]
    cards = (
        _card(
            rank + suit,
            use("ground-red" if suit in RED_SUITS else "ground-black"),
            face(rank, suit),
            color=SUIT_COLOURS[suit],
            fill=SUIT,
        )
        for suit in SUITS
        for rank in RANKS
    )
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg">',
        element("defs", *parts),
        *cards,
        _card("back", use("blank"), ornaments.back()),
        *map(suit_symbol, SUITS),
        "</svg>\n",
    ]
    return "\n".join(lines)


def standard_deck() -> str:
    return _sprite(_standard_face, rank_weight=4.5)


def large_print_deck() -> str:
    return _sprite(_large_face, rank_weight=4.7)
