"""A restore does not bring back what was deleted, changed or removed since the backup."""

import json
import shutil

import pytest
from django.db import connection

from tests.database import story
from tests.faults.database import damage_the_games, is_postgresql, run_sql
from tests.support.server import ON_SQLITE, QUICK, Site, template_database

LATER = "INSERT INTO django_migrations VALUES (9999, 'game', '9999_later', '2099-01-01')"
CARRIED = {
    "accounts": ["bob", "cyd", "dee", "eve", "fay"],
    "games": [2, 3, 4, 5, 6],
    "old password works": False,
    "addresses": ["new@example.org"],
    "signed in": ["cyd"],
    "on the board": ["cyd", "dee", "eve", "fay"],
    "barred": ["cyd"],
    "hidden": ["bob"],
    "closed": [[1, True], [3, False]],
    "members": ["1 bob", "1 removed", "1 eve", "1 fay", "3 fay", "1 removed"],
    "deleted": 4,
}


@pytest.fixture
def stopped(tmp_path):
    site = Site(tmp_path / "site", QUICK)
    yield site
    site.close()


def tell(site, *parts):
    """Gives the state of the site afterwards."""
    calls = "".join(f"story.{part}(); " for part in parts)
    code = f"import json; from tests.database import story; {calls}print(json.dumps(story.state()))"
    return json.loads(site.python(code))


def restore(site, path):
    return site.manage("restore", path).stdout


def test_what_people_did_since_holds_through_a_restore_and_going_back(stopped, tmp_path):
    tell(stopped, "begin")
    stopped.manage("backup", backup := tmp_path / "backup")
    latest = tell(stopped, "go_on", "slip_in_the_admin")

    printed = restore(stopped, backup)

    assert tell(stopped) == CARRIED
    assert "staff deleted are back: fay." in printed
    assert "may have come back" not in printed
    (former,) = stopped.data_dir.glob("before-restore-*.sqlite3")
    assert str(former) in printed

    restore(stopped, backup)
    restore(stopped, former)
    # The guest whose games went with a deleted account now has a record of their own.
    assert tell(stopped) == latest | {"deleted": latest["deleted"] + 1}


def test_a_new_emptied_or_older_database_takes_nothing_from_the_backup(manage, tmp_path):
    story.begin()
    manage("backup", older := tmp_path / "older")
    story.go_on()
    latest = story.state()
    manage("backup", backup := tmp_path / "backup")

    for lose in (
        lambda: shutil.copy(older, manage.database),
        lambda: shutil.copy(template_database(), manage.database),
        lambda: run_sql(Site(manage.database.parent, ON_SQLITE), "DELETE FROM game_player"),
        lambda: manage.database.write_bytes(b"ruin" * 4096),
        manage.database.unlink,
    ):
        lose()
        assert "may have come back: deleted accounts" in manage("restore", backup)
        assert story.state() == latest
        connection.close()


def test_a_later_versions_database_is_refused_and_a_restore_is_the_way_out(stopped, tmp_path):
    tell(stopped, "begin")
    stopped.manage("backup", backup := tmp_path / "backup")
    tell(stopped, "go_on")
    run_sql(stopped, LATER)
    run_sql(stopped, "CREATE TABLE later (id varchar(32) REFERENCES game_player (id))")
    if not is_postgresql(stopped):
        # Nor does damage to the games hide the rest.
        damage_the_games(stopped)

    for command in (["serve", "--port", 0], ["prune"], ["migrate"]):
        result = stopped.manage(*command, check=False)
        assert (result.returncode, "Traceback" in result.stderr) == (1, False), result.stderr
        assert "later version of the site (it has game.9999_later)" in result.stderr

    restore(stopped, backup)
    assert tell(stopped) == CARRIED
