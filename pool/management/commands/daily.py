import json
from argparse import ArgumentParser, ArgumentTypeError
from datetime import date
from typing import Any

from django.core.management.base import BaseCommand

from game.daily import daily_deal
from game.rules.settings import DRAWS
from pool.tasks.frozen import tasks_of


def calendar_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError as error:
        raise ArgumentTypeError(f"{text!r} is not a date written YYYY-MM-DD") from error


class Command(BaseCommand):
    help = "Print the number of a date's daily deal or, as JSON, all of its three tasks."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("date", type=calendar_date, help="YYYY-MM-DD")
        parser.add_argument("--draw", type=int, choices=DRAWS, default=1, help="default: 1")
        parser.add_argument("--json", action="store_true", help="with its goal and its puzzle")

    def handle(self, *args: Any, **options: Any) -> None:
        deal = daily_deal(options["date"])
        if not options["json"]:
            return self.stdout.write(str(deal))
        tasks = tasks_of(options["date"], options["draw"])
        return self.stdout.write(json.dumps({"deal": deal} | tasks.as_json()))
