"""A challenge's players often ask all at once. They queue apart, so that strangers do not wait."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

AT_ONCE = 2
"""More would only contend for the interpreter, and for SQLite's one write lock."""


class ChallengeLanes:
    """ASGI middleware, outside the queue that all requests share. Reads never wait for writes."""

    def __init__(self, inner: Callable[[Any, Any, Any], Awaitable[None]]) -> None:
        self._inner = inner
        self._reads, self._writes = asyncio.Semaphore(AT_ONCE), asyncio.Semaphore(AT_ONCE)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if not scope["path"].startswith("/api/challenges"):
            return await self._inner(scope, receive, send)
        async with self._writes if scope["method"] == "POST" else self._reads:
            return await self._inner(scope, receive, send)
