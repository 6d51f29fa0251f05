"""/ws/play/: one socket's limits, its answers in order, and the pushes that it receives."""

import asyncio
import itertools
import json
import logging
import time
from collections import Counter, deque
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error as DatabaseError

from game.challenges.feed import Watch, changed_event
from game.limits import MAX_MESSAGE_BYTES
from game.limits.throttle import address_key, message_throttle
from game.live import answers, metrics
from game.live.answers import Message
from game.live.commit import Stream, Write
from game.live.handshake import identify, is_from_our_page
from game.live.hub import hub, player_topic, push_event
from game.live.messages import SocketState, game_named_in, handle, is_ping
from game.live.open_games import OpenGames
from game.live.relay import Event
from game.live.writer import writer

logger = logging.getLogger(__name__)

SESSION_CHECK_SECONDS = 60
CHARACTERS_PER_TOKEN = 800
"""A long message counts as several, since it takes longer to replay."""
MOST_UNANSWERED_CHARACTERS = 4 * 1024 * 1024
FLOOD_PAUSE = 0.002
MESSAGES_A_TURN = 4

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_sockets_at: Counter[str] = Counter()


@dataclass(slots=True)
class _Reply:
    """An answer that waits for the answers to earlier writes."""

    answer: Message
    stream: Stream | None


