"""Whatever arrives, the answer is one of the protocol's, and only a replayed log is stored."""

from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.records.meta import META_KEYS, format_meta, parse_meta
from game.rules.errors import RulesError
from game.rules.replay import replay
from game.rules.settings import Settings
from game.store.validate import replay_record
from tests.support.sockets import WORKED_DEAL, new_id

SEEDED = settings(
    max_examples=35,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)

anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)
plausible = st.dates().map(str) | st.uuids().map(str) | st.sampled_from(["daily", "off", 2**40])
metas = st.dictionaries(st.sampled_from(META_KEYS), anything | plausible, max_size=3)
logs = st.lists(st.sampled_from(["D", "D", "U", "AS-F", "KS-1", "KS-F"]), max_size=4).map(" ".join)
FIELDS = ["type", "player", "game", "deal", "draw", "redeals", "log", "at", "meta"]
damage = st.dictionaries(st.sampled_from(FIELDS), anything, max_size=2)


@SEEDED
@given(metas)
def test_meta_is_refused_or_survives_a_round_trip(offered):
    try:
        meta = parse_meta(offered)
    except RulesError:
        return
    assert parse_meta(format_meta(meta)) == meta


@SEEDED
@given(logs, damage, anything)
def test_a_record_is_refused_by_the_rules_or_replays(log, changes, other):
    record = {"id": new_id(), "deal": WORKED_DEAL, "draw": 1, "redeals": 1, "log": log} | changes
    with pytest.raises(RulesError):
        replay_record(other)
    with suppress(RulesError):
        game = replay_record(record)
        assert game.position == replay(game.deal, game.position.settings, record["log"]).position


@SEEDED
@given(st.text() | st.binary())
def test_any_frame_gets_one_refusal(socket, frame):
    assert socket.ask(frame)["code"] == "malformed"


@SEEDED
@given(logs, metas, damage, st.booleans())
def test_a_damaged_message_is_saved_whole_or_changes_nothing(
    guest, socket, log, meta, changes, opens
):
    game = new_id()
    socket.open(game, "D")
    before = guest.stored(game)
    if opens:
        message = socket.open_message(game, f"D {log}".strip(), meta=meta)
    else:
        message = socket.append_message(game, 1, log, meta=meta)

    answer = socket.ask(message | changes)

    after = guest.stored(game)
    if answer["type"] == "saved":
        assert after["length"] == answer["length"]
        assert after["score"] == replay(WORKED_DEAL, Settings(1, None), after["log"]).position.score
    else:
        assert answer.get("code") != "unavailable"
        assert after == before


@SEEDED
@given(st.lists(st.tuples(st.integers(0, 1), st.booleans(), logs), max_size=12))
def test_two_devices_that_never_wait_keep_every_confirmed_move(guest, socket, other_socket, steps):
    game, sockets = new_id(), (socket, other_socket)
    lines, sent = [[], []], [[], []]
    for device, opens, log in steps:
        at, lines[device] = len(lines[device]), lines[device] + log.split()
        whole = " ".join(lines[device])
        sent[device].append(whole)
        opening, appending = socket.open_message(game, whole), socket.append_message(game, at, log)
        sockets[device].send(opening if opens else appending)

    confirmed = [
        log
        for device in (0, 1)
        for log in sent[device]
        if sockets[device].answer()["type"] == "saved"
    ]

    stored = (guest.stored(game) or {"log": ""})["log"]
    assert stored == max(confirmed, key=len, default="")
    assert all(stored.startswith(log) for log in confirmed)


@SEEDED
@given(st.text(), st.text())
def test_any_cursor_and_cookie_get_a_plain_answer(db, client, since, cookie):
    response = client.get("/api/games", {"since": since}, HTTP_COOKIE=f"guest={cookie!a}")

    assert response.status_code in (200, 400)
