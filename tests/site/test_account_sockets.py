"""A socket must not outlive the session that opened it."""

import sys

from tests.site.conftest import add_staff, signed_in
from tests.support.server import Site
from tests.support.sockets import new_id

_CHECK_EVERY_MESSAGE = """
import os, django
os.environ["DJANGO_SETTINGS_MODULE"] = "solitaire_site.settings"
django.setup()
from game.live import consumer
consumer.SESSION_CHECK_SECONDS = 0
from solitaire_site.cli import main
main()
"""


def test_signing_out_closes_that_sessions_sockets_and_no_others(site, staff_name):
    leaving, staying = signed_in(site, staff_name), signed_in(site, staff_name)
    assert leaving.player == staying.player
    with leaving.socket() as first, staying.socket() as second:
        assert first.open(new_id(), "D")["type"] == "saved"

        leaving.request("POST", "/admin/logout/", "", {"X-CSRFToken": leaving.cookies["csrftoken"]})

        assert first.close_code() == 4001
        assert second.open(new_id(), "D")["type"] == "saved"


def test_a_socket_notices_when_its_user_is_barred(tmp_path):
    with Site(tmp_path, command=[sys.executable, "-c", _CHECK_EVERY_MESSAGE]) as site:
        add_staff(site, "barred")
        with signed_in(site, "barred").socket() as socket:
            assert socket.open(new_id(), "D")["type"] == "saved"
            site.python("User.objects.update(is_active=False)")

            socket.send(socket.open_message(new_id(), "D"))

            assert socket.close_code() == 4001
        assert site.python("print(Game.objects.count())") == "1"
