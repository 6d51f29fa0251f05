"""The month's medals. They are shown as images, so unlike the decks they may have gradients."""

from typing import NamedTuple

from .glyphs import SUIT_OUTLINES
from .svg import BLUE, GREEN, IVORY, MIRROR, RED, at, beads, circle, element, group, polar, use

PLUM = "#5b2a86"
_CROWN = "M-46 24-54-24-26-2 0-40 26-2 54-24 46 24ZM-46 31h92v13h-92Z"
_PEARLS = circle(-54, -31, 8) + circle(0, -48, 9) + circle(54, -31, 8)


class Medal(NamedTuple):
    metal: tuple[str, str, str, str]
    """From its highlight to its deepest shade."""
    ribbon: str
    emblem: str
    enamel: str | None = None


_GOLD = ("#fff6c9", "#f0c247", "#b9831c", "#6f4a0c")
MEDALS = {
    "bronze": Medal(("#f8d3ae", "#cf8a4e", "#96552a", "#572d14"), GREEN, SUIT_OUTLINES["C"]),
    "silver": Medal(("#ffffff", "#d0d8e2", "#8e9bac", "#4a5566"), BLUE, SUIT_OUTLINES["D"]),
    "gold": Medal(_GOLD, RED, SUIT_OUTLINES["H"]),
    "perfect": Medal(_GOLD, PLUM, _CROWN + _PEARLS, enamel="#23386e"),
}


def _gradient(name: str, *colours: str) -> str:
    """Lit from the top left."""
    stops = (
        element("stop", offset=n / (len(colours) - 1), stop_color=colour)
        for n, colour in enumerate(colours)
    )
    return element("linearGradient", *stops, id=name, x1=0.15, y1=0, x2=0.85, y2=1)


def _path(outline: str, fill: str, **attributes: str | float) -> str:
    return element("path", d=outline, fill=fill, **attributes)


def _ribbon(colour: str, trim: str) -> str:
    """Two tails that cross behind the medal."""
    tail = group(
        _path("M-13 0h26v78l-13-11-13 11Z", colour),
        _path("M-9.5 0h2.2v73.2l-2.2 1.8ZM9.5 0H7.3v73.2l2.2 1.8Z", trim),
        _path("M-3 0h6v69.5L0 67l-3 2.5Z", IVORY),
        _path("M-13 0h26v51q-13 5-26 0Z", "#000", opacity=0.25),
        id="tail",
        transform="rotate(17)",
    )
    return tail + use("tail", transform=MIRROR)


def _toothed(points: int, outer: float, inner: float) -> str:
    corners = (polar(inner if n % 2 else outer, n / points / 2) for n in range(2 * points))
    return f"M{' '.join(corners)}Z"


def _wreath(edge: str) -> str:
    pair = group(
        _path("M0 0C1-4 5-6 9-5 8-1 4 1 0 0ZM0 0C1 4 5 6 9 5 8 1 4-1 0 0Z", "url(#raised)"),
        id="leaves",
        transform="translate(0 27)rotate(-8)scale(.82)",
    )
    more = (use("leaves", transform=f"rotate({-18 * n})") for n in range(1, 8))
    branch = group(pair, *more, id="branch", transform="rotate(-5)")
    return group(branch, use("branch", transform=MIRROR), stroke=edge, stroke_width=0.5)


def medal(name: str) -> str:
    (light, body, shade, deep), ribbon, emblem, enamel = MEDALS[name]
    rim = _toothed(16, 49, 39) if enamel else _toothed(40, 45, 43)
    outlined: dict[str, str | float] = {"stroke": deep, "stroke_width": 0.7}
    return element(
        "svg",
        _gradient("raised", light, body, shade),
        _gradient("sunk", shade, body, body, light),
        _ribbon(ribbon, body),
        _path(rim, "url(#raised)", **outlined),
        _path(circle(0, 0, 40), "url(#sunk)"),
        _path(circle(0, 0, 38.6), "url(#raised)"),
        beads(circle(0, 0, 36.3), deep, 1.5, 3.8),
        _path(circle(0, 0, 33.8), enamel or "url(#sunk)", **outlined),
        _wreath(deep),
        _path(emblem, deep, transform=at(0.8, 0.4, 0.33), opacity=0.6),
        _path(emblem, "url(#raised)", transform=at(0, -1, 0.33), stroke=deep, stroke_width=2.2),
        _path(_toothed(5, 5, 2.1), light, transform=at(0, -26.5), stroke=deep, stroke_width=0.5),
        _path("M-31-8A32 32 0 0 1 17-27Q-14-27-31-8Z", "#fff", opacity=0.22),
        xmlns="http://www.w3.org/2000/svg",
        viewBox="-50 -50 100 130",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
