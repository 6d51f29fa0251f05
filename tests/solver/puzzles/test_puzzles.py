import json
import random
import subprocess
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from game.rules.goals import WIN, meets_goal
from game.rules.moves import apply_move, legal_moves
from game.rules.position import deal_position
from game.rules.replay import Replay
from game.rules.settings import Settings
from game.rules.shared import STATIC_FOLDER, read_shared
from solver.puzzles.find import Task, goal_at, puzzle_in
from solver.puzzles.grading import LEVELS, THEMES, theme_of
from solver.puzzles.ordinary import ordinary_play
from solver.puzzles.search import find_way

VECTORS = [
    Task(**json.loads(line))
    for line in (Path(__file__).parents[2] / "vectors/puzzles.jsonl").read_text().splitlines()
]
CASES = [(deal, draw) for draw in (1, 3) for deal in range(1, 121)]


@pytest.fixture(scope="module")
def found():
    return [puzzle_in(*case) for case in CASES]


@pytest.mark.parametrize(("vector", "theme"), [(VECTORS[0], "twin"), (VECTORS[1], "survey")])
def test_it_solves_the_vectors_in_as_few_moves(vector, theme):
    way = find_way(vector.start, vector.goal, 600).way

    assert vector.is_proved()
    assert goal_at(vector.start) == vector.goal
    assert len(way) == len(vector.solution.split())
    assert theme_of(vector.start, vector.goal, way) == theme


def test_the_obvious_moves_fail_and_the_solution_needs_no_unseen_card(found):
    puzzles = list(filter(None, found))
    for puzzle in puzzles:
        start = puzzle.start
        down = [column[:count] for column, count in zip(start.columns, start.hidden, strict=True)]
        others = iter(b"".join(down)[::-1])
        columns = tuple(
            bytes(next(others) for _ in range(count)) + column[count:]
            for column, count in zip(start.columns, start.hidden, strict=True)
        )
        end = Replay(start._replace(columns=columns)).extend(puzzle.solution.split()).position

        assert start.redeals_used or not start.stock
        assert meets_goal(end, puzzle.goal)
        assert not any(meets_goal(after, puzzle.goal) for _, after in ordinary_play(start))
    assert (
        {each.theme for each in puzzles}
        == set(THEMES)
        == set(read_shared("meta.json")["theme"]["type"])
    )
    assert {each.level for each in puzzles} == set(LEVELS)
    assert any(each.goal == WIN for each in puzzles)


def _plain_search(start, goal, bound):
    """Every legal move, with nothing left out. None if it gives up."""
    queue, seen = [start], set()
    for position in queue:
        if meets_goal(position, goal):
            return True
        if len(seen) > bound:
            return None
        for move in legal_moves(position):
            after = apply_move(position, move)
            used = after.redeals_used if after.settings.redeals is not None else 0
            if (key := (tuple(sorted(after.columns)), after.stock, after.waste, used)) not in seen:
                seen.add(key)
                queue.append(after)
    return False


@pytest.mark.slow
@pytest.mark.parametrize("settings", [Settings(1, None), Settings(3, None), Settings(3, 3)])
def test_out_of_reach_agrees_with_a_search_of_every_move(settings):
    verdicts, chance = [], random.Random(1)
    for deal in range(1, 61):
        positions = [after for _, after in ordinary_play(deal_position(deal, settings))]
        start = chance.choice([each for each in positions if each.hidden == positions[-1].hidden])
        if any(start.hidden) and (plain := _plain_search(start, goal_at(start), 1500)) is not None:
            verdicts.append(plain)
            assert find_way(start, goal_at(start), 10_000).is_out_of_reach != plain, deal

    assert min(verdicts.count(True), verdicts.count(False)) >= 3


def test_a_search_that_gives_up_proves_nothing():
    puzzle = puzzle_in(9, 3)

    assert find_way(puzzle.start, puzzle.goal, 3) == (None, False)


def test_the_page_finds_the_same_puzzles(found):
    script = Path(__file__).with_name("in-deals.js")
    output = subprocess.check_output(["node", script], input=json.dumps(CASES), text=True)

    assert json.loads(output) == [each and each.as_json() for each in found]


def test_the_known_deals_are_of_their_kinds():
    for kind, deals in json.loads((STATIC_FOLDER / "deals/puzzle-seeds.json").read_text()).items():
        puzzle = puzzle_in(deals[-1], int(kind[0]))

        assert f"{puzzle.draw} {puzzle.theme} {puzzle.level}" == kind


def test_the_command_prints_a_task_a_line():
    call_command("puzzles", "--deals", "4-9", "--draw", "3", "--json", stdout=(out := StringIO()))
    rows = [json.loads(line) for line in out.getvalue().splitlines()]

    assert [row["deal"] for row in rows] == [5, 8, 9]
    assert all(list(row) == list(Task._fields) and Task(**row).is_proved() for row in rows)
    with pytest.raises(CommandError, match="runs backwards"):
        call_command("puzzles", "--deals", "9-4")
