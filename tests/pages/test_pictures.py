import pytest

from game.rules.errors import MalformedError
from solitaire_site.pages.pictures import lay_out_picture


def test_a_picture_is_described_for_those_who_cannot_see_it():
    picture = lay_out_picture("xx xx TH* 9C, _?, >, ~ AS KD")

    assert picture.description == (
        "2 face down, 10 of hearts, 9 of clubs; an empty place; becomes; "
        "ace of spades, king of diamonds"
    )


def test_a_picture_is_just_large_enough_for_its_cards():
    picture = lay_out_picture("xx 8S 7H, ., ~ 2D 3D")

    assert (picture.width, picture.height) == (369, 184)


def test_a_mistyped_card_is_refused_by_name():
    with pytest.raises(MalformedError, match="10H"):
        lay_out_picture("xx 10H")
