"""Reaching into a test site's database, of either kind, to make it fail."""

import sqlite3
from contextlib import closing, contextmanager

import psutil
import psycopg


def is_postgresql(site):
    return bool(site.env.get("DATABASE_URL"))


def connect(site):
    if is_postgresql(site):
        return closing(psycopg.connect(site.env["DATABASE_URL"], autocommit=True))
    return closing(sqlite3.connect(site.database, timeout=60, isolation_level=None))


def run_sql(site, statement):
    with connect(site) as database:
        cursor = database.execute(statement)
        return cursor.fetchall() if cursor.description else None


@contextmanager
def locked(site):
    """It can still be read."""
    with connect(site) as database:
        if is_postgresql(site):
            database.execute("BEGIN; LOCK game_player IN EXCLUSIVE MODE")
        else:
            database.execute("BEGIN IMMEDIATE")
        yield


def _raising(code):
    return (
        f"CREATE OR REPLACE FUNCTION {code}() RETURNS trigger LANGUAGE plpgsql"
        f" AS 'BEGIN RAISE {code}; END';"
    )


@contextmanager
def disk_full(site):
    """SQLite's writes fail in the kernel. PostgreSQL gives its disk-full error at each commit."""
    if is_postgresql(site):
        run_sql(
            site,
            _raising("disk_full")
            + "CREATE CONSTRAINT TRIGGER full_disk AFTER UPDATE ON game_player"
            " INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION disk_full()",
        )
        yield
        run_sql(site, "DROP TRIGGER full_disk ON game_player")
    else:
        server = psutil.Process(site.process.pid)
        usual = server.rlimit(psutil.RLIMIT_FSIZE)
        server.rlimit(psutil.RLIMIT_FSIZE, (1, usual[1]))
        yield
        server.rlimit(psutil.RLIMIT_FSIZE, usual)


def poison(site, deal):
    """The database rejects any change to a game of this deal."""
    trigger = (
        f"CREATE TRIGGER poison BEFORE UPDATE ON game_game FOR EACH ROW WHEN (new.deal = {deal})"
    )
    if is_postgresql(site):
        run_sql(site, f"{_raising('check_violation')}{trigger} EXECUTE FUNCTION check_violation()")
    else:
        run_sql(site, f"{trigger} BEGIN SELECT RAISE(ABORT, 'poison'); END")


def damage_the_games(site):
    ((page,),) = run_sql(site, "SELECT rootpage FROM sqlite_master WHERE name = 'game_game'")
    run_sql(site, "PRAGMA wal_checkpoint(TRUNCATE)")
    with site.database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
