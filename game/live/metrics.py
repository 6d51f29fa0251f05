"""This process's figures, for Prometheus and for the staff's page."""

import time
from collections import deque
from typing import NamedTuple

from prometheus_client import Counter, Gauge, Histogram

RECENT_SECONDS = 60
REFUSAL_CODES = (
    "illegal-move",
    "malformed",
    "too-long",
    "gap",
    "wrong-player",
    "too-fast",
    "unavailable",
    "too-many-sockets",
)

sockets = Gauge("solitaire_sockets", "Open sockets")
_moves = Counter("solitaire_moves", "Log entries stored from sockets")
_refusals = Counter("solitaire_refusals", "Messages and sockets refused", ["code"])
_commit_seconds = Histogram(
    "solitaire_commit_seconds",
    "Time taken by a group commit",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
_refusals_by_code = {code: _refusals.labels(code) for code in REFUSAL_CODES}


class _Commit(NamedTuple):
    at: float
    moves: int
    seconds: float


_recent: deque[_Commit] = deque()


def note_commit(moves: int, seconds: float) -> None:
    _moves.inc(moves)
    _commit_seconds.observe(seconds)
    now = time.monotonic()
    _recent.append(_Commit(now, moves, seconds))
    while _recent[0].at < now - RECENT_SECONDS:
        _recent.popleft()


def note_refusal(code: str) -> None:
    _refusals_by_code[code].inc()


class Summary(NamedTuple):
    sockets: int
    moves: int
    moves_per_second: float
    median_commit_ms: float | None
    slow_commit_ms: float | None
    """The 99th percentile."""
    refusals: dict[str, int]


def _value(metric: Counter | Gauge) -> int:
    return int(next(iter(metric.collect())).samples[0].value)


def summary() -> Summary:
    """Rates and times are of the last RECENT_SECONDS; counts are since the process started."""
    recent = [each for each in _recent.copy() if each.at > time.monotonic() - RECENT_SECONDS]
    times = sorted(each.seconds * 1000 for each in recent)
    return Summary(
        sockets=_value(sockets),
        moves=_value(_moves),
        moves_per_second=sum(each.moves for each in recent) / RECENT_SECONDS,
        median_commit_ms=times[len(times) // 2] if times else None,
        slow_commit_ms=times[len(times) * 99 // 100] if times else None,
        refusals={code: _value(counter) for code, counter in _refusals_by_code.items()},
    )
