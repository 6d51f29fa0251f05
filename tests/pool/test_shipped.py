from collections import Counter
from functools import partial

import pytest

from pool import shipped
from pool.management.commands import pool_load, pool_verify
from pool.models import CheckedDeal
from solver.difficulty import grade
from tests.pool.samples import shipped_proofs, single_pass_proofs


def write_proofs(path, proofs):
    rows = ["deal,draw,line,difficulty,redeals", *(",".join(map(str, one[:5])) for one in proofs)]
    path.write_text("\n".join(rows))
    return path


@pytest.fixture
def ship(monkeypatch, tmp_path):
    """Swaps the shipped pool for a short one."""

    def ship_(proofs):
        for module in (pool_load, pool_verify):
            monkeypatch.setattr(module, "POOL_FILE", write_proofs(tmp_path / "pool.csv", proofs))
            monkeypatch.setattr(module, "SINGLE_PASS_FILE", write_proofs(tmp_path / "none.csv", []))

    return ship_


@pytest.mark.parametrize("draw", [1, 3])
def test_each_draw_ships_at_least_500_deals_of_each_difficulty(draw):
    proofs = shipped_proofs(draw)
    bands = Counter(proof.difficulty for proof in proofs)

    assert len({proof.deal for proof in proofs}) == len(proofs)
    assert min(bands[band] for band in ("easy", "medium", "hard")) >= 500


@pytest.mark.parametrize("draw", [1, 3])
def test_shipped_difficulties_are_those_that_the_grader_gives(draw):
    sample = shipped_proofs(draw)[::25]

    assert [grade(one.deal, draw).band for one in sample] == [one.difficulty for one in sample]


@pytest.mark.slow
def test_the_whole_shipped_pool_loads_verifies_and_lists_in_3_kb(run, client):
    total = len(shipped_proofs(1) + shipped_proofs(3) + single_pass_proofs())

    assert all(map(shipped.is_replayed, [shipped.POOL_FILE, shipped.SINGLE_PASS_FILE]))
    assert run("pool_load") == (True, f"Added {total:,} checked deals to the pool.\n")
    assert run("pool_verify") == (
        True,
        f"Replayed {total:,} pool entries, {total:,} shipped entries and 3,652 dailies. "
        "Every line wins.\n",
    )
    assert len(client.get("/api/pool", headers={"Accept-Encoding": "gzip"}).content) < 3000


def test_loading_again_keeps_a_curators_changes_and_adds_only_what_is_new(run, ship):
    old, new = shipped_proofs(3)[:2]
    ship([old])
    run("pool_load")
    CheckedDeal.objects.update(status="retired", note="Dull")

    assert run("pool_load") == (True, "")
    ship([old, new])
    run("pool_load")
    assert list(CheckedDeal.objects.order_by("deal").values_list("deal", "status", "note")) == [
        (old.deal, "retired", "Dull"),
        (new.deal, "active", ""),
    ]


def test_a_shipped_line_that_fails_is_named_and_left_out(run, ship):
    good, bad = shipped_proofs(3)[:2]
    ship([good, bad._replace(line=good.line)])

    _, output = run("pool_load")

    assert f"Deal {bad.deal}, turn 3: the line fails at move" in output
    assert [entry.deal for entry in CheckedDeal.objects.all()] == [good.deal]


def test_verify_fails_and_names_each_fault(run, ship, damaged, monkeypatch, tmp_path):
    proof = shipped_proofs(3)[5]
    ship([proof._replace(line="D")])
    daily, unproved = shipped.read_proofs(shipped.DAILIES_FILE)[:2]
    monkeypatch.setattr(pool_verify, "daily_deals", lambda: (daily.deal, unproved.deal))
    monkeypatch.setattr(pool_verify, "DAILIES_FILE", write_proofs(tmp_path / "daily.csv", [daily]))

    succeeded, output = run("pool_verify")

    assert not succeeded
    assert output.splitlines() == [
        f"Dailies: deal {unproved.deal} has no proof at turn 3",
        f"Pool: deal {damaged.deal}, turn 1: the line ends with 51 of 52 cards home",
        f"Shipped pool: deal {proof.deal}, turn 3: the line ends with 0 of 52 cards home",
        "Replayed 4 pool entries, 1 shipped entries and 1 dailies. Faults: 3.",
    ]


def test_verify_can_also_hold_the_solver_to_each_deal(run, ship, monkeypatch, tmp_path):
    from pool import proving

    proof = shipped_proofs(3)[0]
    ship([proof])
    monkeypatch.setattr(pool_verify, "daily_deals", tuple)
    monkeypatch.setattr(pool_verify, "DAILIES_FILE", write_proofs(tmp_path / "daily.csv", []))
    assert run("pool_verify", "--search")[0]

    find_line = proving.find_line
    monkeypatch.setattr(proving, "find_line", partial(find_line, nodes=1))
    succeeded, output = run("pool_verify", "--search")

    assert not succeeded
    assert f"deal {proof.deal}, turn 3: no line was found within the hint budget" in output
