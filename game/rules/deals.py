"""Deal numbers. The shuffle is frozen: a number's cards must never change."""

from collections.abc import Iterator

from game.rules.cards import DECK_SIZE
from game.rules.errors import MalformedError, quoted

MAX_DEAL = 999_999_999_999
_MASK = 2**64 - 1


def check_deal(deal: object) -> int:
    if type(deal) is not int or not 1 <= deal <= MAX_DEAL:
        raise MalformedError(f"a deal is a whole number from 1 to {MAX_DEAL:,}, not {quoted(deal)}")
    return deal


def _splitmix64(state: int) -> Iterator[int]:
    while True:
        z = state = (state + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ z >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ z >> 27) * 0x94D049BB133111EB) & _MASK
        yield z ^ z >> 31


def shuffled_deck(deal: int) -> bytes:
    """The deal's 52 cards: the seven columns in turn, then the stock."""
    deck = bytearray(range(DECK_SIZE))
    numbers = _splitmix64(check_deal(deal))
    for i in range(DECK_SIZE - 1, 0, -1):
        j = next(numbers) % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return bytes(deck)
