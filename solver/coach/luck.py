"""A card's luck is the value with it, less the mean value over cards that could have shown."""

from solver.coach.choice import Mind
from solver.coach.compiled import compiled
from solver.coach.network import Network
from solver.coach.plans import Effort, find_plans
from solver.coach.scene import advance, cards_shown
from solver.coach.self_play import show_any
from solver.compiled import helper
from solver.model import Record

_SAMPLES = 16
_EFFORT = Effort(slack=2000, enough=8, most=100)


@helper
def _glance(network: Network, mind: Mind, scene: Record) -> int:
    return int(mind.last_tree.nodes[find_plans(scene, network, _EFFORT, mind.last_tree)].value)


@compiled
def luck_of(network: Network, mind: Mind, plan: int, chance: Record) -> int:
    """Of a plan for `mind.scene` that led to `mind.next_scene`. It averages zero."""
    node, total = mind.tree.nodes[plan], 0
    for _ in range(_SAMPLES):
        advance(mind.scene, node, mind.last_scene)
        for _ in range(cards_shown(mind.scene, node.ending)):
            show_any(mind.last_scene, node.ending, chance)
        total += _glance(network, mind, mind.last_scene)
    return _glance(network, mind, mind.next_scene) - total // _SAMPLES
