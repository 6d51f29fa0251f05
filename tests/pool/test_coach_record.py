"""Which deals the coach won: recording it, listing it, and keeping it true."""

import sys
from itertools import accumulate

import pytest

from game.rules.settings import OFFERED_SETTINGS, Settings
from game.rules.variants import format_redeals, settings_key
from pool import shipped
from pool.coach_record import CoachRecord, current_edition, settings_served
from pool.management.commands import pool_load, pool_verify
from pool.models import CheckedDeal
from pool.proofs import DIFFICULTIES, POOLS
from solver.coach.play import coach_wins
from tests.pool.samples import AT_BOTH_DRAWS, shipped_proofs, single_pass_proofs

DEALS = "/admin/pool/checkeddeal/"
EARLIER_COACH = CoachRecord("0123456789ab", "1 3 unlimited")


@pytest.fixture
def no_shipped_proofs(monkeypatch, tmp_path):
    """Spares a test the replay of thousands of lines."""
    (empty := tmp_path / "empty.csv").write_text("deal,draw,line,difficulty\n")
    for name in ("POOL_FILE", "SINGLE_PASS_FILE"):
        monkeypatch.setattr(pool_load, name, empty)
        monkeypatch.setattr(pool_verify, name, empty)
    monkeypatch.setattr(pool_verify, "DAILIES_FILE", empty)
    monkeypatch.setattr(pool_verify, "daily_deals", tuple)


def true_record(deal, draw, redeals):
    won = [each for each in settings_served(draw, redeals) if all(coach_wins([deal], each))]
    return CoachRecord(current_edition(), " ".join(format_redeals(each.redeals) for each in won))


def records_are_true():
    entries = list(CheckedDeal.objects.all())
    return entries and all(
        entry.coach_record == true_record(entry.deal, entry.draw, entry.redeals)
        for entry in entries
    )


def set_record(entry, wins, coach=None):
    CheckedDeal.objects.filter(pk=entry.pk).update(
        coach=coach or current_edition(), coach_wins=wins
    )


def offered(client):
    gaps = client.get("/api/pool/coach-wins").json()["gaps"]
    deals = {
        key: sorted(deal for band in bands.values() for deal in accumulate(band))
        for key, bands in gaps.items()
    }
    return {key: numbers for key, numbers in deals.items() if numbers}


def test_each_setting_that_the_page_offers_is_served_by_one_pool():
    served = [each for pool in POOLS for each in settings_served(*pool)]

    assert sorted(served, key=str) == sorted(OFFERED_SETTINGS, key=str)
    assert Settings(3, 2) in settings_served(3, 1)
    assert settings_served(1, 0) == [Settings(1, 0)]


@pytest.mark.slow
def test_the_shipped_records_are_this_coachs_and_cover_the_shipped_pool():
    records = shipped.read_coach_records()
    proofs = shipped_proofs(1) + shipped_proofs(3) + single_pass_proofs()

    assert set(records) == {(one.deal, one.draw, one.redeals) for one in proofs}
    assert {record.coach for record in records.values()} == {current_edition()}
    sample = list(records)[::240]
    assert [records[key] for key in sample] == [true_record(*key) for key in sample]


def test_the_shipped_pool_has_wins_of_each_difficulty_in_every_setting():
    records = shipped.read_coach_records()
    found = {
        (settings_key(one.draw, None if limit == "unlimited" else int(limit)), one.difficulty)
        for one in shipped_proofs(1) + shipped_proofs(3) + single_pass_proofs()
        for limit in records[one.deal, one.draw, one.redeals].coach_wins.split()
    }

    assert len(found) == len(OFFERED_SETTINGS) * len(DIFFICULTIES)


@pytest.mark.slow
def test_building_and_importing_record_the_coachs_games(run, import_text):
    run("pool_build", "--draw", 3, "--count", 4)
    run("pool_build", "--draw", 1, "--redeals", 0, "--count", 4)
    import_text("\n".join(map(str, AT_BOTH_DRAWS)))

    assert CheckedDeal.objects.count() == 14
    assert records_are_true()


