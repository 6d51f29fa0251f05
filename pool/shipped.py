"""The proofs that come with the site."""

import csv
from pathlib import Path

from pool.models import CheckedDeal
from pool.proofs import Proof, UnprovedError, check_line

POOL_FILE = Path(__file__).parent / "data" / "pool.csv"
DAILIES_FILE = Path(__file__).parent / "data" / "dailies.csv"


def read_proofs(path: Path) -> list[Proof]:
    with path.open(encoding="utf-8", newline="") as file:
        return [
            Proof(int(row["deal"]), int(row["draw"]), row["line"], row["difficulty"])
            for row in csv.DictReader(file)
        ]


def load_shipped_pool() -> tuple[int, list[str]]:
    """Adds the entries that are missing and touches no other. Returns how many, and any faults."""
    stored = set(CheckedDeal.objects.values_list("deal", "draw"))
    entries, faults = [], []
    for proof in read_proofs(POOL_FILE):
        if (proof.deal, proof.draw) in stored:
            continue
        entry = CheckedDeal(**proof._asdict(), origin=CheckedDeal.Origin.SHIPPED)
        try:
            check_line(proof.deal, proof.draw, proof.line)
        except UnprovedError as error:
            faults.append(f"{entry}: {error}")
        else:
            entries.append(entry)
    # Several servers may start at once.
    CheckedDeal.objects.bulk_create(entries, batch_size=500, ignore_conflicts=True)
    return len(entries), faults
