import contextlib
import json
import sqlite3
import threading

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from game.limits import MAX_LOG_ENTRIES, MAX_MESSAGE_BYTES
from game.live.open_games import MOST_OPEN_GAMES
from tests.support.server import QUICK, Site, wait_until
from tests.support.sockets import Client, idle_log, new_id


@pytest.fixture(scope="module")
def strict_site(tmp_path_factory):
    limits = {"SOLITAIRE_PLAYER_MESSAGES_PER_SECOND": "1"}
    with Site(tmp_path_factory.mktemp("site"), QUICK | limits) as running:
        yield running


def test_a_log_holds_20000_entries_and_no_more(guest, socket, game):
    assert socket.open(game, idle_log(19_999))["type"] == "saved"
    assert socket.append(game, 19_999, "U")["length"] == 20_000
    assert socket.append(game, 20_000, "", meta={"ms": 5})["type"] == "saved"

    assert socket.append(game, 20_000, "D")["code"] == "too-long"
    assert socket.open(new_id(), idle_log(20_001))["code"] == "too-long"
    assert guest.stored(game)["length"] == 20_000


@pytest.mark.parametrize("padding", ["x", "é"])
def test_a_message_holds_256_kib_and_no_more(guest, socket, game, padding):
    def message_of(size):
        text = json.dumps(socket.open_message(game, "D", padding="@"))
        count, rest = divmod(size - len(text) + 1, len(padding.encode()))
        return text.replace("@", padding * count + "x" * rest)

    answer = socket.ask(message_of(MAX_MESSAGE_BYTES + 1))
    assert (answer["code"], answer["game"]) == ("too-long", game)
    assert guest.stored(game) is None
    assert socket.ask(message_of(MAX_MESSAGE_BYTES))["type"] == "saved"


def test_a_message_far_over_the_limit_closes_the_socket_unread(socket):
    with contextlib.suppress(ConnectionClosed):
        socket.send("x" * (4 * MAX_MESSAGE_BYTES + 1))

    assert socket.close_code() == 1009


def test_a_socket_keeps_only_its_latest_games_open(socket):
    games = [new_id() for _ in range(MOST_OPEN_GAMES + 1)]
    for game in games[:-1]:
        socket.open(game, "D")
    socket.append(games[0], 1, "D")
    socket.open(games[-1], "D")

    assert socket.append(games[0], 2, "D")["type"] == "saved"
    assert socket.append(games[1], 1, "D")["code"] == "gap"


def test_replaying_long_logs_leaves_room_for_other_players(site, socket):
    """Counted, not timed: a stalled server would answer no ping until a replay had ended."""
    with Client(site.url).socket() as other:
        socket.send(socket.open_message(new_id(), idle_log(MAX_LOG_ENTRIES - 1) + " KS-F"))
        answers = []
        waiter = threading.Thread(target=lambda: answers.append(socket.answer()))
        waiter.start()
        pongs = 0
        while waiter.is_alive():
            pongs += other.ask({"type": "ping"})["type"] == "pong"

    assert answers[0]["at"] == MAX_LOG_ENTRIES - 1
    assert pongs >= 3


def test_a_month_of_offline_games_syncs_without_a_refusal(guest, socket):
    games = [new_id() for _ in range(30 * 40)]
    for start in range(0, len(games), 100):
        for game in games[start : start + 100]:
            socket.send(socket.open_message(game, idle_log(150)))
        assert {socket.answer()["type"] for _ in range(100)} == {"saved"}

    assert [each["id"] for each in guest.all_games()] == games


def test_a_school_behind_one_address_plays(site):
    with contextlib.ExitStack() as stack:
        pupils = [stack.enter_context(Client(site.url).socket()) for _ in range(120)]
        for pupil in pupils:
            pupil.send(pupil.open_message(new_id(), "D"))

        assert {pupil.answer()["type"] for pupil in pupils} == {"saved"}


def test_a_player_who_sends_too_fast_is_told_when_to_retry(strict_site, game):
    guest = Client(strict_site.url)
    with guest.socket() as socket, Client(strict_site.url).socket() as neighbour:
        socket.send(socket.open_message(game, "D"))
        for at, entry in enumerate(idle_log(200).split()[1:], start=1):
            socket.send(socket.append_message(game, at, entry))
        answers = [socket.answer() for _ in range(200)]
        saved = [each for each in answers if each["type"] == "saved"]
        refusal = answers[len(saved)]

        assert len(saved) >= 30
        assert (refusal["code"], refusal["game"], refusal["retry_after"]) == ("too-fast", game, 1)
        assert guest.stored(game)["length"] == len(saved)
        assert neighbour.open(new_id(), "D")["type"] == "saved"
        wait_until(lambda: socket.open(game, idle_log(200))["type"] == "saved")