class PlayConsumer(AsyncWebsocketConsumer):
    # No layer has this name, so no socket costs Redis a channel. The hub brings the pushes.
    channel_layer_alias = "none"

    def __init__(self) -> None:
        super().__init__()
        self._unanswered: deque[Write | _Reply] = deque()
        self._unanswered_characters = 0
        self._most_unanswered: int = settings.LIMITS.unanswered_messages
        self._all_answered = asyncio.Event()
        self._session_checked_at = time.monotonic()
        self._is_counted = False
        self._is_open = True

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own loop makes a task for each message, to wait on a layer as well."""
        self.scope, self.base_send = scope, send
        count = itertools.count(1)
        try:
            while (message := await receive())["type"] != "websocket.disconnect":
                if message["type"] == "websocket.receive":
                    await self.receive(message.get("text"))
                else:
                    await self.dispatch(message)
                # With messages queued, `receive` does not give the other sockets a turn.
                if next(count) % MESSAGES_A_TURN == 0:
                    await asyncio.sleep(0)
        finally:
            self._leave()

    async def dispatch(self, message: Any) -> None:
        """Channels' own visits a thread first, to close database connections. We hold none."""
        await getattr(self, get_handler_name(message))(message)

    # The connection

    async def connect(self) -> None:
        if not is_from_our_page(self.scope):
            return await self.close()
        try:
            player_id, self._session = await identify(self.scope)
        except DatabaseError:
            return await self._refuse_socket(answers.TRY_AGAIN_LATER)
        self._player_id = player_id or ""
        self._topic = player_topic(self._player_id)
        self._address = address_key((self.scope.get("client") or [""])[0])
        if (
            _sockets_at[self._address] >= settings.LIMITS.address_sockets
            or hub.count(self._topic) >= settings.LIMITS.player_sockets
        ):
            metrics.note_refusal("too-many-sockets")
            return await self._refuse_socket(answers.TOO_MANY_SOCKETS)
        self._state = SocketState(OpenGames(self._player_id, self._address), Watch(self._send_text))
        await self.accept()
        self._is_counted = True
        _sockets_at[self._address] += 1
        metrics.sockets.inc()
        if self._player_id:
            hub.subscribe(self._topic, self)
        return None

    async def _refuse_socket(self, code: int) -> None:
        """A page can read a close code, but not why a handshake failed."""
        await self.accept()
        await self.close(code)

    def _leave(self) -> None:
        self._is_open = False
        if self._is_counted:
            self._is_counted = False
            hub.unsubscribe(self._topic, self)
            self._state.watch.turn_to(None)
            metrics.sockets.dec()
            _sockets_at[self._address] -= 1
            if not _sockets_at[self._address]:
                del _sockets_at[self._address]

    async def close(self, code: int | bool | None = None, reason: str | None = None) -> None:
        if self._is_open:
            self._is_open = False
            try:
                await super().close(code, reason)
            except Exception as error:
                logger.debug("A socket was closed already: %r", error)

    async def _send_text(self, text: str) -> None:
        try:
            if self._is_open:
                await self.base_send({"type": "websocket.send", "text": text})  # type: ignore[arg-type]
        except Exception as error:
            # The writer answers every socket from one task, which a closing one must not stop.
            logger.debug("A socket closed while being answered: %r", error)
            self._is_open = False

    # Events from the hub

    async def topic_push(self, event: Event) -> None:
        await self._send_text(_encode(event["message"]))

    async def topic_missed(self, event: Event) -> None:
        await self._send_text(_encode(answers.ANY_CHANGED))

    async def topic_close(self, event: Event) -> None:
        if event["session"] in (None, self._session):
            await self.close(answers.IDENTITY_CHANGED)

    # Messages from the page

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self._is_open and self._session:
            await self._check_session_if_due()
        if not self._is_open:
            return
        size = len((text_data or "").encode())
        cost = 1 + size // CHARACTERS_PER_TOKEN
        if refusal := self._over_a_limit(text_data or "", size, cost):
            # A released page would take a ping's refusal for the answer to its next message.
            await self._reply(answers.PONG if is_ping(text_data or "") else refusal)
            await asyncio.sleep(FLOOD_PAUSE)
        elif isinstance(outcome := await handle(self._state, text_data), Write):
            outcome.cost = cost
            self._unanswered.append(outcome)
            self._unanswered_characters += len(outcome.game.log)
            writer.submit(outcome, self._on_commit)
        else:
            await self._reply(outcome)

    async def _check_session_if_due(self) -> None:
        """Catches what `close_sockets` cannot: expiry, a barred user, an event lost with Redis."""
        if time.monotonic() <= self._session_checked_at + SESSION_CHECK_SECONDS:
            return
        self._session_checked_at = time.monotonic()
        try:
            if (await identify(self.scope)).player_id != self._player_id:
                await self.close(answers.IDENTITY_CHANGED)
        except DatabaseError:
            await self.close(answers.TRY_AGAIN_LATER)

    def _over_a_limit(self, text: str, size: int, cost: int) -> Message | None:
        if seconds := message_throttle().take(self._player_id, self._address, cost):
            return answers.too_fast(game_named_in(text), "too many messages", seconds)
        if size > MAX_MESSAGE_BYTES:
            detail = f"a message holds at most {MAX_MESSAGE_BYTES // 1024} KiB"
            return answers.refused(game_named_in(text), "too-long", detail)
        if (
            len(self._unanswered) >= self._most_unanswered
            or self._unanswered_characters > MOST_UNANSWERED_CHARACTERS
        ):
            return answers.too_fast(game_named_in(text), "too many unanswered messages", 1)
        return None

    async def _reply(self, answer: Message) -> None:
        """Answers without the writer. A refusal closes its game until the next `open`."""
        refused_game = answer["type"] == "refused" and answer["game"]
        stream = self._state.games.close(UUID(refused_game)) if refused_game else None
        if not self._unanswered:
            await self._send_answer(answer, stream)
            return
        self._unanswered.append(_Reply(answer, stream))
        if len(self._unanswered) >= 2 * self._most_unanswered:
            self._all_answered.clear()
            await self._all_answered.wait()

    async def _send_answer(self, answer: Message, stream: Stream | None = None) -> None:
        if stream and stream.needs_open and answer["code"] == "illegal-move":
            # The move was checked against a log that the server has since refused.
            answer = answers.gap(stream.key[1])
        if answer["type"] == "refused":
            metrics.note_refusal(answer["code"])
        await self._send_text(_encode(answer))

    async def _on_commit(self, write: Write) -> None:
        unanswered = self._unanswered
        unanswered.popleft()
        self._unanswered_characters -= len(write.game.log)
        assert write.answer
        if write.answer.get("code") == "unavailable":
            message_throttle().refund(self._player_id, self._address, write.cost)
        await self._send_answer(write.answer)
        while unanswered and isinstance(reply := unanswered[0], _Reply):
            unanswered.popleft()
            await self._send_answer(reply.answer, reply.stream)
        if not unanswered:
            self._all_answered.set()
        if write.changed and hub.has_other_subscribers(self._topic, self):
            message = answers.changed(write.game.uuid, write.game.length)
            await hub.publish(push_event(self._topic, message), sender=self)
        if write.changed and write.stream.challenge:
            await hub.publish(changed_event(write.stream.challenge), sender=self)
