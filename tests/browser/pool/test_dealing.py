from datetime import datetime

import pytest

from tests.browser.player import data, visit
from tests.pool.samples import shipped_proofs


def test_the_first_visit_is_dealt_from_the_pool_without_the_solver(page):
    page.route("**/solver/*", lambda route: None)  # Never answered.

    visit(page)

    assert int(data(page, "deal")) in {proof.deal for proof in shipped_proofs(1)}


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "America/Los_Angeles"])
def test_the_daily_is_the_commands_deal_for_the_local_date(new_page, site, zone):
    page = new_page(timezone_id=zone)
    page.clock.set_fixed_time(datetime.fromisoformat("2031-05-04T20:00Z"))

    visit(page, "/daily/")

    day = "2031-05-05" if zone == "Pacific/Auckland" else "2031-05-04"
    assert data(page, "deal") == site.manage("daily", day).stdout.strip()
