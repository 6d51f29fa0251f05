"""What the status page shows, and the same for Prometheus."""

from collections.abc import Iterator
from typing import Any

from django.db import Error as DatabaseError
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from game.live import metrics
from game.rules.settings import DRAWS
from solitaire_site.staff.activity import TASK_DAYS, TASKS, Activity, Outcome, activity
from solitaire_site.staff.charts import chart
from solitaire_site.staff.vitals import vitals

REFUSALS = {
    "illegal-move": "A move broke the rules",
    "malformed": "A message could not be understood",
    "too-long": "A game or a message was over its size limit",
    "gap": "Moves came out of order, and the page was asked to send its game again",
    "wrong-player": "A page sent moves for a player who was no longer signed in there",
    "too-fast": "A player sent too much at once, and was asked to wait",
    "unavailable": "The database was locked, full or away, so moves stayed on the device",
    "too-many-sockets": "A player or an address had too many connections open",
}


def _play(counted: Activity) -> dict[str, Any]:
    days = counted.days
    players = [(day.date, day.players, day.returning_players) for day in days]
    games = [(day.date, day.games, day.wins) for day in days]
    columns = [(task.name, draw) for task in TASKS for draw in DRAWS]
    return {
        "counted_at": counted.counted_at,
        "is_recounting": counted.is_due and not counted.is_quick,
        "days": days[::-1],
        "charts": [
            chart("Players by day", ("Returning", "New"), players),
            chart("Games by day", ("Won", "Not won"), games),
        ],
        "task_columns": columns,
        "task_rows": [
            (day, [counted.tasks.get((name, day.date, draw), Outcome()) for name, draw in columns])
            for day in days[::-1][:TASK_DAYS]
        ],
    }


def status_context() -> dict[str, Any]:
    summary = metrics.summary()
    refusals = [(REFUSALS.get(code, ""), code, n) for code, n in summary.refusals.items()]
    return {"summary": summary, "refusals": refusals, "vitals": vitals(), **_play(activity())}


def _play_metrics(counted: Activity) -> Iterator[Metric]:
    today = next(day for day in counted.days if day.date == counted.counted_at.date())
    players = GaugeMetricFamily("solitaire_players_today", "Players with a game", labels=["kind"])
    players.add_metric(["new"], today.new_players)
    players.add_metric(["returning"], today.returning_players)
    yield players
    yield GaugeMetricFamily("solitaire_games_today", "Games begun", today.games)
    yield GaugeMetricFamily("solitaire_wins_today", "Those of them that were won", today.wins)
    labels = ["task", "draw", "outcome"]
    tasks = GaugeMetricFamily("solitaire_task_players_today", "Today's tasks", labels=labels)
    for task in TASKS:
        for draw in DRAWS:
            outcome = counted.tasks.get((task.name, today.date, draw), Outcome())
            for name, number in outcome._asdict().items():
                tasks.add_metric([task.date_column, str(draw), name], number)
    yield tasks


class StatusCollector(Collector):
    def collect(self) -> Iterator[Metric]:
        warnings = GaugeMetricFamily("solitaire_warning", "1 if the page warns", labels=["of"])
        for vital in vitals():
            yield GaugeMetricFamily(f"solitaire_{vital.name}", vital.label, vital.value)
            warnings.add_metric([vital.name], bool(vital.warning))
        yield warnings
        try:
            yield from _play_metrics(activity())
        except DatabaseError:
            # The other figures are wanted most when the database is away.
            return
