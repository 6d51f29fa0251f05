from datetime import timedelta
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models.signals import pre_save
from django.dispatch import receiver
from django.utils import timezone

from game.rules.settings import DRAWS
from game.translated import Translated
from pool.coach_record import EDITION_LENGTH, CoachRecord, current_edition
from pool.proofs import (
    DIFFICULTIES,
    LIMIT_WORDS,
    REDEALS,
    SINGLE_PASS,
    Proof,
    check_line,
    pool_name,
)
from pool.spreadsheet import MAX_NOTE_LENGTH, STATUSES, Sheet, read_sheet, read_typed

DRAW_CHOICES = [(draw, f"Turn {draw}") for draw in DRAWS]
REDEALS_CHOICES = [(limit, words.capitalize()) for limit, words in LIMIT_WORDS.items()]
DIFFICULTY_CHOICES = [(band, band.capitalize()) for band in DIFFICULTIES]
MOST_IN_A_COLLECTION = 60


class CheckedDealQuerySet(models.QuerySet["CheckedDeal"]):
    def active(self) -> "CheckedDealQuerySet":
        return self.filter(status=CheckedDeal.Status.ACTIVE)

    def matching(
        self, draw: int, difficulty: str = "", redeals: int = REDEALS
    ) -> "CheckedDealQuerySet":
        bands = [difficulty] if difficulty else DIFFICULTIES
        return self.filter(draw=draw, redeals=redeals, difficulty__in=bands)

    def played_by_coach(self) -> "CheckedDealQuerySet":
        return self.filter(coach=current_edition())

    def unplayed_by_coach(self) -> "CheckedDealQuerySet":
        """Those with no record, or with another coach's."""
        return self.exclude(coach=current_edition())

    def add(self, proof: Proof, **fields: object) -> tuple["CheckedDeal", bool]:
        """The deal's entry, and whether it is new: another process may have stored it first."""
        defaults = {"line": proof.line, "difficulty": proof.difficulty, **fields}
        if proof.coach_record:
            defaults |= proof.coach_record._asdict()
        return self.get_or_create(
            deal=proof.deal, draw=proof.draw, redeals=proof.redeals, defaults=defaults
        )


class CheckedDeal(models.Model):
    """An entry is retired, never deleted, so that loading the shipped pool cannot bring it back."""

    class Status(models.TextChoices):
        ACTIVE = "active"
        RETIRED = "retired"

    class Origin(models.TextChoices):
        SHIPPED = "shipped", "Shipped with the site"
        BUILT = "built", "Found by a top-up"
        ADDED = "added", "Added by a curator"

    deal = models.PositiveBigIntegerField()
    draw = models.PositiveSmallIntegerField(choices=DRAW_CHOICES)
    redeals = models.PositiveSmallIntegerField(
        "won within", choices=REDEALS_CHOICES, default=REDEALS, db_default=REDEALS
    )
    difficulty = models.CharField(max_length=6, choices=DIFFICULTY_CHOICES)
    status = models.CharField(max_length=7, choices=Status, default=Status.ACTIVE)
    origin = models.CharField(max_length=7, choices=Origin, default=Origin.ADDED)
    added_at = models.DateTimeField("added", default=timezone.now)
    note = models.CharField(
        max_length=MAX_NOTE_LENGTH, blank=True, help_text="For curators. Players never see it."
    )
    line = models.TextField("winning line")
    coach = models.CharField(max_length=EDITION_LENGTH, blank=True, default="", db_default="")
    coach_wins = models.CharField(max_length=32, blank=True, default="", db_default="")
    """These two are a CoachRecord."""
    job = models.ForeignKey(
        "Job", models.SET_NULL, null=True, blank=True, editable=False, related_name="entries"
    )
    """The job that added it, if one did."""

    objects = CheckedDealQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["deal", "draw", "redeals"], name="pool_one_entry_a_pool"
            ),
            models.CheckConstraint(
                condition=models.Q(redeals=REDEALS) | models.Q(**SINGLE_PASS._asdict()),
                name="pool_known_pools",
            ),
            models.CheckConstraint(
                condition=models.Q(
                    draw__in=DRAWS, difficulty__in=DIFFICULTIES, status__in=STATUSES
                ),
                name="pool_known_values",
            ),
        ]
        indexes = [
            # The page's list and the overview are read from this alone, without the long lines.
            models.Index(
                fields=["status", "deal", "draw", "difficulty", "redeals"], name="pool_listing"
            ),
            models.Index(
                fields=["coach", "status", "deal", "draw", "difficulty", "coach_wins"],
                name="pool_coach_listing",
            ),
        ]

    def __str__(self) -> str:
        return f"Deal {self.deal}, {pool_name(self.draw, self.redeals)}"

    @property
    def proof(self) -> Proof:
        return Proof(self.deal, self.draw, self.line, self.difficulty, self.redeals)

    @property
    def coach_record(self) -> CoachRecord:
        return CoachRecord(self.coach, self.coach_wins)


