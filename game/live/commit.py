"""One transaction for many sockets' messages. This runs on the writer's thread."""

import logging
from dataclasses import dataclass, field
from typing import TypeAlias

from django.db import Error as DatabaseError
from django.db import connection, transaction

from game.challenges.members import announce_wins
from game.limits.throttle import allow_new_games, refunded_on_failure
from game.live import answers
from game.live.answers import Message
from game.records.meta import RISING_KEYS, merge_meta
from game.rules.goals import Goal, meets_goal
from game.store.health import check_file, note_if_outage
from game.store.validate import ReplayedGame
from game.store.write import (
    Extension,
    GameBatch,
    GameKey,
    Relation,
    extend_games,
    lock_players,
    relation,
)

logger = logging.getLogger(__name__)

OUTAGE_RETRY_SECONDS = 2
FAULT_RETRY_SECONDS = 30


@dataclass(slots=True, eq=False)
class Stream:
    """One socket's writes to one game since its `open`, and how much of them is stored.

    Only the writer changes it.
    """

    key: GameKey
    address: str
    row_id: int | None = None
    length: int = 0
    characters: int = 0
    known_meta_keys: set[str] = field(default_factory=lambda: set(RISING_KEYS))
    """The meta keys that need no look at the stored game."""
    challenge: str | None = None
    """The stored game's, since a message may leave its meta out."""
    goal: Goal | None = None
    met: bool | None = None
    """These two are the stored game's too."""
    needs_open: bool = False
    """A write was not saved, so the later ones get `gap`."""


@dataclass(slots=True, eq=False)
class Write:
    """It holds the whole log, so storing it never depends on an earlier write."""

    stream: Stream
    game: ReplayedGame
    opens: bool = False
    contradicts: bool = False
    """The message disagrees with what its own socket sent before."""
    cost: int = 0
    """What the message took from its sender's allowance."""
    answer: Message | None = None
    changed: bool = False
    added_entries: int = 0


_Writes: TypeAlias = dict[Stream, list[Write]]


def _only_extends(write: Write) -> bool:
    game, goal = write.game, write.stream.goal
    if goal and meets_goal(game.position, goal) != write.stream.met:
        return False
    return write.stream.known_meta_keys.issuperset(game.meta) and not (
        write.contradicts or game.position.won
    )


def _extension(stream: Stream, writes: list[Write]) -> Extension | None:
    game = writes[-1].game
    if stream.row_id is None or game.length == stream.length or not all(map(_only_extends, writes)):
        return None
    for earlier in writes[:-1]:
        game = game._replace(meta=merge_meta(earlier.game.meta, game.meta))
    added = game.log[stream.characters :]
    return Extension(stream.key[0], stream.row_id, stream.length, added, stream.challenge, game)


def _compare_and_answer(write: Write, batch: GameBatch) -> Message:
    (player_id, uuid), game = write.stream.key, write.game
    if player_id in batch.closed_players:
        return answers.wrong_player(uuid)
    stored = batch.get(player_id, uuid)
    match relation(stored, game):
        case Relation.OTHER_DEAL:
            detail = "a game with that id is stored with another deal or other settings"
            return answers.refused(uuid, "malformed", detail)
        case Relation.NEW if write.contradicts:
            return answers.gap(uuid)
        case Relation.NEW if not game.length:
            return answers.saved(game)
        case Relation.NEW:
            if seconds := allow_new_games(player_id, write.stream.address, 1):
                return answers.too_fast(uuid, "too many new games", seconds)
        case how if (
            how is Relation.DIVERGED
            or write.contradicts
            or (how is Relation.BEHIND and write.opens)
        ):
            assert stored
            return answers.diverged(uuid, stored.log)
    write.added_entries = max(0, game.length - (stored.length if stored else 0))
    write.changed = batch.put(player_id, game)
    write.stream.challenge = (stored and stored.challenge) or game.meta.get("challenge")
    if stored := batch.get(player_id, uuid):
        write.stream.goal, write.stream.met = stored.goal, stored.met
    return answers.saved(game)


