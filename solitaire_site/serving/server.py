"""daphne, with the bounds that it lacks."""

from collections.abc import Callable
from typing import Any

# First, because it installs Twisted's asyncio reactor.
from daphne.server import Server  # isort: skip

from twisted.internet import asyncioreactor

from game.limits import MAX_MESSAGE_BYTES
from solitaire_site.serving.requests import BoundedChannel
from solitaire_site.serving.sockets import BoundedSocket

LISTEN_BACKLOG = 2048


def _call_plainly(logger: object, function: Callable[..., None], *arguments: object) -> None:
    function(*arguments)


def run_server(application: Any, host: str, port: int, on_ready: Callable[[int], None]) -> bool:
    """Runs until a signal stops it. False if it could not listen."""

    def ready() -> None:
        server.http_factory.protocol = BoundedChannel
        server.ws_factory.protocol = BoundedSocket
        # So that a message far too long gets close code 1009, not a silent drop.
        server.ws_factory.setProtocolOptions(failByDrop=False)
        on_ready(server.listening_addresses[0][1])

    # Twisted builds a log context around every read, for a log that daphne throws away.
    asyncioreactor.callWithLogger = _call_plainly  # type: ignore[attr-defined]
    interface = host.replace(":", r"\:")
    # A message somewhat over the limit is read, so that it can be refused by name.
    most_bytes = 4 * MAX_MESSAGE_BYTES
    server = Server(
        application,
        endpoints=[f"tcp:port={port}:interface={interface}:backlog={LISTEN_BACKLOG}"],
        ready_callable=ready,
        websocket_max_message_size=most_bytes,
        websocket_max_frame_size=most_bytes,
        websocket_handshake_timeout=15,
        websocket_connect_timeout=15,
        server_name="",
    )
    server.run()
    return bool(server.listening_addresses)
