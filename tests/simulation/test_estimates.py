from math import comb
from random import Random
from statistics import pstdev

import pytest

import tarokk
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


def normal_scores(chance):
    return [[chance.gauss(10, 3)] for _ in range(2000)]


def scores_with_a_rare_sweep(chance):
    """As in Hearts: 26 points are shared out, and now and then three players get 26 each."""
    for _ in range(2000):
        cuts = sorted(chance.choices(range(14), k=3))
        scores = [high - low for low, high in zip([0, *cuts], [*cuts, 13], strict=True)]
        scores[chance.randrange(4)] += 13
        yield [0, 26, 26, 26] if chance.random() < 0.04 else scores


def played_scores(game):
    def scores(chance):
        for deal in map(tarokk.load(game).new_deal, range(400)):
            while not deal.finished:
                deal.play(chance.choice(deal.legal_moves()))
            yield [float(score) for score in deal.result().scores]

    return scores


@pytest.mark.parametrize(
    "population", [normal_scores, scores_with_a_rare_sweep, played_scores("italian"), played_scores("french")]
)
def test_about_nineteen_in_twenty_intervals_hold_a_known_deviation(population):
    chance = Random(0)
    deals = list(population(chance))
    truth = pstdev(score for scores in deals for score in scores)
    samples = [(sum(scores), len(scores), sum(score * score for score in scores)) for scores in deals]
    for size in (15, 30, 100):
        estimates = [summed(chance.choices(samples, k=size)).estimate("deviation") for _ in range(400)]
        assert 0.925 <= sum(one.low <= truth <= one.high for one in estimates) / 400 <= 0.99, size


def paired(deals, only_first, only_second):
    """Two rule sets under which something happens in so many deals of its own."""
    neither = [0] * (deals - only_first - only_second)
    first, second = [1] * only_first + [0] * only_second, [0] * only_first + [1] * only_second
    return summed(singly(first + neither), singly(second + neither)).difference("share")


@pytest.mark.parametrize("unlike", range(1, 25))
def test_a_rare_difference_is_called_real_by_luck_at_most_once_in_twenty(unlike):
    # With no real difference, each unlike deal falls either way like a coin.
    alarms = [count for count in range(unlike + 1) if real_among({"a": paired(30, count, unlike - count)})]
    assert sum(comb(unlike, count) for count in alarms) / 2**unlike <= 0.05
    assert (unlike in alarms) == (unlike >= 6)


@pytest.mark.parametrize(("up", "down"), [(0.03, 0), (0.05, 0.02), (0.2, 0.1), (0.9, 0.02)])
def test_about_nineteen_in_twenty_intervals_hold_a_difference_of_shares(up, down):
    chance, held = Random(0), 0
    for _ in range(300):
        falls = chance.choices((1, -1, 0), (up, down, 1 - up - down), k=40)
        change = paired(40, falls.count(1), falls.count(-1))
        held += change.low <= up - down <= change.high
    assert held / 300 >= 0.93


@pytest.mark.parametrize("deals", [1, 2, 3, 30])
def test_no_bound_of_a_difference_of_shares_passes_one(deals):
    for count in range(deals + 1):
        for change in (paired(deals, count, 0), paired(deals, count, deals - count)):
            assert -1 <= change.low <= change.value <= change.high <= 1


def test_a_fair_seat_is_called_lucky_at_most_once_in_twenty():
    def is_real(wins):
        share = summed(singly([1] * wins + [0] * (30 - wins))).estimate("share")
        return bool(real_among({"a": share.beyond_share(0.25)}))

    assert (
        sum(comb(30, wins) * 0.25**wins * 0.75 ** (30 - wins) for wins in range(31) if is_real(wins)) <= 0.05
    )
    assert is_real(0) and is_real(15)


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
