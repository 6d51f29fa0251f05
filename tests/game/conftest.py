import pytest

from tests.support.sockets import Client, new_id


@pytest.fixture
def guest(site):
    return Client(site.url)


@pytest.fixture
def socket(guest):
    with guest.socket() as opened:
        yield opened


@pytest.fixture
def other_socket(guest):
    """The same player's second device."""
    with guest.socket() as opened:
        yield opened


@pytest.fixture
def game():
    return new_id()
