"""Rate limits for each player and address, counted in this process's memory."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial
from ipaddress import IPv6Address, ip_address, ip_network

from django.conf import settings

BURST_SECONDS = 30
_DAY = 24 * 3600
_MOST_KEYS = 20_000

_refunds: ContextVar[list[Callable[[], None]]] = ContextVar("refunds")


def address_key(address: str) -> str:
    """An IPv6 subscriber holds a whole /64, which therefore counts as one address."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if not isinstance(parsed, IPv6Address):
        return address
    return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))


class Allowance:
    """A token bucket for each key. The keys that have been idle longest are forgotten."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second = per_second
        self._burst = burst
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def wait(self, key: str, cost: int, now: float) -> float:
        """Seconds until `cost` can be spent. Anything can be, from a full bucket."""
        spare_seconds = max(0, self._burst - cost) / self._per_second
        return max(0, self._full_at.get(key, now) - now - spare_seconds)

    def spend(self, key: str, cost: int, now: float) -> None:
        self._full_at[key] = max(now, self._full_at.pop(key, now)) + cost / self._per_second
        if len(self._full_at) > _MOST_KEYS:
            self._full_at.popitem(last=False)


class Throttle:
    """A refused request spends nothing, so one player cannot drain a shared address."""

    def __init__(self, players: Allowance, addresses: Allowance) -> None:
        self._players = players
        self._addresses = addresses
        self._lock = threading.Lock()

    def take(self, player_id: str, address: str, cost: int) -> float:
        """0 when allowed, otherwise the seconds to wait."""
        now = time.monotonic()
        with self._lock:
            wait = max(
                self._players.wait(player_id, cost, now), self._addresses.wait(address, cost, now)
            )
            if not wait:
                self._players.spend(player_id, cost, now)
                self._addresses.spend(address, cost, now)
                _refunds.get([]).append(partial(self.refund, player_id, address, cost))
        return wait

    def refund(self, player_id: str, address: str, cost: int) -> None:
        now = time.monotonic()
        with self._lock:
            self._players.spend(player_id, -cost, now)
            self._addresses.spend(address, -cost, now)


@contextmanager
def refunded_on_failure() -> Iterator[None]:
    """Goes around a transaction: what was never stored spends no allowance."""
    token = _refunds.set([])
    try:
        yield
    except Exception:
        for refund in _refunds.get():
            refund()
        raise
    finally:
        _refunds.reset(token)


@cache
def message_throttle() -> Throttle:
    limits = settings.LIMITS
    rates = (limits.player_messages_per_second, limits.address_messages_per_second)
    return Throttle(*(Allowance(rate, rate * BURST_SECONDS) for rate in rates))


@cache
def _daily_throttle(kind: str) -> Throttle:
    counts = (getattr(settings.LIMITS, f"{who}_{kind}_per_day") for who in ("player", "address"))
    return Throttle(*(Allowance(count / _DAY, count) for count in counts))


def allow_new_games(player_id: str, address: str, count: int) -> float:
    """0 when allowed, otherwise the seconds to wait."""
    return _daily_throttle("games").take(player_id, address_key(address), count)


def allow_new_challenge(player_id: str, address: str) -> float:
    """0 when allowed, otherwise the seconds to wait."""
    return _daily_throttle("challenges").take(player_id, address_key(address), 1)
