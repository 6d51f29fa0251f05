"""Whether this machine's upkeep is being done, and has room to go on."""

import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.template.defaultfilters import filesizeformat
from django.utils.timesince import timesince

from game.players.pruning import prune_stamp
from solitaire_site.database.upkeep import room_for_a_backup, upkeep_stamp

OVERDUE_SECONDS = 26 * 3600
"""A day, and time for one failure to be tried again."""
LEAST_FREE_BYTES = 2**30
_READ_THE_LOG = "The daily upkeep is failing or was stopped: the server’s log says why."


class Vital(NamedTuple):
    name: str
    """In the metrics."""
    label: str
    value: float
    text: str
    warning: str


def _age(paths: Iterable[Path]) -> float:
    """Of the newest, in seconds. Infinite if there is none."""
    ages = [float("inf")]
    with suppress(OSError):
        for path in paths:
            # The upkeep may be deleting an old one just now.
            with suppress(OSError):
                ages.append(abs(time.time() - path.stat().st_mtime))
    return min(ages)


def _in_words(age: float) -> str:
    if age == float("inf"):
        return "None yet"
    return f"{timesince(datetime.fromtimestamp(time.time() - age, UTC))} ago"


def _backup() -> Vital:
    age = _age(settings.BACKUP_DIR.glob("*.sqlite3"))
    warning = "" if age <= OVERDUE_SECONDS else f"The last backup is overdue. {_READ_THE_LOG}"
    if age == float("inf"):
        warning = (
            f"There is no backup in {settings.BACKUP_DIR}. A new site makes its first after a "
            "day, and the command “backup” makes one now."
        )
    return Vital("backup_age_seconds", "Last backup", age, _in_words(age), warning)


def _prune() -> Vital:
    age = _age([prune_stamp()])
    # A new site's first is not due until a day after it started.
    is_overdue = min(age, _age([upkeep_stamp()])) > OVERDUE_SECONDS
    warning = f"Idle guests and challenges are overdue for removal. {_READ_THE_LOG}" * is_overdue
    return Vital("prune_age_seconds", "Last prune", age, _in_words(age), warning)


def _disk(name: str, folder: Path, needed: int) -> Vital:
    # The backups' folder is made with the first of them.
    place = next(each for each in (folder, *folder.parents) if each.exists())
    free = shutil.disk_usage(place).free
    warning = f"Free some space: {folder} needs {filesizeformat(needed)}." * (free < needed)
    label = f"Free disk space for {name}"
    return Vital(f"{name}_free_bytes", label, free, filesizeformat(free), warning)


def vitals() -> list[Vital]:
    # Twice what the upkeep asks for, so that the warning comes before a backup is missed.
    for_backups = max(LEAST_FREE_BYTES, 2 * room_for_a_backup())
    return [
        _backup(),
        _prune(),
        _disk("data", settings.DATA_DIR, LEAST_FREE_BYTES),
        _disk("backups", settings.BACKUP_DIR, for_backups),
    ]
