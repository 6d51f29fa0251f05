import json
import subprocess
from pathlib import Path

import pytest

from game.rules.position import deal_position
from game.rules.settings import Settings
from game.rules.variants import VARIANTS
from tests.solver.coach.games import careless_game

pytestmark = pytest.mark.slow

EVERY_VARIANT = [Settings(draw, limit) for draw in VARIANTS.draw for limit in VARIANTS.redeals]


def ask_node(question, games):
    asked = [
        [question, {"deal": deal, "settings": settings._asdict(), "log": " ".join(line)}]
        for deal, settings, line in games
    ]
    script = Path(__file__).with_name("answer.js")
    return json.loads(subprocess.check_output(["node", script], input=json.dumps(asked), text=True))


def test_the_page_plays_the_same_games(coach):
    games = [(deal, settings, []) for settings in EVERY_VARIANT for deal in range(1, 4)]

    here = [coach.play(deal_position(deal, settings))._asdict() for deal, settings, _ in games]

    assert ask_node("playGame", games) == here
    assert {game["won"] for game in here} == {True, False}


def test_the_page_makes_the_same_plans_and_estimates_in_a_careless_game(coach):
    games, here = [], []
    for deal, settings in enumerate(EVERY_VARIANT, start=20):
        positions, line = careless_game(coach, deal, settings, 120)
        games.append((deal, settings, line))
        moves = []
        for position, entry in zip(positions, [None, *line], strict=True):
            if len(moves) > 1 and moves[0] == entry:
                moves = moves[1:]
            else:
                moves, _, value = coach.plan(position, valued=True)
            here.append((moves, coach.estimate(value, settings) / 1000))

    plans = [plan for review in ask_node("reviewGame", games) for plan in review["plans"]]

    assert [(plan["moves"], plan["estimate"]) for plan in plans] == here
