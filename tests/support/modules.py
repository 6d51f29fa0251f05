"""The page's import graph."""

import re
from pathlib import Path

STATIC = Path(__file__).parents[2] / "static"
_IMPORT = re.compile(r'^(?:import|export)\b[^;(]*?"(\.[^"]+)";', re.MULTILINE)


def eager_imports(module):
    """Every module that loads with this one, itself included, as paths under static/."""
    found, waiting = set(), [STATIC / module]
    while waiting:
        path = waiting.pop().resolve()
        if path not in found:
            found.add(path)
            waiting += [path.parent / name for name in _IMPORT.findall(path.read_text())]
    return {path.relative_to(STATIC).as_posix() for path in found}
