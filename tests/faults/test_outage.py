"""What a monitor and a player see while the database can be read but not written."""

import json
import sys

import pytest

from tests.faults.database import disk_full, locked, run_sql
from tests.support.sockets import Client, new_id

CHALLENGE = {"name": "Ann", "deal": 1, "draw": 1, "redeals": None}
ONE_OF_EACH = {"SOLITAIRE_PLAYER_GAMES_PER_DAY": "1", "SOLITAIRE_PLAYER_CHALLENGES_PER_DAY": "1"}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
def test_an_outage_fails_the_health_check_and_spends_no_allowance(new_site):
    site = new_site(**ONE_OF_EACH, SOLITAIRE_PLAYER_MESSAGES_PER_SECOND="1")
    guest, game = Client(site.url), new_id()

    def start_challenge():
        body = json.dumps(CHALLENGE | {"player": guest.player})
        headers = {"Content-Type": "application/json", "X-CSRFToken": guest.cookies["csrftoken"]}
        return guest.request("POST", "/api/challenges", body, headers).status

    assert guest.get("/healthz").status == 200
    assert run_sql(site, "SELECT id FROM game_player") == []
    with locked(site):
        assert guest.get("/healthz").status == 503
    with guest.socket() as socket:
        with disk_full(site):
            assert guest.get("/healthz").status == 503
            assert start_challenge() == 503
            assert {socket.open(game, "D")["code"] for _ in range(60)} == {"unavailable"}
        assert socket.open(game, "D")["type"] == "saved"
        assert socket.open(new_id(), "D")["code"] == "too-fast"
    assert [start_challenge(), start_challenge()] == [200, 429]
    assert guest.get("/healthz").status == 200
