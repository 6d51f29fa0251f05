"""The games that one socket has open, replayed as far as its messages go."""

import asyncio
import time
from collections.abc import Mapping
from dataclasses import dataclass
from uuid import UUID

from game.limits import MAX_LOG_ENTRIES
from game.live.commit import Stream, Write
from game.records.meta import merge_meta, parse_meta
from game.rules.errors import MalformedError, quoted
from game.rules.notation import UNDO, parse_move
from game.rules.replay import Replay
from game.store.validate import ReplayedGame, parse_entries, unplayed_game

MOST_OPEN_GAMES = 32
MOST_OPEN_ENTRIES = 3 * MAX_LOG_ENTRIES
SLICE_ENTRIES = 200
REST_PER_SLICE = 4
"""So long logs take a fifth of the processor at most, however many there are."""

_slice_lock = asyncio.Lock()


class GapError(Exception):
    """The append does not follow on from what this socket has sent."""


async def _replay(replay: Replay, entries: list[str]) -> Replay:
    """However many long logs are being replayed, other sockets wait for one slice at most."""
    replay = replay.extend(entries[:SLICE_ENTRIES])
    for start in range(SLICE_ENTRIES, len(entries), SLICE_ENTRIES):
        async with _slice_lock:
            started = time.thread_time()
            replay = replay.extend(entries[start : start + SLICE_ENTRIES])
            await asyncio.sleep(REST_PER_SLICE * (time.thread_time() - started))
    return replay


@dataclass(slots=True)
class _OpenGame:
    stream: Stream
    game: ReplayedGame
    replay: Replay


class OpenGames:
    """`open` and `append` raise RulesError; the caller then closes that game."""

    def __init__(self, player_id: str, address: str) -> None:
        self.player_id = player_id
        self._address = address
        self._games: dict[UUID, _OpenGame] = {}

    def close(self, uuid: UUID) -> Stream | None:
        opened = self._games.pop(uuid, None)
        return opened.stream if opened else None

    async def open(self, uuid: UUID, message: Mapping[str, object]) -> Write:
        self.close(uuid)
        game = unplayed_game(uuid, message)
        entries, meta = parse_entries(message.get("log")), parse_meta(message.get("meta"))
        replay = await _replay(Replay(game.position), entries)
        stream = Stream((self.player_id, uuid), self._address)
        opened = self._games[uuid] = _OpenGame(stream, game.extended(entries, replay, meta), replay)
        self._close_oldest()
        return Write(stream, opened.game, opens=True)

    async def append(self, uuid: UUID, message: Mapping[str, object]) -> Write:
        at = message.get("at")
        if type(at) is not int or at < 0:
            raise MalformedError(f"at is an index into the log, not {quoted(at)}")
        opened = self._games.get(uuid)
        if opened is None or opened.stream.needs_open or at > opened.game.length:
            raise GapError
        entries, meta = parse_entries(message.get("log", ""), at), parse_meta(message.get("meta"))
        if overlap := opened.game.length - at:
            if not _repeats(opened.game.log, overlap, entries):
                self.close(uuid)
                return Write(opened.stream, opened.game, contradicts=True)
            if len(entries) < overlap and opened.game.position.won:
                # The message is about a position before the win, and so is its meta.
                meta = {}
            entries = entries[overlap:]
        if not opened.game.length:
            # A game is not stored before its first move, so neither was its meta.
            meta = meta | merge_meta(opened.game.meta, meta)
        opened.replay = await _replay(opened.replay, entries)
        opened.game = opened.game.extended(entries, opened.replay, meta)
        if len(self._games) > 1:
            self._games[uuid] = self._games.pop(uuid)
            self._close_oldest()
        return Write(opened.stream, opened.game)

    def _close_oldest(self) -> None:
        games = self._games
        while (
            len(games) > MOST_OPEN_GAMES
            or sum(opened.game.length for opened in games.values()) > MOST_OPEN_ENTRIES
        ):
            del games[next(iter(games))]


def _repeats(log: str, overlap: int, entries: list[str]) -> bool:
    """Whether the entries agree with the log's last `overlap`, as far as both go."""
    for known, entry in zip(log.rsplit(" ", overlap)[-overlap:], entries, strict=False):
        if known != entry:
            if entry != UNDO:
                parse_move(entry)
            return False
    return True
