import shutil
import sqlite3
import stat
from contextlib import closing

import pytest
from django.core.management import CommandError
from django.test import Client

from game.players.deletion import delete_player
from tests.accounts.people import me, store
from tests.faults.players import playing
from tests.support.server import Site, template_database
from tests.support.sockets import new_id


def test_a_live_sites_backup_holds_all_that_was_confirmed(own_site, tmp_path):
    backup = tmp_path / "a 100% odd name?.sqlite3"

    with playing(own_site) as players:
        confirmed = players.confirmed_now()
        own_site.manage("backup", backup)

    assert players.total("unavailable") == 0
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert list(tmp_path.iterdir()) == [backup]
    with closing(sqlite3.connect(backup)) as copy:
        assert copy.execute("PRAGMA foreign_key_check").fetchall() == []
    own_site.stop()
    own_site.manage("restore", backup)
    players.check_stored(confirmed, own_site.start().url)


@pytest.fixture
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("backups")


def test_keep_deletes_only_the_oldest_dated_backups(manage, folder):
    names = [f"solitaire-2020010{day}-033000-000000.sqlite3" for day in (1, 2, 3)]
    others = ["solitaire-before-the-upgrade.sqlite3", "solitaire.sqlite3"]
    for name in names + others:
        (folder / name).touch()

    printed = manage("backup", folder, "--keep", 2)

    (new,) = {each.name for each in folder.iterdir()} - {*names, *others}
    assert {each.name for each in folder.iterdir()} == {new, names[-1], *others}
    assert new in printed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["{}/taken"], "exists already"),
        (["{}/unmounted/"], "there is no folder"),
        (["{}", "--keep", "0"], "--keep needs"),
    ],
)
def test_a_bad_place_is_named_and_nothing_is_touched(manage, folder, arguments, cause):
    (folder / "taken").write_text("precious")

    with pytest.raises(CommandError, match=cause):
        manage("backup", *(each.format(folder) for each in arguments))

    assert [each.read_text() for each in folder.iterdir()] == ["precious"]


def test_keep_spares_a_backup_with_games_that_the_database_has_lost(manage, folder):
    leaver, stayer = Client(), Client()
    store(leaver, "D", id=new_id())
    store(stayer, "D", id=new_id())
    manage("backup", folder)
    delete_player(me(leaver)["player"])
    manage("backup", folder, "--keep", 1)
    (good,) = folder.iterdir()

    shutil.copy(template_database(), manage.database)
    manage("backup", folder, "--keep", 1)
    warning = manage("backup", folder, "--keep", 1)

    assert (good.exists(), len(list(folder.iterdir()))) == (True, 2)
    assert f"Kept {good}: the database lacks 1 of its games" in warning


@pytest.mark.parametrize("command", [["backup", "."], ["games_verify"]])
def test_a_mistyped_setting_does_not_pass_for_an_empty_site(tmp_path, command):
    nowhere = Site(tmp_path, fresh=True, cwd=tmp_path)

    result = nowhere.manage(*command, check=False)

    nowhere.close()
    assert (result.returncode, "no site is stored in" in result.stderr) == (1, True)
    assert list(tmp_path.glob("*.sqlite3")) == []
