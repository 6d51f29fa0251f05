import gzip
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from game.rules.moves import card_moves
from game.rules.notation import FOUNDATION, parse_move
from game.rules.position import deal_position
from game.rules.replay import replay
from game.rules.settings import OFFERED_SETTINGS, Settings
from solver.coach.play import coach_wins
from solver.coach.weights import SHIPPED
from tests.solver.coach.games import careless_game

pytestmark = pytest.mark.slow


def with_unseen_cards_shuffled(position, chance):
    """Face-down cards and those of the unturned stock change places freely."""
    pairs = list(zip(position.columns, position.hidden, strict=True))
    unturned = b"" if position.redeals_used else position.stock
    unseen = [*unturned, *(card for column, hidden in pairs for card in column[:hidden])]
    chance.shuffle(unseen)
    columns = [bytes(unseen.pop() for _ in range(down)) + column[down:] for column, down in pairs]
    return position._replace(columns=tuple(columns), stock=bytes(unseen) or position.stock)


@hypothesis_settings(max_examples=80, deadline=None)
@given(
    deal=st.integers(1, 10**9),
    settings=st.sampled_from(OFFERED_SETTINGS),
    length=st.integers(0, 90),
    chance=st.randoms(use_true_random=True),
)
def test_swapping_unseen_cards_changes_no_plan_and_no_value(coach, deal, settings, length, chance):
    position = careless_game(coach, deal, settings, length)[0][-1]

    plan = coach.plan(position, valued=True)
    other = coach.plan(with_unseen_cards_shuffled(position, chance), valued=True)

    assert (other.line, other.value) == (plan.line, plan.value)


@pytest.mark.parametrize("settings", OFFERED_SETTINGS, ids=str)
def test_games_are_legal_and_end_with_nothing_useful_left(coach, settings):
    for deal in range(1, 11):
        won, line = coach.play(deal_position(deal, settings))
        end = replay(deal, settings, " ".join(line)).position

        assert end.won == won
        assert coach.plan(end).line == []


def test_an_ace_on_the_table_goes_home_before_anything_else(coach):
    assert coach.plan(deal_position(38398589, Settings(3, None))).line[0] == "AS-F"


def card_moves_in(line):
    return [parse_move(entry) for entry in line if entry != "D"]


def test_where_waiting_is_free_it_sees_the_whole_stock_before_it_builds(coach):
    for deal in range(1, 6):
        line = coach.play(deal_position(deal, Settings(1, None))).line
        last_look = [at for at, entry in enumerate(line) if entry == "D"][23]

        assert all(move.to == FOUNDATION for move in card_moves_in(line[:last_look]))


def test_where_waiting_is_free_it_leaves_out_moves_that_can_wait(coach, monkeypatch):
    lean = list(coach.plans(deal_position(3, Settings(1, None))))
    monkeypatch.setattr("solver.coach.play.leanest", lambda scene, tree, plan: plan)
    spared = 0

    for earlier, plan in pairwise(lean):
        whole = coach.plan(earlier.after)
        cards, all_cards = ({move.card for move in card_moves_in(p.line)} for p in (plan, whole))
        assert (cards <= all_cards, plan.after.hidden) == (True, whole.after.hidden)
        spared += len(all_cards - cards)

    assert spared


def test_a_lost_game_of_vegas_still_takes_home_what_it_can(coach):
    endings = [list(coach.plans(deal_position(deal, Settings(1, 0))))[-1] for deal in range(1, 41)]
    lost = [plan for plan in endings if not plan.after.won]

    assert any(parse_move(plan.line[-1]).to == FOUNDATION for plan in lost)
    for plan in lost:
        assert all(move.to != FOUNDATION for move in card_moves(plan.after))


def test_the_shipped_weights_win_far_more_than_chance_would():
    assert sum(coach_wins(range(1, 51), Settings(3, None))) >= 20
    assert sum(coach_wins(range(1, 51), Settings(1, None))) >= 32


def test_the_weights_fit_their_allowance():
    assert len(gzip.compress(SHIPPED.read_bytes())) <= 300_000
