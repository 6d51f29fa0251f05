"""Reading the file that a command is given."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from django.core.management.base import CommandError

from pool.spreadsheet import SpreadsheetError, decode
from solver.layouts import LayoutError

T = TypeVar("T")


def read_file(name: str, most_bytes: int, parse: Callable[[str], T]) -> T:
    """`-` is standard input. No more than the limit is ever read."""
    source = "standard input" if name == "-" else name
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(most_bytes + 1)
        if len(data) > most_bytes:
            raise CommandError(f"Cannot read {source}: it is over {most_bytes:,} bytes long.")
        return parse(decode(data))
    except OSError as error:
        raise CommandError(f"Cannot read {source}: {error.strerror}.") from error
    except (LayoutError, SpreadsheetError) as error:
        raise CommandError(f"Cannot read {source}: {error}.") from error
