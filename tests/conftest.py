import pytest

from tests.support.server import Site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One running site for every test that needs no more than players of its own."""
    with Site(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture
def new_site(tmp_path_factory):
    """Starts private sites: `new_site(SOLITAIRE_PLAYER_SOCKETS="2")`."""
    sites = []

    def start(**env):
        sites.append(Site(tmp_path_factory.mktemp("site"), env))
        return sites[-1].start()

    yield start
    for each in sites:
        each.close()
        print(each.log)


@pytest.fixture
def own_site(new_site):
    """A site that the test may stop, start and kill."""
    return new_site()
