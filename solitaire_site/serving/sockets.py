"""Back-pressure for sockets. daphne would queue without end, in both directions."""

import asyncio

from daphne.ws_protocol import WebSocketProtocol

from solitaire_site.serving.frames import LONGEST_BYTES, read_short_text, write_short_text

MOST_WAITING_MESSAGES = 256
MOST_WAITING_BYTES = 256 * 1024
MOST_UNREAD_BYTES = 2 * 1024 * 1024
POLL_SECONDS = 0.005


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    _waiting_bytes = 0
    _is_paused = False
    _unread_bytes: int | None = None
    """Counted only while the transport's own buffer is full."""

    def onOpen(self) -> None:
        super().onOpen()
        # The HTTP channel that this socket replaced is still registered.
        self.transport.unregisterProducer()
        self.transport.registerProducer(self, True)

    def dataReceived(self, data: bytes) -> None:
        # Any frame answers a ping, which autobahn must then see for itself.
        is_between_messages = self.state == self.STATE_OPEN and not (
            self.data or self.current_frame or self.inside_message or self.autoPingTimeoutCall
        )
        if is_between_messages and (payload := read_short_text(data)) is not None:
            self.onMessage(payload, False)
        else:
            super().dataReceived(data)

    def sendMessage(self, payload: bytes, isBinary: bool = False) -> None:
        if isBinary or len(payload) > LONGEST_BYTES or self.state != self.STATE_OPEN:
            super().sendMessage(payload, isBinary)
        else:
            self.sendData(write_short_text(payload))

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        queue = self.application_queue
        self._waiting_bytes = len(payload) + (0 if queue.empty() else self._waiting_bytes)
        super().onMessage(payload, isBinary)
        if self._waiting_bytes > MOST_WAITING_BYTES or queue.qsize() > MOST_WAITING_MESSAGES:
            self._pause_reading()

    def _pause_reading(self) -> None:
        if not self._is_paused:
            self._is_paused = True
            self.transport.pauseProducing()
            asyncio.get_running_loop().call_later(POLL_SECONDS, self._resume_when_drained)

    def _resume_when_drained(self) -> None:
        if self.state != self.STATE_OPEN or self.application_queue.empty():
            self._is_paused = False
            self.transport.resumeProducing()
        else:
            asyncio.get_running_loop().call_later(POLL_SECONDS, self._resume_when_drained)

    def sendData(self, data: bytes, *args: object, **kwargs: object) -> None:
        if self._unread_bytes is not None:
            self._unread_bytes += len(data)
            if self._unread_bytes > MOST_UNREAD_BYTES:
                self.transport.abortConnection()
                return
        transport = self.transport
        if self.state == self.STATE_OPEN and not (transport.dataBuffer or transport._tempDataLen):
            # Twisted would first ask the selector whether it may write, at two more system calls.
            sent = transport.writeSomeData(data) if transport.connected else 0
            data = data[sent:] if isinstance(sent, int) else data
        if data:
            super().sendData(data, *args, **kwargs)

    def pauseProducing(self) -> None:
        self._unread_bytes = self._unread_bytes or 0

    def resumeProducing(self) -> None:
        self._unread_bytes = None

    def stopProducing(self) -> None:
        pass
