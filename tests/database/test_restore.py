"""tests/browser/sync/test_outages.py shows a real page sending what the backup lacked."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from django.core.management import CommandError

from tests.support.sockets import Client, new_id


def store(guest, log):
    with guest.socket() as socket:
        assert socket.open(new_id(), log)["type"] == "saved"


def logs(guest):
    return sorted(game["log"] for game in guest.all_games())


def epoch(guest):
    return guest.get("/api/me").json()["epoch"]


@pytest.fixture(scope="module")
def backup(site, tmp_path_factory):
    store(Client(site.url), "D")
    path = tmp_path_factory.mktemp("backups") / "good.sqlite3"
    site.manage("backup", path)
    return path


def test_a_restore_changes_the_epoch_and_keeps_all_that_a_killed_site_held(own_site, tmp_path):
    guest = Client(own_site.url)
    store(guest, "D")
    own_site.manage("backup", tmp_path / "backup")
    store(guest, "AS-F")
    before = epoch(guest)

    own_site.kill()
    own_site.manage("restore", tmp_path / "backup")
    own_site.start()

    store(guest, "D D")
    assert (logs(guest), epoch(guest) != before) == (["D", "D D"], True)
    (former,) = own_site.data_dir.glob("before-restore-*.sqlite3")
    with closing(sqlite3.connect(former)) as kept:
        assert kept.execute("SELECT log FROM game_game").fetchall() == [("D",), ("AS-F",)]


def test_a_running_site_is_not_restored_over(site, backup):
    before = epoch(Client(site.url))

    result = site.manage("restore", backup, check=False)

    assert (result.returncode, "stop all its processes" in result.stderr) == (1, True)
    assert epoch(Client(site.url)) == before


def change(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(statement)


def overwrite_a_page(path):
    with closing(sqlite3.connect(path)) as database:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'game_changes'"
        (page,) = database.execute(query).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


LATER = "INSERT INTO django_migrations VALUES (9999, 'game', '9999_later', '2099-01-01')"
SPOILERS = {
    "missing": (lambda path: path.unlink(), "there is no file"),
    "empty": (lambda path: path.write_bytes(b""), "not a backup"),
    "text": (lambda path: path.write_text("-- a dump\n" * 99), "not a backup"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:-5000]), "damaged"),
    "overwritten": (overwrite_a_page, "damaged"),
    "later": (lambda path: change(path, LATER), "later version"),
}


@pytest.mark.parametrize(("spoil", "cause"), SPOILERS.values(), ids=SPOILERS)
def test_a_bad_backup_is_named_and_changes_nothing(backup, manage, tmp_path, spoil, cause):
    before = manage.database.read_bytes()
    bad = shutil.copy(backup, tmp_path / "bad")
    spoil(bad)

    with pytest.raises(CommandError, match=cause):
        manage("restore", bad)

    assert manage.database.read_bytes() == before
    assert list(manage.database.parent.glob(".draft*")) == []
