"""`playing` checks that no confirmed move is lost or applied twice, and that all catch up."""

import random
import sys
import time

import pytest

from tests.faults.database import disk_full, locked, poison, run_sql
from tests.faults.players import KILLS, ROUNDS, playing
from tests.support.sockets import Client, new_id


@pytest.mark.timeout(1800)
def test_players_outlast_kills_a_locked_database_and_a_full_disk(own_site):
    # Only Linux can limit another process's files.
    outages = (locked, disk_full) if sys.platform == "linux" else (locked,)
    with playing(own_site) as players:
        for _ in range(KILLS):
            # Not a wait: it moves the blow to any point of a commit.
            time.sleep(random.random())
            with players.all_meeting("cut off"):
                own_site.kill()
            own_site.start()
            players.catch_up()
        for outage in outages * ROUNDS:
            with outage(own_site):
                players.refused_for_a_while()
            players.catch_up()


def test_a_message_that_cannot_be_stored_fails_no_other_player(own_site):
    unlucky, deal = Client(own_site.url), 999_000_111
    poison(own_site, deal)

    with playing(own_site) as players, unlucky.socket() as socket, unlucky.socket() as witness:
        for _ in range(3 * ROUNDS):
            game = new_id()
            assert socket.open(game, "D", deal=deal)["type"] == "saved"
            # Everyone's moves pile up behind the lock, and so share a commit with this one.
            with locked(own_site):
                players.wait_for_each(lambda each: each.is_waiting, "moves to pile up")
                socket.send(socket.append_message(game, 1, "D"))
                witness.ask({"type": "ping"})
            assert socket.answer()["code"] == "unavailable"
            assert unlucky.stored(game)["log"] == "D"
            players.catch_up()

    assert players.total("unavailable") == players.total("cut off") == 0


def test_these_players_would_notice_a_lost_move(own_site):
    def lose_moves():
        with playing(own_site):
            own_site.kill()
            run_sql(own_site, "DELETE FROM game_game")
            own_site.start()

    with pytest.raises(AssertionError, match="lost moves"):
        lose_moves()
