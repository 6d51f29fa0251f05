"""What the server says on the socket. docs/protocol.md describes each message."""

import math
from typing import Any, TypeAlias
from uuid import UUID

from game.store.validate import ReplayedGame

Message: TypeAlias = dict[str, Any]

IDENTITY_CHANGED = 4001
TOO_MANY_SOCKETS = 4008
TRY_AGAIN_LATER = 4013

PONG: Message = {"type": "pong"}


def saved(game: ReplayedGame) -> Message:
    position = game.position
    return {
        "type": "saved",
        "game": str(game.uuid),
        "length": game.length,
        "score": position.score,
        "moves": position.moves,
        "won": position.won,
    }


def watching(code: str | None) -> Message:
    return {"type": "watching", "challenge": code}


def resumed(wait: float) -> Message:
    return {"type": "resumed", "wait": wait}


def diverged(uuid: UUID, log: str) -> Message:
    return {"type": "diverged", "game": str(uuid), "log": log}


def refused(uuid: UUID | None, code: str, detail: str, at: int | None = None) -> Message:
    answer: Message = {"type": "refused", "game": uuid and str(uuid), "code": code}
    return answer | ({} if at is None else {"at": at}) | {"detail": detail}


def gap(uuid: UUID) -> Message:
    return refused(uuid, "gap", "this socket has not confirmed the log up to there: send open")


def wrong_player(uuid: UUID | None) -> Message:
    return refused(uuid, "wrong-player", "this socket belongs to another player: ask /api/me")


def too_fast(uuid: UUID | None, detail: str, seconds: float) -> Message:
    return refused(uuid, "too-fast", detail) | {"retry_after": math.ceil(seconds)}


def unavailable(uuid: UUID, seconds: int) -> Message:
    detail = "the server cannot store this just now"
    return refused(uuid, "unavailable", detail) | {"retry_after": seconds}


def changed(uuid: UUID, length: int) -> Message:
    return {"type": "changed", "game": str(uuid), "length": length}


ANY_CHANGED: Message = {"type": "changed", "game": None}
PREFERENCES_CHANGED: Message = {"type": "preferences"}
