"""These reach into SQLite's file, so they always use it."""

import shutil

import pytest
from django.core.management import CommandError
from django.db import connection

from solitaire_site.database.presence import refuse_lost_database
from tests.faults.database import damage_the_games
from tests.support.server import ON_SQLITE, QUICK, Site, template_database
from tests.support.sockets import Client, new_id


@pytest.fixture
def site(new_site):
    return new_site(DATABASE_URL="")


def play(site):
    guest = Client(site.url)
    with guest.socket() as socket:
        assert socket.open(new_id(), "D")["type"] == "saved"
    return guest


def refusal(site, *command):
    result = site.manage(*command, check=False)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False), result.stderr
    return result.stderr


def refusal_to_start():
    with pytest.raises(CommandError, match=r"`restore FILE`.*`start_afresh`") as refused:
        refuse_lost_database()
    connection.close()
    return str(refused.value)


def test_a_folder_that_has_held_a_site_starts_afresh_only_when_told_to(manage):
    site = Site(manage.database.parent, QUICK | ON_SQLITE)
    site.start().stop()
    with pytest.raises(CommandError, match="nothing was changed"):
        manage("start_afresh")
    connection.close()

    damage_the_games(site)
    assert "is damaged" in refusal_to_start()
    site.database.unlink()
    assert "is missing" in refusal(site, "serve", "--port", 0)
    assert "is missing" in refusal(site, "prune")
    assert not site.database.exists()
    site.database.touch()
    assert "is empty" in refusal_to_start()
    shutil.copy(template_database(), site.database)
    assert "is empty" in refusal_to_start()

    manage("start_afresh")
    with site:
        play(site)


def replace(site):
    shutil.copy(site.database, site.data_dir / "copy").replace(site.database)


@pytest.mark.parametrize(
    "lose",
    [lambda site: site.database.unlink(), lambda site: site.database.write_bytes(b""), replace],
    ids=["deleted", "emptied", "replaced"],
)
def test_no_move_is_confirmed_once_the_file_is_lost(site, lose):
    guest, game = Client(site.url), new_id()
    with guest.socket() as socket:
        assert socket.open(game, "D")["type"] == "saved"

        lose(site)

        assert socket.append(game, 1, "D")["code"] == "unavailable"
        assert socket.open(game, "D D")["code"] == "unavailable"
    assert [guest.get(path).status for path in ("/healthz", "/api/me", "/")] == [503, 503, 200]
    assert ("restore FILE" in site.log, "Traceback" in site.log) == (True, False)


def test_damage_while_serving_fails_the_health_check_and_stops_writes(site):
    guest = play(site)
    with guest.socket() as socket:
        damage_the_games(site)

        assert guest.get("/healthz").status == 503
        assert guest.get("/api/games").status == 503
        assert socket.open(new_id(), "D")["code"] == "unavailable"
    assert ("is damaged" in site.log, "Traceback" in site.log) == (True, False)
    site.stop()
    assert "damaged" in refusal(site, "games_verify")
