import io

import pytest
from django.core.management import call_command

from pool.models import CheckedDeal
from pool.proofs import check_line
from solver.difficulty import grade
from tests.pool.samples import (
    AT_BOTH_DRAWS,
    AT_TURN_1_ONLY,
    WITHOUT_A_LINE,
    csv_rows,
    shipped_proofs,
)

DEAL = AT_BOTH_DRAWS[0]


def stored(*fields):
    return list(CheckedDeal.objects.order_by("deal", "draw").values_list(*fields))


def test_a_bare_number_is_proved_and_graded_before_it_is_stored(import_text):
    succeeded, output = import_text(f"{DEAL}\n", "--draw", "3")

    entry = CheckedDeal.objects.get()
    check_line(DEAL, 3, entry.line)
    assert (entry.draw, entry.difficulty, entry.status) == (3, grade(DEAL, 3).band, "active")
    assert succeeded
    assert output.endswith("1 added, 0 updated, 0 unchanged, 0 rejected.\n")


def test_with_no_draw_a_deal_joins_each_draw_at_which_a_line_is_found(import_text):
    succeeded, output = import_text(f"{DEAL}\n{AT_TURN_1_ONLY}\n")

    assert succeeded
    assert stored("deal", "draw") == [(DEAL, 1), (DEAL, 3), (AT_TURN_1_ONLY, 1)]
    assert "turn 3: no line was found" in output


def test_each_rejected_row_is_reported_with_its_cause_and_the_rest_are_kept(import_text):
    succeeded, output = import_text(
        f"\ufeffNew deals;;\n\nDEAL;Draw;Line\n1,2E+11;3\n{WITHOUT_A_LINE};3\n5;3;D D\n{DEAL};1\n"
    )

    assert not succeeded
    assert stored("deal", "draw") == [(DEAL, 1)]
    for report in (
        "Row 1 skipped: taken for a title: New deals",
        "Row 4 rejected: a spreadsheet rounded this deal number to 1,2E+11",
        f"Row 5 rejected: deal {WITHOUT_A_LINE}, turn 3: no line was found within the hint budget",
        "Row 6 rejected: deal 5, turn 3: the line ends with 0 of 52 cards home",
        "1 added, 0 updated, 0 unchanged, 3 rejected.",
    ):
        assert report in output


def test_a_winning_line_is_not_enough_when_hints_could_not_find_one(import_text, monkeypatch):
    proof = shipped_proofs(3)[0]
    monkeypatch.setattr("pool.proving.find_line", lambda *arguments: None)

    succeeded, output = import_text(f"deal,draw,line\n{proof.deal},3,{proof.line}\n")

    assert (succeeded, stored("deal")) == (False, [])
    assert "within the hint budget" in output


def test_an_export_rebuilds_the_same_pool_and_twice_changes_nothing(run, import_text, entries):
    CheckedDeal.objects.filter(pk=entries[1].pk).update(status="retired", note='=1+1; "é", -2')
    before = stored("deal", "draw", "line", "difficulty", "status", "note")
    _, export = run("pool_export")
    CheckedDeal.objects.all().delete()

    assert export.startswith("deal,draw,line,difficulty,status,note\n")
    assert import_text(export)[0]
    assert stored("deal", "draw", "line", "difficulty", "status", "note") == before
    assert import_text(export) == (True, "0 added, 0 updated, 4 unchanged, 0 rejected.\n")


@pytest.mark.parametrize("note", ["=A1", "+1", "-1", "@SUM(A1)", "\t=A1", "\r=A1", "a;=A1"])
def test_exported_text_never_becomes_a_formula(run, entries, note):
    CheckedDeal.objects.update(note=note, line=note)

    for row in csv_rows(run("pool_export")[1]):
        for cell in (row["note"], row["line"]):
            assert cell.split(";")[-1] == "'" + note.strip().split(";")[-1]


def test_an_export_can_be_narrowed(run, entries):
    CheckedDeal.objects.filter(pk__in=[entries[0].pk, entries[2].pk]).update(status="retired")

    rows = csv_rows(run("pool_export", "--draw", "3", "--status", "active")[1])

    assert [row["deal"] for row in rows] == [str(entries[3].deal)]


def test_only_a_status_column_changes_a_status(import_text, entries):
    entry = entries[2]

    assert "now retired" in import_text(f"deal,status\n{entry.deal},retired\n")[1]
    import_text(f"{entry.deal}\n", "--draw", "3")

    assert list(CheckedDeal.objects.filter(deal=entry.deal).values_list("status")) == [("retired",)]


def test_a_sheet_cannot_overrule_the_measured_difficulty(import_text):
    band = grade(DEAL, 1).band

    _, output = import_text(
        f"deal,draw,difficulty\n{DEAL},1,{'easy' if band == 'hard' else 'hard'}"
    )

    assert stored("difficulty") == [(band,)]
    assert f"difficulty is measured, and stays {band}" in output


def test_a_damaged_entry_is_restored_only_with_a_line_that_wins(import_text, damaged):
    row = f"deal,draw,status,line\n{damaged.deal},1,active"

    assert not import_text(row)[0]
    assert CheckedDeal.objects.get(pk=damaged.pk).status == "retired"
    assert import_text(f"{row},{shipped_proofs(1)[0].line}")[0]
    assert CheckedDeal.objects.get(pk=damaged.pk).status == "active"


def test_a_missing_or_empty_file_is_named(run, import_text, tmp_path):
    missing = tmp_path / "missing.csv"

    assert run("pool_import", missing) == (
        False,
        f"Cannot read {missing}: No such file or directory.",
    )
    assert "there is no deal in it" in import_text("")[1]


def test_a_title_that_the_terminal_cannot_show_does_not_stop_an_import(entries, tmp_path):
    (path := tmp_path / "deals.csv").write_text(f"Zoë’s picks\n{entries[0].deal},1\n", "utf-8")
    terminal = io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True)

    call_command("pool_import", path, stdout=terminal)

    assert b"Zo\\xeb" in terminal.buffer.getvalue()
    assert b"1 unchanged" in terminal.buffer.getvalue()


def test_a_file_past_the_limits_is_refused_before_any_row_is_carried_out(
    run, import_text, tmp_path
):
    with (tmp_path / "huge.csv").open("wb") as sparse:
        sparse.truncate(3 * 10**9)

    assert "it is over 20,000,000 bytes long" in run("pool_import", sparse.name)[1]
    assert "it has over 100,000 rows" in import_text("5\n" * 100_001)[1]
    assert not CheckedDeal.objects.exists()
