from random import Random

import pytest

from tarokk.simulation.estimates import Estimate, Sums, real_among

# Student's sleep data (1908): hours gained by ten patients under two drugs.
FIRST = (1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4)
SECOND = (0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0)


def summed(*runs):
    sums = Sums(len(runs))
    for samples in zip(*runs, strict=True):
        sums.add(samples)
    return sums


def singly(values):
    return [(value, 1) for value in values]


def test_a_paired_difference_is_students():
    assert summed(singly(FIRST), singly(SECOND)).difference("mean")[:3] == pytest.approx(
        (1.58, 0.7, 2.46), abs=0.002
    )


@pytest.mark.parametrize(
    ("hits", "cases", "low", "high"),
    # The score method's rows in Newcombe, "Two-sided confidence intervals for the single proportion" (1998).
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_a_share_has_wilsons_interval(hits, cases, low, high):
    estimate = summed(singly([1] * hits + [0] * (cases - hits))).estimate("share")
    assert (estimate.low, estimate.high) == pytest.approx((low, high), abs=0.0001)


def test_turns_that_go_together_count_as_one_deal():
    outcomes = [1] * 30 + [0] * 70
    together = summed([(50 * outcome, 50) for outcome in outcomes]).estimate("share")
    assert together[:3] == pytest.approx(summed(singly(outcomes)).estimate("share")[:3])


def test_about_nineteen_in_twenty_intervals_hold_a_known_deviation():
    random, held = Random(0), 0
    for _ in range(200):
        scores = [random.gauss(10, 3) for _ in range(150)]
        estimate = summed([(score, 1, score * score) for score in scores]).estimate("deviation")
        held += estimate.low <= 3 <= estimate.high
    assert 180 <= held <= 198


def test_no_deal_gives_no_estimate_and_one_no_interval():
    assert summed([None]).estimate("mean") is None
    assert summed([(4, 1)]).estimate("mean")[:3] == (4, None, None)
    assert summed([(4, 1)], [None]).difference("mean") is None


def test_what_never_differed_may_still_differ_rarely():
    change = summed(singly([0] * 100), singly([0] * 100)).difference("share")
    assert change.low < 0 < change.high < 0.04


def errors_from_zero(z, deals=10_000):
    return Estimate(z, None, None, deals, 1.0)


def test_a_difference_must_be_clearer_the_more_are_tried():
    # 2.2 errors is p = 0.028, and 4 errors p = 0.00006.
    assert real_among({"a": errors_from_zero(2.2)}) == {"a"}
    assert real_among({"a": errors_from_zero(2.2), "b": errors_from_zero(0.1)}) == set()
    assert real_among({"a": errors_from_zero(2.2), "b": errors_from_zero(-4)}) == {"a", "b"}


def test_a_handful_of_deals_proves_nothing():
    assert real_among({"a": errors_from_zero(50, deals=5)}) == set()
