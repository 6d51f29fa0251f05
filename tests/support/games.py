"""Storing games without a socket, through the server's own replay and writer."""

from django.db import transaction

from game.store.merge import merge_into
from game.store.validate import replay_record
from game.store.write import lock_players


@transaction.atomic
def store_games(player_id, records):
    """A record is what the API gives. A log that differs from the stored one is kept as a fork."""
    games = [game for game in map(replay_record, records) if game.length]
    lock_players([player_id], create=[player_id])
    for start in range(0, len(games), 100):
        merge_into(player_id, games[start : start + 100])
