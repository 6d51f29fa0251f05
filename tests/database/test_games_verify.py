import pytest
from django.core.management import CommandError, call_command

from game.models import Game
from tests.support.games import store_games
from tests.support.sockets import WORKED_DEAL, WORKED_OPENING, new_id
from tests.support.vectors import GAMES

pytestmark = pytest.mark.django_db

OPENING = {"deal": WORKED_DEAL, "draw": 1, "redeals": None, "log": WORKED_OPENING}


def store(*records):
    store_games("a" * 32, [record | {"id": new_id()} for record in records])


def test_sound_games_pass_and_all_are_counted(capsys):
    legal = [game for game in GAMES if game["refused_at"] is None and game["log"]]
    store(*legal, *[OPENING] * 300)

    call_command("games_verify")

    assert capsys.readouterr().out == f"Games replayed: {len(legal) + 300}. Faults: 0.\n"


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ({"log": "AS-F AS-F"}, "does not replay at entry 1"),
        ({"log": "AS-F ?"}, "does not replay at entry 1"),
        ({"draw": 2}, "does not replay"),
        ({"length": 5}, "length is 5, but the log gives 4"),
        ({"score": 900}, "score is 900, but the log gives 25"),
        ({"moves": 1}, "moves is 1, but the log gives 4"),
        ({"won": True}, "won is True"),
        ({"snapshot": b""}, "the snapshot cannot be read"),
        ({"snapshot": b"\x01" * 75}, "the snapshot is not the log's position"),
    ],
)
def test_a_damaged_game_is_named_and_the_rest_are_still_checked(capsys, damage, fault):
    store(OPENING, OPENING)
    damaged = Game.objects.earliest("id")
    Game.objects.filter(id=damaged.id).update(**damage)

    with pytest.raises(CommandError, match=r"Games replayed: 2\. Faults: 1\."):
        call_command("games_verify")

    (line,) = capsys.readouterr().err.splitlines()
    assert str(damaged.uuid) in line
    assert fault in line
