"""Which games count. static/stats/families.js is its twin."""

from collections.abc import Sequence
from math import inf

from game.stats.results import Result


class Families:
    """Joins each fork to its parent, which may be missing; an imported file may hold a loop."""

    def __init__(self, games: Sequence[Result]) -> None:
        self._parents: dict[str, str] = {}
        for game in games:
            if game.forked_from:
                child, parent = self.name(game.uuid), self.name(game.forked_from)
                if child != parent:
                    self._parents[child] = parent

    def name(self, member: str) -> str:
        while parent := self._parents.get(member):
            ancestor = self._parents[member] = self._parents.get(parent, parent)
            member = ancestor
        return member


def _claim(game: Result) -> tuple[bool, float, int, str]:
    """Wins before the rest, the first win first, then the most dollars."""
    finished = inf if game.finished_at is None else game.finished_at
    return not game.won, finished, -(game.vegas or 0), game.uuid


def counted_games(games: Sequence[Result]) -> list[Result]:
    """One game for each family of forks (its first win, if any), in the order they were started.

    Untouched deals and modes that count for no statistics are left out.
    """
    families = Families(games)
    chosen: dict[str, Result] = {}
    for game in games:
        if game.length and game.in_statistics:
            family = families.name(game.uuid)
            if family not in chosen or _claim(game) < _claim(chosen[family]):
                chosen[family] = game
    return sorted(chosen.values(), key=lambda game: (game.started_at or 0, game.uuid))
