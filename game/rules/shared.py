"""Data that the page and the server both read. It is written once, under static/."""

import json
from pathlib import Path
from typing import Any

_ROOT = Path(__file__).resolve().parents[2]
_INSTALLED = _ROOT / "solitaire_site/static"
STATIC_FOLDER = _INSTALLED if _INSTALLED.is_dir() else _ROOT / "static"
"""A wheel carries it inside the site's package."""


def read_shared(name: str) -> dict[str, Any]:
    return dict(json.loads((STATIC_FOLDER / "rules" / name).read_bytes()))
