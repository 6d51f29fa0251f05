import pytest

from game.limits.throttle import Allowance, Throttle, address_key


def test_an_allowance_refills_at_its_rate():
    allowance = Allowance(per_second=2, burst=10)
    allowance.spend("a", 10, now=0)

    assert allowance.wait("a", 1, now=0) == 0.5
    assert allowance.wait("a", 1, now=0.5) == 0
    assert allowance.wait("b", 10, now=0) == 0


def test_idle_time_saves_up_no_more_than_the_burst():
    allowance = Allowance(per_second=2, burst=10)
    allowance.spend("a", 1, now=0)
    allowance.spend("a", 10, now=1000)

    assert allowance.wait("a", 1, now=1000) == 0.5


def test_a_cost_above_the_burst_is_not_refused_for_ever():
    assert Allowance(per_second=1, burst=5).wait("a", 50, now=0) == 0


def test_a_refused_player_spends_nothing_of_the_shared_address():
    throttle = Throttle(Allowance(0.001, burst=1), Allowance(0.001, burst=2))
    waits = [throttle.take("eager", "school", 1) for _ in range(50)]

    assert [bool(wait) for wait in waits] == [False] + [True] * 49
    assert throttle.take("calm", "school", 1) == 0
    assert throttle.take("third", "school", 1) > 0


@pytest.mark.parametrize(
    ("one", "other", "is_shared"),
    [
        ("2001:db8::1", "2001:db8::ffff:2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_an_address_is_one_subscriber(one, other, is_shared):
    assert (address_key(one) == address_key(other)) == is_shared
