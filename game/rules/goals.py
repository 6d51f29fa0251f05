"""Goals, such as `{"home": ["AS", "AH"], "hidden": 12, "moves": 40}`. Each key is optional."""

from typing import TypedDict, cast

from game.rules.cards import DECK_SIZE, parse_card, rank_of, suit_of
from game.rules.errors import MalformedError, quoted
from game.rules.position import Position


class Goal(TypedDict, total=False):
    home: list[str]
    """These cards are on their foundations."""
    hidden: int
    """At most so many are face down."""
    moves: int
    """At most so many moves stand since the deal."""


WIN: Goal = {"home": ["KS", "KH", "KD", "KC"]}
DEALT_FACE_DOWN = 21

_MOST = {"hidden": DEALT_FACE_DOWN, "moves": 2**31 - 1}


def check_goal(name: str, value: object) -> Goal:
    """Raises MalformedError."""
    if not isinstance(value, dict) or not value or not value.keys() <= {"home", *_MOST}:
        raise MalformedError(f"{name} is an object of home, hidden or moves, not {quoted(value)}")
    for key, most in _MOST.items():
        if type(number := value.get(key, 0)) is not int or not 0 <= number <= most:
            raise MalformedError(f"{name}.{key} is from 0 to {most:,}, not {quoted(number)}")
    home = value.get("home", [])
    if not isinstance(home, list) or len(home) > DECK_SIZE:
        raise MalformedError(f"{name}.home is a list of cards, not {quoted(home)}")
    for card in home:
        parse_card(str(card))
    return cast(Goal, value)


def meets_goal(position: Position, goal: Goal) -> bool:
    cards = map(parse_card, goal.get("home", ()))
    return (
        position.moves <= goal.get("moves", position.moves)
        and sum(position.hidden) <= goal.get("hidden", DEALT_FACE_DOWN)
        and all(position.foundations[suit_of(card)] >= rank_of(card) for card in cards)
    )
