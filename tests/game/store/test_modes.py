from itertools import product
from uuid import uuid4

import pytest

from game.models import Game, Player
from game.records.modes import counting_for, counts_for

VALUES = {
    "from_link": [False, True],
    "imported": [None, True],
    "daily": [None, "2026-03-14"],
    "challenge": [None, "code"],
    "puzzle": [None, True],
    "day_goal": [None, "2026-03-14"],
    "source": ["", "link"],
}


@pytest.mark.parametrize("purpose", ["statistics", "streak", "board", "standings", "total"])
def test_the_filter_and_the_predicate_agree(db, purpose):
    row = {"player": Player.objects.create(id="a"), "deal": 1, "draw": 1, "snapshot": b""}
    games = Game.objects.bulk_create(
        Game(uuid=uuid4(), **row, **dict(zip(VALUES, values, strict=True)))
        for values in product(*VALUES.values())
    )

    counted = {game for game in games if counts_for(purpose, game.meta)}

    assert set(Game.objects.filter(counting_for(purpose))) == counted
    assert 0 < len(counted) < len(games)


def test_an_imported_daily_counts_for_its_player_alone():
    meta = {"daily": "2026-03-14", "imported": True}
    purposes = ("statistics", "streak", "board", "standings")

    assert [counts_for(each, meta) for each in purposes] == [True, True, False, False]
