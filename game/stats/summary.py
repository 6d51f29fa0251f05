"""A player's statistics. static/stats/summary.js is its twin, and gives the same JSON."""

from collections.abc import Sequence
from statistics import median
from typing import NotRequired, TypedDict

from game.rules.score import displayed_score
from game.rules.settings import ALL_SETTINGS, OFFERED_SETTINGS
from game.rules.variants import scoring_named, settings_key
from game.stats.families import counted_games
from game.stats.results import Result


class Counts(TypedDict):
    played: int
    won: int


class Vegas(TypedDict):
    """`total` and `best` are in dollars."""

    played: int
    total: int
    best: int


class Summary(Counts):
    """Times, moves and scores are of wins, and None without one."""

    best_ms: int | None
    typical_ms: int | None
    fewest_moves: int | None
    best_score: int | None
    current_run: int
    best_run: int
    days: dict[str, Counts]
    vegas: NotRequired[Vegas]
    """Only where there are Vegas games."""


def _summarise(games: Sequence[Result], latest: Result | None) -> Summary:
    """The latest game of all may still be in play, so it ends no run."""
    days: dict[str, Counts] = {}
    run = best_run = 0
    for game in games:
        if game.won:
            run += 1
            best_run = max(best_run, run)
        elif game is not latest:
            run = 0
        if game.started_on:
            counts = days.setdefault(game.started_on, {"played": 0, "won": 0})
            counts["played"] += 1
            counts["won"] += game.won
    wins = [game for game in games if game.won]
    times = [win.ms for win in wins if win.ms]
    scores = (
        displayed_score(win.score, won=True, ms=win.ms)
        for win in wins
        if scoring_named(win.scoring).has_points
    )
    summary: Summary = {
        "played": len(games),
        "won": len(wins),
        "best_ms": min(times, default=None),
        "typical_ms": int(median(times)) if times else None,
        "fewest_moves": min((win.moves for win in wins), default=None),
        "best_score": max(scores, default=None),
        "current_run": run,
        "best_run": best_run,
        "days": days,
    }
    if dollars := [game.vegas for game in games if game.vegas is not None]:
        summary["vegas"] = {"played": len(dollars), "total": sum(dollars), "best": max(dollars)}
    return summary


def statistics(games: Sequence[Result]) -> dict[str, Summary]:
    """Under "all", and under keys such as "1-unlimited" and "3-1". Vegas's only once played."""
    counted = counted_games(games)
    latest = counted[-1] if counted and not counted[-1].ended_at else None
    summaries = {"all": _summarise(counted, latest)}
    for draw, redeals in OFFERED_SETTINGS:
        own = [game for game in counted if game.draw == draw and game.redeals == redeals]
        if own or (draw, redeals) in ALL_SETTINGS:
            summaries[settings_key(draw, redeals)] = _summarise(own, latest)
    return summaries
