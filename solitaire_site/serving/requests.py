"""Limits on requests. daphne takes a body of any size, and drops a long address in silence."""

import asyncio
from functools import cache
from io import BytesIO
from typing import Any

from daphne.http_protocol import WebRequest
from django.conf import settings
from django.template.loader import render_to_string
from django.utils import translation
from twisted.web.http import HTTPChannel

from solitaire_site.languages.addresses import language_of

MOST_BYTES_IN_HAND = 64 * 1024 * 1024
"""For all bodies together, from their arrival until their answer."""
MOST_LINE_BYTES = 256 * 1024
"""Room for the longest log, which pages of release 1 put in a link's query."""
LINGER_SECONDS = 5


def _answer_and_close(channel: Any, status: str, text: str, kind: str = "text/plain") -> None:
    body = text.encode()
    channel.transport.write(
        f"HTTP/1.1 {status}\r\nContent-Type: {kind}; charset=utf-8\r\n"
        f"Content-Length: {len(body)}\r\nConnection: close\r\n\r\n".encode()
        + body
    )
    # Closing on a client that is still sending would reset it before it read the answer.
    channel.dataReceived = lambda data: None
    asyncio.get_running_loop().call_later(LINGER_SECONDS, channel.transport.abortConnection)


@cache
def _too_long_page(language: str) -> str:
    with translation.override(language):
        return render_to_string("414.html")


class BoundedChannel(HTTPChannel):
    """One connection. It reads each request's address and headers."""

    MAX_LENGTH = MOST_LINE_BYTES
    totalHeadersSize = HTTPChannel.totalHeadersSize + MOST_LINE_BYTES
    path_in_hand: bytes | None = None
    """While its headers are being read. The request itself learns its path only after its body."""

    def connectionMade(self) -> None:
        super().connectionMade()  # type: ignore[no-untyped-call]
        self.requestFactory = BoundedRequest

    def lineReceived(self, line: bytes) -> None:
        if self.path_in_hand is None and line:
            self.path_in_hand = line.partition(b" ")[2]
        super().lineReceived(line)  # type: ignore[no-untyped-call]

    def allHeadersReceived(self) -> None:
        super().allHeadersReceived()  # type: ignore[no-untyped-call]
        self.path_in_hand = None

    def lineLengthExceeded(self, line: bytes) -> None:
        if self.path_in_hand is None:
            path = line[:100].decode("latin-1").partition(" ")[2]
            page = _too_long_page(language_of(path))
            _answer_and_close(self, "414 URI Too Long", page, "text/html")
        else:
            status = "431 Request Header Fields Too Large"
            _answer_and_close(self, status, "A header of this request is too long.")


class BoundedRequest(WebRequest):  # type: ignore[misc]
    _bytes_in_hand = 0
    _received = 0
    _held = 0
    _is_refused = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # Otherwise Twisted parses every form too, in memory and on the event loop.
        super().__init__(*args, parsePOSTFormSubmission=False, **kwargs)

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        is_upload = self.channel.path_in_hand.startswith(b"/admin/")
        self._most = settings.LIMITS.upload_bytes if is_upload else settings.LIMITS.request_bytes
        self._check_size(length or 0)

    def handleContentChunk(self, data: bytes) -> None:
        self._received += len(data)
        self._check_size(self._received)
        if not self._is_refused:
            super().handleContentChunk(data)

    def process(self) -> None:
        others = BoundedRequest._bytes_in_hand
        if self._received and others and others + self._received > MOST_BYTES_IN_HAND:
            self._refuse("503 Service Unavailable", "The site is busy. Please try again shortly.")
        if not self._is_refused:
            self._held = self._received
            BoundedRequest._bytes_in_hand += self._held
            super().process()

    def finish(self) -> None:
        self._release()
        super().finish()

    def connectionLost(self, reason: object) -> None:
        self._release()
        super().connectionLost(reason)

    def _release(self) -> None:
        BoundedRequest._bytes_in_hand -= self._held
        self._held = 0

    def _check_size(self, size: int) -> None:
        if size > (most := self._most):
            self._refuse("413 Content Too Large", f"A request here holds at most {most:,} bytes.")

    def _refuse(self, status: str, text: str) -> None:
        if self._is_refused:
            return
        self._is_refused = True
        self.content = BytesIO()
        self.requestHeaders.removeHeader(b"Expect")
        _answer_and_close(self.channel, status, text)
