"""Runs the page's solver under Node."""

import json
import subprocess
from pathlib import Path

from solver.search import Solution


def solve_in_node(cases):
    """Each case is a deal, its settings, a log and a node budget."""
    requests = [
        {"deal": deal, **settings._asdict(), "log": log, "nodes": nodes}
        for deal, settings, log, nodes in cases
    ]
    output = subprocess.check_output(
        ["node", Path(__file__).with_name("solve.js")], input=json.dumps(requests), text=True
    )
    return [Solution(**answer) for answer in json.loads(output)]
