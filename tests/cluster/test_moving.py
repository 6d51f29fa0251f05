"""From SQLite to PostgreSQL and back, by the steps in docs/hosting.md."""

import shutil

from tests.faults.database import run_sql
from tests.support.server import Site
from tests.upgrade.sample import DATABASE, SETTINGS, check_site


def dump(site):
    """Django's own account of every row. A restore is meant to change the epoch."""
    changed = ("--exclude", "game.epoch", "--exclude", "solitaire_site.lineage")
    return site.manage("dumpdata", *changed, "--indent", 1).stdout.splitlines()


def test_a_site_moves_to_postgresql_and_back_with_every_row(tmp_path, request):
    old, back = (Site(tmp_path / name, SETTINGS | {"DATABASE_URL": ""}) for name in ("old", "back"))
    shutil.copyfile(DATABASE, old.database)
    old.manage("migrate")
    new = Site(tmp_path / "new", SETTINGS, fresh=True)
    request.addfinalizer(new.close)

    old.manage("backup", tmp_path / "there.sqlite3")
    new.manage("restore", tmp_path / "there.sqlite3")
    new.manage("backup", tmp_path / "back.sqlite3")
    back.manage("restore", tmp_path / "back.sqlite3")

    assert dump(new) == dump(old) == dump(back)
    check_site(new.start())


def test_a_row_that_postgresql_rejects_leaves_it_as_it_was(tmp_path, request):
    old = Site(tmp_path / "old", {"DATABASE_URL": ""})
    run_sql(old, "INSERT INTO game_epoch VALUES (2, 'longer than the column allows')")
    new = Site(tmp_path / "new")
    request.addfinalizer(new.close)
    run_sql(new, "INSERT INTO game_epoch VALUES (7, 'untouched')")

    result = new.manage("restore", old.database, check=False)

    assert (result.returncode, "a row of game_epoch" in result.stderr) == (1, True)
    assert run_sql(new, "SELECT value FROM game_epoch") == [("untouched",)]
