"""Builds what the tests share, so that each of pytest's workers need not do so at the same time."""

import tempfile

from game.rules.position import deal_position
from game.rules.settings import Settings
from solver.coach.play import ready_coach
from solver.difficulty import grade
from solver.search import solve
from tests.support.server import QUICK, Site

with tempfile.TemporaryDirectory() as folder, Site(folder, QUICK):
    opening = deal_position(2, Settings(3, 1))
    solve(opening)
    grade(2, 3)
    ready_coach().plan(opening, valued=True)
