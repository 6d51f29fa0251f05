import pytest

from tests.support.sockets import WORKED_OPENING

VEGAS = {"scoring": "vegas"}


def test_a_vegas_record_has_its_dollars_beside_the_standard_score(guest, socket, game):
    socket.open(game, WORKED_OPENING, redeals=0, meta=VEGAS)
    assert guest.stored(game).items() >= {"vegas": -47, "score": 25, "redeals": 0}.items()

    socket.append(game, 4, "U U U U")
    assert guest.stored(game)["vegas"] == -52


@pytest.mark.parametrize(("draw", "redeals", "turns"), [(1, 0, 24), (3, 2, 26)])
def test_the_passes_end_under_any_scoring(guest, socket, game, draw, redeals, turns):
    assert socket.open(game, " ".join("D" * turns), draw=draw, redeals=redeals)["type"] == "saved"

    assert socket.append(game, turns, "D")["code"] == "illegal-move"
    assert "vegas" not in guest.stored(game)


def test_giving_up_is_written_once_and_needs_no_move(guest, socket, game):
    socket.open(game, "D")
    socket.open(game, "D", meta={"ended_at": 1_700_000_000_000})
    socket.append(game, 1, "D", meta={"ended_at": 1_700_000_009_000})

    assert guest.stored(game)["meta"]["ended_at"] == 1_700_000_000_000
