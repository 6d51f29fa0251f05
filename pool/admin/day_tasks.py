"""A date's three tasks, for staff to look at and step through."""

import json
from datetime import date, timedelta
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import QueryDict
from django.utils import timezone

from game.daily import DAILY_DRAW, FIRST_DAILY, daily_deal
from game.rules.goals import DEALT_FACE_DOWN, WIN, Goal
from game.rules.settings import DRAWS
from game.rules.variants import format_redeals
from pool.proofs import REDEALS
from pool.shipped import DAILIES_FILE, read_proofs
from pool.tasks.frozen import tasks_of
from solver.puzzles.find import Task


class DayForm(forms.Form):
    date = forms.DateField(required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))
    draw = forms.TypedChoiceField(
        choices=[(draw, f"Turn {draw}") for draw in DRAWS], coerce=int, required=False
    )

    def clean_date(self) -> Any:
        day = self.cleaned_data["date"]
        if day and not FIRST_DAILY <= day < date.max:
            raise forms.ValidationError(f"The daily tasks begin on {FIRST_DAILY}.")
        return day


def _goal_text(goal: Goal) -> str:
    limit = f", within {goal['moves']} moves" if "moves" in goal else ""
    if goal == WIN:
        return "Win"
    if "home" in goal:
        return f"Get {', '.join(goal['home'])} home{limit}"
    turned = DEALT_FACE_DOWN - goal["hidden"]
    return f"Turn over {turned} cards{limit}" if limit else "Turn over one more card"


def _shown(name: str, task: Task, note: str) -> dict[str, Any]:
    redeals = format_redeals(task.redeals)
    start = {"deal": task.deal, "draw": task.draw, "redeals": redeals, "log": task.log}
    return {
        "name": name,
        "task": task,
        "about": f"{_goal_text(task.goal)}. {note}",
        "redeals": redeals,
        "goal": json.dumps(task.goal),
        "address": f"{'/puzzles/' if task.log else '/'}?{urlencode(start)}",
    }


def day_context(query: QueryDict) -> dict[str, Any]:
    asked = DayForm(query)
    if not asked.is_valid():
        return {"form": asked}
    day = asked.cleaned_data["date"] or timezone.localdate()
    draw = asked.cleaned_data["draw"] or DRAWS[0]
    deal = daily_deal(day)
    line = next(proof.line for proof in read_proofs(DAILIES_FILE) if proof.deal == deal)
    goal, puzzle = tasks_of(day, draw)
    daily = Task(deal, DAILY_DRAW, REDEALS, "", WIN, line)
    return {
        "form": DayForm(initial={"date": day, "draw": draw}),
        "day": day,
        "draw": draw,
        "before": day > FIRST_DAILY and day - timedelta(1),
        "after": day + timedelta(1),
        "tasks": [
            _shown("Deal of the day", daily, "This line, at turn 3, proves it in every setting."),
            _shown("Goal", goal, "The line is the coach’s."),
            _shown("Puzzle", puzzle, f"Theme: {puzzle.theme}. Level: {puzzle.level}."),
        ],
    }
