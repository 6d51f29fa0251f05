"""The puzzles that the tactics link to."""

import json
from functools import cache
from urllib.parse import urlencode

from game.rules.shared import STATIC_FOLDER
from solver.puzzles.find import puzzle_in


@cache
def example_queries(theme: str) -> list[str]:
    """One of each of its three lowest levels, at turn 1 if the theme has any there."""
    seeds = json.loads((STATIC_FOLDER / "deals" / "puzzle-seeds.json").read_bytes())
    kinds = [(kind.split(), deals) for kind, deals in sorted(seeds.items())]
    known = [(deals[0], int(draw)) for (draw, its_theme, _), deals in kinds if its_theme == theme]
    puzzles = filter(None, (puzzle_in(deal, draw) for deal, draw in known[:3]))
    return [
        urlencode({"deal": each.deal, "draw": each.draw, "redeals": "unlimited", "log": each.log})
        for each in puzzles
    ]
