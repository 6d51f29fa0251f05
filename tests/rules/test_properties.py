import json
import random
import subprocess
from pathlib import Path

import pytest

from game.rules.cards import make_card
from game.rules.deals import MAX_DEAL
from game.rules.errors import IllegalMoveError
from game.rules.moves import apply_move, legal_moves
from game.rules.notation import FOUNDATION, TURN, Move, format_move
from game.rules.outlook import outlook
from game.rules.position import deal_position, describe
from game.rules.replay import Replay
from game.rules.settings import OFFERED_SETTINGS

EVERY_MOVE = [TURN, *(Move(card, to) for card in range(52) for to in range(FOUNDATION + 1))]

every_setting = pytest.mark.parametrize("settings", OFFERED_SETTINGS, ids=str)


def random_games(settings, count, length=250):
    """Each game is its deal, its entries and its replay after 0, 1, 2… of them."""
    chance = random.Random(str(settings))
    for _ in range(count):
        deal = chance.randint(1, MAX_DEAL)
        entries, replays = [], [Replay(deal_position(deal, settings))]
        while len(entries) < length and not (position := replays[-1].position).won:
            choices = [*map(format_move, legal_moves(position)), *["U"][: position.moves]]
            weights = [0.3 if entry == "U" else 3 if entry[-1] in "FD" else 1 for entry in choices]
            entries += chance.choices(choices, weights)
            replays.append(replays[-1].extend(entries[-1:]))
        yield deal, entries, replays


@every_setting
def test_there_are_always_52_distinct_cards(settings):
    for _, _, replays in random_games(settings, 6):
        for position, _, _ in replays:
            home = [
                make_card(rank + 1, suit)
                for suit, height in enumerate(position.foundations)
                for rank in range(height)
            ]
            out = b"".join((*position.columns, position.stock, position.waste))
            assert sorted([*home, *out]) == list(range(52))


@every_setting
def test_undo_restores_exactly(settings):
    for _, entries, replays in random_games(settings, 6):
        standing = [replays[0].position]
        for entry, after in zip(entries, replays[1:], strict=True):
            if entry == "U":
                standing.pop()
                assert after.position == standing[-1]
            else:
                standing.append(after.position)
        assert replays[-1].extend("U" * (len(standing) - 1)).position == standing[0]


@every_setting
def test_only_listed_moves_can_be_made(settings):
    for _, _, replays in random_games(settings, 1):
        for position, _, _ in replays[::10]:
            for move in set(EVERY_MOVE) - set(legal_moves(position)):
                with pytest.raises(IllegalMoveError):
                    apply_move(position, move)


def test_both_languages_agree_on_random_games():
    games = [game for settings in OFFERED_SETTINGS for game in random_games(settings, 4)]
    every = 10
    asked = [
        {"deal": deal, **replays[0].position.settings._asdict(), "log": " ".join(entries[:length])}
        for deal, entries, replays in games
        for length in range(0, len(replays), every)
    ]

    answer = subprocess.check_output(
        ["node", Path(__file__).with_name("report.js")], input=json.dumps(asked), text=True
    )

    assert json.loads(answer) == [
        {
            "position": describe(position),
            "legal": sorted(map(format_move, legal_moves(position))),
            "outlook": outlook(position),
        }
        for _, _, replays in games
        for position, _, _ in replays[::every]
    ]
