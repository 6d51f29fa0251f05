"""The one way to write games: lock their players, compare logs, and only ever extend."""

from collections.abc import Collection, Sequence
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple, TypeAlias
from uuid import UUID

from django.db import connection
from django.utils import timezone

from game.challenges.expiry import remove_if_idle
from game.models import Game, Player
from game.records.meta import Meta, merge_meta
from game.records.modes import may_be_try
from game.records.snapshot import pack_position
from game.rules.goals import meets_goal
from game.store.validate import ReplayedGame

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


def relation(stored: Game | None, offered: ReplayedGame) -> Relation:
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
    challenge: str | None
    game: ReplayedGame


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
    remove_if_idle(each.challenge for each in extensions)
    values: list[object] = [connection.ops.adapt_datetimefield_value(timezone.now())]
    for player_id, row_id, stored_length, added_text, _, game in extensions:
        position, meta = game.position, game.meta
        values += (row_id, stored_length, added_text, game.length, position.score, position.moves)
        values += (pack_position(position), meta.get("ms", 0), meta.get("hints", 0), player_id)
    with connection.cursor() as cursor:
        cursor.execute(_EXTEND.format(rows=_rows(len(extensions), 10)), values)  # type: ignore[arg-type]
        return bool(cursor.rowcount == len(extensions))


def _length_at_ending(stored: Game, offered: ReplayedGame) -> int:
    """Where a game was given up: where the page says, but never beyond what it has sent."""
    if stored.won:
        return stored.length
    if not offered.position.won:
        return int(min(offered.meta.get("ended_length", offered.length), offered.length))
    # It ended without a win, so the win came afterwards.
    return int(min(offered.meta.get("ended_length", stored.length), offered.length - 1))


def _merged_meta(stored: Game, offered: Meta) -> Meta:
    meta = stored.meta
    if stored.challenge and may_be_try(meta):
        # Nothing said afterwards may make a try give way to another.
        offered = {
            key: item
            for key, item in offered.items()
            if key != "forked_from" and may_be_try({key: item} | meta)
        }
    return merge_meta(meta if stored.length else None, offered)


def _entry_facts(stored: Game, copy: Game, values: Meta, now: datetime) -> dict[str, int]:
    """When a game joined its challenge, and the time and hints with which it ended."""
    times = (stored.entered_at, copy.entered_at)
    entered_at = min((at for at in times if at is not None), default=int(now.timestamp() * 1000))
    facts = {"entered_at": entered_at}
    if stored.ended_ms is None and (stored.won or values.get("won") or "ended_at" in values):
        for key in ("ms", "hints"):
            noted = getattr(copy, f"ended_{key}")
            facts[f"ended_{key}"] = values.get(key, 0) if noted is None else noted
    return facts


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

    def put(self, player_id: str, offered: ReplayedGame) -> bool:
        """Takes a game that is new, or agrees with the stored one. Says if anything changed."""
        key, position = (player_id, offered.uuid), offered.position
        game = self._games[key] = self.get(*key) or Game(
            player_id=player_id, uuid=offered.uuid, deal=offered.deal, **position.settings._asdict()
        )
        if game.won and offered.length < game.length:
            # A clock left running on an earlier position adds nothing to the time of a win.
            return False
        values = _merged_meta(game, offered.meta)
        if values.get("challenge") and "ended_at" in values and game.ended_length is None:
            values["ended_length"] = _length_at_ending(game, offered)
        elif "ended_at" not in values:
            values.pop("ended_length", None)
        if offered.length > game.length:
            won_at = (offered.row and offered.row.won_at) or self._now
            values |= {
                "log": offered.log,
                "length": offered.length,
                "score": position.score,
                "moves": position.moves,
                "won": position.won,
                "won_at": won_at if position.won else None,
                "snapshot": pack_position(position),
            }
        if goal := values.get("goal"):
            values["met"] = meets_goal(
                game.position if offered.length < game.length else position, goal
            )
        if values.get("challenge"):
            values |= _entry_facts(game, offered.row or game, values, self._now)
        values = {name: value for name, value in values.items() if getattr(game, name) != value}
        if not values:
            return False
        values |= {"change": self._changes[player_id], "updated_at": self._now}
        for name, value in values.items():
            setattr(game, name, value)
        self._changed_fields.setdefault(key, set()).update(values)
        return True

    def save(self) -> None:
        remove_if_idle(game.challenge for key in self._changed_fields if (game := self.get(*key)))
        new_games = []
        for key, fields in self._changed_fields.items():
            game = self.get(*key)
            assert game
            if game.pk:
                game.save(update_fields=fields)
            else:
                new_games.append(game)
        Game.objects.bulk_create(new_games)
