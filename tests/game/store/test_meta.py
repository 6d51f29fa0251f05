import time

import pytest
from django.core.exceptions import ImproperlyConfigured

from game import models
from game.models import Game
from tests.support.games import store_games
from tests.support.sockets import new_id
from tests.support.vectors import game_vector

WIN = game_vector("win at turn 3 with one redeal")
DEAL = {key: WIN[key] for key in ("deal", "draw", "redeals")}
WORKED = {"deal": 38398589, "draw": 1, "redeals": None}
ENTRIES = WIN["log"].split()
AT_THE_WIN = {"ms": 90_000, "hints": 0}
LEFT_RUNNING = {"ms": 900_000, "hints": 2, "finished_at": 5}
YEAR_2099 = 4_070_908_800_000


@pytest.mark.parametrize("meta", [LEFT_RUNNING, {"ms": 900_000}])
@pytest.mark.parametrize("entries", ["", ENTRIES[5]])
def test_a_device_that_is_behind_a_win_adds_nothing(
    guest, socket, other_socket, game, entries, meta
):
    other_socket.open(game, " ".join(ENTRIES[:5]), **DEAL)
    socket.open(game, WIN["log"], meta=AT_THE_WIN, **DEAL)

    assert other_socket.append(game, 5, entries, meta=meta)["type"] == "saved"
    assert other_socket.open(game, ENTRIES[0], meta=meta, **DEAL)["type"] == "diverged"
    assert guest.stored(game)["meta"] == AT_THE_WIN


def test_only_a_message_that_reaches_the_win_adds_to_it(guest, socket, game):
    socket.open(game, WIN["log"], meta=AT_THE_WIN, **DEAL)

    assert socket.append(game, 0, ENTRIES[0], meta=LEFT_RUNNING)["type"] == "saved"
    assert guest.stored(game)["meta"] == AT_THE_WIN

    socket.append(game, len(ENTRIES), "", meta={"ms": 90_001})
    assert guest.stored(game)["meta"]["ms"] == 90_001


@pytest.mark.parametrize(("length", "ms"), [(len(ENTRIES), 90_000), (10, 900_000)])
def test_a_merged_copy_that_is_behind_raises_only_an_unfinished_games_clock(db, game, length, ms):
    for end, meta in ((length, AT_THE_WIN), (5, LEFT_RUNNING)):
        record = {"id": game, "log": " ".join(ENTRIES[:end]), "meta": meta} | DEAL
        store_games("a" * 32, [record])

    assert Game.objects.get().ms == ms


@pytest.mark.parametrize("moment", [-86_400_000, YEAR_2099, 10**400], ids=["1969", "2099", "huge"])
def test_the_servers_clock_stands_in_for_an_impossible_one(guest, socket, game, moment):
    meta = {"started_at": moment, "finished_at": moment, "started_on": "1969-12-31"}
    before = int(time.time() * 1000)

    assert socket.open(game, "D", meta=meta)["type"] == "saved"
    stored = guest.stored(game)["meta"]
    assert before <= stored["started_at"] <= stored["finished_at"] <= time.time() * 1000

    socket.append(game, 1, "D", meta=meta)
    assert guest.stored(game)["meta"] == stored


def test_a_games_table_and_the_game_that_it_replaced_are_written_once(guest, socket, game):
    first = {"table": "turn-3", "replaced": new_id(), "replaced_length": 0}
    socket.open(game, "D", meta=first)
    socket.open(game, "D D", meta={"table": "game", "replaced": new_id(), "replaced_length": 9})

    assert guest.stored(game)["meta"] == {"ms": 0, "hints": 0} | first


@pytest.mark.parametrize("key", ["later_try", "imported"])
def test_a_fixed_key_is_taken_only_when_the_game_is_first_stored(guest, socket, game, key):
    socket.open(game, "D")
    socket.open(game, "D D", meta={key: True})
    socket.open(marked := new_id(), "")
    socket.append(marked, 0, "D", meta={key: True})
    socket.append(marked, 1, "D", meta={key: False})

    assert key not in guest.stored(game)["meta"]
    assert guest.stored(marked)["meta"][key] is True


def test_a_key_without_its_column_is_named(monkeypatch):
    monkeypatch.setattr(models, "META_KEYS", (*models.META_KEYS, "drill"))

    with pytest.raises(ImproperlyConfigured, match="drill"):
        models.check_meta_columns()


def test_the_server_judges_a_goal_by_its_own_replay(guest, socket, game):
    socket.open(game, "AS-F", meta={"goal": {"hidden": 18, "moves": 4}, "met": True}, **WORKED)
    verdicts = [guest.stored(game)["met"]]
    for at, entry in enumerate(["KS-1", "QH-1", "JC-1", "U", "JC-1", "D"], 1):
        socket.append(game, at, entry)
        verdicts.append(guest.stored(game)["met"])

    assert verdicts == [False, False, False, True, False, True, False]


@pytest.mark.parametrize(
    "goal", [{}, [], {"home": "AS"}, {"home": ["1S"]}, {"hidden": 22}, {"moves": True}, {"a": 1}]
)
def test_a_bad_goal_is_refused(socket, game, goal):
    assert socket.open(game, "D", meta={"goal": goal})["code"] == "malformed"
