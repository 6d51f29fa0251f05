"""Reading lists of deals: a pool export or bare numbers, as spreadsheets really save them."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.plain_text import plain_text
from pool.cells import (
    CellError,
    looks_like_number,
    parse_choice,
    parse_deal,
    parse_draw,
    parse_pool_redeals,
    tidy,
    unguard_text,
)
from pool.proofs import DIFFICULTIES

COLUMNS = ("deal", "draw", "line", "difficulty", "status", "note")
ALL_COLUMNS = (*COLUMNS, "redeals")
STATUSES = ("active", "retired")
MAX_NOTE_LENGTH = 200
MAX_SHEET_ROWS = 100_000

_DELIMITERS = ",;\t|"
_ROWS_ABOVE_HEADER = 30
_HEADINGS = {name: name for name in ALL_COLUMNS} | {
    **dict.fromkeys(("deals", "dealnumber", "dealnumbers", "dealno", "dealnr", "dealid"), "deal"),
    **dict.fromkeys(("turn", "draws"), "draw"),
    "winningline": "line",
    "notes": "note",
}
_LOST_VALUE = re.compile(r"-?(nan|inf(inity)?|null|none)", re.IGNORECASE)


class SpreadsheetError(ValueError):
    """The file as a whole cannot be read."""


class Row(NamedTuple):
    """What a row asks for. A blank cell asks for nothing."""

    number: int
    deal: int
    draw: int | None = None
    line: str = ""
    difficulty: str = ""
    status: str = ""
    note: str = ""
    typed: str = ""
    """The deal as it was typed in a box."""
    redeals: int | None = None


class BadRow(NamedTuple):
    number: int
    cause: str


class Sheet(NamedTuple):
    rows: list[Row | BadRow]
    titles: list[tuple[int, str]]
    """Rows above the data that were skipped, by number."""

    @property
    def size(self) -> int:
        return len(self.rows) + len(self.titles)


def decode(data: bytes) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise SpreadsheetError("this is a workbook, not text; save it as CSV and try again")
    if (text := plain_text(data)) is None:
        raise SpreadsheetError(
            "this is not a text file in UTF-8, UTF-16 or Windows-1252; save it as UTF-8"
        )
    return text


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that holds anything, numbered as a spreadsheet would, less its blank last cells."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    number = 0
    try:
        for number, record in enumerate(reader, start=1):
            if any("\n" in cell and _holds_later_rows(cell, delimiter) for cell in record):
                raise SpreadsheetError(f"row {number} opens a quotation mark and does not close it")
            cells = [tidy(cell) for cell in record]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield number, cells
    except csv.Error as error:
        raise SpreadsheetError(
            f"row {number + 1} cannot be read ({error}); look for an unclosed quotation mark"
        ) from error


def _holds_later_rows(cell: str, delimiter: str) -> bool:
    """A note may run over several lines, but they do not begin with deal numbers."""
    return any(looks_like_number(line.split(delimiter)[0]) for line in cell.splitlines()[1:])


def _heading(cell: str) -> str:
    return _HEADINGS.get(re.sub(r"[\W_]", "", cell.lower()), "")


def _find_header(text: str) -> tuple[str, int, list[str]] | None:
    """The delimiter, row number and columns of the row that names the most columns."""
    candidates = []
    for delimiter in _DELIMITERS:
        for number, cells in islice(_records(text, delimiter), _ROWS_ABOVE_HEADER):
            columns = [_heading(cell) for cell in cells]
            if "deal" in columns and not looks_like_number(cells[0]):
                candidates.append((delimiter, number, columns))
    return max(
        candidates,
        key=lambda header: (sum(map(bool, header[2])), len(header[2]), -header[1]),
        default=None,
    )


def _is_title(cells: list[str]) -> bool:
    """Words, with no number longer than a year. One word with a digit is a mistyped deal."""
    text = " ".join(cells)
    has_deal = looks_like_number(cells[0]) or re.search(r"[0-9]{5}|^\S*[0-9]\S*$", text)
    has_words = re.search(r"[^\W\d]{3}", text)
    return bool(has_words) and not has_deal and not _LOST_VALUE.fullmatch(cells[0])


def _parse_row(number: int, columns: list[str], cells: list[str]) -> Row:
    named = dict(zip(columns, cells, strict=False))
    deal = parse_deal(named.get("deal", ""))
    if len(cells) > len(columns):
        raise CellError(
            f"it has {len(cells)} cells where {len(columns)} were expected; "
            "put quotation marks round a value that holds a comma"
        )
    draw, line, difficulty, status, note = (named.get(name, "") for name in COLUMNS[1:])
    note = unguard_text(note)
    if len(note) > MAX_NOTE_LENGTH:
        raise CellError(f"the note is longer than {MAX_NOTE_LENGTH} characters")
    return Row(
        number,
        deal,
        parse_draw(draw) if draw else None,
        line.upper(),
        difficulty and parse_choice("difficulty", difficulty, DIFFICULTIES),
        status and parse_choice("status", status, STATUSES),
        note,
        redeals=parse_pool_redeals(named["redeals"]) if named.get("redeals") else None,
    )


def _check_size(rows: int) -> None:
    if rows > MAX_SHEET_ROWS:
        raise SpreadsheetError(f"it has over {MAX_SHEET_ROWS:,} rows; split it")


def read_sheet(text: str) -> Sheet:
    """Without a header row, the columns are in the export's order. Raises SpreadsheetError."""
    if header := _find_header(text):
        delimiter, header_row, columns = header
        if twice := [name for name in ALL_COLUMNS if columns.count(name) > 1]:
            raise SpreadsheetError(f"row {header_row} has two columns named {twice[0]}")
    else:
        header_row, columns = 0, list(ALL_COLUMNS)
    if not header or len(columns) == 1:
        # Commas may only be thousands separators, so any other delimiter is the likelier.
        sample = "\n".join(text.splitlines()[header_row:])
        delimiter = next((mark for mark in ";\t|" if mark in sample), ",")

    sheet = Sheet([], [])
    for number, cells in _records(text, delimiter):
        if header and [_heading(cell) for cell in cells] == columns:
            continue
        _check_size(sheet.size + 1)
        if number < header_row or (not header and not sheet.rows and _is_title(cells)):
            sheet.titles.append((number, " ".join(cells).strip()))
            continue
        is_one_column = not header or len(columns) == 1
        if is_one_column and delimiter == "," and looks_like_number(",".join(cells)):
            cells = [",".join(cells)]
        try:
            sheet.rows.append(_parse_row(number, columns, cells))
        except CellError as error:
            sheet.rows.append(BadRow(number, str(error)))
    if not sheet.rows:
        raise SpreadsheetError("there is no deal in it; give one a row, or a column headed deal")
    return sheet


def read_typed(typed: str) -> Sheet:
    """Deal numbers typed in a box, several to a line if need be. Raises SpreadsheetError."""
    entries = []
    for part in map(tidy, re.split(r"[;\t\r\n]|,\s", typed)):
        for word in [part] if looks_like_number(part) else part.split():
            entries += [word] if looks_like_number(word) else word.split(",")
            _check_size(len(entries))
    rows: list[Row | BadRow] = []
    for number, entry in enumerate(filter(None, entries), start=1):
        try:
            rows.append(Row(number, parse_deal(entry), typed=entry))
        except CellError as error:
            rows.append(BadRow(number, str(error)))
    if not rows:
        raise SpreadsheetError("there is no deal in it")
    return Sheet(rows, [])
