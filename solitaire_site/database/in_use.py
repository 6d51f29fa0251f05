"""Keeping a running site apart from a restore, and from a second process that it cannot hear."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

_held: list[sqlite3.Connection] = []


def take_lock(beside: object, statements: str, refusal: str) -> sqlite3.Connection:
    """An empty database beside a file lends its locks, which end with their process."""
    lock = sqlite3.connect(f"{beside}.lock", timeout=0)
    try:
        lock.executescript(statements)
    except sqlite3.OperationalError as error:
        lock.close()
        is_taken = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
        raise CommandError(refusal if is_taken else f"cannot lock the database: {error}") from None
    return lock


def mark_in_use() -> None:
    """For as long as this process lives. PostgreSQL needs no mark: it lists its connections."""
    if connection.vendor != "sqlite":
        return
    refusal = (
        f"another `serve`, or a restore, is using {connection.settings_dict['NAME']}. "
        "Stop it, or give this site its own SOLITAIRE_DATA_DIR. "
        "Several processes for one site need PostgreSQL and Redis."
    )
    shared = "BEGIN; SELECT * FROM sqlite_master"
    statements = shared if settings.REDIS_URL else "BEGIN EXCLUSIVE"
    _held.append(take_lock(connection.settings_dict["NAME"], statements, refusal))


@contextmanager
def sole_use() -> Iterator[None]:
    refusal = "the site is running on this database: stop all its processes first"
    if connection.vendor == "sqlite":
        with closing(take_lock(connection.settings_dict["NAME"], "BEGIN EXCLUSIVE", refusal)):
            yield
        return
    # Without a pool of its own, this process has exactly one connection.
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]
    connection.settings_dict["OPTIONS"].pop("pool", None)
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
            " AND usename = session_user AND pid != pg_backend_pid()"
        )
        if others := cursor.fetchone()[0]:
            raise CommandError(f"{refusal} (other connections: {others})")
    yield
