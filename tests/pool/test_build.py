import json
import os
import signal
import subprocess
from urllib.request import urlopen

import psutil
import pytest

from game.daily import daily_deals
from pool.models import CheckedDeal
from pool.proofs import check_line
from tests.support.server import wait_until


def built():
    return [entry.proof for entry in CheckedDeal.objects.order_by("deal")]


@pytest.mark.slow
def test_a_build_in_two_goes_or_with_two_workers_gives_the_same_proved_deals(run, capsys):
    run("pool_build", "--draw", 3, "--count", 5)
    run("pool_build", "--draw", 3, "--count", 12)
    in_two_goes = built()
    CheckedDeal.objects.all().delete()

    assert run("pool_build", "--draw", 3, "--count", 12, "--workers", 2) == (
        True,
        "The pool now holds 12 active deals at turn 3.\n",
    )
    assert built() == in_two_goes
    assert "12/12" in capsys.readouterr().err
    for proof in in_two_goes:
        check_line(proof.deal, 3, proof.line)


def test_a_full_pool_is_left_alone_and_the_command_says_how_to_add_more(run, entries):
    _, output = run("pool_build", "--draw", 1, "--count", 2)

    assert "to add 2 more, use --count 4" in output
    assert len(built()) == len(entries)


def test_a_retired_deal_is_replaced_not_brought_back(run):
    run("pool_build", "--draw", 1, "--count", 2)
    CheckedDeal.objects.update(status="retired")

    run("pool_build", "--draw", 1, "--count", 2, "--start", built()[0].deal)

    statuses = CheckedDeal.objects.order_by("deal").values_list("status", flat=True)
    assert list(statuses) == ["retired", "retired", "active", "active"]


def test_one_difficulty_can_be_topped_up(run):
    run("pool_build", "--draw", 1, "--count", 3, "--difficulty", "hard")

    assert [proof.difficulty for proof in built()] == ["hard"] * 3


def test_a_build_passes_over_the_dailies(run):
    run("pool_build", "--draw", 3, "--count", 3, "--start", daily_deals()[0])

    assert not {proof.deal for proof in built()} & set(daily_deals())


@pytest.mark.parametrize("count", ["0", "-1", "many"])
def test_a_bad_count_is_named(run, count):
    succeeded, output = run("pool_build", "--draw", 1, "--count", count)

    assert not succeeded
    assert f"'{count}' is not a whole number above 0" in output


def listed(site):
    with urlopen(f"{site.url}/api/pool") as response:
        return sum(map(len, json.load(response)["gaps"]["3"].values()))


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def interrupt_a_build(site, stop):
    """Gives its exit status and what it said."""
    before = listed(site)
    with subprocess.Popen(
        [*site.command, "pool_build", "--draw", "3", "--workers", "2", "--count", "99999"],
        env=site.env,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell's background job ignores Ctrl+C, and so would its children.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as build:
        try:
            wait_until(lambda: listed(site) > before, "the first new deal", seconds=300)
            workers = psutil.Process(build.pid).children()
            stop(build)
            wait_until(lambda: all(map(is_gone, workers)), "the workers to end")
            return build.wait(60), build.stderr.read()
        finally:
            build.kill()


def test_a_build_beside_a_live_site_can_be_killed_or_interrupted_and_goes_on(own_site):
    interrupt_a_build(own_site, lambda build: build.kill())

    status, said = interrupt_a_build(own_site, lambda build: os.killpg(build.pid, signal.SIGINT))

    assert (status, "Run it again to carry on" in said) == (130, True)
