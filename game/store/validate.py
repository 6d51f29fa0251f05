"""From untrusted fields to a game that our own replay vouches for."""

import json
from collections.abc import Mapping
from typing import NamedTuple
from uuid import UUID

from game.limits import MAX_LOG_ENTRIES
from game.models import Game
from game.records.meta import Meta, parse_meta, parse_uuid
from game.rules.deals import check_deal
from game.rules.errors import MalformedError, RulesError, quoted
from game.rules.notation import split_log
from game.rules.position import Position, deal_position
from game.rules.replay import Replay
from game.rules.settings import check_settings
from game.rules.variants import VARIANTS, format_choices


class TooLongError(RulesError):
    code = "too-long"


class ReplayedGame(NamedTuple):
    uuid: UUID
    deal: int
    log: str
    length: int
    position: Position
    meta: Meta
    row: Game | None = None
    """For a game that only changes hands, which keeps what this server noted of it."""

    def extended(self, entries: list[str], replay: Replay, meta: Meta) -> "ReplayedGame":
        log = " ".join([self.log, *entries] if self.log else entries)
        return ReplayedGame(self.uuid, self.deal, log, replay.length, replay.position, meta)


def parse_entries(log: object, at: int = 0) -> list[str]:
    """Entries that begin at index `at` of a log, yet to be replayed."""
    if not isinstance(log, str):
        raise MalformedError(f"log is text, not {quoted(log)}")
    if log and at + log.count(" ") >= MAX_LOG_ENTRIES:
        raise TooLongError(f"a log holds at most {MAX_LOG_ENTRIES:,} entries", MAX_LOG_ENTRIES)
    return split_log(log)


def unplayed_game(uuid: UUID, fields: Mapping[str, object]) -> ReplayedGame:
    if "redeals" not in fields:
        choices = format_choices(map(json.dumps, VARIANTS.redeals))
        raise MalformedError(f"redeals is missing: it is {choices}")
    deal = check_deal(fields.get("deal"))
    position = deal_position(deal, check_settings(fields.get("draw"), fields["redeals"]))
    return ReplayedGame(uuid, deal, "", 0, position, {})


def replay_record(record: object) -> ReplayedGame:
    """Takes what `Game.as_record` gives, and believes no result in it. Raises RulesError."""
    if not isinstance(record, dict):
        raise MalformedError(f"a game is an object, not {quoted(record)}")
    game = unplayed_game(parse_uuid("id", record.get("id")), record)
    entries, meta = parse_entries(record.get("log")), parse_meta(record.get("meta"))
    return game.extended(entries, Replay(game.position).extend(entries), meta)


def as_replayed(game: Game) -> ReplayedGame:
    """A stored game was replayed on its way in."""
    return ReplayedGame(game.uuid, game.deal, game.log, game.length, game.position, game.meta, game)
