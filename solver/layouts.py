"""Reading a layout from a file: 52 cards, Klondike-Solver's digits, PySol's text or
Solvitaire's JSON."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import chain, dropwhile, pairwise, takewhile
from typing import NamedTuple

from game.rules.cards import DECK_SIZE, RANKS, SUITS, Card, format_card, make_card, suit_of
from game.rules.errors import quoted
from game.rules.moves import fits_column
from game.rules.notation import COLUMN_COUNT
from game.rules.position import Position, lay_out
from game.rules.settings import Settings

STOCK_SIZE = 24

_RANKS = {name: rank for rank, letter in enumerate(RANKS, 1) for name in (letter, str(rank))}
_SUITS = {name: suit for names in (SUITS, "♠♥♦♣", "♤♡♢♧") for suit, name in enumerate(names)}
_WORD = re.compile(r"""[^\s,;|\[\]"'‘’“”]+""")
_INVISIBLE = re.compile("[\0\x1a\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_TALON = re.compile(r"\btalon *:", re.IGNORECASE)
_DIGITS = re.compile(r"[0-9]+")
_LONG_NUMBER = re.compile(r"[0-9]{30}")
_DIGITS_A_CARD = 3
_DIGIT_SUITS = dict(zip("1234", "CDHS", strict=True))
_OPENING_SIZES = list(range(1, COLUMN_COUNT + 1))


class LayoutError(ValueError):
    """Says what is wrong with the layout."""


def _as_card(word: object) -> Card | None:
    name = word.strip().upper() if isinstance(word, str) else ""
    if name[:-1] in _RANKS and name[-1] in _SUITS:
        return make_card(_RANKS[name[:-1]], _SUITS[name[-1]])
    return None


def _cards(words: Iterable[object], where: str) -> bytes:
    cards = bytearray()
    for word in words:
        if (card := _as_card(word)) is None:
            raise LayoutError(
                f"{where}: {quoted(word)} is not a card; write a rank then a suit, as in 7H or 10S"
            )
        cards.append(card)
    return bytes(cards)


def _check_deck(cards: bytes) -> None:
    counts = Counter(cards)
    faults = [] if len(cards) == DECK_SIZE else [f"there are {len(cards)} cards, not {DECK_SIZE}"]
    if repeated := [format_card(card) for card, times in counts.items() if times > 1]:
        faults.append(f"repeated: {' '.join(repeated)}")
    if cards and (missing := [format_card(c) for c in range(DECK_SIZE) if c not in counts]):
        faults.append(f"missing: {' '.join(missing)}")
    if faults:
        raise LayoutError("; ".join(faults))


def _is_title(words: list[str]) -> bool:
    text = " ".join(words)
    has_cards = _LONG_NUMBER.search(text) or any(_as_card(word) is not None for word in words)
    return not has_cards and bool(re.search(r"[^\W\d]{3}", text))


def _lines(text: str) -> list[tuple[int, list[str]]]:
    """The number and words of each line that has any, less the titles above."""
    words = (_WORD.findall(line) for line in text.splitlines())
    lines = (line for line in enumerate(words, start=1) if line[1])
    return list(dropwhile(lambda line: _is_title(line[1]), lines))


def _from_digits(digits: str, settings: Settings) -> Position:
    """Klondike-Solver's deck: two digits of rank and one of suit, dealt across the columns."""
    size = DECK_SIZE * _DIGITS_A_CARD
    if len(digits) > size and not len(digits) % size:
        raise LayoutError(f"it holds {len(digits) // size} deals; give one at a time")
    if len(digits) != size:
        hint = "; was a leading 0 lost?" if len(digits) == size - 1 else ""
        raise LayoutError(f"a Klondike-Solver deck has {size} digits, not {len(digits)}{hint}")
    cards = []
    for number, (rank, suit) in enumerate(re.findall("(..)(.)", digits), start=1):
        if (card := _as_card(f"{int(rank)}{_DIGIT_SUITS.get(suit, '?')}")) is None:
            raise LayoutError(
                f"card {number}: {rank}{suit} is not a rank from 01 to 13, then a suit from 1 to 4"
            )
        cards.append(card)
    _check_deck(bytes(cards))
    dealt = iter(cards)
    columns: list[list[Card]] = [[] for _ in range(COLUMN_COUNT)]
    for row in range(COLUMN_COUNT):
        for column in columns[row:]:
            column.append(next(dealt))
    return lay_out(bytes(chain(*columns, dealt)), settings)


def _from_text(text: str, settings: Settings) -> Position:
    lines = _lines(text)
    words = [word for _, line in lines for word in line]
    if words and _DIGITS.fullmatch(digits := "".join(words)):
        return _from_digits(digits, settings)
    if any(map(_LONG_NUMBER.search, words)):
        stray = re.findall(r"[^0-9]+", "".join(words))[0]
        raise LayoutError(f"a Klondike-Solver deck is digits alone, and this has {quoted(stray)}")
    rows = [_cards(line, f"line {number}") for number, line in lines]
    deck = b"".join(rows)
    _check_deck(deck)
    sizes = [len(row) for row in rows]
    if sizes[:COLUMN_COUNT] == _OPENING_SIZES[::-1]:
        raise LayoutError("the cards seem to be listed row by row; list them column by column")
    if sizes == [STOCK_SIZE, *_OPENING_SIZES]:
        raise LayoutError("the stock seems to come first; list it after the columns")
    return lay_out(deck, settings)


def _list(value: object, where: str) -> list[object]:
    if not isinstance(value, list):
        raise LayoutError(f"{where} should be a list, not {quoted(value)}")
    return value


def _face_down_counts(is_down: list[list[bool]], marked: str) -> list[int]:
    """An opening whose cards are all marked alike is dealt as usual."""
    is_opening = list(map(len, is_down)) == _OPENING_SIZES
    if is_opening and len(set(chain(*is_down))) == 1:
        return list(range(COLUMN_COUNT))
    for number, pile in enumerate(is_down, start=1):
        if pile and (pile[-1] or pile != sorted(pile, reverse=True)):
            raise LayoutError(
                f"column {number}: its face-down ({marked}) cards must lie under a face-up one"
            )
    return [len(list(takewhile(bool, pile))) for pile in is_down]


def _check_runs(columns: list[bytes], hidden: list[int], marked: str) -> None:
    for number, (column, face_down) in enumerate(zip(columns, hidden, strict=True), start=1):
        for below, card in pairwise(column[face_down:]):
            if not fits_column(card, bytes([below])):
                raise LayoutError(
                    f"column {number}: {format_card(card)} cannot lie on a face-up "
                    f"{format_card(below)}; write face-down cards {marked}"
                )


def _foundations(value: object) -> tuple[bytes, tuple[int, ...]]:
    """The cards that are home, listed together or by suit, and the four heights."""
    entries = _list(value, "the foundations")
    words = [word for entry in entries for word in (entry if isinstance(entry, list) else [entry])]
    home = _cards(words, "the foundations")
    heights = tuple(len({c for c in home if suit_of(c) == suit}) for suit in range(len(SUITS)))
    for card in home:
        if card > make_card(heights[suit_of(card)], suit_of(card)):
            raise LayoutError(f"the foundations hold {format_card(card)} but not all below it")
    return home, heights


class _Piles(NamedTuple):
    columns: list[bytes]
    is_down: list[list[bool]]
    stock: bytes
    """The next card to turn is first."""
    waste: bytes
    home: object


def _position(piles: _Piles, marked: str, settings: Settings) -> Position:
    """`marked` says how the format shows a face-down card, for the errors."""
    columns, is_down, stock, waste, _ = piles
    home, heights = _foundations(piles.home)
    deck = b"".join([*columns, stock, waste, home])
    _check_deck(deck)
    if len(stock + waste) > STOCK_SIZE:
        raise LayoutError(f"the stock and waste hold {len(stock + waste)} cards, over {STOCK_SIZE}")
    hidden = _face_down_counts(is_down, marked)
    _check_runs(columns, hidden, marked)
    return lay_out(deck, settings)._replace(
        columns=tuple(columns),
        hidden=tuple(hidden),
        stock=stock,
        waste=waste,
        foundations=heights,
        high_mark=len(home),
    )


def _unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise LayoutError(f"{quoted(key)} is given twice")
        fields[key] = value
    return fields


def _json_fields(text: str) -> dict[str, object]:
    try:
        fields = json.loads(text, object_pairs_hook=_unique_keys, parse_int=float)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise LayoutError(f"it is not valid JSON at {where}: {error.msg}") from error
    except RecursionError as error:
        raise LayoutError("its JSON is nested too deeply") from error
    if not isinstance(fields, dict) or "tableau piles" not in fields:
        raise LayoutError('it has no "tableau piles" at its top level')
    return fields


def _from_json(text: str, settings: Settings) -> Position:
    fields = _json_fields(text)
    entries = _list(fields["tableau piles"], '"tableau piles"')
    if len(entries) != COLUMN_COUNT:
        raise LayoutError(f'"tableau piles" has {len(entries)} columns, not {COLUMN_COUNT}')
    piles = [_list(entry, f"column {number}") for number, entry in enumerate(entries, start=1)]
    columns = [_cards(pile, f"column {number}") for number, pile in enumerate(piles, start=1)]
    stock, waste = (
        _cards(_list(fields.get(key) or [], f"the {key}"), f"the {key}")
        for key in ("stock", "waste")
    )
    home = fields.get("foundations") or fields.get("foundation") or []
    is_down = [[str(word).strip()[-1].islower() for word in pile] for pile in piles]
    # Solvitaire lists every pile from the bottom up, so the stock's next card is its last.
    return _position(_Piles(columns, is_down, stock[::-1], waste, home), "in lower case", settings)


def _pysol_home(words: list[str], where: str) -> list[str]:
    """`H-3` stands for the hearts up to the three, and `H-0` for none."""
    cards = []
    for word in words:
        suit, _, rank = word.upper().partition("-")
        if suit not in _SUITS or not (rank == "0" or rank in _RANKS):
            raise LayoutError(f"{where}: {quoted(word)} is not a foundation, such as H-3")
        cards += [lower + suit for lower in RANKS[: _RANKS.get(rank, 0)]]
    return cards


def _pysol_talon(words: list[str], where: str) -> tuple[bytes, bytes]:
    """The stock and waste. Klondike-Solver prints `waste ==> stock <==`, each top card first."""
    waste, _, stock = " ".join(words).removesuffix("<==").rpartition("==>")
    return _pysol_cards(stock.split(), where), _pysol_cards(waste.split(), where)[::-1]


def _pysol_cards(words: list[str], where: str) -> bytes:
    return _cards((word.strip("<>") for word in words), where)


def _from_pysol(text: str, settings: Settings) -> Position:
    """The talon, next card first, then a line for each column from the bottom up."""
    if (count := len(_TALON.findall(text))) > 1:
        raise LayoutError(f"it holds {count} deals; give one at a time")
    stock = waste = b""
    home, columns, is_down = [], [], []
    # Labels are cut to one letter, or one with no cards after it would be taken for a title.
    text = re.sub(r"(?i)(talon|foundations) *:", lambda label: f"{label[1][0]}: ", text)
    for number, words in _lines(text.replace(">", "> ")):
        label, where = words[0].upper(), f"line {number}"
        if label == "F:":
            home = _pysol_home(words[1:], where)
        elif label == "T:":
            stock, waste = _pysol_talon(words[1:], where)
        else:
            cards = words[1:] if label == ":" else words
            columns.append(_pysol_cards(cards, where))
            is_down.append([card.startswith("<") for card in cards])
    if len(columns) != COLUMN_COUNT:
        raise LayoutError(
            f"it has {len(columns)} columns, not {COLUMN_COUNT}; "
            "give the talon and each column one line, with a colon for an empty column"
        )
    return _position(_Piles(columns, is_down, stock, waste, home), "in <brackets>", settings)


def read_layout(text: str, settings: Settings) -> Position:
    """Raises LayoutError."""
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    if text.lstrip().startswith("{") or '"tableau piles"' in text:
        return _from_json(text, settings)
    text = "\n".join(line.partition("#")[0] for line in text.splitlines())
    return (_from_pysol if _TALON.search(text) else _from_text)(text, settings)


def format_layout(position: Position) -> str:
    """The table in words, for checking against the file that it came from."""
    piles = {
        f"Column {number}": [
            f"<{format_card(card)}>" if depth < hidden else format_card(card)
            for depth, card in enumerate(column)
        ]
        for number, (column, hidden) in enumerate(
            zip(position.columns, position.hidden, strict=True), start=1
        )
    }
    tops = [make_card(height, suit) for suit, height in enumerate(position.foundations) if height]
    piles["Stock, next card first"] = list(map(format_card, position.stock))
    if position.waste:
        piles["Waste, top card last"] = list(map(format_card, position.waste))
    if tops:
        piles["Foundations, up to"] = list(map(format_card, tops))
    return "\n".join(f"{name}: {' '.join(cards) or 'empty'}" for name, cards in piles.items())
