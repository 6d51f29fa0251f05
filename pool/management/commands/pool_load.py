from typing import Any

from django.core.management.base import BaseCommand
from django.db import connection, transaction
from django.utils import timezone

from pool.coaching import adopt_shipped_records
from pool.models import CheckedDeal, Collection
from pool.proofs import UnprovedError, check_line, pool_name
from pool.shipped import POOL_FILE, SINGLE_PASS_FILE, is_replayed, read_collections, read_proofs

# Far quicker than making a model of each. Several servers may start at once.
_INSERT = f"""
    INSERT INTO {CheckedDeal._meta.db_table}
        (deal, draw, line, difficulty, redeals, added_at, status, origin, note)
    VALUES (%s, %s, %s, %s, %s, %s, 'active', 'shipped', '') ON CONFLICT DO NOTHING
"""


def _load_missing() -> tuple[int, list[str]]:
    """Adds the entries that are missing and touches no other. Returns how many, and any faults."""
    stored = set(CheckedDeal.objects.values_list("deal", "draw", "redeals"))
    entries, faults = [], []
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    needs_replay = not (is_replayed(POOL_FILE) and is_replayed(SINGLE_PASS_FILE))
    for proof in read_proofs(POOL_FILE) + read_proofs(SINGLE_PASS_FILE):
        if (proof.deal, proof.draw, proof.redeals) in stored:
            continue
        try:
            if needs_replay:
                check_line(proof.deal, proof.draw, proof.line, proof.redeals)
        except UnprovedError as error:
            faults.append(f"Deal {proof.deal}, {pool_name(proof.draw, proof.redeals)}: {error}")
        else:
            entries.append((*proof[:5], now))
    if entries:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.executemany(_INSERT, entries)
    return len(entries), faults


class Command(BaseCommand):
    help = "Add the missing shipped deals, collections and coach's records. Nothing else changes."

    def handle(self, *args: Any, **options: Any) -> None:
        added, faults = _load_missing()
        adopt_shipped_records()
        for place, fields in enumerate(read_collections(), 1):
            defaults = fields | {"published": True, "place": 10 * place}
            Collection.objects.get_or_create(slug=fields["slug"], defaults=defaults)
        for fault in faults:
            self.stderr.write(f"Left out of the pool. {fault}")
        if added and options["verbosity"]:
            self.stdout.write(f"Added {added:,} checked deals to the pool.")
        unplayed = CheckedDeal.objects.active().unplayed_by_coach().count()
        if unplayed and options["verbosity"]:
            self.stdout.write(
                f"Checked deals that this coach has not played: {unplayed:,}. "
                "Run pool_verify to have them offered as won without peeking."
            )
