import pytest

from game.limits import MAX_LOG_ENTRIES
from tests.support.sockets import Client

FORM = "application/x-www-form-urlencoded"


@pytest.mark.parametrize(
    "content_type",
    [
        f"{FORM}; charset=iso-8859-1",
        f"{FORM}; charset=hex",
        "multipart/form-data; boundary=x; charset=utf-16",
    ],
)
def test_a_form_in_another_charset_is_refused_by_name(site, content_type):
    guest = Client(site.url)
    guest.get("/accounts/login/")

    answer = guest.request("POST", "/accounts/login/", b"login=a", {"Content-Type": content_type})

    assert (answer.status, "UTF-8" in answer.text) == (400, True)


def test_a_charset_does_not_change_how_a_query_is_read(site):
    headers = {"Content-Type": "application/json; charset=hex"}

    assert Client(site.url).get("/api/board?draw=%31", headers).status == 200


def test_a_link_with_the_longest_log_opens(site):
    log = "%20".join(["10S-F"] * MAX_LOG_ENTRIES)

    assert Client(site.url).get(f"/?deal=1&log={log}").status == 200


def test_a_link_that_is_too_long_gets_a_page_that_says_so(site):
    answer = Client(site.url).get(f"/?deal=1&log={'D+' * 200_000}")

    assert (answer.status, "This link is too long" in answer.text) == (414, True)


def test_a_header_that_is_too_long_is_named(site):
    assert Client(site.url).get("/", {"X-Long": "x" * 400_000}).status == 431
