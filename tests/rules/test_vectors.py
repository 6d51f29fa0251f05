import pytest

from game.rules.cards import format_card
from game.rules.deals import shuffled_deck
from game.rules.errors import IllegalMoveError
from game.rules.moves import apply_move, legal_moves
from game.rules.notation import format_move
from game.rules.outlook import outlook
from game.rules.position import describe
from tests.support.vectors import GAMES, game_vector, read_vectors, replayed

# The JavaScript tests go on to depth 6, which would take Python a minute.
PERFT_DEPTH = 4


def count_sequences(position, depth):
    moves = legal_moves(position)
    if depth == 1:
        return len(moves)
    return sum(count_sequences(apply_move(position, move), depth - 1) for move in moves)


@pytest.mark.parametrize("vector", read_vectors("deals"), ids=lambda vector: vector["deal"])
def test_a_deal_number_gives_its_cards(vector):
    assert " ".join(map(format_card, shuffled_deck(vector["deal"]))) == vector["cards"]


@pytest.mark.parametrize("vector", GAMES, ids=lambda vector: vector["name"])
def test_a_log_gives_its_position_moves_and_outlook(vector):
    position = replayed(vector, vector["refused_at"]).position

    assert describe(position) == vector["position"]
    assert sorted(map(format_move, legal_moves(position))) == vector["legal"]
    assert outlook(position) == vector["outlook"]


@pytest.mark.parametrize("vector", [game for game in GAMES if game["refused_at"] is not None])
def test_an_illegal_entry_is_refused_at_its_index(vector):
    with pytest.raises(IllegalMoveError) as refusal:
        replayed(vector)

    assert refusal.value.at == vector["refused_at"]


@pytest.mark.parametrize("vector", read_vectors("perft"))
def test_move_trees_have_their_sizes(vector):
    position = replayed(vector).position

    counts = [count_sequences(position, depth + 1) for depth in range(PERFT_DEPTH)]

    assert counts == vector["counts"][:PERFT_DEPTH]


def test_an_outlook_search_at_its_bound_never_says_stuck():
    vector = game_vector("still stuck after taking a card down")

    assert outlook(replayed(vector).position, bound=1) == "rearrange"
