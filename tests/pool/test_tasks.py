import gzip
import hashlib
import json
from datetime import date
from io import StringIO
from itertools import count

import pytest
from django.core.management import CommandError, call_command

from game.daily import daily_deal
from game.rules.goals import WIN
from pool.tasks import frozen
from pool.tasks.frozen import tasks_of
from solver.puzzles.find import Task

MONDAY = date(2026, 3, 9)
WEEK = [MONDAY.replace(day=9 + n) for n in range(7)]


def test_a_dates_tasks_never_change():
    stored = b"".join(gzip.decompress(frozen.year_file(year).read_bytes()) for year in frozen.YEARS)

    assert hashlib.sha256(stored).hexdigest()[:16] == "96de549dd38e3792"


@pytest.mark.slow
def test_every_stored_line_meets_its_goal():
    call_command("pool_tasks", stdout=(out := StringIO()))

    assert out.getvalue() == "Replayed the tasks of 2026 to 2035. Every line meets its goal.\n"


def test_a_line_that_falls_short_is_named(monkeypatch):
    def spoiled(day, draw):
        goal, puzzle = tasks_of(day, draw)
        cut = puzzle._replace(solution="D") if (day, draw) == (MONDAY, 3) else puzzle
        return frozen.DayTasks(goal, cut)

    monkeypatch.setattr(frozen, "YEARS", range(2026, 2027))
    monkeypatch.setattr(frozen, "tasks_of", spoiled)
    with pytest.raises(CommandError, match="Faults: 1"):
        call_command("pool_tasks", stderr=(errors := StringIO()))

    assert "The puzzle of 2026-03-09, turn 3: the line does not meet" in errors.getvalue()


@pytest.mark.parametrize("draw", [1, 3])
def test_a_week_grows_harder_and_leaves_moves_to_spare(draw):
    *timed, sunday = [tasks_of(day, draw).goal for day in WEEK]
    spare = [each.goal["moves"] / len(each.solution.split()) for each in timed]

    assert spare == sorted(spare, reverse=True)
    assert min(spare) > 1.1
    assert {key for each in timed for key in each.goal} == {"home", "hidden", "moves"}
    assert sunday.goal == WIN
    assert [tasks_of(day, draw).puzzle.level for day in WEEK] == [1, 2, 2, 3, 3, 4, 5]


@pytest.mark.slow
def test_a_goal_that_is_made_today_is_proved():
    from pool.tasks.making import goal_for
    from solver.coach.play import Coach

    assert all(goal_for(day, 3, count(1), Coach()).is_proved() for day in WEEK)


def test_later_years_repeat_on_the_same_weekday():
    assert tasks_of(date(2036, 1, 6), 1) == tasks_of(date(2026, 1, 11), 1)


def test_the_command_and_the_api_give_the_same_tasks(client):
    call_command("daily", "2028-02-29", "--draw", "3", "--json", stdout=(out := StringIO()))
    printed = json.loads(out.getvalue())
    days = client.get("/api/tasks/2028-02").json()["days"]

    assert printed == {"deal": daily_deal(date(2028, 2, 29))} | days["2028-02-29"]["3"]
    assert list(printed["goal"]) == list(Task._fields[:6])
    assert list(printed["puzzle"]) == list(Task._fields)
    assert len(days) == 29


@pytest.mark.parametrize("month", ["2026-13", "0000-01"])
def test_a_month_that_is_none_is_named(client, month):
    answer = client.get(f"/api/tasks/{month}")

    assert (answer.status_code, answer.json()["detail"]) == (404, f"{month} is not a month")


def test_only_staff_see_a_dates_lines(client, admin_client):
    address = "/admin/tasks/?date=2031-05-05&draw=3"
    assert client.get(address).status_code == 302

    page = admin_client.get(address).text

    assert all(f'data-line="{task.solution}"' in page for task in tasks_of(date(2031, 5, 5), 3))
    assert "Enter a valid date" in admin_client.get("/admin/tasks/?date=soon").text
    assert "begin on 2026-01-01" in admin_client.get("/admin/tasks/?date=2025-01-01").text
