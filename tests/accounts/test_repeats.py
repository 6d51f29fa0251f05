"""Every form is sent twice to a running site, and the browser ends as if it was sent once."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

import pytest

from tests.accounts.people import PASSWORD
from tests.support.server import QUICK, Site
from tests.support.sockets import Client, new_id

NEW_PASSWORD = "a better one 104"
NEW = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}


@pytest.fixture(scope="module")
def mail_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with Site(folder, QUICK | {"EMAIL_URL": f"filemail:///{folder / 'mail'}"}) as site:
        yield site


class Browser(Client):
    """A guest with one game, whose every POST goes twice."""

    def __init__(self, site, how):
        super().__init__(site.url)
        self.site, self.how, self.name = site, how, f"ada-{new_id()[:8]}"
        self.email = f"{self.name}@example.org"
        with self.socket() as socket:
            socket.open(new_id(), "D")

    def twice(self, path, body, headers):
        first = self if self.how == "first reply received" else Client(self.url, self.cookies)
        with ThreadPoolExecutor(2 if self.how == "at once" else 1) as threads:
            sent = threads.map(lambda one: one.request("POST", path, body, headers), (first, self))
            return list(sent)[1]

    def form(self, path, **fields):
        """Gives the address at which the browser ends."""
        assert self.get(path).status == 200
        body = urlencode(fields | {"csrfmiddlewaretoken": self.cookies["csrftoken"]})
        answer = self.twice(path, body, {"Content-Type": "application/x-www-form-urlencoded"})
        assert answer.status == 302, answer.text
        return self.follow(answer.headers["Location"])

    def follow(self, path):
        while (answer := self.get(path)).status == 302:
            path = answer.headers["Location"]
        assert answer.status == 200
        return path

    def sign_up(self):
        passwords = {"password1": PASSWORD, "password2": PASSWORD}
        return self.form("/accounts/signup/", username=self.name, next="/daily/", **passwords)

    def link_in_mail(self, part):
        mails = (path.read_text() for path in sorted((self.site.data_dir / "mail").iterdir()))
        text = "".join(mail for mail in mails if self.email in mail)
        return re.findall(rf"/accounts/{part}/\S+", text)[-1]

    def state(self):
        return self.get("/api/me").json()["name"], [game["log"] for game in self.all_games()]


@pytest.fixture(params=["at once", "first reply lost", "first reply received"])
def ada(mail_site, request):
    return Browser(mail_site, request.param)


def test_signing_up_out_and_in(ada):
    assert (ada.sign_up(), ada.state()) == ("/daily/", (ada.name, ["D"]))

    ada.form("/accounts/logout/")
    assert ada.state() == (None, [])

    assert ada.form("/accounts/login/", login=ada.name, password=PASSWORD) == "/account/"
    assert ada.state() == (ada.name, ["D"])


def test_changing_a_password_and_deleting(ada):
    ada.sign_up()

    assert ada.form("/accounts/password/change/", oldpassword=PASSWORD, **NEW) == "/account/"
    assert ada.state() == (ada.name, ["D"])

    body = json.dumps({"player": ada.get("/api/me").json()["player"], "password": NEW_PASSWORD})
    answer = ada.twice("/api/delete", body, {"X-CSRFToken": ada.cookies["csrftoken"]})
    assert (answer.json(), ada.state()) == ({"deleted": True}, (None, []))


def test_adding_an_address_and_resetting_a_password(ada):
    ada.sign_up()
    ada.form("/accounts/email/", email=ada.email, action_add="")
    ada.form(ada.link_in_mail("confirm-email"))
    assert "is confirmed" in ada.get(ada.follow("/accounts/confirm-email/")).text
    ada.form("/accounts/logout/")

    ada.form("/accounts/password/reset/", email=ada.email)
    assert ada.form(ada.follow(ada.link_in_mail("password/reset/key")), **NEW).endswith("/done/")

    ada.form("/accounts/login/", login=ada.name, password=NEW_PASSWORD)
    ada.form("/accounts/email/", email=ada.email, action_remove="")
    assert ada.state() == (ada.name, ["D"])


def test_only_the_same_browser_with_the_same_password_is_a_repeat(mail_site):
    ada, stranger = Browser(mail_site, "first reply lost"), Client(mail_site.url)
    same_browser = Client(mail_site.url, ada.cookies)
    ada.sign_up()

    for client, password in ((stranger, PASSWORD), (same_browser, NEW_PASSWORD)):
        fields = {"username": ada.name, "password1": password, "password2": password}
        assert "That name is taken" in client.submit("/accounts/signup/", **fields).text
