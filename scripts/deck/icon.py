"""The site's icon: an ace of spades over a card back."""

from .glyphs import SUIT_OUTLINES
from .svg import GOLD, INK, IVORY, at, element, group

TABLE = "#16304d"


def icon(*, full_bleed: bool = False) -> str:
    """Launchers cut a full-bleed icon to their own shape, and spare only its middle."""

    def card(fill: str, inset: float = 0) -> str:
        width, height = 46 - 2 * inset, 64 - 2 * inset
        corner = {"x": -width / 2, "y": -height / 2, "rx": 6 - inset}
        return element("rect", **corner, width=width, height=height, fill=fill)

    spade = element("path", d=SUIT_OUTLINES["S"], fill=INK, transform="scale(.38)")
    cards = group(
        group(card(GOLD), card("#9c2335", 2), transform="translate(-12 0)rotate(-13)"),
        group(card(IVORY), spade, transform="translate(10 1)rotate(9)"),
        transform=at(50, 50, 0.8 if full_bleed else 1.08),
    )
    ground = element("rect", width=100, height=100, rx=0 if full_bleed else 20, fill=TABLE)
    return element("svg", ground, cards, xmlns="http://www.w3.org/2000/svg", viewBox="0 0 100 100")
