"""The coach at the table. Every move is played by `game.rules`, so a win is a win by the rules."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from game.rules.position import Position, deal_position
from game.rules.settings import Settings
from solver.coach.choice import CARE, choose, look_ahead, new_mind
from solver.coach.lines import play_plan
from solver.coach.luck import luck_of
from solver.coach.network import CERTAIN
from solver.coach.patience import leanest
from solver.coach.plans import NO_PLAN
from solver.coach.scene import GOES_ON, UNLIMITED, WINS, write_scene
from solver.coach.self_play import new_state
from solver.coach.weights import KNOTS, Weights, shipped_weights


class Plan(NamedTuple):
    line: list[str]
    """Log entries, up to the next card shown. Empty when the coach has nothing useful left."""
    after: Position
    value: int | None
    """Out of CERTAIN, before calibration, if it was asked for."""


class Game(NamedTuple):
    won: bool
    line: list[str]


def table_for(settings: Settings) -> int:
    """Which calibration table is this variant's."""
    limit = UNLIMITED if settings.redeals is None else settings.redeals
    return (settings.draw > 1) * (UNLIMITED + 1) + limit


class Coach:
    """Holds the room that it thinks in, so each thread needs its own."""

    def __init__(self, weights: Weights | None = None) -> None:
        network, self._calibration = weights or shipped_weights()
        self._network = network._replace(sums=np.empty_like(network.sums))
        self._mind, self._last = new_mind(), NO_PLAN

    def plan(self, position: Position, valued: bool = False) -> Plan:
        if position.won:
            return Plan([], position, CERTAIN)
        network, mind, care = self._network, self._mind, CARE[position.settings.draw]
        write_scene(position, mind.scene)
        last = choose(network, care, mind)
        value = look_ahead(network, care, mind, last) if valued else None
        last = self._last = leanest(mind.scene, mind.tree, last)
        steps, nodes = [], mind.tree.nodes
        while last:
            steps.append(int(nodes[last]["step"]))
            last = nodes[last]["parent"]
        return Plan(*play_plan(position, steps[::-1]), value)

    def luck(self, latest: Plan, seed: int) -> int:
        """Out of CERTAIN, of the cards that the plan just made has shown."""
        if self._mind.tree.nodes[self._last]["ending"] in (GOES_ON, WINS):
            return 0
        write_scene(latest.after, self._mind.next_scene)
        return luck_of(self._network, self._mind, self._last, new_state(seed))

    def plans(self, position: Position, valued: bool = False) -> Iterator[Plan]:
        """To the game's end. Each shows a card or gets more cards home, so they cannot loop."""
        while (plan := self.plan(position, valued)).line:
            yield plan
            position = plan.after

    def play(self, position: Position) -> Game:
        line: list[str] = []
        for plan in self.plans(position):
            line += plan.line
            position = plan.after
        return Game(position.won, line)

    def estimate(self, value: int, settings: Settings) -> int:
        """The chance of winning, in thousandths, from a plan's value."""
        if value in (0, CERTAIN):
            return 1000 * value // CERTAIN
        gap = CERTAIN // (KNOTS - 1)
        knot, past = divmod(value, gap)
        low, high = self._calibration[table_for(settings), knot : knot + 2].tolist()
        return int(low + (high - low) * past // gap)


def ready_coach() -> Coach:
    """One that is already compiled, or loaded from the cache, so that no timing pays for that."""
    coach = Coach()
    coach.plan(deal_position(1, Settings(3, None)), valued=True)
    return coach


def coach_wins(deals: Iterable[int], settings: Settings) -> Iterator[bool]:
    """For each deal in turn, whether the coach wins it at its first try."""
    coach = Coach()
    return (coach.play(deal_position(deal, settings)).won for deal in deals)
