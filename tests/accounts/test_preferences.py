import json
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from game.models import Player
from game.players.models import Preferences
from game.players.preferences import update_preferences
from tests.accounts.people import account, me, post, sign_in, store
from tests.support.sockets import new_id


def share(client, **body):
    return post(client, "/api/preferences", **body)


def shared(client):
    return share(client).json()["preferences"]


def test_changes_replace_and_defaults_only_fill_gaps():
    client = account()
    share(client, changes={"draw": 3, "redeals": None})
    share(client, defaults={"draw": 1, "redeals": 3, "sound": True})
    share(client, changes={"sound": False})

    assert shared(client) == {"draw": 3, "redeals": None, "sound": False}
    assert shared(account("bea")) == {}


def test_a_guests_settings_are_stored_from_their_first_move(client):
    answer = share(client, changes={"draw": 3})
    assert (answer.status_code, answer.json()) == (200, {"preferences": {}})
    assert (Player.objects.count(), Preferences.objects.count()) == (0, 0)

    store(client, "D")
    share(client, changes={"draw": 3}, defaults={"sound": True})

    assert shared(client) == {"draw": 3, "sound": True}
    assert "sessionid" not in client.cookies


def guest_with(client, **settings):
    store(client, "D")
    share(client, changes=settings)
    return me(client)["player"]


def test_on_signing_in_the_accounts_settings_win_and_the_guests_fill_gaps(client):
    share(account(), changes={"draw": 1, "redeals": None})
    guest_with(client, draw=3, redeals=1, sound=True)

    sign_in(client)

    assert shared(client) == {"draw": 1, "redeals": None, "sound": True}
    assert Preferences.objects.get().player.user.username == "ada"


@pytest.mark.parametrize(("scoring", "since"), [("vegas", None), ("standard", 5)])
def test_a_guest_cannot_start_an_accounts_running_total_afresh(client, scoring, since):
    store(account(), "D", id=new_id(), meta={"scoring": scoring})
    store(client, "D", meta={"scoring": "vegas"})
    share(client, changes={"vegasSince": 5, "sound": True})

    sign_in(client)

    assert (shared(client).get("vegasSince"), shared(client)["sound"]) == (since, True)


def test_too_many_settings_between_them_do_not_stop_a_sign_in(client):
    share(account(), changes={f"key{number}": 1 for number in range(199)})
    guest_with(client, draw=3, sound=True)

    assert sign_in(client).status_code == 302
    assert len(shared(client)) == 200


def test_a_deleted_guests_settings_go_and_a_late_request_brings_none_back(client):
    player = guest_with(client, draw=3)
    post(client, "/api/delete")

    assert update_preferences(player, {"draw": 1}, {}) == {}
    assert not Preferences.objects.exists()


def test_a_pruned_guests_settings_go(client):
    guest_with(client, draw=3)
    Player.objects.update(last_seen=timezone.now() - timedelta(501))

    call_command("prune")

    assert not Preferences.objects.exists()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ([], "changes is an object"),
        ({"a b": 1}, "'a b' is not a setting"),
        ({"table": {}}, "table is short text"),
        ({"table": "\0"}, "table is short text"),
        ({"table": "x" * 101}, "table is short text"),
        ({"draw": float("nan")}, "draw is short text"),
        ({f"key{number}": 1 for number in range(200)}, "at most 200"),
    ],
)
def test_bad_settings_are_refused_with_the_cause_and_change_nothing(changes, cause):
    client = account()
    share(client, changes={"sound": True})

    answer = share(client, changes=changes)

    assert answer.status_code == 400
    assert cause in answer.json()["detail"]
    assert shared(client) == {"sound": True}


def test_no_body_makes_a_server_error():
    client = account()
    scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text()
    anything = st.recursive(scalars, lambda it: st.lists(it) | st.dictionaries(st.text(), it))
    values = anything | st.dictionaries(st.sampled_from(["draw", "table"]), anything)
    player = st.just(me(client)["player"])
    bodies = st.fixed_dictionaries({"player": player, "changes": values, "defaults": values})

    @settings(deadline=None, database=None, derandomize=True, max_examples=25)
    @given(st.binary() | bodies.map(json.dumps))
    def answers(body):
        answer = client.generic("POST", "/api/preferences", body, "application/json")
        assert answer.status_code in (200, 400, 409)

    answers()
