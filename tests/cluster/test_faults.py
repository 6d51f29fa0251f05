"""`playing` checks that no confirmed move is lost or applied twice, and that all catch up."""

import signal

import pytest
from playwright.sync_api import expect

from tests.browser.player import expect_data, play, visit, wait_saved
from tests.browser.sync.devices import start
from tests.faults.players import ROUNDS, playing
from tests.support.chromium import chromium
from tests.support.sockets import Client, new_id

pytestmark = pytest.mark.timeout(1800)


def test_players_move_to_the_other_process_when_theirs_is_killed(cluster):
    with playing(cluster.first, cluster.nginx.url) as players:
        for process in cluster.processes * ROUNDS:
            process.kill()
            players.catch_up()
            process.start()

    assert players.total("cut off") >= len(players.all)


def test_players_outlast_restarts_of_postgresql(cluster, postgresql):
    with playing(cluster.first, cluster.nginx.url) as players:
        for how in (postgresql.CLEANLY, postgresql.AS_IN_A_CRASH) * ROUNDS:
            try:
                with players.all_meeting("unavailable"):
                    postgresql.stop(how)
            finally:
                postgresql.start()
            players.catch_up()


def test_moves_are_saved_while_redis_is_stopped_or_frozen(cluster, redis):
    with playing(cluster.first, cluster.nginx.url) as players:
        for _ in range(ROUNDS):
            redis.process.send_signal(signal.SIGSTOP)
            try:
                players.catch_up()
                redis.stop(signal.SIGKILL)
                players.catch_up()
                newcomer = Client(cluster.nginx.url, headers={"Referer": cluster.nginx.url})
                with newcomer.socket() as socket:
                    assert socket.open(new_id(), "D")["type"] == "saved"
                assert newcomer.submit("/accounts/login/", login="cy", password="x").status == 200
            finally:
                redis.stop(signal.SIGKILL)
                redis.start()

    assert players.total("unavailable") == players.total("cut off") == 0


def test_a_device_hears_of_the_moves_made_while_redis_was_away(cluster, redis):
    guest, game = Client(cluster.nginx.url), new_id()
    phone, laptop = (cluster.through(process, guest) for process in cluster.processes)

    with phone.socket() as mover, laptop.socket() as watcher:
        watcher.push()
        redis.stop()
        try:
            assert mover.open(game, "AS-F")["type"] == "saved"
            watcher.ask({"type": "ping"})
            watcher.pushes.clear()
        finally:
            redis.start()

        assert watcher.push()["type"] == "changed"
        assert laptop.stored(game)["log"] == "AS-F"


def test_real_pages_carry_on_through_the_loss_of_everything(cluster, postgresql, redis):
    with chromium() as browser:
        options = {"base_url": cluster.nginx.url, "ignore_https_errors": True}
        options |= {"service_workers": "block", "reduced_motion": "reduce"}
        phone, laptop = browser.new_page(**options), browser.new_page(**options)
        game = start(phone)
        play(phone, "AS-F")
        wait_saved(phone)
        laptop.context.add_cookies(phone.context.cookies())
        visit(laptop, f"/?game={game}")
        expect_data(laptop, "moves", 1)

        for process in cluster.processes:
            process.kill()
        postgresql.stop(postgresql.AS_IN_A_CRASH)
        redis.stop()
        try:
            play(phone, "KS-1 QH-1")
            expect_data(phone, "sync", "offline")
        finally:
            for each in (postgresql, redis, *cluster.processes):
                each.start()

        expect(laptop.locator("#table")).to_have_attribute("data-moves", "3", timeout=120_000)
        wait_saved(phone)
