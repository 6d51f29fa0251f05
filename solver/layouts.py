"""Reading a layout from a file: 52 cards of text, or the JSON that Solvitaire reads."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise, takewhile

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
_CODE_FENCE = re.compile(r"^```\w*", re.MULTILINE)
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


def _from_text(text: str, settings: Settings) -> Position:
    rows: list[bytes] = []
    for number, line in enumerate(text.splitlines(), start=1):
        words = _WORD.findall(line.partition("#")[0])
        is_title = (
            not rows
            and re.search(r"[^\W\d]{3}", line)
            and not any(_as_card(word) is not None for word in words)
        )
        if words and not is_title:
            rows.append(_cards(words, f"line {number}"))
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


def _face_down_counts(piles: list[list[object]], is_opening: bool) -> list[int]:
    """Lower case is face down. An opening written all in one case is dealt as usual."""
    is_down = [[str(word).strip()[-1].islower() for word in pile] for pile in piles]
    if is_opening and len({down for pile in is_down for down in pile}) == 1:
        return list(range(COLUMN_COUNT))
    for number, pile in enumerate(is_down, start=1):
        if pile and (pile[-1] or pile != sorted(pile, reverse=True)):
            raise LayoutError(
                f"column {number}: its face-down (lower case) cards must lie under a face-up one"
            )
    return [len(list(takewhile(bool, pile))) for pile in is_down]


def _check_runs(columns: list[bytes], hidden: list[int]) -> None:
    for number, (column, face_down) in enumerate(zip(columns, hidden, strict=True), start=1):
        for below, card in pairwise(column[face_down:]):
            if not fits_column(card, bytes([below])):
                raise LayoutError(
                    f"column {number}: {format_card(card)} cannot lie on a face-up "
                    f"{format_card(below)}; write face-down cards in lower case"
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
    home, heights = _foundations(fields.get("foundations") or fields.get("foundation") or [])
    deck = b"".join([*columns, stock, waste, home])
    _check_deck(deck)
    if len(stock + waste) > STOCK_SIZE:
        raise LayoutError(f"the stock and waste hold {len(stock + waste)} cards, over {STOCK_SIZE}")
    hidden = _face_down_counts(piles, list(map(len, columns)) == _OPENING_SIZES)
    _check_runs(columns, hidden)
    # Solvitaire lists every pile from the bottom up, so the stock's next card is its last.
    return lay_out(deck, settings)._replace(
        columns=tuple(columns),
        hidden=tuple(hidden),
        stock=stock[::-1],
        waste=waste,
        foundations=heights,
        high_mark=len(home),
    )


def read_layout(text: str, settings: Settings) -> Position:
    """Raises LayoutError."""
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    text = _CODE_FENCE.sub("", text)
    is_json = text.lstrip().startswith("{") or '"tableau piles"' in text
    return (_from_json if is_json else _from_text)(text, settings)
