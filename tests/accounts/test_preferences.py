import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.accounts.people import account, me, post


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


def test_a_guests_settings_are_not_stored(client):
    assert share(client, changes={"draw": 3}).status_code == 403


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

    @settings(deadline=None, database=None, derandomize=True, max_examples=60)
    @given(st.binary() | bodies.map(json.dumps))
    def answers(body):
        answer = client.generic("POST", "/api/preferences", body, "application/json")
        assert answer.status_code in (200, 400, 409)

    answers()
