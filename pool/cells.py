"""Single values, as spreadsheets and people write them."""

import re
import unicodedata
from contextlib import suppress
from datetime import date

from game.daily import daily_deal
from game.rules.deals import MAX_DEAL
from game.rules.errors import quoted
from game.rules.variants import REDEALS_BY_NAME, VARIANTS, format_choices
from pool.proofs import REDEALS

_SCIENTIFIC = re.compile(r"([0-9]+)(?:[.,]([0-9]+))? ?E([+-]?[0-9]{1,3})", re.IGNORECASE)
# Plain digits, or groups of three (two in India) with one kind of separator; then perhaps ".00".
_WHOLE_NUMBER = re.compile(
    r"""
    (?P<digits>
        [1-9][0-9]{0,2} (?P<separator>[,.'’_\ ]) (?:[0-9]{2,3}(?P=separator))* [0-9]{3}
        | [0-9]+
    )
    (?: (?!(?P=separator)) [.,]0* )?
    """,
    re.VERBOSE,
)
_INVISIBLE = re.compile(
    r"[\0-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
_DRAW = re.compile(r"(?:turn|draw)?[ -]?0?([0-9])(?:[.,]0+)?", re.IGNORECASE)

# A spreadsheet set to semicolons starts a new cell at one, whatever the quoting.
_CELL_START = r"(^|[;\t\r\n])"
_FORMULA = r"(?=['\"\s]*[=+\-@＝＋－＠])"


class CellError(ValueError):
    """Says what is wrong with a value, and how to mend it."""


def tidy(cell: str) -> str:
    """Without the invisible marks and odd spaces that copying and pasting leave."""
    return " ".join(_INVISIBLE.sub("", cell).split())


def _number_text(cell: str) -> str:
    """Without the ways of keeping a number as text: `'123`, `="123"`, `#123` and `Deal 123`."""
    text = unicodedata.normalize("NFKC", cell)
    if text.startswith('="') and text.endswith('"'):
        text = text[2:-1]
    return re.sub(r"(?i)^deal ", "", text).lstrip("'#+ ")


def looks_like_number(cell: str) -> bool:
    return any(pattern.fullmatch(_number_text(cell)) for pattern in (_WHOLE_NUMBER, _SCIENTIFIC))


def _linked_deal(cell: str) -> str | None:
    """The number in a link to a deal, a position, a collection's deal or a date's daily."""
    if link := re.search(r"[?&](?:deal=|collection=[\w-]+-)([0-9]+)\b", cell):
        return link[1]
    if link := re.search(r"/daily/\?(?:\S*&)?date=([0-9-]{10})\b", cell):
        with suppress(ValueError):
            return str(daily_deal(date.fromisoformat(link[1])))
    if "://" in cell:
        raise CellError("this link names no deal; use “Copy link to deal”, under New deal")
    return None


def parse_deal(cell: str) -> int:
    text = _linked_deal(cell) or _number_text(cell)
    if not cell:
        raise CellError("the deal number is missing")
    if scientific := _SCIENTIFIC.fullmatch(text):
        units, decimals, exponent = scientific.groups("")
        if len(decimals) != int(exponent):
            raise CellError(
                f"a spreadsheet rounded this deal number to {text[:24]}, so its last digits are "
                "lost; format the column as text and enter it again"
            )
        text = units + decimals
    if not (number := _WHOLE_NUMBER.fullmatch(text)):
        raise CellError(f"{quoted(cell)} is not a deal number")
    digits = re.sub(r"\D", "", number["digits"]).lstrip("0")
    if not 0 < len(digits) <= len(str(MAX_DEAL)):
        raise CellError(f"a deal is a number from 1 to {MAX_DEAL:,}, not {quoted(cell)}")
    return int(digits)


def parse_draw(cell: str) -> int:
    if not (draw := _DRAW.fullmatch(_number_text(cell))) or int(draw[1]) not in VARIANTS.draw:
        raise CellError(f"draw is {format_choices(VARIANTS.draw)}, not {quoted(cell)}")
    return int(draw[1])


def parse_pool_redeals(cell: str) -> int:
    """The pool that serves this limit: a line within one redeal also wins with more."""
    number = _WHOLE_NUMBER.fullmatch(_number_text(cell))
    name = parse_choice("redeals", number["digits"] if number else cell, tuple(REDEALS_BY_NAME))
    return 0 if name == "0" else REDEALS


def parse_choice(name: str, cell: str, choices: tuple[str, ...]) -> str:
    choice = unicodedata.normalize("NFKC", cell).lower().removesuffix(".")
    if choice not in choices:
        raise CellError(f"{name} is {format_choices(choices)}, not {quoted(cell)}")
    return choice


def guard_text(text: str) -> str:
    """Text that no spreadsheet will run as a formula."""
    return re.sub(_CELL_START + _FORMULA, r"\1'", text)


def unguard_text(cell: str) -> str:
    return re.sub(_CELL_START + "'" + _FORMULA, r"\1", cell)
