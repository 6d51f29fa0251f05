from statistics import median

import pytest

from game.rules.moves import apply_move, legal_moves
from game.rules.position import deal_position
from game.rules.replay import replay
from game.rules.settings import OFFERED_SETTINGS, VEGAS_SETTINGS, Settings
from solver.budget import HINT_NODES
from solver.search import solve
from tests.solver.cases import WINNABLE, assert_wins_without_shuttling, careless_log, setting_name
from tests.support.vectors import GAMES

LONG_SEARCH = 2116
every_setting = pytest.mark.parametrize("settings", OFFERED_SETTINGS, ids=setting_name)
WON_GAMES = [game for game in GAMES if game["outlook"] == "won" and game["refused_at"] is None]


def position_of(game, log):
    return replay(game["deal"], Settings(game["draw"], game["redeals"]), log).position


@every_setting
@pytest.mark.slow
def test_known_winnable_deals_get_short_lines_that_win(settings):
    openings = [deal_position(deal, settings) for deal in WINNABLE[settings][:150]]

    lines = [(opening, line) for opening in openings if (line := solve(opening).line)]

    assert len(lines) >= 147
    assert median(len(line) for _, line in lines) <= 150
    for opening, line in lines:
        assert_wins_without_shuttling(opening, line)


@every_setting
@pytest.mark.slow
def test_lines_from_careless_games_win_without_shuttling(settings):
    found = 0
    for deal in range(1, 121):
        position = replay(deal, settings, careless_log(deal, settings, deal % 60)).position
        if line := solve(position, nodes=5000).line:
            found += 1
            assert_wins_without_shuttling(position, line)
    assert found >= 10


def test_no_position_of_a_game_that_was_won_is_taken_for_a_dead_end():
    for game in WON_GAMES:
        entries = game["log"].split()
        if "U" not in entries:
            for length in range(0, len(entries), 7):
                line, nodes, _ = solve(position_of(game, " ".join(entries[:length])), nodes=20_000)
                assert line or nodes == 20_000, (game["deal"], length)


def can_be_won(start, most_positions):
    """Tries every legal move, knowing nothing of the solver's shortcuts. None if it is too many."""
    seen, waiting = set(), [start]
    while waiting and len(seen) < most_positions:
        position = waiting.pop()
        if not any(position.hidden) and not position.stock + position.waste:
            return True
        for after in (apply_move(position, move) for move in legal_moves(position)):
            key = (*sorted(after.columns), after.stock, after.waste, after.redeals_used)
            if key not in seen:
                seen.add(key)
                waiting.append(after)
    return None if waiting else False


@pytest.mark.slow
def test_it_agrees_with_trying_every_move_late_in_a_game():
    verdicts = []
    for settings in (Settings(1, 1), Settings(3, 1), *VEGAS_SETTINGS):
        for deal in WINNABLE[settings][:12]:
            line = solve(deal_position(deal, settings)).line
            # Turning on past a card that the line needs often spoils the game.
            turns = [at for at, entry in enumerate(line) if entry == "D"]
            position = replay(deal, settings, " ".join(line[: turns[-4]] + ["D"] * 4)).position
            if (verdict := can_be_won(position, 1500)) is not None:
                verdicts.append(verdict)
                assert (solve(position).line is not None) == verdict, (deal, settings)
    assert set(verdicts) == {True, False}


def test_a_stuck_game_runs_dry_at_once():
    stuck = [game for game in GAMES if game["outlook"] == "stuck" and game["refused_at"] is None]

    solutions = [solve(position_of(game, game["log"])) for game in stuck]

    assert solutions
    assert all(line is None and nodes < 100 for line, nodes, _ in solutions)


def test_a_won_game_needs_no_moves():
    assert solve(position_of(WON_GAMES[0], WON_GAMES[0]["log"])).line == []


def test_a_budget_only_says_when_to_stop():
    opening = deal_position(5, Settings(3, 1))
    line, nodes, _ = solve(opening, nodes=HINT_NODES)

    assert solve(opening, nodes=nodes)[:2] == (line, nodes)
    assert solve(opening, ms=600_000)[:2] == (line, nodes)
    assert solve(opening, nodes=nodes - 1)[:2] == (None, nodes - 1)


def test_a_time_budget_stops_a_long_search():
    opening = deal_position(LONG_SEARCH, Settings(3, None))

    assert solve(opening, nodes=100_000)[:2] == (None, 100_000)
    assert solve(opening, ms=0.001).nodes < 10_000
