"""What `solve` and `coach` share: the options that name positions, and reading them."""

import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain
from typing import Any, TypeAlias

from django.core.management.base import BaseCommand, CommandError

from game.rules.deals import MAX_DEAL
from game.rules.errors import RulesError, quoted
from game.rules.position import Position, deal_position
from game.rules.replay import Replay
from game.rules.settings import DRAWS, Settings
from game.rules.variants import REDEALS_BY_NAME
from pool.management.files import read_file
from solver.layouts import format_layout, read_layout

Named: TypeAlias = tuple[int | None, str, Position]
"""A deal's number, what to call it, and its position after the log."""

MAX_FILE_BYTES = 100_000
_DEALS = re.compile(r"\s*([1-9][0-9]{0,11})\s*(?:[-–]\s*([1-9][0-9]{0,11})\s*)?")


def deal_ranges(text: str) -> list[range]:
    ranges = []
    for part in text.strip().removesuffix(",").split(","):
        if not (match := _DEALS.fullmatch(part)):
            raise ArgumentTypeError(
                f"{quoted(part)} is not a deal from 1 to {MAX_DEAL} or a range such as 1-1000 "
                "(commas separate deals, so leave them out of large numbers)"
            )
        ranges.append(range(int(match[1]), int(match[2] or match[1]) + 1))
        if not ranges[-1]:
            raise ArgumentTypeError(f"the range {part.strip()} runs backwards")
    return ranges


@contextmanager
def until_reader_leaves() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would flush once more on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _layout(name: str, settings: Settings) -> Position:
    return read_file(name, MAX_FILE_BYTES, partial(read_layout, settings=settings))


def _positions(options: dict[str, Any], show: Callable[[str], None]) -> Iterator[Named]:
    settings = Settings(options["draw"], REDEALS_BY_NAME[options["redeals"]])
    entries = options["after"].upper().replace("10", "T").split()
    for deal in chain(*options["deals"]) if options["deals"] else [None]:
        name = f"Deal {deal}" if deal else "Layout"
        opening = deal_position(deal, settings) if deal else _layout(options["file"], settings)
        if not deal:
            show(f"Read this table; <cards> are face down.\n{format_layout(opening)}")
        try:
            position = Replay(opening).extend(entries).position
        except RulesError as error:
            where = f"entry {(error.at or 0) + 1} of --after"
            raise CommandError(f"{name}: {where} is refused: {error.detail}.") from error
        yield deal, name, position


class PositionsCommand(BaseCommand):
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        source = parser.add_mutually_exclusive_group(required=True)
        source.add_argument("--deals", type=deal_ranges, help="such as 7, 1-1000 or 3,5,10-20")
        source.add_argument(
            "--file",
            help="a layout: 52 cards, Klondike-Solver's digits, PySol's text or Solvitaire's JSON; "
            "- is standard input",
        )
        parser.add_argument("--draw", type=int, choices=DRAWS, default=1, help="default: 1")
        parser.add_argument(
            "--redeals", choices=REDEALS_BY_NAME, default="unlimited", help="default: unlimited"
        )
        parser.add_argument("--after", default="", metavar="LOG", help="moves to play first")
        parser.add_argument("--json", action="store_true", help="print one JSON object a line")

    def handle(self, *args: Any, **options: Any) -> None:
        # Standard output holds nothing but JSON when that is asked for.
        show = partial((self.stderr if options["json"] else self.stdout).write, style_func=str)
        with until_reader_leaves():
            self.answer(_positions(options, show), options)

    def answer(self, positions: Iterator[Named], options: dict[str, Any]) -> None:
        raise NotImplementedError
