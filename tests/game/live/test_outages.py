"""The writer under a database that fails. These reach into SQLite's file, so they always use it."""

import sqlite3
import sys
from contextlib import closing

import psutil
import pytest

from tests.support.server import QUICK, Site
from tests.support.sockets import Client, idle_log, new_id


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Each test mends what it broke."""
    with Site(tmp_path_factory.mktemp("site"), QUICK | {"DATABASE_URL": ""}) as running:
        yield running


@pytest.fixture
def database(site):
    with closing(sqlite3.connect(site.database, isolation_level=None)) as connection:
        yield connection


def test_a_locked_database_is_a_wait_and_loses_nothing(guest, socket, database, game):
    socket.open(game, "D")
    database.execute("BEGIN IMMEDIATE")
    socket.send(socket.append_message(game, 1, "D"))
    socket.send(socket.append_message(game, 2, "D"))

    first, second = socket.answer(), socket.answer()

    assert (first["code"], first["retry_after"], second["code"]) == ("unavailable", 2, "gap")
    assert guest.stored(game)["log"] == "D"
    database.execute("ROLLBACK")
    assert socket.open(game, "D D D")["type"] == "saved"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
def test_a_full_disk_is_a_wait_and_loses_nothing(site, guest, socket, game):
    socket.open(game, "D")
    server = psutil.Process(site.process.pid)
    unlimited = server.rlimit(psutil.RLIMIT_FSIZE)
    server.rlimit(psutil.RLIMIT_FSIZE, (1, unlimited[1]))

    assert socket.open(game, idle_log(5000))["code"] == "unavailable"

    server.rlimit(psutil.RLIMIT_FSIZE, unlimited)
    assert guest.stored(game)["log"] == "D"
    assert socket.open(game, idle_log(5000))["type"] == "saved"


def test_one_bad_message_does_not_fail_the_others_in_its_commit(guest, socket, database):
    games = [new_id() for _ in range(9)]
    for deal, game in enumerate(games, start=1):
        socket.open(game, "D", deal=deal)
    database.execute("BEGIN IMMEDIATE")
    database.execute(
        "CREATE TRIGGER poison BEFORE UPDATE ON game_game WHEN new.deal = 6"
        " BEGIN SELECT RAISE(ABORT, 'poison'); END"
    )
    # They pile up behind the lock, and so share a commit.
    for game in games:
        socket.send(socket.append_message(game, 1, "D"))
    with guest.socket() as witness:
        witness.ask({"type": "ping"})
    database.execute("COMMIT")

    outcomes = [socket.answer().get("code", "saved") for _ in games]

    database.execute("DROP TRIGGER poison")
    assert outcomes == ["saved"] * 5 + ["unavailable"] + ["saved"] * 3
    assert [guest.stored(game)["log"] for game in games] == ["D D"] * 5 + ["D"] + ["D D"] * 3


def test_a_confirmed_move_outlives_a_killed_server(site, guest, socket, game):
    socket.open(game, "D")
    socket.append(game, 1, "AS-F")

    site.kill()
    site.start()

    assert guest.stored(game)["log"] == "D AS-F"


def test_health_and_the_api_say_when_the_database_fails(site, database):
    guest = Client(site.url)
    assert guest.get("/healthz").status == 200

    database.execute("ALTER TABLE game_epoch RENAME TO away")

    assert guest.get("/healthz").status == 503
    assert guest.get("/api/me").status == 503
    assert guest.get("/").status == 200
    database.execute("ALTER TABLE away RENAME TO game_epoch")
    assert guest.get("/healthz").status == 200
