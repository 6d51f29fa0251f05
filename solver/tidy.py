"""Makes a line fit to show: no move that it can do without, and no card passed over and fetched."""

from solver.compiled import compiled, helper
from solver.model import Array, Record, opening_cards
from solver.steps import (
    DROPPED,
    SPOT,
    TO_HOME,
    Progress,
    advance,
    moves_to_win,
    write_steps,
)


@helper
def _merge_with_next(start: Record, progress: Progress, steps: Array, total: int) -> int:
    """Makes one step, or none, of the first step and its card's next. Returns the line's length."""
    step, later = steps[0], 1
    while later < len(steps) and (steps[later] == DROPPED or (steps[later] ^ step) & SPOT):
        later += 1
    if later == len(steps):
        return total
    next_step, spot = steps[later], step & SPOT
    # A player expects a face-down card to be turned over as soon as it can be.
    turns_over = step < TO_HOME and progress.cards.bases >> spot & 1 and start.under[spot]
    for now, then in ((DROPPED, DROPPED), (next_step, DROPPED), (DROPPED, next_step)):
        if now == DROPPED and turns_over:
            continue
        steps[0], steps[later] = now, then
        length = moves_to_win(start, progress, steps)
        if length < total:
            return length
    steps[0], steps[later] = step, next_step
    return total


@helper
def _move_step(steps: Array, source: int, target: int) -> None:
    direction = 1 if target > source else -1
    for at in range(source, target, direction):
        steps[at], steps[at + direction] = steps[at + direction], steps[at]


@helper
def _play_on_the_way(start: Record, progress: Progress, steps: Array, total: int) -> int:
    """Brings forward a step that needs fewer turns than the first. Returns the new length, or 0."""
    cost = advance(start, progress, steps[0]).moves
    if cost == progress.moves + 1:
        return 0
    for later in range(1, len(steps)):
        step = steps[later]
        if step == DROPPED or progress.cards.home >> (step & SPOT) & 1:
            continue
        if advance(start, progress, step).moves < cost:
            _move_step(steps, later, 0)
            length = moves_to_win(start, progress, steps)
            if length <= total:
                return length
            _move_step(steps, 0, later)
    return 0


@compiled
def tidy_steps(start: Record, nodes: Array, path: Array, steps: Array) -> int:
    """Writes the path into `steps`, some of them DROPPED, and returns how many there are."""
    size = write_steps(start, nodes, path, steps)
    opening = Progress(opening_cards(start), start.place, 0, 0)
    total, before = moves_to_win(start, opening, steps[:size]), 0
    while total != before:
        progress, before = opening, total
        for at in range(size):
            rest = steps[at:size]
            while rest[0] != DROPPED:
                total = _merge_with_next(start, progress, rest, total)
                length = 0 if rest[0] == DROPPED else _play_on_the_way(start, progress, rest, total)
                if not length:
                    break
                total = length
            progress = advance(start, progress, rest[0])
    return size
