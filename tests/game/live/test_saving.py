import pytest

from tests.support.sockets import WORKED_DEAL, WORKED_OPENING, idle_log, new_id
from tests.support.vectors import GAMES


def test_the_worked_opening_is_saved_with_its_score(guest, socket, game):
    assert socket.open(game, "AS-F KS-1")["length"] == 2

    answer = socket.append(game, 2, "QH-1 JC-1")

    result = {"length": 4, "score": 25, "moves": 4, "won": False}
    assert answer == {"type": "saved", "game": game} | result
    expected = {"deal": WORKED_DEAL, "draw": 1, "redeals": None, "log": WORKED_OPENING} | result
    assert guest.stored(game).items() >= expected.items()


def test_every_vector_is_saved_or_refused_as_the_rules_say(guest, socket):
    """Sent without waiting, so that a game's messages share a commit."""
    rows = {new_id(): (row, row["log"].split()[: row["refused_at"]]) for row in GAMES}
    for game, (row, legal) in rows.items():
        deal, half = {key: row[key] for key in ("deal", "draw", "redeals")}, len(legal) // 2
        socket.send(socket.open_message(game, " ".join(legal[:half]), **deal))
        socket.send(socket.append_message(game, half, " ".join(legal[half:])))
        socket.send(socket.append_message(game, 0, row["log"]))
        _, answer, last = socket.answer(), socket.answer(), socket.answer()

        position = row["position"]
        assert (answer["score"], answer["moves"]) == (position["score"], position["moves"])
        assert (answer["won"], last.get("at")) == (row["outlook"] == "won", row["refused_at"])

    assert {each["id"]: (each["log"], each["won"]) for each in guest.all_games()} == {
        game: (" ".join(legal), row["outlook"] == "won")
        for game, (row, legal) in rows.items()
        if legal
    }


def test_a_resent_turn_turns_the_stock_once(guest, socket, game):
    socket.open(game)

    assert socket.append(game, 0, "D") == socket.append(game, 0, "D")
    assert guest.stored(game)["log"] == "D"


@pytest.mark.parametrize(
    ("at", "log", "expected"),
    [
        (0, "AS-F", "AS-F KS-1 D"),
        (1, "KS-1", "AS-F KS-1 D"),
        (1, "", "AS-F KS-1 D"),
        (1, "KS-1 D U", "AS-F KS-1 D U"),
        (0, "AS-F KS-1 D D", "AS-F KS-1 D D"),
    ],
)
def test_an_append_that_repeats_stored_entries_is_saved(guest, socket, game, at, log, expected):
    socket.open(game, "AS-F KS-1 D")

    answer = socket.append(game, at, log)

    assert (answer["type"], answer["length"]) == ("saved", len(expected.split()))
    assert guest.stored(game)["log"] == expected


def test_messages_sent_without_waiting_are_answered_in_order(guest, socket, game):
    other = new_id()
    socket.send(socket.open_message(game))
    for at, entry in enumerate(idle_log(100).split()):
        socket.send(socket.append_message(game, at, entry))
        socket.send(socket.append_message(other, at, entry))
    socket.send({"type": "ping"})

    assert socket.answer()["length"] == 0
    for at in range(100):
        assert socket.answer()["length"] == at + 1
        assert socket.answer()["code"] == "gap"
    assert socket.answer() == {"type": "pong"}
    assert guest.stored(game)["log"] == idle_log(100)


def test_undo_reaches_back_past_a_reconnection(guest, game):
    with guest.socket() as first:
        first.open(game, WORKED_OPENING)
    with guest.socket() as second:
        second.open(game, WORKED_OPENING)
        answer = second.append(game, 4, "U U U U")

    assert (answer["length"], answer["score"], answer["moves"]) == (8, 0, 0)


def test_unknown_fields_are_ignored(guest, socket, game):
    assert socket.open(game, "D", colour="red", meta={"mood": "calm"})["type"] == "saved"
    assert "mood" not in guest.stored(game)["meta"]


def test_a_result_claimed_by_the_page_counts_for_nothing(guest, socket, game):
    socket.open(game, "D", won=True, score=999, meta={"won": True, "score": 999})

    assert (guest.stored(game)["won"], guest.stored(game)["score"]) == (False, 0)


def test_the_clock_and_hints_only_rise(guest, socket, game):
    socket.open(game, "D", meta={"ms": 900, "hints": 2})
    socket.append(game, 1, "D", meta={"ms": 100, "hints": 3})
    assert guest.stored(game)["meta"] == {"ms": 900, "hints": 3}

    socket.append(game, 2, "", meta={"ms": 1500.7, "hints": 0})
    assert guest.stored(game)["meta"] == {"ms": 1500, "hints": 3}


def test_the_highest_clock_in_one_commit_is_kept(guest, socket, game):
    socket.open(game, "D")
    for at, ms in enumerate([5, 900, 20], start=1):
        socket.send(socket.append_message(game, at, "D", meta={"ms": ms}))

    assert [socket.answer()["length"] for _ in range(3)] == [2, 3, 4]
    assert guest.stored(game)["meta"]["ms"] == 900


def test_the_other_meta_is_written_once(guest, socket, game):
    first = {"source": "daily", "daily": "2026-03-01", "started_at": 0, "from_link": True}
    later = {"scoring": "off", "finished_at": 1_800_000_000_000, "forked_from": new_id()}
    rewritten = {"source": "link", "daily": "2026-03-02", "started_at": 7, "from_link": False}
    socket.open(game, "D", meta=first | {"scoring": None})
    socket.append(game, 1, "D", meta=rewritten | later)
    socket.append(game, 2, "D", meta={"scoring": "standard"})

    assert guest.stored(game)["meta"] == {"ms": 0, "hints": 0} | first | later


def test_meta_sent_before_the_first_move_is_stored_with_it(guest, socket, game):
    socket.open(game, meta={"source": "checked"})
    assert guest.stored(game) is None

    socket.append(game, 0, "D")
    assert guest.stored(game)["meta"]["source"] == "checked"


def test_no_row_is_written_before_a_guests_first_move(site, guest, socket, game):
    socket.open(game)
    assert socket.append(game, 0, "U")["code"] == "illegal-move"

    code = f"print(Player.objects.filter(id='{guest.player}').count())"
    assert site.python(code) == "0"
