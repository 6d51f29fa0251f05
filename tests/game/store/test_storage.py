import pytest

from game.models import Game
from game.records.snapshot import pack_position, unpack_position
from tests.support.games import store_games
from tests.support.sockets import WORKED_DEAL
from tests.support.vectors import GAMES, replayed


@pytest.fixture
def merge(db, game):
    def merge_logs(*logs, **fields):
        record = {"id": game, "deal": WORKED_DEAL, "draw": 1, "redeals": None} | fields
        store_games("a" * 32, [record | {"log": log} for log in logs])
        return list(Game.objects.order_by("id").values_list("log", flat=True))

    return merge_logs


def test_a_longer_log_catches_the_stored_one_up(merge):
    assert merge("D", "D D", "D") == ["D D"]


def test_a_line_that_differs_is_kept_as_a_fork_once(merge, game):
    assert merge("D D", "D AS-F") == ["D D", "D AS-F"]
    assert merge("D AS-F", "D AS-F D", "D AS-F") == ["D D", "D AS-F D"]
    assert str(Game.objects.latest("id").forked_from) == game


def test_a_fork_can_fork_again(merge):
    logs = ["D D", "D AS-F D", "D AS-F U"]

    assert merge(*logs) == merge(*logs) == logs


def test_another_deal_under_the_same_id_is_a_fork(merge):
    merge("D")

    assert merge("D", "D D", deal=5) == ["D", "D D"]


def test_a_deleted_players_open_socket_cannot_bring_a_game_back(site, guest, socket, game):
    socket.open(game, "D")
    close = "games = Game.objects.filter(player='{0}'); games.delete(); "
    site.python(
        (close + "Player.objects.filter(id='{0}').update(closed=True)").format(guest.player)
    )

    assert socket.append(game, 1, "D")["code"] == "wrong-player"
    assert guest.stored(game) is None


def test_a_snapshot_gives_back_its_position():
    for vector in GAMES:
        position = replayed(vector, vector["refused_at"]).position
        snapshot = pack_position(position)

        assert len(snapshot) <= 75
        assert (
            unpack_position(snapshot, position.settings, position.score, position.moves) == position
        )


def test_the_stored_snapshot_follows_the_log(site, socket, game):
    socket.open(game, "AS-F")
    socket.append(game, 1, "KS-1 D U QH-1")

    check = f"""
from game.rules.replay import replay
game = Game.objects.get(uuid="{game}")
print(game.length, game.position == replay(game.deal, game.settings, game.log).position)
"""
    assert site.python(check) == "5 True"
