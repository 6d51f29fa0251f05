"""Puzzles to play, and reading the one on the table."""

import json
from pathlib import Path
from urllib.parse import urlencode

from game.rules.notation import format_move
from solver.puzzles.find import Task, puzzle_in
from solver.puzzles.ordinary import ordinary_play
from tests.browser import player

_ROWS = (Path(__file__).parents[2] / "vectors/puzzles.jsonl").read_text().splitlines()
SPLIT, SEVENS = (Task(**json.loads(row)) for row in _ROWS)
TRAP = "D D D 8D-6"
"""It puts the first one's goal out of reach."""


def link_to(task):
    query = {"deal": task.deal, "draw": task.draw, "redeals": "unlimited", "log": task.log}
    return f"/puzzles/?{urlencode(query)}"


def obvious_line(task):
    return [format_move(move) for move, _ in ordinary_play(task.start)]


def on_table(page):
    return puzzle_in(int(player.data(page, "deal")), int(player.data(page, "draw")))


def solve(page, task, **how):
    player.expect_data(page, "goal", "open")
    player.play(page, task.solution, **how)
    player.expect_data(page, "goal", "met")


def next_puzzle(page, label="Next puzzle"):
    game = player.data(page, "game")
    player.press(page, label)
    page.wait_for_selector(f'#table:not([data-game="{game}"])')
    return on_table(page)
