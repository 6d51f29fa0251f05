"""At turn 1 with unlimited redeals every stock card stays in reach, so a move can wait for free.

The network cannot tell so small an edge from its own noise, and these rules keep it.
"""

from solver.coach.compiled import compiled
from solver.coach.plans import NO_PLAN, Tree
from solver.coach.scene import GOES_ON, TURNS_STOCK, UNLIMITED
from solver.compiled import helper
from solver.model import Record

_CHOICE_COST = 200


@helper
def _can_wait(scene: Record) -> bool:
    return bool(scene.draw == 1 and scene.redeals == UNLIMITED)


@helper
def commitment(scene: Record, node: Record) -> int:
    """What the plan's unforced steps take off its merit."""
    return int(_CHOICE_COST * node.choices) if _can_wait(scene) else 0


@helper
def free_look(scene: Record, tree: Tree) -> int:
    """The plan that only turns up a new stock card, which comes before any choice; or NO_PLAN."""
    for plan in range(1, tree.tally.size if _can_wait(scene) else 0):
        if tree.nodes[plan].ending == TURNS_STOCK:
            return plan
    return NO_PLAN


@compiled
def leanest(scene: Record, tree: Tree, plan: int) -> int:
    """The smallest part of the plan that turns the same card over. The rest can wait to see it."""
    nodes, whole = tree.nodes, tree.nodes[plan]
    if not (_can_wait(scene) and GOES_ON < whole.ending < TURNS_STOCK):
        return plan
    for number in range(1, tree.tally.size):
        node = nodes[number]
        extra = whole.unmoved & ~node.unmoved | (node.home ^ scene.home) & (node.home ^ whole.home)
        if node.step == whole.step and not extra and node.choices < nodes[plan].choices:
            plan = number
    return plan
