import contextlib
import logging
import socket

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from solitaire_site.logs import RedactingFormatter
from tests.site.conftest import PASSWORD, add_staff
from tests.support.server import QUICK, Site
from tests.support.sockets import Client, new_id

PUBLIC = "https://cards.example.org"
THROUGH_PROXY = {"X-Forwarded-Proto": "https"}


@pytest.fixture(scope="module")
def https_site(tmp_path_factory):
    env = {
        "SOLITAIRE_URL": PUBLIC,
        "SOLITAIRE_TRUSTED_PROXIES": "127.0.0.1, 10.0.0.0/8",
        "SOLITAIRE_ADDRESS_SOCKETS": "1",
    }
    with Site(tmp_path_factory.mktemp("https"), QUICK | env) as site:
        yield site


def is_let_in(client, **options):
    with contextlib.suppress(ConnectionClosed, InvalidStatus), client.socket(**options) as opened:
        return opened.ask({"type": "ping"}) == {"type": "pong"}
    return False


@pytest.mark.parametrize("path", ["/", "/api/me", "/admin/login/", "/nowhere/"])
def test_every_answer_carries_the_strict_policy(site, path):
    headers = Client(site.url).get(path).headers

    assert "script-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"


def test_the_table_is_the_same_for_everyone(site, staff):
    response = staff.get("/")

    assert response.body == Client(site.url).get("/").body
    assert "Cookie" not in response.headers["Vary"]
    assert response.headers["Set-Cookie"] is None


def test_only_the_sites_own_origin_may_open_a_socket(site):
    guest = Client(site.url)
    strangers = ["https://evil.example", "null", site.url.replace("http", "https")]
    strangers += [f"http://127.0.0.1:{site.port + 1}", f"{site.url}.evil.example"]

    assert [each for each in strangers if is_let_in(guest, origin=each)] == []
    assert is_let_in(guest, origin=site.url)
    assert is_let_in(guest, origin=None)


def test_an_unknown_host_name_gets_neither_page_nor_socket(site):
    assert Client(site.url).get("/", {"Host": "evil.example"}).status == 400

    rebound = Client(f"http://evil.example:{site.port}")
    rebound._player = "unused"
    with socket.create_connection(("127.0.0.1", site.port)) as to_our_site:
        assert not is_let_in(rebound, sock=to_our_site)


def test_a_client_cannot_move_the_sites_root(site):
    response = Client(site.url).get("/admin/", {"Daphne-Root-Path": "//evil.example"})

    assert response.headers["Location"] == "/admin/login/?next=/admin/"


def test_https_brings_secure_cookies_and_a_redirect(https_site):
    response = Client(https_site.url).get("/api/me", THROUGH_PROXY)

    cookies = response.headers.get_all("Set-Cookie")
    assert len(cookies) == 2
    assert all("; Secure" in cookie for cookie in cookies)
    assert response.headers["Strict-Transport-Security"] == "max-age=31536000"
    plain = Client(https_site.url, headers={"Host": "cards.example.org"})
    assert plain.get("/daily/").headers["Location"] == f"{PUBLIC}/daily/"
    assert plain.get("/healthz").status == 200


def test_a_trusted_proxy_says_who_the_client_is(https_site):
    def client(forwarded_for):
        return Client(https_site.url, headers=THROUGH_PROXY | {"X-Forwarded-For": forwarded_for})

    with client("192.0.2.1").socket(origin=PUBLIC) as first:
        first.ask({"type": "ping"})

        assert is_let_in(client("192.0.2.2"), origin=PUBLIC)
        assert not is_let_in(client("192.0.2.3"), origin="http://cards.example.org")
        for same_client in ("192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.1, 10.1.1.1"):
            assert not is_let_in(client(same_client), origin=PUBLIC)


def test_proxy_headers_are_not_believed_unless_configured(new_site):
    site = new_site(SOLITAIRE_ADDRESS_SOCKETS="1")

    with Client(site.url, headers={"X-Forwarded-For": "192.0.2.1"}).socket() as first:
        first.ask({"type": "ping"})

        assert not is_let_in(Client(site.url, headers={"X-Forwarded-For": "192.0.2.2"}))


@pytest.mark.parametrize(("path", "most"), [("/api/me", 2**20), ("/admin/login/", 8 * 2**20)])
def test_a_body_over_the_limit_is_refused_by_its_size(site, path, most):
    guest = Client(site.url)

    for body in (b"x" * (most + 1), iter([b"x" * most, b"x"])):
        response = guest.request("POST", path, body)
        assert (response.status, f"{most:,} bytes" in response.text) == (413, True)
    assert guest.request("POST", path, b"x" * most).status == 403


def test_a_huge_body_is_refused_before_it_is_sent(site):
    response = Client(site.url).request("POST", "/api/me", headers={"Content-Length": str(10**12)})

    assert response.status == 413


def test_guessing_at_the_admin_login_is_limited(own_site):
    add_staff(own_site, "curator")

    def attempt(password):
        return Client(own_site.url).submit("/admin/login/", username="curator", password=password)

    assert attempt(PASSWORD).status == 302
    assert [attempt(f"guess {n}").status for n in range(6)] == [200] * 5 + [429]
    assert attempt(PASSWORD).status == 429


def test_logs_carry_no_tokens(new_site):
    site = new_site(SOLITAIRE_LOG_LEVEL="DEBUG", SOLITAIRE_METRICS_TOKEN="metrics-token-1234")
    guest = Client(site.url)
    with guest.socket() as opened:
        opened.open(new_id(), "D")
    guest.get("/metrics", {"Authorization": "Bearer metrics-token-1234"})
    guest.get("/account/password/reset/key/1-reset-token/extra")

    assert "/reset/key/" in site.log
    for token in (*guest.cookies.values(), "metrics-token-1234", "reset-token"):
        assert token not in site.log


def test_a_password_in_a_url_is_kept_out_of_the_logs():
    record = logging.makeLogRecord({"msg": "lost redis://:hunter2@localhost/0"})

    assert RedactingFormatter().format(record) == "lost redis://:[hidden]@localhost/0"