def test_the_list_has_only_active_deals_that_this_coach_won(client, entries):
    retired, outdated, vegas, both = entries
    set_record(retired, "1 3 unlimited")
    CheckedDeal.objects.filter(pk=retired.pk).update(status="retired")
    set_record(outdated, EARLIER_COACH.coach_wins, EARLIER_COACH.coach)
    set_record(vegas, "2")
    set_record(both, "2 unlimited")

    assert offered(client) == {"3-2": [vegas.deal, both.deal], "3-unlimited": [both.deal]}


@pytest.mark.usefixtures("no_shipped_proofs")
def test_loading_gives_an_older_database_the_shipped_records(run, entries):
    set_record(entries[0], "", EARLIER_COACH.coach)

    assert run("pool_load") == (True, "")

    records = shipped.read_coach_records()
    for entry in CheckedDeal.objects.all():
        assert entry.coach_record == records[entry.deal, entry.draw, entry.redeals]


@pytest.mark.slow
@pytest.mark.usefixtures("no_shipped_proofs")
def test_after_retraining_verify_has_the_new_coach_play(run, import_text, client):
    import_text("\n".join(map(str, AT_BOTH_DRAWS)))
    before = offered(client)
    CheckedDeal.objects.update(**EARLIER_COACH._asdict())
    assert offered(client) == {}
    assert "this coach has not played: 6. Run pool_verify" in run("pool_load")[1]

    succeeded, output = run("pool_verify")

    assert succeeded
    assert "that the coach played: 6." in output
    assert offered(client) == before != {}
    assert "coach" not in run("pool_verify")[1]


@pytest.mark.slow
@pytest.mark.usefixtures("no_shipped_proofs")
def test_verify_can_play_every_entry_and_corrects_a_false_record(run, entries):
    entry = entries[0]
    set_record(entry, "" if true_record(entry.deal, 1, 1).coach_wins else "1")

    succeeded, output = run("pool_verify", "--coach")

    assert not succeeded
    assert f"Pool: deal {entry.deal}, turn 1: the coach's record was wrong" in output
    assert "Faults: 1." in output
    assert records_are_true()


@pytest.mark.usefixtures("no_shipped_proofs")
def test_verify_still_replays_lines_without_numba(run, entries, monkeypatch, tmp_path):
    (none := tmp_path / "none.csv").write_text("deal,draw,redeals,coach,coach_wins\n")
    monkeypatch.setattr(shipped, "COACH_FILE", none)
    for name in [name for name in sys.modules if name.startswith(("solver.", "pool.proving"))]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "numba", None)

    succeeded, output = run("pool_verify")

    assert succeeded
    assert "needs Numba" in output


def test_exported_records_read_back_as_shipped_ones(run, entries, monkeypatch, tmp_path):
    for entry, wins in zip(entries, ["", "1", "2 3", "unlimited"], strict=True):
        set_record(entry, wins)
    (file := tmp_path / "records.csv").write_text(run("pool_export", "--all", "--coach")[1])
    monkeypatch.setattr(shipped, "COACH_FILE", file)

    assert shipped.read_coach_records() == {
        (one.deal, one.draw, one.redeals): one.coach_record for one in CheckedDeal.objects.all()
    }


def test_the_admin_shows_and_filters_by_the_record(admin_client, entries):
    always, outdated, some, never = entries
    set_record(always, "1 3 unlimited")
    set_record(outdated, EARLIER_COACH.coach_wins, EARLIER_COACH.coach)
    set_record(some, "2 unlimited")
    set_record(never, "")

    for choice, entry, words in [
        ("1-unlimited", always, "In every setting"),
        ("3-2", some, "Vegas, unlimited redeals"),
        ("none", never, "In no setting"),
        ("unplayed", outdated, "Not played yet"),
    ]:
        page = admin_client.get(DEALS, {"coach_won": choice})
        assert list(page.context["cl"].result_list) == [entry]
        assert f'<td class="field-coach_won">{words}</td>' in page.text
    assert not admin_client.get(DEALS, {"coach_won": "3-1"}).context["cl"].result_list
    assert admin_client.get(DEALS, {"coach_won": "7"}).url.endswith("?e=1")
