"""The proofs and the coach's records that come with the site."""

import csv
import hashlib
from pathlib import Path

from pool.coach_record import CoachRecord
from pool.proofs import REDEALS, Proof

POOL_FILE = Path(__file__).parent / "data" / "pool.csv"
SINGLE_PASS_FILE = Path(__file__).parent / "data" / "single-pass.csv"
DAILIES_FILE = Path(__file__).parent / "data" / "dailies.csv"
COACH_FILE = Path(__file__).parent / "data" / "coach-wins.csv"

_REPLAYED = ("5e063be4ad48b53c", "d43661e463f1df7f")
"""The files whose every line the tests replay, which spares each new site the wait."""


def is_replayed(path: Path) -> bool:
    return hashlib.sha256(path.read_bytes()).hexdigest().startswith(_REPLAYED)


def read_proofs(path: Path) -> list[Proof]:
    with path.open(encoding="utf-8", newline="") as file:
        return [
            Proof(
                int(row["deal"]),
                int(row["draw"]),
                row["line"],
                row["difficulty"],
                int(row.get("redeals", REDEALS)),
            )
            for row in csv.DictReader(file)
        ]


def read_coach_records() -> dict[tuple[int, int, int], CoachRecord]:
    """By an entry's deal, draw and redeals."""
    with COACH_FILE.open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    return {
        (int(deal), int(draw), int(redeals)): CoachRecord(*record)
        for deal, draw, redeals, *record in rows
    }
