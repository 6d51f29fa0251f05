"""Looks for a winning line. The answer is a line or "not found", never "unwinnable"."""

import math
import time
from functools import cache
from typing import NamedTuple

import numpy as np

from game.rules.cards import DECK_SIZE
from game.rules.position import Position, deal_position
from game.rules.settings import Settings
from solver.budget import HINT_NODES, MAX_NODES
from solver.explore import EXPANSION, Search, explore
from solver.lines import play_steps
from solver.model import start_of
from solver.steps import DROPPED
from solver.tidy import tidy_steps
from solver.tree import NODE, TREE, fill_table
from solver.weights import weights_for

_FIRST_CAPACITY = 4096
_NODES_BETWEEN_CLOCK_CHECKS = 4096


class Solution(NamedTuple):
    line: list[str] | None
    """Log entries that `game.rules` has replayed to a win, or None if none were found."""
    nodes: int
    ms: float


def _new_search(position: Position) -> Search:
    return Search(
        start=start_of(position),
        tree=np.zeros(1, TREE)[0],
        expansion=np.zeros(1, EXPANSION)[0],
        nodes=np.empty(_FIRST_CAPACITY, NODE),
        table=np.zeros(2 * _FIRST_CAPACITY, np.int32),
    )


def _with_more_room(search: Search) -> Search:
    nodes = np.empty(2 * len(search.nodes), NODE)
    nodes.view(np.uint8)[: search.nodes.nbytes] = search.nodes.view(np.uint8)
    table = np.zeros(2 * len(nodes), np.int32)
    fill_table(search.tree, nodes, table)
    return search._replace(nodes=nodes, table=table)


def _tidy_line(position: Position, search: Search) -> list[str]:
    parents, path = search.nodes["parent"], [search.tree["won"]]
    while parent := parents[path[-1]]:
        path.append(parent)
    # A move takes each card down at most once, and then sends each home at most once.
    steps = np.empty(2 * DECK_SIZE * len(path), np.int64)
    size = tidy_steps(search.start, search.nodes, np.array(path[::-1], np.int64), steps)
    return play_steps(position, [step for step in steps[:size].tolist() if step != DROPPED])


def _solve(position: Position, nodes: int, ms: float) -> Solution:
    began = time.perf_counter()

    def elapsed() -> float:
        return (time.perf_counter() - began) * 1000

    search, weights = _new_search(position), weights_for(position)
    tried = 0
    while True:
        until = min(nodes, tried + _NODES_BETWEEN_CLOCK_CHECKS)
        going_on = explore(search, weights, until)
        tried = int(search.tree["tried"])
        if not going_on or tried >= nodes or elapsed() >= ms:
            break
        if tried < until:
            search = _with_more_room(search)
    line = _tidy_line(position, search) if search.tree["won"] and tried <= nodes else None
    return Solution(line, min(tried, nodes), elapsed())


@cache
def warm_up() -> None:
    """Compiles the search, or loads it from the cache, so that no budget pays for that."""
    position = deal_position(2, Settings(1, None))
    _with_more_room(_new_search(position))
    _solve(position, HINT_NODES, math.inf)


def solve(position: Position, nodes: int | None = None, ms: float | None = None) -> Solution:
    """Searches until either budget is spent; with neither, for HINT_NODES.

    A budget only says when to stop: a larger one finds the same line in the same number of nodes.
    """
    warm_up()
    if nodes is None:
        nodes = HINT_NODES if ms is None else MAX_NODES
    return _solve(position, min(nodes, MAX_NODES), math.inf if ms is None else ms)