def _store(streams: _Writes) -> dict[Stream, int]:
    """Answers every write, and gives the rows of the games that had to be looked up."""
    lock_players(
        {stream.key[0] for stream in streams},
        create={
            stream.key[0]
            for stream, writes in streams.items()
            if stream.row_id is None and writes[-1].game.length
        },
    )
    extensions: dict[Stream, Extension] = {}
    rows = set()
    for stream, writes in streams.items():
        if stream.row_id not in rows and (extension := _extension(stream, writes)):
            extensions[stream] = extension
        rows.add(stream.row_id)
    all_extended = not extensions or extend_games(list(extensions.values()))
    for stream, extension in extensions.items():
        streams[stream][-1].changed = True
        streams[stream][-1].added_entries = extension.game.length - stream.length
    if all_extended:
        for stream in extensions:
            for write in streams[stream]:
                write.answer = answers.saved(write.game)
        streams = {stream: writes for stream, writes in streams.items() if stream not in extensions}
    return _store_by_comparing(streams, extensions) if streams else {}


def _store_by_comparing(streams: _Writes, tried: dict[Stream, Extension]) -> dict[Stream, int]:
    """`tried` holds the extensions of which some failed. The others are found stored already."""
    batch = GameBatch({stream.key for stream in streams})
    for stream, writes in streams.items():
        is_refused = False
        for write in writes:
            write.answer = (
                answers.gap(stream.key[1]) if is_refused else _compare_and_answer(write, batch)
            )
            is_refused = write.answer["type"] != "saved"
        if stream in tried:
            writes[-1].changed = not is_refused
            writes[-1].added_entries = (
                0 if is_refused else tried[stream].game.length - stream.length
            )
    batch.save()
    announce_wins(
        stream.challenge
        for stream, writes in streams.items()
        if any(write.changed and write.game.position.won for write in writes)
    )
    return {stream: game.id for stream in streams if (game := batch.get(*stream.key))}


def _note_confirmed(stream: Stream, writes: list[Write], row_id: int | None) -> None:
    stream.row_id = row_id
    for write in writes:
        if write.answer is None or write.answer["type"] != "saved":
            stream.needs_open = True
            return
        stream.length, stream.characters = write.game.length, len(write.game.log)
        if row_id is not None and write.game.length:
            stream.known_meta_keys.update(write.game.meta)


@refunded_on_failure()
def _commit_streams(streams: _Writes) -> None:
    check_file()
    with transaction.atomic():
        rows = _store(streams)
    # Again, since the file may have gone during the commit.
    check_file()
    for stream, writes in streams.items():
        _note_confirmed(stream, writes, rows.get(stream, stream.row_id))


def refuse_for_now(write: Write, seconds: int) -> None:
    stream = write.stream
    uuid = stream.key[1]
    write.answer = answers.gap(uuid) if stream.needs_open else answers.unavailable(uuid, seconds)
    write.changed, write.added_entries, stream.needs_open = False, 0, True


def _commit_or_split(streams: _Writes, done: set[Stream]) -> None:
    """Halves a batch that fails until the message at fault stands alone."""
    try:
        _commit_streams(streams)
    except Exception as error:
        if note_if_outage(error):
            raise
        if len(streams) > 1:
            items = list(streams.items())
            _commit_or_split(dict(items[: len(items) // 2]), done)
            _commit_or_split(dict(items[len(items) // 2 :]), done)
            return
        logger.exception("A message could not be stored")
        _close_connection()
        for write in next(iter(streams.values())):
            refuse_for_now(write, FAULT_RETRY_SECONDS)
    done.update(streams)


def commit(writes: list[Write]) -> bool:
    """Answers every write. False when the database is locked, full, damaged or away."""
    streams: _Writes = {}
    for write in writes:
        if write.stream.needs_open:
            write.answer = answers.gap(write.game.uuid)
        else:
            streams.setdefault(write.stream, []).append(write)
    done: set[Stream] = set()
    try:
        if streams:
            _commit_or_split(streams, done)
    except DatabaseError as error:
        logger.error("The database takes no writes: %s", error)
        for stream in streams.keys() - done:
            for write in streams[stream]:
                refuse_for_now(write, OUTAGE_RETRY_SECONDS)
        _close_connection()
        return False
    return True


def _close_connection() -> None:
    try:
        connection.close()
    except DatabaseError:
        logger.debug("The connection was lost already")