def test_a_ping_over_the_rate_limit_still_gets_its_pong_and_in_its_turn(strict_site, game):
    with Client(strict_site.url).socket() as socket:
        for _ in range(100):
            socket.send({"type": "ping"})
        socket.send(socket.open_message(game, "D", padding="x" * 16_000))
        *pongs, last = [socket.answer() for _ in range(101)]

    assert pongs == [{"type": "pong"}] * 100
    assert (last["code"], last["game"]) == ("too-fast", game)


def test_new_games_are_limited_for_each_player_and_address(new_site):
    site = new_site(SOLITAIRE_PLAYER_GAMES_PER_DAY="2", SOLITAIRE_ADDRESS_GAMES_PER_DAY="3")
    games = [new_id() for _ in range(3)]
    with Client(site.url).socket() as first, Client(site.url).socket() as second:
        *allowed, refusal = [first.open(game, "D") for game in games]

        assert [each["type"] for each in allowed] == ["saved", "saved"]
        assert (refusal["code"], refusal["detail"]) == ("too-fast", "too many new games")
        assert refusal["retry_after"] > 3600
        assert first.open(games[0], "D D")["type"] == "saved"
        assert [second.open(game, "D")["type"] for game in games[:2]] == ["saved", "refused"]


def test_sockets_are_limited_for_each_player_and_address(new_site):
    site = new_site(SOLITAIRE_PLAYER_SOCKETS="2", SOLITAIRE_ADDRESS_SOCKETS="3")
    guest, neighbour = Client(site.url), Client(site.url)

    def is_let_in(client):
        with contextlib.suppress(ConnectionClosed), client.socket() as socket:
            return socket.ask({"type": "ping"})

    with guest.socket(), guest.socket():
        assert guest.socket().close_code() == 4008
        with neighbour.socket() as third:
            assert third.ask({"type": "ping"}) == {"type": "pong"}
            assert neighbour.socket().close_code() == 4008

    wait_until(lambda: is_let_in(guest), "the closed sockets to make room")


def test_unanswered_messages_are_limited(new_site, game):
    site = new_site(SOLITAIRE_UNANSWERED_MESSAGES="5", DATABASE_URL="")
    with Client(site.url).socket() as socket, Client(site.url).socket() as witness:
        socket.open(game, "D")
        with contextlib.closing(sqlite3.connect(site.database)) as lock:
            lock.execute("BEGIN IMMEDIATE")
            for at in range(1, 7):
                socket.send(socket.append_message(game, at, "D"))
            for _ in range(3):
                witness.ask({"type": "ping"})
        answers = [socket.answer() for _ in range(6)]

    assert [each["type"] for each in answers[:5]] == ["saved"] * 5
    assert answers[5]["detail"] == "too many unanswered messages"


def test_a_client_that_never_reads_is_dropped_before_it_fills_memory(own_site, game):
    server = psutil.Process(own_site.process.pid)
    guest = Client(own_site.url)
    with guest.socket(max_queue=1, ping_interval=None, close_timeout=0) as socket:
        socket.open(game, idle_log(MAX_LOG_ENTRIES))
        before = server.memory_info().rss
        # Each of these small messages earns the whole 40 KB log in answer.
        with contextlib.suppress(ConnectionClosed):
            for _ in range(2500):
                socket.send(socket.open_message(game))
        wait_until(lambda: not _is_connected(server, socket), "the server to drop the socket")

    assert server.memory_info().rss - before < 30e6
    assert guest.stored(game)["length"] == MAX_LOG_ENTRIES


def _is_connected(server, socket):
    with contextlib.suppress(OSError):
        port = socket.wire.socket.getsockname()[1]
        return any(each.raddr and each.raddr.port == port for each in server.net_connections())
    return False


def test_a_flood_waits_in_the_network_not_in_the_server(own_site):
    server = psutil.Process(own_site.process.pid)
    with Client(own_site.url).socket(max_queue=None) as socket:
        before = most = server.memory_info().rss
        for _ in range(300):
            socket.send("x" * 200_000)
            most = max(most, server.memory_info().rss)
        codes = {socket.answer()["code"] for _ in range(300)}

    assert codes == {"malformed", "too-fast"}
    assert most - before < 20e6
