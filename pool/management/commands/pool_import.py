from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from game.rules.settings import DRAWS
from pool.importing import Outcome, import_sheet, summarise
from pool.management.arguments import add_redeals
from pool.management.files import read_file
from pool.spreadsheet import MAX_SHEET_ROWS, read_sheet

MAX_FILE_BYTES = 20_000_000


class Command(BaseCommand):
    help = (
        "Prove and add the deals in a pool_export CSV or a list of deal numbers. "
        f"A file holds at most {MAX_FILE_BYTES:,} bytes and {MAX_SHEET_ROWS:,} rows. "
        "Good rows are kept even when others are rejected; then the exit status is 1."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", default="-", help="default: standard input")
        parser.add_argument(
            "--draw", type=int, choices=DRAWS, help="for rows that name none (default: try both)"
        )
        add_redeals(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        sheet = read_file(options["file"], MAX_FILE_BYTES, read_sheet)
        with suppress(AttributeError):  # A title may hold what the locale's encoding cannot.
            self.stdout.reconfigure(errors="backslashreplace")
        work, outcomes = import_sheet(sheet, options["draw"], redeals=options["redeals"]), []
        for outcome in tqdm(work, total=sheet.size, unit="row", disable=None, leave=False):
            outcomes.append(outcome)
            if outcome.result != "unchanged" or options["verbosity"] > 1:
                self.report(outcome)
        self.stdout.write(summarise(outcomes))
        if any(outcome.result == "rejected" for outcome in outcomes):
            raise CommandError("Some rows were rejected. The others were carried out.")

    def report(self, outcome: Outcome) -> None:
        row, result, detail, deal = outcome
        stream = self.stderr if result == "rejected" else self.stdout
        with tqdm.external_write_mode():
            stream.write(f"Row {row} {result}: {f'deal {deal}, ' if deal else ''}{detail}")
