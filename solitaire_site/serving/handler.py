"""Django on a few lasting threads.

Its own ASGI handler starts a thread and opens the database for each request, which costs more than
most of our views do. After a restart, every open table makes three requests.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from typing import IO, Any

from django.conf import settings
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponseBase

from game.store.health import close_if_file_is_lost

# Requests wait their turn in a lane, so that no crowd in one holds up the others. With the writer
# and the sockets' sign-ins, the first three take PostgreSQL's pool of 16.
_THREADS = {"arriving": 2, "catching-up": 2, "other": 10, "static": 6}
_LANES = {"/api/me": "arriving", "/api/games": "catching-up", "/api/preferences": "catching-up"}


class PooledHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._lanes = {name: ThreadPoolExecutor(count, name) for name, count in _THREADS.items()}

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        path = scope["path"]
        lane = "static" if path.startswith(settings.STATIC_URL) else _LANES.get(path, "other")
        job = self._lanes[lane].submit(Context().run, self._respond, scope, body)
        # A request that is given up before its turn is not worked on.
        leaving = asyncio.ensure_future(receive())
        leaving.add_done_callback(lambda _: job.cancel() and body.close())
        try:
            await self.send_response(await asyncio.wrap_future(job), send)
        finally:
            leaving.cancel()

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        """No view streams, so the response can be closed before it is sent."""
        with body:
            close_if_file_is_lost()
            signals.request_started.send(sender=type(self), scope=scope)
            request, refusal = self.create_request(scope, body)
            response = self.get_response(request) if request else refusal
            assert response is not None
            response.close()
            return response
