import pytest

from tests.support.sockets import Client

PASSWORD = "correct horse battery"


def add_staff(site, name):
    site.manage(
        "createsuperuser",
        "--no-input",
        f"--username={name}",
        f"--email={name}@example.org",
        env={"DJANGO_SUPERUSER_PASSWORD": PASSWORD},
    )


def signed_in(site, name):
    client = Client(site.url)
    assert client.submit("/admin/login/", username=name, password=PASSWORD).status == 302
    return client


@pytest.fixture(scope="session")
def staff_name(site):
    add_staff(site, "site-tests")
    return "site-tests"


@pytest.fixture
def staff(site, staff_name):
    return signed_in(site, staff_name)
