"""The proofs and the coach's records that come with the site."""

import csv
import hashlib
import json
from pathlib import Path
from typing import Any

from pool.coach_record import CoachRecord
from pool.proofs import REDEALS, Proof

POOL_FILE = Path(__file__).parent / "data" / "pool.csv"
SINGLE_PASS_FILE = Path(__file__).parent / "data" / "single-pass.csv"
DAILIES_FILE = Path(__file__).parent / "data" / "dailies.csv"
COACH_FILE = Path(__file__).parent / "data" / "coach-wins.csv"
COLLECTIONS_FILE = Path(__file__).parent / "data" / "collections.json"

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


def read_collections() -> list[dict[str, Any]]:
    """Each one's fields, in the order of the list."""
    return list(json.loads(COLLECTIONS_FILE.read_text(encoding="utf-8")))
