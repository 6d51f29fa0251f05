"""Checking what is stored."""

from collections.abc import Iterator
from pathlib import Path

from django.core.management import CommandError
from django.db import connection

from game.models import Game
from game.rules.errors import RulesError
from game.rules.goals import meets_goal
from game.store.validate import replay_record

_GAMES_AT_ONCE = 200


def require_site() -> None:
    """A mistyped setting must not pass for a site with no games."""
    name = connection.settings_dict["NAME"]
    would_create_file = connection.vendor == "sqlite" and connection.connection is None
    is_missing = would_create_file and not Path(name).exists()
    if is_missing or Game._meta.db_table not in connection.introspection.table_names():
        raise CommandError(
            f"no site is stored in {name}: check SOLITAIRE_DATA_DIR and DATABASE_URL"
        )


def all_games() -> Iterator[Game]:
    """In short reads. A long one would keep a live SQLite database from trimming its journal."""
    last_id = 0
    while games := list(Game.objects.filter(id__gt=last_id).order_by("id")[:_GAMES_AT_ONCE]):
        yield from games
        last_id = games[-1].id


def fault_in(game: Game) -> str | None:
    """How the game differs from the replay of its log."""
    record = {name: getattr(game, name) for name in ("deal", "draw", "redeals", "log")}
    try:
        replayed = replay_record(record | {"id": str(game.uuid)})
    except RulesError as error:
        place = "" if error.at is None else f" at entry {error.at}"
        return f"it does not replay{place}: {error.detail}"
    position = replayed.position
    for name, stored, expected in (
        ("length", game.length, replayed.length),
        ("score", game.score, position.score),
        ("moves", game.moves, position.moves),
        ("won", game.won, position.won),
        ("met", game.met, meets_goal(position, game.goal) if game.goal else None),
    ):
        if stored != expected:
            return f"{name} is {stored}, but the log gives {expected}"
    try:
        return None if game.position == position else "the snapshot is not the log's position"
    except (TypeError, ValueError) as error:
        return f"the snapshot cannot be read: {error}"
