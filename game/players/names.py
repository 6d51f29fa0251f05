"""The one rule for names that other players see. docs/names.md explains it."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from precis_i18n import get_profile

MAX_NAME_LENGTH = 40
MAX_TYPED_LENGTH = 150

_NICKNAME = get_profile("NicknameCasePreserved")
_ANY_CASE = get_profile("NicknameCaseMapped:CaseFold")
# No "@": a name may appear on the public board, where an email address must not.
_PUNCTUATION = " ._-'’‘,&+!()–"
# What joins the parts of a name in Japanese, Chinese, Hebrew, Arabic and Tibetan.
_PUNCTUATION += "・゠=·‧׳״־،་"
_JOINERS = "\u200c\u200d"
# Unicode counts these Egyptian and Khitan blanks as letters and marks.
_BLANKS = "\U00013441\U00013442\U00016fe4"
# Over the letters that `_kind` gives. UTS #39 allows four nonspacing marks in a row.
_SHAPE = re.compile(r"(?!p)(?!.*n{5})(?:L[nc]*|[p_])+")


class Skeletons(NamedTuple):
    """Two names look alike when they share either of these."""

    lower: str
    """Of the name in lower case: `ADMIN` meets `аdmin`, which has a Cyrillic а."""
    cased: str
    """Of the name as written: `paypaI` meets `PayPal`, and Cyrillic `ВОВ` meets `Bob`."""


def _is_invisible(char: str) -> bool:
    return char in _BLANKS or bool(_NICKNAME.base.ucd.default_ignorable(ord(char)))


def _kind(char: str) -> str:
    """L a letter or digit, n a nonspacing mark, c another mark or a joiner, p punctuation."""
    category = unicodedata.category(char)
    if char in _PUNCTUATION:
        return "_" if char == "_" else "p"
    if category == "Mc" or char in _JOINERS:
        return "c"
    if category == "Mn":
        return "n"
    return "L" if category[0] in "LN" else "?"


def _doubles_a_mark(name: str) -> bool:
    """The second is drawn on top of the first, and cannot be seen."""
    doubled = re.findall(r"(.)(?=\1)", unicodedata.normalize("NFD", name))
    return any(_kind(char) == "n" for char in doubled)


def _is_allowed(name: str) -> bool:
    try:
        # The profile allows some of that punctuation only beside certain letters.
        _NICKNAME.enforce("".join("." if char in _PUNCTUATION else char for char in name))
    except UnicodeEncodeError:
        return False
    return (
        len(name) <= MAX_NAME_LENGTH
        and bool(_SHAPE.fullmatch("".join(map(_kind, name))))
        and not any(char in _BLANKS for char in name)
        and not _doubles_a_mark(name)
    )


def normalise_name(typed: str) -> str:
    """PRECIS's mappings, without its refusals. RFC 8266 applies them more than once."""
    return str(_NICKNAME.apply_five_rules(_NICKNAME.apply_five_rules(typed)))


def clean_name(typed: str) -> str:
    """The name to store and show. Raises ValidationError, in the player's language."""
    if len(typed) <= MAX_TYPED_LENGTH and _is_allowed(name := normalise_name(typed)):
        return name
    rule = gettext(
        "A name has up to 40 letters, digits, spaces and . , & _ - ' and starts with a letter or "
        "digit. It cannot be an email address."
    )
    errors = [ValidationError(rule, code="invalid")]
    if any(map(_is_invisible, typed[:MAX_TYPED_LENGTH])):
        unseen = gettext("That name has an invisible character in it. Please type it again.")
        errors.insert(0, ValidationError(unseen, code="invisible"))
    raise ValidationError(errors)


def _visible(text: str) -> str:
    return "".join(char for char in text if not _is_invisible(char))


def fold_name(name: str) -> str:
    """Equal for all the ways of typing one name. Takes any text: old names may break the rule."""
    folded = _ANY_CASE.apply_five_rules(normalise_name(_visible(name)))
    # Phones turn a typed apostrophe into a curly one.
    return str(folded).replace("’", "'")


@cache
def _prototypes() -> dict[int, str]:
    """Unicode's confusables.txt: what each character may be mistaken for.

    The library lists each pair both ways, and wraps right-to-left text in direction marks.
    A prototype is known by having several partners or several characters. Of a lone pair,
    either will serve.
    """
    from confusable_homoglyphs.confusables import confusables_data  # 900 KB of JSON.

    table = {}
    for entry, partners in confusables_data.items():
        char, partner = entry.strip("\u200e"), partners[0]["c"].strip("\u200e")
        if len(char) == 1 and len(partners) == 1 and unicodedata.is_normalized("NFD", char):
            is_lone_pair = len(partner) == 1 and len(confusables_data[partners[0]["c"]]) == 1
            prototype = unicodedata.normalize("NFD", partner)
            if not (is_lone_pair and prototype == partner and char < partner):
                table[ord(char)] = prototype
    # A longer prototype may hold the half of a lone pair that was not chosen.
    return {char: prototype.translate(table) for char, prototype in table.items()}


def skeleton(text: str) -> str:
    """As in UTS #39, section 4: equal for two texts that may be mistaken for each other."""
    mapped = _visible(unicodedata.normalize("NFD", text)).translate(_prototypes())
    return unicodedata.normalize("NFD", mapped)


@lru_cache(maxsize=4096)
def skeletons(name: str) -> Skeletons:
    cased = skeleton(normalise_name(name))
    return Skeletons(lower=skeleton(fold_name(name)), cased=skeleton(cased.casefold()))


def look_alike(name: str, other: str) -> bool:
    return any(a == b for a, b in zip(skeletons(name), skeletons(other), strict=True))
