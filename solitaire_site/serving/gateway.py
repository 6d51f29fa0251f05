"""ASGI middleware: who is really calling, and in which charset."""

from collections.abc import Awaitable, Callable, Mapping
from ipaddress import IPv6Address, ip_address
from typing import Any, TypeAlias

from django.conf import settings
from django.utils.http import parse_header_parameters

from game.live.hub import hub

Scope: TypeAlias = dict[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[Mapping[str, Any]]]
Send: TypeAlias = Callable[[Mapping[str, Any]], Awaitable[None]]
Application: TypeAlias = Callable[[Scope, Receive, Send], Awaitable[None]]


def _is_trusted(address: str) -> bool:
    try:
        parsed = ip_address(address)
    except ValueError:
        return False
    if isinstance(parsed, IPv6Address):
        parsed = parsed.ipv4_mapped or parsed
    return any(parsed in network for network in settings.TRUSTED_PROXIES)


def _header_items(scope: Scope, name: bytes) -> list[str]:
    values = b",".join(value for key, value in scope["headers"] if key == name)
    return [item.strip() for item in values.decode("latin1").split(",")]


def as_sent_by_the_client(scope: Scope) -> Scope:
    """Reads X-Forwarded-For from the right, since a client can write whatever is to the left."""
    client = (scope.get("client") or [""])[0]
    if not _is_trusted(client):
        return scope
    for address in reversed(_header_items(scope, b"x-forwarded-for")):
        try:
            client = str(ip_address(address))
        except ValueError:
            break
        if not _is_trusted(client):
            break
    is_secure = _header_items(scope, b"x-forwarded-proto")[-1].lower() == "https"
    scheme = ("http" if scope["type"] == "http" else "ws") + ("s" if is_secure else "")
    return scope | {"client": [client, 0], "scheme": scheme}


def _allow_own_address(scope: Scope) -> None:
    """The address that was dialled is ours: a phone on the same network, or a health check."""
    address = (scope.get("server") or ["localhost"])[0].removeprefix("::ffff:")
    host = f"[{address}]" if ":" in address else address
    if host not in settings.ALLOWED_HOSTS and len(settings.ALLOWED_HOSTS) < 100:
        settings.ALLOWED_HOSTS.append(host)


def _is_in_utf_8(content_type: bytes) -> bool:
    try:
        parameters = parse_header_parameters(content_type.decode("latin1"))[1]
    except (LookupError, ValueError):
        return False
    return parameters.get("charset", "utf-8").lower() == "utf-8"


class Utf8Only:
    """Middleware. Django would decode the form and the query with any codec that a client names."""

    def __init__(self, inner: Application) -> None:
        self._inner = inner

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        content_type = b",".join(value for key, value in scope["headers"] if key == b"content-type")
        if _is_in_utf_8(content_type):
            await self._inner(scope, receive, send)
        elif b"form" in content_type.lower():
            headers = [(b"content-type", b"text/plain; charset=utf-8")]
            text = b"Forms are read as UTF-8. Send this one with charset=utf-8, or with no charset."
            await send({"type": "http.response.start", "status": 400, "headers": headers})
            await send({"type": "http.response.body", "body": text})
        else:
            # JSON has no charset parameter, so it is dropped.
            headers = [each for each in scope["headers"] if each[0] != b"content-type"]
            headers.append((b"content-type", content_type.partition(b";")[0]))
            await self._inner(scope | {"headers": headers}, receive, send)


class Gateway:
    """Middleware for every request and socket."""

    def __init__(self, inner: Application) -> None:
        self._inner = inner

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        hub.start()
        _allow_own_address(scope)
        # daphne takes the root path from any client's Daphne-Root-Path header.
        await self._inner(as_sent_by_the_client(scope) | {"root_path": ""}, receive, send)
