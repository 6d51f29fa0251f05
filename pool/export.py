"""The pool as CSV that `pool.spreadsheet` reads back."""

import csv
import io

from django.db.models import QuerySet

from pool.cells import guard_text
from pool.models import CheckedDeal
from pool.spreadsheet import COLUMNS


def export_csv(entries: QuerySet[CheckedDeal]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(COLUMNS)
    for values in entries.order_by("draw", "deal").values_list(*COLUMNS):
        writer.writerow(guard_text(" ".join(str(value).split())) for value in values)
    return text.getvalue()
