"""Games that get a known verdict from the coach."""

import json
import subprocess
from functools import cache

from tests.support.server import ROOT


@cache
def _found():
    return json.loads(subprocess.check_output(["node", ROOT / "tests/pages/coached-games.js"]))


def blunder():
    """A game that ends in a mistake, that move's index, and the better move."""
    return tuple(_found()["blunder"].values())


def bad_luck():
    """A game that the coach itself lost to the cards."""
    return _found()["unlucky"]
