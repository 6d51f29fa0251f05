import secrets

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import models
from django.utils import timezone

from game.records.meta import META_KEYS, format_meta
from game.records.meta import Meta as GameMeta
from game.records.snapshot import unpack_position
from game.rules.position import Position
from game.rules.score import vegas_dollars
from game.rules.settings import Settings
from game.rules.variants import scoring_named


def new_epoch() -> str:
    return secrets.token_hex(8)


class Epoch(models.Model):
    """One row. A restore renews it, which tells pages to send again all that they hold."""

    value = models.CharField(max_length=16, default=new_epoch)

    def __str__(self) -> str:
        return self.value

    @classmethod
    def current(cls) -> str:
        return cls.objects.get_or_create(pk=1)[0].value


class Player(models.Model):
    """A guest or an account. A guest who has only looked has no row."""

    id = models.CharField(primary_key=True, max_length=32)
    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="player"
    )
    """The row outlives a deleted account, closed."""
    changes = models.BigIntegerField(default=0)
    """Rises with every commit that touches the player's games, under this row's lock."""
    closed = models.BooleanField(default=False)
    """Adopted or deleted: messages still on their way must not bring the player back."""
    adopted_by = models.CharField(max_length=32, null=True)  # noqa: DJ001
    """The id of the account's player. Not a key, since it outlives a deleted account."""
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    last_seen = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.id


class Game(models.Model):
    """Written only through game.store.write. The result and snapshot come from our own replay."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="games", db_index=False)
    uuid = models.UUIDField()
    """The page's id for the game: unique for one player only."""
    deal = models.BigIntegerField()
    draw = models.SmallIntegerField()
    redeals = models.SmallIntegerField(null=True)

    length = models.IntegerField(default=0)
    score = models.IntegerField(default=0)
    moves = models.IntegerField(default=0)
    won = models.BooleanField(default=False)

    ms = models.BigIntegerField(default=0)
    hints = models.IntegerField(default=0)
    source = models.CharField(max_length=16, default="")
    scoring = models.CharField(max_length=16, default="")
    daily = models.DateField(null=True)
    started_on = models.DateField(null=True)
    started_at = models.BigIntegerField(null=True)
    finished_at = models.BigIntegerField(null=True)
    ended_at = models.BigIntegerField(null=True)
    """When the player gave the game up, by their device's clock."""
    ended_length = models.IntegerField(null=True)
    """The entries in the log by then. Later ones count for no challenge."""
    challenge = models.CharField(max_length=32, null=True)  # noqa: DJ001
    """A code, not a key: a game may come before its player joins, and outlives the challenge."""
    from_link = models.BooleanField(default=False)
    forked_from = models.UUIDField(null=True)
    # Nullable, so that SQLite adds the column without copying every game.
    table = models.CharField(max_length=16, null=True)  # noqa: DJ001
    replaced = models.UUIDField(null=True)
    replaced_length = models.IntegerField(null=True)
    later_try = models.BooleanField(null=True)
    imported = models.BooleanField(null=True)
    collection = models.CharField(max_length=32, null=True)  # noqa: DJ001
    grade = models.CharField(max_length=8, null=True)  # noqa: DJ001
    """The deal's difficulty under the game's own rules, as the page measured it."""
    goal = models.JSONField(null=True)
    start = models.IntegerField(null=True)
    """How many of the log's moves only lead to a puzzle."""
    puzzle = models.BooleanField(null=True)
    day_goal = models.DateField(null=True)
    day_puzzle = models.DateField(null=True)
    theme = models.CharField(max_length=16, null=True)  # noqa: DJ001
    level = models.IntegerField(null=True)
    missed = models.BooleanField(null=True)

    met = models.BooleanField(null=True)
    """Whether the position meets `goal`, by our own replay. Null without a goal."""

    entered_at = models.BigIntegerField(null=True)
    """When the server first stored it with its challenge, in epoch milliseconds."""
    ended_ms = models.BigIntegerField(null=True)
    ended_hints = models.IntegerField(null=True)
    """A challenge's game keeps the time and hints with which it was won or given up."""

    change = models.BigIntegerField(default=0)
    """The player's `changes` when this game last changed."""
    updated_at = models.DateTimeField(default=timezone.now)
    won_at = models.DateTimeField(null=True)
    """By the server's clock, unlike `finished_at`."""

    snapshot = models.BinaryField()
    # Last, so that SQLite reads the other columns without walking a long log.
    log = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "uuid"], name="game_per_player")]
        indexes = [
            models.Index(fields=["player", "change", "id"], name="game_changes"),
            models.Index(fields=["deal", "draw", "won", "from_link"], name="game_deal_results"),
            models.Index(
                fields=["challenge", "player", "deal", "draw"],
                condition=models.Q(challenge__isnull=False),
                name="game_challenge_entries",
            ),
            models.Index(fields=["uuid"], condition=models.Q(won=True), name="game_wins_by_id"),
            *(
                models.Index(
                    fields=[task, "draw", "deal", "player", "met", "imported"],
                    condition=models.Q((f"{task}__isnull", False)),
                    name=f"game_{task}_tries",
                )
                for task in ("day_goal", "day_puzzle")
            ),
            # The status page counts from these alone. An ordinary move changes neither.
            models.Index(
                fields=["started_on", "player", "won", "from_link", "imported"], name="game_by_day"
            ),
            models.Index(
                fields=["daily", "draw", "player", "won", "imported"],
                condition=models.Q(daily__isnull=False),
                name="game_by_daily",
            ),
        ]

    def __str__(self) -> str:
        return str(self.uuid)

    @property
    def settings(self) -> Settings:
        return Settings(self.draw, self.redeals)

    @property
    def position(self) -> Position:
        return unpack_position(bytes(self.snapshot), self.settings, self.score, self.moves)

    @property
    def meta(self) -> GameMeta:
        """The keys that have been written."""
        values = ((key, getattr(self, key)) for key in META_KEYS)
        return {key: item for key, item in values if item not in (None, "") and item is not False}

    def as_record(self) -> dict[str, object]:
        """The game as the API gives it."""
        record: dict[str, object] = {
            "id": str(self.uuid),
            "deal": self.deal,
            "draw": self.draw,
            "redeals": self.redeals,
            "log": self.log,
            "length": self.length,
            "score": self.score,
            "moves": self.moves,
            "won": self.won,
            "meta": format_meta(self.meta),
            "updated": int(self.updated_at.timestamp() * 1000),
        }
        if scoring_named(self.scoring).has_dollars:
            record["vegas"] = vegas_dollars(sum(self.position.foundations))
        if self.met is not None:
            record["met"] = self.met
        return record


def check_meta_columns() -> None:
    if missing := sorted(set(META_KEYS) - {field.name for field in Game._meta.fields}):
        raise ImproperlyConfigured(f"Game needs a column for these keys of meta.json: {missing}")


check_meta_columns()
