"""Whether the database can still be trusted with a move.

SQLite goes on writing to a file that has been deleted, and makes a new one for the next connection.
"""

import os
import sqlite3
import threading
from pathlib import Path
from typing import Any

from django.db import DatabaseError, InterfaceError, OperationalError, connection, transaction

from game.models import Epoch, Game, Player
from game.store.write import lock_players

_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
RESTORE_ADVICE = "Stop the site, and put a backup in its place with the command `restore FILE`."

_watched: tuple[Path, os.stat_result] | None = None
_damage: str | None = None
"""Kept until the process ends, since a damaged file can take a write and then lose it."""
_checking = threading.Lock()
_was_healthy = True


def is_damage(error: BaseException) -> bool:
    return getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF in _DAMAGE_CODES


def note_if_outage(error: BaseException) -> bool:
    """Whether the fault is the database's, and not one request's. Damage stops all later writes."""
    global _damage
    if _watched and is_damage(error):
        _damage = f"{_watched[0]} is damaged ({error})"
    return is_damage(error) or isinstance(error, OperationalError | InterfaceError)


def _fault_in_file() -> str | None:
    global _damage
    if _damage or _watched is None:
        return _damage
    path, at_start = _watched
    try:
        now = path.stat()
    except OSError as error:
        return f"{path} cannot be reached ({error.strerror})"
    if not os.path.samestat(now, at_start):
        return f"{path} has been replaced by another file"
    if not now.st_size:
        _damage = f"{path} has been emptied"
    return _damage


def check_file(error_type: type[Exception] = OperationalError) -> None:
    if fault := _fault_in_file():
        raise error_type(f"{fault}. {RESTORE_ADVICE}")


def close_if_file_is_lost() -> None:
    """For a thread that keeps its connection. The next one is then refused."""
    if _fault_in_file():
        connection.close()


class _CheckedConnection(sqlite3.Connection):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        check_file(sqlite3.OperationalError)
        super().__init__(*args, **kwargs)


def watch_file() -> None:
    """From here on, this process uses the SQLite file that is there now, or none."""
    global _watched
    if connection.vendor == "sqlite":
        path = Path(connection.settings_dict["NAME"])
        _watched = path, path.stat()
        connection.settings_dict["OPTIONS"]["factory"] = _CheckedConnection


@transaction.atomic
def _read_and_write() -> None:
    """Reads the ends of the main tables, then locks and commits as a move does."""
    Epoch.current()
    for rows in (Game.objects.all(), Player.objects.all()):
        rows.first()
        rows.last()
    lock_players(["health-check"], create=["health-check"])
    Player.objects.filter(id="health-check").delete()


def is_healthy() -> bool:
    """One check at a time, so that a locked database holds up one request, not all that ask."""
    global _was_healthy
    if _checking.acquire(blocking=False):
        try:
            if _watched:
                # What a kept connection remembers of the file could hide damage to it.
                connection.close()
            _read_and_write()
            _was_healthy = True
        except (DatabaseError, InterfaceError) as error:
            note_if_outage(error)
            _was_healthy = False
        finally:
            _checking.release()
    return _was_healthy
