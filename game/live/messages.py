"""What a page may say on the socket: one handler for each type of message."""

import json
import re
from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeAlias
from uuid import UUID

from game.challenges.feed import Watch
from game.live import answers
from game.live.answers import Message
from game.live.commit import Write
from game.live.open_games import GapError, OpenGames
from game.live.resuming import is_as_it_was, seconds_until_turn
from game.records.meta import parse_code, parse_uuid
from game.rules.errors import MalformedError, RulesError, quoted
from game.rules.variants import format_choices

Outcome: TypeAlias = Write | Message
"""A write is answered after its commit. Anything else is the answer itself."""

_LONGEST_PING = 800
_GAME_FIELD = re.compile(r'"game"\s*:\s*"([0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})"')


class SocketState(NamedTuple):
    games: OpenGames
    watch: Watch


async def _open(state: SocketState, message: Message) -> Outcome:
    games = state.games
    uuid = parse_uuid("game", message.get("game"))
    if not games.player_id or message.get("player") != games.player_id:
        return answers.wrong_player(uuid)
    return await games.open(uuid, message)


async def _append(state: SocketState, message: Message) -> Outcome:
    uuid = parse_uuid("game", message.get("game"))
    try:
        return await state.games.append(uuid, message)
    except GapError:
        return answers.gap(uuid)


async def _watch(state: SocketState, message: Message) -> Outcome:
    asked = message.get("challenge")
    code = None if asked is None else parse_code("challenge", asked)
    state.watch.turn_to(code)
    return answers.watching(code)


async def _resume(state: SocketState, message: Message) -> Outcome:
    player_id = state.games.player_id
    is_same = bool(player_id) and message.get("player") == player_id
    if is_same and await is_as_it_was(player_id, message.get("epoch")):
        return answers.resumed(seconds_until_turn())
    return answers.wrong_player(None)


async def _ping(state: SocketState, message: Message) -> Outcome:
    return answers.PONG


HANDLERS: dict[str, Callable[[SocketState, Message], Awaitable[Outcome]]] = {
    "open": _open,
    "append": _append,
    "ping": _ping,
    "watch": _watch,
    "resume": _resume,
}
"""A handler may raise RulesError, which becomes a refusal."""


def _parse(text: str | None) -> Message:
    if text is None:
        raise MalformedError("a message is a text frame")
    try:
        message = json.loads(text)
    except ValueError:
        raise MalformedError("a message is JSON") from None
    if not isinstance(message, dict):
        raise MalformedError("a message is a JSON object")
    return message


def _game_of(message: Message) -> UUID | None:
    try:
        return parse_uuid("game", message.get("game"))
    except (MalformedError, RecursionError):
        return None


async def handle(state: SocketState, text: str | None) -> Outcome:
    message: Message = {}
    try:
        message = _parse(text)
        kind = message.get("type")
        if not isinstance(kind, str) or kind not in HANDLERS:
            raise MalformedError(f"type is {format_choices(HANDLERS)}, not {quoted(kind)}")
        return await HANDLERS[kind](state, message)
    except RulesError as error:
        return answers.refused(_game_of(message), error.code, error.detail, error.at)
    except RecursionError:
        return answers.refused(_game_of(message), "malformed", "nested too deeply")


def game_named_in(text: str) -> UUID | None:
    """For a message that is over a limit, and must cost little to read."""
    found = _GAME_FIELD.search(text)
    return UUID(found[1]) if found else None


def is_ping(text: str) -> bool:
    """For a message that is over a limit, and must cost little to read."""
    try:
        return len(text) <= _LONGEST_PING and _parse(text).get("type") == "ping"
    except (MalformedError, RecursionError):
        return False
