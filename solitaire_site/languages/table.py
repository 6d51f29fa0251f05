"""The site's languages. The page reads the same file, and the settings import this."""

import json
from typing import NamedTuple

from solitaire_site.source import SOURCE_DIR


class Language(NamedTuple):
    name: str
    """Its own name for itself."""
    offer: str
    """The line that offers it on a page in another language."""
    courts: str = ""
    """Its letters for the ace, jack, queen and king, where they are customary."""


LANGUAGES = {
    code: Language(**facts)
    for code, facts in json.loads((SOURCE_DIR / "static/text/languages.json").read_bytes()).items()
}
