import json
import uuid
from pathlib import Path

import pytest
from django.db import OperationalError
from django.test import Client
from django.utils import timezone

from game.models import Game
from game.players import adoption
from game.players.identity import GUEST_COOKIE
from game.players.models import Adoption
from game.store import merge
from tests.accounts.people import GAME_ID, account, games, logs, me, sign_in, sign_up, store
from tests.support.vectors import game_vector

FORKS = json.loads((Path(__file__).parents[1] / "store/forks.json").read_text())


def test_signing_up_moves_a_guests_games_with_their_meta_and_time_of_winning(client):
    win = game_vector("win at turn 3 with one redeal")
    meta = {"daily": "2026-03-01", "started_on": "2026-03-01", "ms": 90_000}
    store(client, win["log"], draw=3, redeals=1, meta=meta)
    before, won_at = games(client), Game.objects.get().won_at

    sign_up(client)

    assert (me(client)["name"], games(client)) == ("ada", before)
    assert Game.objects.get().won_at == won_at


def test_a_copy_of_the_guests_cookie_reads_nothing_and_adopts_nothing(client):
    store(client, "D")
    copy = Client()
    copy.cookies[GUEST_COOKIE] = token = client.cookies[GUEST_COOKIE].value

    sign_up(client)

    assert client.cookies[GUEST_COOKIE].value != token
    assert games(copy) == []
    sign_up(copy, "bea")
    assert (logs(client), logs(copy)) == (["D"], [])


def test_the_next_account_on_a_device_gets_none_of_the_last_ones_games(client):
    store(client, "D")
    sign_up(client)
    client.post("/accounts/logout/")
    assert games(client) == []

    sign_up(client, "bea")

    assert games(client) == []
    assert Game.objects.get().player.user.username == "ada"


@pytest.mark.parametrize(("accounts", "guests"), [("D", "D D"), ("D D", "D"), ("D D", "D D")])
def test_a_game_that_both_have_is_kept_once_at_its_longest(client, accounts, guests):
    store(account(), accounts)
    store(client, guests)

    sign_in(client)

    assert logs(client) == ["D D"]
    assert Game.objects.count() == 1


@pytest.mark.parametrize("case", FORKS)
def test_a_line_that_went_another_way_forks_under_the_id_that_the_page_makes(client, case):
    store(account(), **case["stored"])
    store(client, **case["offered"])

    sign_in(client)

    assert {
        game["id"]: (game["log"], game["meta"].get("forked_from")) for game in games(client)
    } == {
        GAME_ID: (case["stored"]["log"], None),
        case["fork"]: (case["offered"]["log"], GAME_ID),
    }


def test_the_accounts_other_devices_pull_the_adopted_games(client):
    other_device = account()
    for _ in range(3):
        store(other_device, "D", id=str(uuid.uuid4()))
    cursor = other_device.get("/api/games").json()["cursor"]
    store(client, "AS-F")

    sign_in(client)

    assert [game["log"] for game in games(other_device, cursor)] == ["AS-F"]


def test_a_guest_who_posts_to_sign_out_keeps_their_games(client):
    store(client, "D")
    client.post("/accounts/logout/")

    assert logs(client) == ["D"]


@pytest.mark.parametrize("resumed_by", ["a restart", "the next visit"])
def test_an_adoption_that_is_cut_short_goes_on_where_it_stopped(client, monkeypatch, resumed_by):
    def fail(seconds):
        raise OperationalError

    ada = account()
    for _ in range(5):
        store(client, "D", id=str(uuid.uuid4()))
    monkeypatch.setattr(merge, "MOVED_GAMES_PER_TRANSACTION", 2)
    with monkeypatch.context() as outage:
        outage.setattr(adoption.time, "sleep", fail)
        with pytest.raises(OperationalError):
            adoption.adopt(me(client)["player"], me(ada)["player"])
    assert (len(games(client)), len(games(ada))) == (3, 2)

    if resumed_by == "a restart":
        adoption.resume_all_adoptions()
    else:
        Adoption.objects.update(started_at=timezone.now() - adoption.STALLED_AFTER)
        me(ada)

    assert (len(games(client)), len(games(ada)), Adoption.objects.count()) == (0, 5, 0)
