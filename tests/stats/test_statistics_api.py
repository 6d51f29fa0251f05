import json
import subprocess
from datetime import timedelta
from pathlib import Path

import pytest

from game.models import Player
from tests.stats.histories import LAST_DAY, WINS, random_history, saved_game, vegas_history
from tests.support.games import store_games

pytestmark = pytest.mark.django_db


def on_device(cases):
    script = Path(__file__).with_name("on_device.js")
    answers = subprocess.check_output(["node", script], input=json.dumps(cases), text=True)
    return json.loads(answers)


def store(client, games):
    """As a new guest, through the server's own replay."""
    client.cookies.clear()
    store_games(client.get("/api/me").json()["player"], games)


def test_the_device_and_the_server_agree_on_random_histories(client):
    cases, on_server = [], []
    for seed in range(24):
        games = random_history(seed, size=seed * 5, days=[5, 15, 400][seed % 3])
        today = str(LAST_DAY + timedelta([0, 1, 2, -1, -4][seed % 5]))
        store(client, games)
        cases.append({"games": games, "today": today})
        on_server.append(client.get("/api/statistics", {"today": today}).json())

    assert on_device(cases) == on_server
    assert len({answer["streak"]["current"] for answer in on_server}) > 3
    assert 60 < on_server[-1]["statistics"]["all"]["played"] < len(cases[-1]["games"]) - 10


def test_they_agree_on_vegas_games_too(client):
    cases, on_server = [], []
    for seed in range(12):
        games = random_history(seed, size=seed % 3) + vegas_history(seed, size=seed)
        store(client, games)
        cases.append({"games": games, "today": str(LAST_DAY)})
        on_server.append(client.get("/api/statistics", {"today": str(LAST_DAY)}).json())

    assert on_device(cases) == on_server
    assert "1-0" not in on_server[0]["statistics"]
    last = on_server[-1]["statistics"]["1-0"]
    assert (last["vegas"]["best"], last["best_score"]) == (208, None)


def test_a_loop_of_forks_counts_once(client):
    first, second = saved_game(WINS[0]), saved_game(WINS[0])
    first["meta"]["forked_from"], second["meta"]["forked_from"] = second["id"], first["id"]
    store(client, [first, second])

    assert client.get("/api/statistics").json()["statistics"]["all"]["played"] == 1


def test_a_player_gets_only_their_own_figures(client):
    store(client, [saved_game(WINS[0])])
    own = client.get("/api/statistics")
    client.cookies.clear()

    assert own.json()["statistics"]["all"]["won"] == 1
    assert "no-store" in own["Cache-Control"]
    assert client.get("/api/statistics").json()["statistics"]["all"]["played"] == 0
    assert Player.objects.count() == 1


@pytest.mark.parametrize("today", ["", "2026-02-30", "tomorrow", "2026-03-14\0"])
def test_a_bad_date_is_refused_by_name(client, today):
    response = client.get("/api/statistics", {"today": today})

    assert response.status_code == 400
    assert "YYYY-MM-DD" in response.json()["detail"]


@pytest.mark.parametrize("path", ["/statistics/", "/calendar/", "/review/"])
def test_a_page_is_the_same_bytes_for_everyone(client, admin_client, path):
    guest, signed_in = client.get(path), admin_client.get(path, {"game": "any"})

    assert guest.status_code == 200
    assert guest.content == signed_in.content
    assert not signed_in.cookies
    assert "Cookie" not in signed_in.get("Vary", "")
