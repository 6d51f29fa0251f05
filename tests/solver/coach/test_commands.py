import io
import json

import pytest
from django.core.management import CommandError, call_command

from game.rules.cards import format_card
from game.rules.deals import shuffled_deck
from game.rules.position import deal_position
from game.rules.replay import replay
from game.rules.settings import Settings
from solver.coach.play import Coach
from solver.coach.weights import parse_weights

pytestmark = pytest.mark.slow


def run(command, *arguments):
    call_command(command, *map(str, arguments), stdout=(output := io.StringIO()), verbosity=0)
    return output.getvalue()


def games(*arguments):
    return [json.loads(line) for line in run("coach", *arguments, "--json").splitlines()]


def test_json_has_each_game_won_or_not():
    rows = games("--deals", "1-12", "--draw", 3, "--redeals", 2)

    assert [list(row) for row in rows] == [["deal", "won", "line", "ms"]] * 12
    assert {row["won"] for row in rows} == {True, False}
    for row in rows:
        assert replay(row["deal"], Settings(3, 2), row["line"]).position.won == row["won"]


def test_the_line_goes_on_from_the_log():
    log = "AS-F KS-1 D U QH-1 JC-1"

    [row] = games("--deals", 38398589, "--after", log)

    assert replay(38398589, Settings(1, None), f"{log} {row['line']}").position.moves > 20


def test_a_file_is_played_as_its_deal_is(tmp_path):
    (file := tmp_path / "layout.txt").write_text(" ".join(map(format_card, shuffled_deck(5))))

    [row] = games("--file", file)

    assert (row["deal"], row["line"]) == (None, games("--deals", 5)[0]["line"])


def test_a_column_deeper_than_any_deal_has_is_refused(tmp_path):
    cards = list(map(format_card, shuffled_deck(5)))
    columns = [[*map(str.lower, cards[:21]), cards[21]], *([card] for card in cards[22:28])]
    (file := tmp_path / "deep.json").write_text(
        json.dumps({"tableau piles": columns, "stock": cards[28:]})
    )

    with pytest.raises(CommandError, match="at most 6 face-down cards in a column"):
        games("--file", file)


def trained(file, *arguments):
    run("coach_train", file, "--calibration-games", 2, *arguments)
    return file.read_bytes()


def test_training_repeats_for_a_seed_and_recalibrating_changes_nothing(tmp_path):
    first = trained(tmp_path / "a", "--games", 200)

    assert trained(tmp_path / "b", "--games", 200) == first
    assert trained(tmp_path / "b", "--recalibrate") == first
    assert trained(tmp_path / "c", "--games", 200, "--seed", 2) != first


def test_a_little_training_teaches_it_to_win(tmp_path):
    # With unlimited redeals the search alone wins so often that a little training hardly shows.
    def wins(games):
        coach = Coach(parse_weights(trained(tmp_path / "weights", "--games", games)))
        return sum(coach.play(deal_position(deal, Settings(1, 1))).won for deal in range(1, 151))

    assert wins(4000) > wins(0) + 10


def test_a_file_that_cannot_be_used_is_named_before_any_training(tmp_path):
    (notes := tmp_path / "notes").write_text("mine")

    with pytest.raises(CommandError, match="No such file or directory"):
        run("coach_train", tmp_path / "missing/weights.bin")
    with pytest.raises(CommandError, match="it has 4 bytes"):
        run("coach_train", notes, "--recalibrate")
    assert notes.read_text() == "mine"
