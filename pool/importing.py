"""Carrying out a sheet's rows: proving new deals, and updating those already in the pool."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from game.rules.settings import DRAWS
from pool.models import CheckedDeal, Job
from pool.proofs import LIMIT_WORDS, REDEALS, SINGLE_PASS, UnprovedError, check_line, pool_name
from pool.spoilers import spoiler_warning
from pool.spreadsheet import BadRow, Row, Sheet

Result = Literal["added", "updated", "unchanged", "rejected", "skipped"]
_BEST_FIRST: tuple[Result, ...] = ("added", "updated", "unchanged", "rejected")


class Outcome(NamedTuple):
    row: int
    result: Result
    detail: str
    deal: int | None = None


def _update(entry: CheckedDeal, row: Row) -> tuple[Result, str]:
    wanted = {"line": row.line, "status": row.status, "note": row.note}
    changes = {name: new for name, new in wanted.items() if new and new != getattr(entry, name)}
    if not changes:
        return "unchanged", f"already in the pool, {entry.status}"
    for name, value in changes.items():
        setattr(entry, name, value)
    entry.save(update_fields=list(changes))
    words = (f"now {entry.status}" if name == "status" else f"new {name}" for name in changes)
    return "updated", ", ".join(words)


def _store(row: Row, draw: int, redeals: int, job: Job | None) -> tuple[Result, str]:
    if row.line:
        check_line(row.deal, draw, row.line, redeals)
    entry = CheckedDeal.objects.filter(deal=row.deal, draw=draw, redeals=redeals).first()
    is_new = False
    if not entry:
        # Numba is slow to load, and only a new deal needs it.
        from pool.proving import prove, with_coach_record

        # Even with a line given, the page's hints must be able to find one of their own.
        if not (proof := prove(row.deal, draw, redeals=redeals)):
            limit = LIMIT_WORDS[redeals]
            raise UnprovedError(f"no line was found within the hint budget at {limit}")
        entry, is_new = CheckedDeal.objects.add(
            with_coach_record(proof._replace(line=row.line or proof.line)),
            status=row.status or CheckedDeal.Status.ACTIVE,
            note=row.note,
            job=job,
        )
    result: Result
    result, detail = (
        ("added", f"{entry.difficulty}, {entry.status}") if is_new else _update(entry, row)
    )
    if row.difficulty not in ("", entry.difficulty):
        detail += f" (difficulty is measured, and stays {entry.difficulty})"
    return result, detail


def _pools_for(row: Row, default_draw: int | None, default_redeals: int) -> list[tuple[int, int]]:
    """Each as a draw and redeals."""
    redeals = default_redeals if row.redeals is None else row.redeals
    if redeals == SINGLE_PASS.redeals:
        return [(row.draw or default_draw or SINGLE_PASS.draw, redeals)]
    draw = row.draw or default_draw
    asked = [(each, redeals) for each in ([draw] if draw else DRAWS)]
    if not row.status:
        return asked
    # A row that retires a deal should not add it to another pool.
    entries = CheckedDeal.objects.filter(deal=row.deal, draw__in=[draw] if draw else DRAWS)
    stored = list(entries.order_by("draw").values_list("draw", "redeals"))
    is_specific = row.redeals is not None or row.line
    return [pool for pool in stored if pool in asked or not is_specific] or asked


def _import_row(row: Row, pools: list[tuple[int, int]], job: Job | None) -> Outcome:
    results: set[Result] = set()
    details = []
    for draw, redeals in pools:
        name = f"turn {draw}"
        try:
            name = pool_name(draw, redeals)
            result, detail = _store(row, draw, redeals, job)
        except UnprovedError as error:
            result, detail = "rejected", str(error)
        results.add(result)
        details.append(f"{name}: {detail}")
    if "added" in results and (warning := spoiler_warning(row.deal)):
        details.append(warning)
    return Outcome(row.number, min(results, key=_BEST_FIRST.index), "; ".join(details), row.deal)


def import_sheet(
    sheet: Sheet, default_draw: int | None = None, job: Job | None = None, redeals: int = REDEALS
) -> Iterator[Outcome]:
    """An outcome for each title and row. With no draw given, a deal is tried at both."""
    for number, title in sheet.titles:
        yield Outcome(number, "skipped", f"taken for a title: {title[:60]}")
    for row in sheet.rows:
        if isinstance(row, BadRow):
            yield Outcome(row.number, "rejected", row.cause)
        else:
            yield _import_row(row, _pools_for(row, default_draw, redeals), job)


def summarise(outcomes: Iterable[Outcome]) -> str:
    counts = Counter(outcome.result for outcome in outcomes)
    return ", ".join(f"{counts[result]:,} {result}" for result in _BEST_FIRST) + "."
