from concurrent.futures import ThreadPoolExecutor

from tests.support.sockets import Client, new_id


def test_opening_with_a_shorter_log_gets_the_stored_one(guest, socket, other_socket, game):
    socket.open(game, "AS-F D")

    for log in ("AS-F", ""):
        answer = other_socket.open(game, log, meta={"ms": 5})
        assert answer == {"type": "diverged", "game": game, "log": "AS-F D"}
    assert guest.stored(game)["meta"]["ms"] == 0


def test_opening_with_a_longer_log_extends_the_stored_one(guest, socket, other_socket, game):
    socket.open(game, "AS-F")

    assert other_socket.open(game, "AS-F D")["length"] == 2
    assert guest.stored(game)["log"] == "AS-F D"


def test_two_lines_are_never_spliced(guest, socket, other_socket, game):
    socket.open(game, "D")
    other_socket.open(game, "D")
    socket.append(game, 1, "AS-F")

    # The second would fit the stored length, and is legal on either line.
    other_socket.send(other_socket.append_message(game, 1, "D"))
    other_socket.send(other_socket.append_message(game, 2, "D"))

    assert other_socket.answer() == {"type": "diverged", "game": game, "log": "D AS-F"}
    assert other_socket.answer()["code"] == "gap"
    assert other_socket.append(game, 2, "D")["code"] == "gap"
    assert guest.stored(game)["log"] == "D AS-F"


def test_appends_behind_a_diverged_open_get_gap(guest, socket, other_socket, game):
    socket.open(game, "AS-F")
    other_socket.send(other_socket.open_message(game, "D"))
    other_socket.send(other_socket.append_message(game, 1, "D"))
    other_socket.send(other_socket.append_message(game, 2, "KS-F"))

    assert other_socket.answer()["type"] == "diverged"
    assert [other_socket.answer()["code"] for _ in range(2)] == ["gap", "gap"]
    assert other_socket.open(game, "AS-F D")["type"] == "saved"


def test_a_move_that_the_other_device_made_too_is_saved(guest, socket, other_socket, game):
    socket.open(game, "D")
    other_socket.open(game, "D")
    socket.append(game, 1, "D AS-F")

    assert other_socket.append(game, 1, "D")["length"] == 2
    assert other_socket.append(game, 3, "D")["code"] == "gap"
    assert guest.stored(game)["log"] == "D D AS-F"


def test_an_append_that_contradicts_its_own_socket_is_diverged(guest, socket, game):
    socket.open(game, "D D")

    assert socket.append(game, 1, "AS-F D") == {"type": "diverged", "game": game, "log": "D D"}
    assert socket.append(game, 2, "D")["code"] == "gap"


def test_of_two_moves_at_once_exactly_one_is_saved(guest, socket, other_socket):
    sockets, entries = (socket, other_socket), ("D", "AS-F")
    with ThreadPoolExecutor(2) as threads:
        for _ in range(10):
            game = new_id()
            for each in sockets:
                each.open(game, "D")
            answers = threads.map(lambda s, e, g=game: s.append(g, 1, e), sockets, entries)
            kinds = [answer["type"] for answer in answers]

            assert sorted(kinds) == ["diverged", "saved"]
            assert guest.stored(game)["log"] == f"D {entries[kinds.index('saved')]}"


def test_a_move_is_pushed_to_the_players_other_sockets_only(site, socket, other_socket, game):
    with Client(site.url).socket() as stranger:
        other_socket.ask({"type": "ping"})
        socket.open(game, "D")
        socket.append(game, 1, "D")

        assert other_socket.push() == {"type": "changed", "game": game, "length": 1}
        assert other_socket.push() == {"type": "changed", "game": game, "length": 2}
        for each in (socket, stranger):
            each.ask({"type": "ping"})
            assert each.pushes == []


def test_a_message_that_changes_nothing_is_not_pushed(guest, socket, game):
    socket.open(game, "D", meta={"ms": 5})
    with guest.socket() as second:
        second.ask({"type": "ping"})
        socket.open(game, "D", meta={"ms": 5})
        socket.append(game, 0, "D")
        second.ask({"type": "ping"})

        assert second.pushes == []
