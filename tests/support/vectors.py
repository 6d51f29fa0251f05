"""Expected results from an independent implementation of the rules."""

import json
from itertools import accumulate
from pathlib import Path

from game.rules.replay import replay
from game.rules.settings import Settings

VECTORS = Path(__file__).parents[1] / "vectors"


def read_vectors(name):
    return [json.loads(line) for line in (VECTORS / f"{name}.jsonl").read_text().splitlines()]


GAMES = read_vectors("games")


def game_vector(name, **fields):
    """The first game of that name whose other fields match."""
    return next(game for game in GAMES if game["name"] == name and fields.items() <= game.items())


def replayed(game, entries=None):
    """A game's replay, whole or after its first `entries`."""
    log = " ".join(game["log"].split()[:entries])
    return replay(game["deal"], Settings(game["draw"], game["redeals"]), log)


def positions(game):
    """The opening, and the position after each entry."""
    steps = accumulate(
        game["log"].split(), lambda so_far, entry: so_far.extend([entry]), initial=replayed(game, 0)
    )
    return [step.position for step in steps]
