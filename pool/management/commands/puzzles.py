import json
from argparse import ArgumentParser
from itertools import chain
from typing import Any

from django.core.management.base import BaseCommand

from game.rules.settings import DRAWS
from pool.management.positions import deal_ranges, until_reader_leaves
from solver.puzzles.find import puzzle_in


class Command(BaseCommand):
    help = "Print the puzzles in an ordinary player's games of these deals. A deal has one at most."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--deals", type=deal_ranges, required=True, help="such as 7, 1-1000 or 3,5,10-20"
        )
        parser.add_argument("--draw", type=int, choices=DRAWS, default=1, help="default: 1")
        parser.add_argument("--json", action="store_true", help="print one JSON object a line")

    def handle(self, *args: Any, **options: Any) -> None:
        found = tried = 0
        with until_reader_leaves():
            for deal in chain(*options["deals"]):
                tried += 1
                if not (puzzle := puzzle_in(deal, options["draw"])):
                    continue
                found += 1
                self.stdout.write(
                    json.dumps(puzzle.as_json())
                    if options["json"]
                    else f"Deal {deal}: {puzzle.theme}, level {puzzle.level}, "
                    f"after {puzzle.start.moves} moves: {puzzle.solution}"
                )
                self.stdout.flush()
            if not options["json"]:
                self.stdout.write(f"Puzzles found: {found:,}. Deals tried: {tried:,}.")
