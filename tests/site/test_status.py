import os
import re
import shutil
import threading
import time
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db import OperationalError
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from game.models import Player
from game.players.adoption import adopt
from solitaire_site.staff import activity
from tests.benchmarks.crowd import WON_GAMES
from tests.support.games import store_games
from tests.support.sockets import new_id

pytestmark = pytest.mark.django_db
HOUR = 3600


@pytest.fixture(autouse=True)
def quiet_site(settings, tmp_path, monkeypatch):
    settings.DATA_DIR, settings.BACKUP_DIR = tmp_path, tmp_path / "backups"
    settings.METRICS_TOKEN = "token"
    monkeypatch.setattr(activity, "_kept", None)
    monkeypatch.setattr(activity, "_QUICK_SECONDS", 600)


def day(ago):
    return timezone.localdate() - timedelta(ago)


def play(player, ago, won=False, **meta):
    game = WON_GAMES[0] | {"id": new_id(), "meta": {"started_on": str(day(ago)), **meta}}
    store_games(player, [game if won else game | {"log": "D"}])
    since = timezone.now() - timedelta(ago)
    Player.objects.filter(id=player, created_at__gt=since).update(created_at=since)


def metrics(client):
    text = client.get("/metrics", headers={"Authorization": "Bearer token"}).text
    return {
        " ".join([sample.name.removeprefix("solitaire_"), *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }


def test_players_games_and_wins_are_counted_by_day(admin_client):
    play("veteran", 90)
    play("guest", 60)
    for player, ago, won in [("veteran", 2, True), ("ann", 2, False), ("ann", 2, True)]:
        play(player, ago, won)
    for player in ("ann", "bob", "guest"):
        play(player, 0)
    play("bob", 5, won=True, imported=True)
    play("a clock far ahead", -40)
    adopt("guest", Player.objects.create(id="the guest's new account").id)

    page = admin_client.get("/admin/status/")

    days = page.context["days"]
    assert len(days) == 30
    assert [each for each in days if each.games] == [(day(0), 3, 1, 3, 0), (day(2), 2, 1, 3, 2)]
    assert f"{day(2):%a} {day(2).day} {day(2):%b}: 3, of which 2 won" in page.text
    assert 'height="75.00%"' in page.text
    found = metrics(admin_client)
    assert (found["players_today new"], found["players_today returning"]) == (1, 2)


def test_tomorrow_appears_once_a_player_is_there(admin_client):
    play("in Auckland", -1)

    assert admin_client.get("/admin/status/").context["days"][0] == (day(-1), 1, 1, 1, 0)


def test_a_daily_task_counts_each_player_once(admin_client):
    for player, won in [("ann", False), ("ann", True), ("ann", True), ("bob", False)]:
        play(player, 0, won, daily=str(day(0)))
    play("cat", 0, won=True, daily=str(day(0)), imported=True)

    for player, goal in [("ann", {"hidden": 21}), ("bob", {"hidden": 0}), ("cat", {"hidden": 0})]:
        play(player, 0, day_goal=str(day(0)), goal=goal, from_link=True)

    page = admin_client.get("/admin/status/")
    assert re.findall(r"\d+ of \d+ \(.+?\)", page.text) == ["1 of 2 (50%)", "1 of 3 (33%)"]
    assert page.context["days"][0] == (day(0), 3, 3, 4, 2)
    assert metrics(admin_client)[f"task_players_today {WON_GAMES[0]['draw']} tried daily"] == 2


def test_a_large_site_shows_its_last_count_while_it_makes_the_next(admin_client, monkeypatch):
    play("ann", 0)
    earlier = timezone.now() - timedelta(hours=1)
    monkeypatch.setattr(activity, "_kept", activity.activity()._replace(counted_at=earlier))
    monkeypatch.setattr(activity, "_QUICK_SECONDS", 0)
    monkeypatch.setattr(activity, "count_ahead", (begun := threading.Event()).set)
    play("bob", 0)

    page = admin_client.get("/admin/status/")

    assert page.context["days"][0].players == 1
    assert "A newer count" in page.text
    assert begun.wait(60)


def make_old(path, hours):
    path.parent.mkdir(exist_ok=True)
    path.touch()
    os.utime(path, (time.time() - hours * HOUR,) * 2)


def warned(client):
    found = metrics(client)
    names = {name.split()[1] for name in found if name.startswith("warning ") and found[name]}
    assert client.get("/admin/status/").text.count("Warning:") == len(names)
    return names


def test_late_upkeep_and_a_filling_disk_are_warned_of(admin_client, tmp_path, monkeypatch):
    usage = shutil.disk_usage(tmp_path)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=2**31))
    make_old(tmp_path / "last-upkeep", 1)
    assert warned(admin_client) == {"backup_age_seconds"}

    backup = tmp_path / "backups" / "solitaire-1.sqlite3"
    make_old(backup, 3)
    assert warned(admin_client) == set()
    assert metrics(admin_client)["backup_age_seconds"] == pytest.approx(3 * HOUR, abs=600)

    for path in (backup, tmp_path / "last-upkeep"):
        make_old(path, 30)
    call_command("prune", "--dry-run")
    assert warned(admin_client) == {"backup_age_seconds", "prune_age_seconds"}

    call_command("prune")
    os.truncate(backup, 2**29 + 1)
    assert warned(admin_client) == {"backups_free_bytes"}
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=2**29))
    assert warned(admin_client) == {"backups_free_bytes", "data_free_bytes"}


def test_metrics_outlast_the_database(client, monkeypatch):
    def fail(today):
        raise OperationalError

    monkeypatch.setattr(activity, "_days", fail)

    assert {"sockets", "data_free_bytes"} <= set(metrics(client))
