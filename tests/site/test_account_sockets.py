"""A socket must not outlive the session that opened it."""

import sys

from tests.faults.database import run_sql
from tests.site.conftest import PASSWORD, add_staff
from tests.support.server import QUICK, Site
from tests.support.sockets import Client, new_id

_CHECK_EVERY_MESSAGE = """
import django
django.setup()
from game.live import consumer
consumer.SESSION_CHECK_SECONDS = 0
from solitaire_site.cli import main
main()
"""


def signed_in(site, name):
    client = Client(site.url)
    assert client.submit("/accounts/login/", login=name, password=PASSWORD).status == 302
    return client


def test_signing_out_closes_that_sessions_sockets_and_no_others(site, staff_name):
    leaving, staying = signed_in(site, staff_name), signed_in(site, staff_name)
    assert leaving.player == staying.player
    with leaving.socket() as first, staying.socket() as second:
        assert first.open(new_id(), "D")["type"] == "saved"

        token = {"X-CSRFToken": leaving.cookies["csrftoken"]}
        leaving.request("POST", "/accounts/logout/", "", token)

        assert first.close_code() == 4001
        assert second.open(new_id(), "D")["type"] == "saved"


def test_a_socket_notices_when_its_user_is_barred(tmp_path):
    with Site(tmp_path, QUICK, command=[sys.executable, "-c", _CHECK_EVERY_MESSAGE]) as site:
        add_staff(site, "barred")
        with signed_in(site, "barred").socket() as socket:
            assert socket.open(new_id(), "D")["type"] == "saved"
            run_sql(site, "UPDATE accounts_user SET is_active = false")

            socket.send(socket.open_message(new_id(), "D"))

            assert socket.close_code() == 4001
        assert run_sql(site, "SELECT count(*) FROM game_game") == [(1,)]
