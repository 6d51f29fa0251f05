"""Moving games between players, by the rule that pages follow.

A log that continues the stored one extends it. A log that differs is kept too, as a fork.
"""

from uuid import UUID

from django.db import connection, transaction

from game.live.hub import close_sockets
from game.models import Game, Player
from game.rules.notation import split_log
from game.store.validate import ReplayedGame, as_replayed
from game.store.write import GameBatch, Relation, lock_players, relation

MOVED_GAMES_PER_TRANSACTION = 80
"""Few enough that other players' moves never wait long for SQLite's one write lock."""
MOVED_ENTRIES_PER_TRANSACTION = 20_000

_FORKING = (Relation.DIVERGED, Relation.OTHER_DEAL)
_REDEALS_IN_FORK_IDS = {None: "0", 0: "none"}
"""Released ids spell unlimited redeals as 0, so no redeals need another word."""


def _fnv1a_128(text: str) -> int:
    value = 0x6C62272E07BB014262B821756295C58D
    for byte in text.encode():
        value = (value ^ byte) * (2**88 + 0x13B) % 2**128
    return value


def _fork(offered: ReplayedGame, stored: Game) -> ReplayedGame:
    """The page derives the same id (static/store/record.js), so a log forks only once."""
    entries = []
    if relation(stored, offered) is Relation.DIVERGED:
        for entry, other in zip(split_log(offered.log), split_log(stored.log), strict=False):
            entries.append(entry)
            if entry != other:
                break
    draw, redeals = offered.position.settings
    limit = _REDEALS_IN_FORK_IDS.get(redeals, redeals)
    text = " ".join([*entries, f"{offered.deal} {draw} {limit}", str(offered.uuid)])
    digits = f"{_fnv1a_128(text):032x}"
    uuid = UUID(f"{digits[:12]}8{digits[13:16]}8{digits[17:]}")
    return offered._replace(uuid=uuid, meta=offered.meta | {"forked_from": offered.uuid})


def merge_into(player_id: str, games: list[ReplayedGame]) -> None:
    """For a locked player. It loses no move, and doing it again changes nothing."""
    batch = GameBatch({(player_id, game.uuid) for game in games})
    for game in games:
        while (stored := batch.get(player_id, game.uuid)) and relation(stored, game) in _FORKING:
            game = _fork(game, stored)
        batch.put(player_id, game)
    batch.save()


# The giver's next few games, and whether the taker has each. Rows that came to Python would each
# wait for the interpreter, with the write lock held.
_NEXT_GAMES = """
    SELECT id FROM (
        SELECT id, uuid, sum(length) OVER (ORDER BY change, id) - length AS entries_before
        FROM (
            SELECT id, uuid, length, change FROM game_game WHERE player_id = %s
            ORDER BY change, id LIMIT %s
        ) AS oldest
    ) AS given
    WHERE entries_before < %s
    AND {} EXISTS (SELECT 1 FROM game_game WHERE player_id = %s AND uuid = given.uuid)
"""


def move_some_games(giver_id: str, taker_id: str) -> bool:
    """One transaction's worth, between two locked players. Says whether the giver has more."""
    chosen = [giver_id, MOVED_GAMES_PER_TRANSACTION, MOVED_ENTRIES_PER_TRANSACTION, taker_id]
    with connection.cursor() as cursor:
        # Only a game that both have needs merging. The others change hands in one statement.
        cursor.execute(_NEXT_GAMES.format(""), chosen)  # type: ignore[arg-type]
        shared_ids = [row_id for (row_id,) in cursor.fetchall()]
        cursor.execute(
            "UPDATE game_game SET player_id = %s,"
            " change = (SELECT changes FROM game_player WHERE game_player.id = %s)"
            f" WHERE id IN ({_NEXT_GAMES.format('NOT')})",
            [taker_id, taker_id, *chosen],  # type: ignore[list-item]
        )
    if shared_ids:
        shared = Game.objects.filter(id__in=shared_ids).order_by("id")
        merge_into(taker_id, list(map(as_replayed, shared)))
        shared.delete()
    return Game.objects.filter(player_id=giver_id).exists()


def close_player(player_id: str, adopted_by: str | None = None) -> None:
    """Deletes the games and leaves only the id, which takes no more writes."""
    with transaction.atomic():
        lock_players([player_id], create=[player_id])
        Game.objects.filter(player_id=player_id).delete()
        Player.objects.filter(id=player_id).update(closed=True, user=None, adopted_by=adopted_by)
        close_sockets(player_id)
