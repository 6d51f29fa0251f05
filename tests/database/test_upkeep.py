import os
from contextlib import closing
from types import SimpleNamespace

import pytest

from solitaire_site.database import upkeep
from solitaire_site.database.in_use import take_lock
from tests.faults.database import run_sql
from tests.support.server import QUICK, Site, wait_until

LONG_AGO = "'2020-01-01 00:00:00'"


def test_serve_backs_up_and_then_removes_idle_guests_and_expired_sessions(tmp_path):
    site = Site(tmp_path, QUICK)
    table = "game_player (id, changes, closed, created_at, last_seen)"
    run_sql(site, f"INSERT INTO {table} VALUES ('a', 0, false, {LONG_AGO}, {LONG_AGO})")
    run_sql(site, f"INSERT INTO django_session VALUES ('key', '', {LONG_AGO})")

    with site:
        wait_until((tmp_path / "last-upkeep").exists, "the upkeep")
        assert run_sql(site, "SELECT id FROM game_player") == []
        assert run_sql(site, "SELECT session_key FROM django_session") == []

    (backup,) = (tmp_path / "backups").iterdir()
    assert run_sql(SimpleNamespace(env={}, database=backup), "SELECT id FROM game_player") == [
        ("a",)
    ]


@pytest.fixture
def commands(monkeypatch, settings, tmp_path):
    settings.DATA_DIR, settings.BACKUP_DIR = tmp_path, tmp_path / "backups"
    started = []
    monkeypatch.setattr(upkeep, "_run", lambda name, *_: started.append(name))
    return started


def test_it_is_done_once_a_day_by_one_process(commands, tmp_path):
    stamp = tmp_path / "last-upkeep"
    with closing(take_lock(stamp, "BEGIN EXCLUSIVE", "")):
        upkeep.keep_up_if_due()
    assert commands == []

    for hours_later in (0, 23, 1):
        if hours_later:
            os.utime(stamp, (stamp.stat().st_mtime - 3600 * hours_later,) * 2)
        upkeep.keep_up_if_due()
        commands.append(hours_later)

    day = ["backup", "prune", "clearsessions"]
    assert commands == [*day, 0, 23, *day, 1]


def test_it_does_not_fill_the_disk_or_prune_without_a_backup(
    commands, tmp_path, monkeypatch, caplog
):
    (tmp_path / "backups").mkdir()
    (tmp_path / "backups/yesterday.sqlite3").write_bytes(b"x" * 100)
    monkeypatch.setattr(upkeep.shutil, "disk_usage", lambda _: SimpleNamespace(free=150))

    upkeep.keep_up_if_due()

    assert (commands, (tmp_path / "last-upkeep").exists()) == ([], False)
    assert "could fill its disk" in caplog.text
