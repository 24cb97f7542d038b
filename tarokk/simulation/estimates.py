"""Figures with 95% intervals, from running sums whose size does not grow with the number of deals.

A deal gives each figure a sample: (amount, cases) for a mean or a share, and (amount, cases, squares) for a
deviation. The deal is the unit of chance, since the turns and the players within one are not independent.
Errors come from the delta method, which also serves two rule sets that played the same deals.
Where whole matches are played, read "match" for "deal" throughout.
"""

from collections.abc import Mapping, Sequence
from math import exp, hypot, sqrt
from statistics import NormalDist
from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal["mean", "share", "deviation"]
Sample: TypeAlias = tuple[float, ...]

WIDTH = 3
FALSE_ALARMS = 0.05
# With fewer deals than this behind it, no difference is called real.
FEWEST_DEALS = 30
# Chosen for about 95% coverage of a deviation, on the scores of the shipped games.
_WEIGHT_OF_SKEW, _UNSEEN_DEALS = 2, 4
_Z = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2)


class Estimate(NamedTuple):
    """`deals` is how many deals had a say. With only one, there is no interval.

    `least_surprise` is what a more cautious test gives, for where few deals differ and `error` flatters.
    """

    value: float
    low: float | None
    high: float | None
    deals: int
    error: float
    least_surprise: float = 0.0

    @property
    def surprise(self) -> float:
        """The chance of a value so far from 0, were the truth 0."""
        if self.deals < FEWEST_DEALS or abs(self.value) < 1e-9:
            return 1.0
        if not self.error:
            return self.least_surprise
        t, freedom = abs(self.value) / self.error, self.deals - 1
        z = t * (1 - 1 / (4 * freedom)) / sqrt(1 + t * t / (2 * freedom))
        return max(2 * NormalDist().cdf(-z), self.least_surprise)

    def beyond_share(self, expected: float) -> "Estimate":
        """How far a share of whole deals lies from `expected`, with the error that it would have there."""
        excess = self.value - expected
        error = sqrt(expected * (1 - expected) / self.deals)
        z = max(abs(excess) - 0.5 / self.deals, 0) / error if error else 0
        return Estimate(excess, None, None, self.deals, error, 2 * NormalDist().cdf(-z))


