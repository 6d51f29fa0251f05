"""The stored tasks, a file for each year. A date's tasks must never change."""

import gzip
import json
from collections.abc import Iterator
from datetime import date, timedelta
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.daily import FIRST_DAILY
from game.rules.errors import RulesError
from game.rules.settings import DRAWS
from solver.puzzles.find import Task

FOLDER = Path(__file__).parents[1] / "data" / "tasks"
YEARS = range(FIRST_DAILY.year, 2036)
_WHOLE_WEEKS = 7 * ((date(YEARS.stop, 1, 1) - FIRST_DAILY).days // 7)


class DayTasks(NamedTuple):
    goal: Task
    puzzle: Task

    def as_json(self) -> dict[str, object]:
        return {"goal": self.goal.as_json(), "puzzle": self.puzzle.as_json()}


def year_file(year: int) -> Path:
    return FOLDER / f"{year}.jsonl.gz"


def days_of(year: int) -> list[date]:
    first = date(year, 1, 1)
    return [first + timedelta(n) for n in range((date(year + 1, 1, 1) - first).days)]


def write_year(year: int, tasks: dict[tuple[date, int], DayTasks]) -> None:
    lines = (
        json.dumps({"date": str(day)} | each.as_json(), separators=(",", ":")) + "\n"
        for (day, _), each in sorted(tasks.items())
    )
    year_file(year).write_bytes(gzip.compress("".join(lines).encode(), mtime=0))


@lru_cache(maxsize=2)
def _read_year(year: int) -> dict[tuple[date, int], DayTasks]:
    rows = map(json.loads, gzip.decompress(year_file(year).read_bytes()).splitlines())
    return {
        (date.fromisoformat(row["date"]), row["goal"]["draw"]): DayTasks(
            Task(**row["goal"]), Task(**row["puzzle"])
        )
        for row in rows
    }


def tasks_of(day: date, draw: int) -> DayTasks:
    """Outside the stored years they repeat by whole weeks, so a Monday's are still easy."""
    if day.year not in YEARS:
        day = FIRST_DAILY + timedelta((day - FIRST_DAILY).days % _WHOLE_WEEKS)
    return _read_year(day.year)[day, draw]


def faults_in(year: int) -> Iterator[str]:
    """Replays each stored line by the rules. The coach has no part in it."""
    for day in days_of(year):
        for draw in DRAWS:
            for name, task in tasks_of(day, draw)._asdict().items():
                try:
                    fault = "" if task.is_proved() else "the line does not meet the goal"
                except RulesError as error:
                    fault = error.detail
                if fault:
                    yield f"The {name} of {day}, turn {draw}: {fault}"
