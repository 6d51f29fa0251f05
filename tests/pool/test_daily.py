import hashlib
from datetime import date, timedelta

import pytest

from game.daily import daily_deal, daily_deals
from pool.models import CheckedDeal
from pool.shipped import POOL_FILE, read_proofs

DATES = [date(2026, 1, 1) + timedelta(days) for days in range(3652)]

# Players' calendars, streaks and boards rest on this. If the test fails, put the list back.
FROZEN = "bd7a52451dbe5d05f639a5e644286e2a29206e121587f1b7af0785845d2f7245"


def test_no_dates_deal_ever_changes():
    calendar = "".join(f"{day} {daily_deal(day)}\n" for day in DATES)

    assert DATES[-1] == date(2035, 12, 31)
    assert hashlib.sha256(calendar.encode()).hexdigest() == FROZEN


def test_the_list_wraps_at_both_ends():
    assert daily_deal(date(2036, 1, 1)) == daily_deal(date(2026, 1, 1))
    assert daily_deal(date(2025, 12, 31)) == daily_deal(date(2035, 12, 31))


def test_no_daily_comes_twice_or_is_in_the_shipped_pool():
    in_pool = {proof.deal for proof in read_proofs(POOL_FILE)}

    assert len(set(daily_deals()) - in_pool) == len(DATES)


def test_rebuilding_or_curating_the_pool_changes_no_dates_deal(run, import_text, entries):
    succeeded, before = run("daily", "2030-06-15")

    import_text(f"deal,draw,status\n{int(before)},3,retired\n")
    assert CheckedDeal.objects.get(deal=int(before)).status == "retired"
    assert run("daily", "2030-06-15") == (True, before)

    CheckedDeal.objects.all().delete()
    run("pool_build", "--draw", 3, "--count", 2)
    assert run("daily", "2030-06-15") == (succeeded, f"{daily_deal(date(2030, 6, 15))}\n")


@pytest.mark.parametrize("text", ["2026-02-30", "01/02/2026", "tomorrow"])
def test_a_bad_date_is_named(run, text):
    succeeded, output = run("daily", text)

    assert not succeeded
    assert f"'{text}' is not a date written YYYY-MM-DD" in output