@receiver(pre_save, sender=CheckedDeal)
def replay_before_storing(instance: CheckedDeal, **kwargs: Any) -> None:
    """A signal, because `loaddata` skips `save`. A damaged entry can still be retired."""
    if instance.status == CheckedDeal.Status.ACTIVE or instance._state.adding:
        check_line(instance.deal, instance.draw, instance.line, instance.redeals)


class Collection(Translated):
    """Pool deals in an order. It holds their numbers, since an entry is never deleted."""

    TRANSLATED = ("title", "about")

    title = models.CharField(max_length=60)
    # With a deal's number, it must fit Game.collection.
    slug = models.SlugField(
        "short name",
        max_length=19,
        unique=True,
        help_text="For its links: Latin letters, digits and hyphens. It cannot be changed later.",
    )
    about = models.CharField(max_length=160, blank=True, help_text="A line under the title.")
    draw = models.PositiveSmallIntegerField(choices=DRAW_CHOICES, default=DRAWS[0])
    deals = models.JSONField(default=list, blank=True)
    published = models.BooleanField(default=False, help_text="Players find it from New deal.")
    place = models.PositiveSmallIntegerField(default=1, help_text="The lowest is listed first.")

    class Meta:
        ordering = ["place", "-id"]

    def __str__(self) -> str:
        return self.title

    def entries(self) -> list[CheckedDeal]:
        found = CheckedDeal.objects.matching(self.draw).filter(deal__in=self.deals).defer("line")
        return sorted(found, key=lambda entry: self.deals.index(entry.deal))

    def active_deals(self) -> list[int]:
        return [entry.deal for entry in self.entries() if entry.status == entry.Status.ACTIVE]

    def clean(self) -> None:
        if len(self.deals) > MOST_IN_A_COLLECTION:
            raise ValidationError({"deals": f"Give at most {MOST_IN_A_COLLECTION} deals."})
        pooled = {entry.deal for entry in self.entries()}
        faults = [
            f"Deal {deal} is listed twice."
            if deal in pooled
            else f"Deal {deal} is not in the pool of turn {self.draw}. Use “Add deals” first."
            for at, deal in enumerate(self.deals)
            if deal not in pooled or deal in self.deals[:at]
        ]
        if faults:
            raise ValidationError({"deals": faults})
        if self.published and not self.active_deals():
            raise ValidationError({"published": "It needs an active deal before it is published."})


class JobQuerySet(models.QuerySet["Job"]):
    def running(self) -> "JobQuerySet":
        return self.filter(status=Job.Status.RUNNING)

    def end(self, status: "Job.Status", message: str) -> int:
        """Leaves a job that has already ended as it is."""
        return self.running().update(status=status, message=message)

    def fail_silent_ones(self) -> None:
        silent = self.running().filter(heard_at__lt=timezone.now() - Job.SILENCE_LIMIT)
        if silent.exists():
            silent.end(Job.Status.FAILED, "The job’s process went silent, perhaps in a restart.")


class Job(models.Model):
    """Proving and grading that the admin hands to a process of its own."""

    SILENCE_LIMIT = timedelta(seconds=60)

    class Kind(models.TextChoices):
        TOP_UP = "top-up", "Top-up"
        IMPORT = "import", "Add deals"

    class Status(models.TextChoices):
        DRAFT = "draft", "Not started"
        RUNNING = "running"
        DONE = "done", "Finished"
        STOPPED = "stopped"
        FAILED = "failed"

    kind = models.CharField(max_length=7, choices=Kind)
    title = models.CharField("job", max_length=200)
    draw = models.PositiveSmallIntegerField(choices=DRAW_CHOICES, null=True, blank=True)
    redeals = models.PositiveSmallIntegerField(
        choices=REDEALS_CHOICES, default=REDEALS, db_default=REDEALS
    )
    difficulty = models.CharField(max_length=6, choices=DIFFICULTY_CHOICES, blank=True)
    status = models.CharField(max_length=7, choices=Status, default=Status.RUNNING)
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(help_text="Deals to add, or rows to go through.")
    started_at = models.DateTimeField("started", default=timezone.now)
    heard_at = models.DateTimeField(default=timezone.now)
    stop_requested = models.BooleanField(default=False)
    message = models.TextField("result", blank=True)
    sheet = models.TextField(blank=True)
    is_typed = models.BooleanField(default=False, db_default=False)
    """Whether `sheet` was typed in a box, and so has no titles or columns."""
    report = models.JSONField(default=list, blank=True)
    continues = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="continuation"
    )

    objects = JobQuerySet.as_manager()

    def __str__(self) -> str:
        return self.title

    @property
    def is_running(self) -> bool:
        return self.status == self.Status.RUNNING

    @property
    def is_draft(self) -> bool:
        return self.status == self.Status.DRAFT

    @property
    def was_cut_short(self) -> bool:
        return not (self.is_running or self.is_draft) and self.done < self.total

    @property
    def can_continue(self) -> bool:
        return self.was_cut_short and not hasattr(self, "continuation")

    def read_sheet(self) -> Sheet:
        """Raises SpreadsheetError."""
        return (read_typed if self.is_typed else read_sheet)(self.sheet)
