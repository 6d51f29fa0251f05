"""The one way to write games: lock their players, compare logs, and only ever extend."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeAlias
from uuid import UUID

from django.db import connection
from django.utils import timezone

from game.meta import merge_meta
from game.models import Game, Player
from game.snapshot import pack_position
from game.store.validate import CheckedGame

GameKey: TypeAlias = tuple[str, UUID]


class Relation(Enum):
    """How an offered game stands to the stored one with its id."""

    NEW = auto()
    AHEAD = auto()
    SAME = auto()
    BEHIND = auto()
    DIVERGED = auto()
    OTHER_DEAL = auto()


def _is_prefix(log: str, longer: str) -> bool:
    # No entry is the start of another, so comparing text is comparing entries.
    return longer.startswith(log)


def relation(stored: Game | None, offered: CheckedGame) -> Relation:
    if stored is None:
        return Relation.NEW
    if (stored.deal, stored.settings) != (offered.deal, offered.position.settings):
        return Relation.OTHER_DEAL
    if _is_prefix(stored.log, offered.log):
        return Relation.SAME if stored.length == offered.length else Relation.AHEAD
    return Relation.BEHIND if _is_prefix(offered.log, stored.log) else Relation.DIVERGED


def _rows(count: int, width: int) -> str:
    return ",".join([f"({','.join(['%s'] * width)})"] * count)


def lock_players(player_ids: Collection[str], create: Collection[str] = ()) -> None:
    """Call first in a transaction. The lock puts each player's changes in commit order."""
    if create:
        Player.objects.bulk_create([Player(id=id) for id in sorted(create)], ignore_conflicts=True)
    chosen = f"id IN {_rows(1, len(player_ids))}"
    if connection.features.has_select_for_update:
        # Taken in one order, locks cannot deadlock two processes.
        chosen = f"id IN (SELECT id FROM game_player WHERE {chosen} ORDER BY id FOR UPDATE)"
    with connection.cursor() as cursor:
        cursor.execute(
            f"UPDATE game_player SET changes = changes + 1, last_seen = %s WHERE {chosen}",
            [connection.ops.adapt_datetimefield_value(timezone.now()), *player_ids],
        )


class Extension(NamedTuple):
    """Entries for a game whose row is known, with no win and no write-once meta among them."""

    player_id: str
    row_id: int
    stored_length: int
    added_text: str
    game: CheckedGame


# In both SQLite and PostgreSQL, the columns of VALUES are named column1, column2 and so on.
_EXTEND = """
    UPDATE game_game SET
        log = log || new.column3, length = new.column4, score = new.column5, moves = new.column6,
        snapshot = new.column7,
        ms = CASE WHEN new.column8 > ms THEN new.column8 ELSE ms END,
        hints = CASE WHEN new.column9 > hints THEN new.column9 ELSE hints END,
        change = (SELECT changes FROM game_player WHERE game_player.id = player_id),
        updated_at = %s
    FROM (VALUES {rows}) AS new
    WHERE game_game.id = new.column1 AND length = new.column2 AND player_id = new.column10
"""


def extend_games(extensions: Sequence[Extension]) -> bool:
    """The usual move: a compare-and-set on each stored length. Says whether all of them held."""
    values: list[object] = [connection.ops.adapt_datetimefield_value(timezone.now())]
    for player_id, row_id, stored_length, added_text, game in extensions:
        position, meta = game.position, game.meta
        values += (row_id, stored_length, added_text, game.length, position.score, position.moves)
        values += (pack_position(position), meta.get("ms", 0), meta.get("hints", 0), player_id)
    with connection.cursor() as cursor:
        cursor.execute(_EXTEND.format(rows=_rows(len(extensions), 10)), values)  # type: ignore[arg-type]
        return bool(cursor.rowcount == len(extensions))


def _length_at_ending(stored: Game, offered: CheckedGame) -> int:
    """Where a game was given up: where the page says, but never beyond what it has sent."""
    if stored.won:
        return stored.length
    if not offered.position.won:
        return int(min(offered.meta.get("ended_length", offered.length), offered.length))
    # It ended without a win, so the win came afterwards.
    return int(min(offered.meta.get("ended_length", stored.length), offered.length - 1))


class GameBatch:
    """Games of locked players, read together, changed in memory and then saved together."""

    def __init__(self, keys: Collection[GameKey]) -> None:
        players = Player.objects.filter(id__in={player_id for player_id, _ in keys})
        rows = list(players.values_list("id", "changes", "closed"))
        self.closed_players = {player_id for player_id, _, closed in rows if closed}
        self._changes = {player_id: changes for player_id, changes, _ in rows}
        self._games: dict[GameKey, Game | None] = {}
        self._changed_fields: dict[GameKey, set[str]] = {}
        self._now = timezone.now()
        self._load(keys)

    def _load(self, keys: Collection[GameKey]) -> None:
        uuid_field = Game._meta.get_field("uuid")
        found = Game.objects.raw(
            f"SELECT game_game.* FROM (VALUES {_rows(len(keys), 2)}) AS wanted CROSS JOIN game_game"
            " WHERE player_id = wanted.column1 AND uuid = wanted.column2",
            [
                value
                for player_id, uuid in keys
                for value in (player_id, uuid_field.get_db_prep_value(uuid, connection))
            ],
        )
        self._games |= dict.fromkeys(keys)
        self._games |= {(game.player_id, game.uuid): game for game in found}

    def get(self, player_id: str, uuid: UUID) -> Game | None:
        if (player_id, uuid) not in self._games:
            self._load([(player_id, uuid)])
        return self._games[player_id, uuid]

    def put(self, player_id: str, offered: CheckedGame) -> bool:
        """Takes a game that is new, or agrees with the stored one. Says if anything changed."""
        key, position = (player_id, offered.uuid), offered.position
        game = self._games[key] = self.get(*key) or Game(
            player_id=player_id, uuid=offered.uuid, deal=offered.deal, **position.settings._asdict()
        )
        if game.won and offered.length < game.length:
            # A clock left running on an earlier position adds nothing to the time of a win.
            return False
        values = merge_meta(game.meta if game.length else None, offered.meta)
        if values.get("challenge") and "ended_at" in values and game.ended_length is None:
            values["ended_length"] = _length_at_ending(game, offered)
        elif "ended_at" not in values:
            values.pop("ended_length", None)
        if offered.length > game.length:
            values |= {
                "log": offered.log,
                "length": offered.length,
                "score": position.score,
                "moves": position.moves,
                "won": position.won,
                "won_at": (offered.won_at or self._now) if position.won else None,
                "snapshot": pack_position(position),
            }
        values = {name: value for name, value in values.items() if getattr(game, name) != value}
        if not values:
            return False
        values |= {"change": self._changes[player_id], "updated_at": self._now}
        for name, value in values.items():
            setattr(game, name, value)
        self._changed_fields.setdefault(key, set()).update(values)
        return True

    def save(self) -> None:
        new_games = []
        for key, fields in self._changed_fields.items():
            game = self.get(*key)
            assert game
            if game.pk:
                game.save(update_fields=fields)
            else:
                new_games.append(game)
        Game.objects.bulk_create(new_games)