class Sums:
    """For one figure under each of the rule sets: the sums of the samples, and of their products."""

    def __init__(self, runs: int) -> None:
        self.deals = [0] * runs
        self.unlike_deals = 0
        self.totals = [0.0] * (WIDTH * runs)
        self.products = [[0.0] * (WIDTH * runs) for _ in self.totals]

    def add(self, samples: Sequence[Sample | None]) -> None:
        self.unlike_deals += samples[0] != samples[-1]
        parts = []
        for run, sample in enumerate(samples):
            if sample:
                self.deals[run] += 1
                for at, part in enumerate(sample, run * WIDTH):
                    if part:
                        parts.append((at, part))
        for at, part in parts:
            self.totals[at] += part
            products = self.products[at]
            for other_at, other in parts:
                products[other_at] += part * other

    def merge(self, other: "Sums") -> None:
        self.deals = [own + more for own, more in zip(self.deals, other.deals, strict=True)]
        self.unlike_deals += other.unlike_deals
        for row, more in zip((self.totals, *self.products), (other.totals, *other.products), strict=True):
            row[:] = [own + added for own, added in zip(row, more, strict=True)]

    def estimate(self, kind: Kind, run: int = 0) -> Estimate | None:
        if not self.deals[run]:
            return None
        value, slopes = self._figure(kind, run)
        estimate = self._around(value, slopes, self.deals[run])
        if kind == "share":
            return _wilson(estimate)
        return _skewed_upwards(estimate) if kind == "deviation" else estimate

    def difference(self, kind: Kind) -> Estimate | None:
        """The first run less the second."""
        if not all(self.deals):
            return None
        (first, up), (second, down) = self._figure(kind, 0), self._figure(kind, 1)
        change = self._around(
            first - second, up | {at: -slope for at, slope in down.items()}, min(self.deals)
        )
        # The error there would be if each unlike deal could as well have fallen the other way.
        chance_error = sqrt((change.error**2 * (change.deals - 1) + change.value**2) / change.deals)
        if self.unlike_deals and chance_error:
            # For a plain share this is McNemar's test, with its continuity correction.
            z = max(abs(change.value) / chance_error - 1 / sqrt(self.unlike_deals), 0)
            change = change._replace(least_surprise=2 * NormalDist().cdf(-z))
        return self._between_shares(change, chance_error) if kind == "share" else change

    def _between_shares(self, change: Estimate, chance_error: float) -> Estimate:
        """Bonett and Price's interval: as if two more deals had differed, one each way."""
        value, deals = change.value, change.deals
        squares = (deals * chance_error) ** 2
        one_case = deals / min(self.totals[1::WIDTH])
        usual_square = max(squares / self.unlike_deals, one_case**2) if self.unlike_deals else 1.0
        middle = value * deals / (deals + 2)
        reach = _Z * sqrt(max((squares + 2 * usual_square) / (deals + 2) - middle**2, 0) / (deals + 2))
        return change._replace(
            low=max(min(middle - reach, value), -1.0), high=min(max(middle + reach, value), 1.0)
        )

    def _figure(self, kind: Kind, run: int) -> tuple[float, dict[int, float]]:
        """The value, and its slope along each of the totals."""
        at = run * WIDTH
        amount, cases, squares = self.totals[at : at + WIDTH]
        mean = amount / cases
        if kind != "deviation":
            return mean, {at: 1 / cases, at + 1: -mean / cases}
        deviation = sqrt(max(squares / cases - mean * mean, 0.0))
        scale = 1 / (2 * deviation * cases) if deviation else 0.0
        return deviation, {
            at: -2 * mean * scale,
            at + 1: (2 * mean * mean - squares / cases) * scale,
            at + 2: scale,
        }

    def _around(self, value: float, slopes: Mapping[int, float], deals: int) -> Estimate:
        if deals < 2:
            return Estimate(value, None, None, deals, 0.0)
        terms = [
            slopes[one] * slopes[other] * self.products[one][other] for one in slopes for other in slopes
        ]
        # What is left after terms have cancelled may be only rounding.
        variance = sum(terms) if sum(terms) > 1e-12 * max(map(abs, terms)) else 0.0
        error = sqrt(variance * deals / (deals - 1))
        reach = _student(deals - 1) * error
        return Estimate(value, value - reach, value + reach, deals, error)


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t; beyond the first two, by the Cornish-Fisher series."""
    if freedom <= 2:
        return (12.706, 4.303)[freedom - 1]
    terms = (
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return _Z + sum(term / freedom**power for power, term in enumerate(terms, 1))


def _skewed_upwards(deviation: Estimate) -> Estimate:
    """A few deals tend to miss the wild scores, and then make both a deviation and its error too small.

    So the interval is taken on a scale of ratios, and reaches further up by terms that fade with more
    deals: one for the skew, and one for a kind of deal too rare to have been seen.
    """
    if deviation.high is None or not deviation.value:
        return deviation
    reach = deviation.high / deviation.value - 1
    upwards = hypot(reach, _UNSEEN_DEALS / deviation.deals) + _WEIGHT_OF_SKEW * reach**2
    return deviation._replace(low=deviation.value * exp(-reach), high=deviation.value * (1 + upwards))


def _wilson(estimate: Estimate) -> Estimate:
    """Wilson's interval, which holds near 0 and 1, for as many independent cases as the error implies."""
    share, deals = estimate.value, estimate.deals
    cases = share * (1 - share) / estimate.error**2 * deals / (deals - 1) if estimate.error else deals
    pull = _Z * _Z / cases
    middle = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    return estimate._replace(
        low=min(max(middle - reach, 0.0), share), high=max(min(middle + reach, 1.0), share)
    )


def real_among(estimates: Mapping[str, Estimate]) -> set[str]:
    """Those that differ from 0, by Holm's method: the chance of even one false alarm is at most 5%."""
    real: set[str] = set()
    for id in sorted(estimates, key=lambda id: estimates[id].surprise):
        if estimates[id].surprise > FALSE_ALARMS / (len(estimates) - len(real)):
            break
        real.add(id)
    return real
