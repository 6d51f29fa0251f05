"""What a job's page says of its rows: how they were read, and then what became of them."""

import re
from collections import Counter
from typing import Any

from pool.cells import parse_deal
from pool.importing import Outcome
from pool.models import Job
from pool.spoilers import spoiler_warning
from pool.spreadsheet import BadRow, Row

_GOOD_ROWS_SHOWN = 200


def _as_separate_deals(row: Row) -> list[int]:
    """What else a typed number with separators may have meant."""
    is_grouped = re.fullmatch(r"[0-9]+([ ,][1-9][0-9]*)+", row.typed)
    return [parse_deal(group) for group in re.split("[ ,]", row.typed)] if is_grouped else []


def preview(job: Job) -> dict[str, Any]:
    sheet = job.read_sheet()
    good = [row for row in sheet.rows if isinstance(row, Row)]
    return {
        "titles": sheet.titles,
        "bad_rows": [row for row in sheet.rows if isinstance(row, BadRow)],
        "ambiguous_rows": [(row, deals) for row in good if (deals := _as_separate_deals(row))],
        "spoilers": [warning for row in good if (warning := spoiler_warning(row.deal))],
        "good_count": len(good),
        "good_rows": good[:_GOOD_ROWS_SHOWN],
        "rows_left_out": max(0, len(good) - _GOOD_ROWS_SHOWN),
    }


def report(job: Job, result: str) -> dict[str, Any]:
    """Every row with that result; with none, the rejected rows and the first of the others."""
    outcomes = [Outcome(*outcome) for outcome in job.report]
    counts = Counter(outcome.result for outcome in outcomes)
    if chosen := [outcome for outcome in outcomes if outcome.result == result]:
        shown = chosen
    else:
        outcomes.sort(key=lambda one: (one.result != "rejected", one.result == "unchanged"))
        shown = outcomes[: counts["rejected"] + _GOOD_ROWS_SHOWN]
    return {
        "added_count": job.entries.count(),
        "result_counts": sorted(counts.items()),
        "chosen_result": result if chosen else "",
        "outcomes": shown,
        "rows_left_out": 0 if chosen else len(outcomes) - len(shown),
    }
