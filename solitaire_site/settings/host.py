"""Who runs the site. These are settings, so that error pages and offline copies have them too."""

import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from game.plain_text import plain_text
from solitaire_site.settings.environment import read

_LONGEST_NAME = 200
_MOST_DOCUMENT_BYTES = 50_000
_WEB_ADDRESS = re.compile(r"https?://[^\s/?#]+\S*")


class Link(NamedTuple):
    text: str
    href: str
    """Empty for a document that the site shows itself."""


class Host(NamedTuple):
    name: str = ""
    contact: Link | None = None
    imprint: Link | None = None
    terms: Link | None = None

    @property
    def is_given(self) -> bool:
        return any(self)


def _name(text: str) -> str:
    if len(text) > _LONGEST_NAME or "\n" in text:
        raise ValueError(f"use one line of at most {_LONGEST_NAME} characters")
    return text


def _contact(text: str) -> Link:
    if _WEB_ADDRESS.fullmatch(text):
        return Link(text.partition("//")[2].rstrip("/"), text)
    if re.fullmatch(r"[^@\s<>:,;]+@[^@\s<>:,;]+\.\w+", address := text.removeprefix("mailto:")):
        return Link(address, f"mailto:{quote(address, '@+')}")
    if re.fullmatch(r"\+[0-9][0-9 .-]{5,24}", text):
        return Link(text, "tel:" + re.sub(r"[ .-]", "", text))
    raise ValueError("use an email address, an https:// address or a telephone number with its +")


def _document(text: str) -> Link:
    if _WEB_ADDRESS.fullmatch(text):
        return _contact(text)
    if not Path(text).is_absolute():
        raise ValueError("use an https:// address, or the whole path of a text file")
    try:
        with Path(text).open("rb") as file:
            content = file.read(_MOST_DOCUMENT_BYTES + 1)
    except OSError as error:
        raise ValueError(f"its file cannot be read ({error.strerror})") from None
    if len(content) > _MOST_DOCUMENT_BYTES:
        raise ValueError(f"its file is over {_MOST_DOCUMENT_BYTES:,} bytes; link to it instead")
    words = plain_text(content)
    if words is None or words.startswith(("%PDF", "{\\rtf")):
        raise ValueError("its file is not plain text; save it as text in UTF-8")
    if not words.strip():
        raise ValueError("its file is empty")
    return Link("\n".join(words.strip().splitlines()), "")


def read_host() -> Host:
    return Host(
        read("SOLITAIRE_OPERATOR", _name, ""),
        read("SOLITAIRE_CONTACT", _contact, None),
        read("SOLITAIRE_IMPRINT", _document, None),
        read("SOLITAIRE_TERMS", _document, None),
    )
