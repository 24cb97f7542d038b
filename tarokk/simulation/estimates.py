"""Figures with 95% intervals, from running sums whose size does not grow with the number of deals.

A deal gives each figure a sample: (amount, cases) for a mean or a share, and (amount, cases, squares) for a
deviation. The deal is the unit of chance, since the turns and the players within one are not independent.
Errors come from the delta method, which also serves two rule sets that played the same deals.
"""

from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import NormalDist
from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal["mean", "share", "deviation"]
Sample: TypeAlias = tuple[float, ...]

WIDTH = 3
FALSE_ALARMS = 0.05
# With fewer deals than this behind it, no difference is called real.
FEWEST_DEALS = 30
_Z = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2)


class Estimate(NamedTuple):
    """`deals` is how many deals had a say. With only one, there is no interval."""

    value: float
    low: float | None
    high: float | None
    deals: int
    error: float

    @property
    def surprise(self) -> float:
        """The chance of a value so far from 0, were the truth 0."""
        if self.deals < FEWEST_DEALS or abs(self.value) < 1e-9:
            return 1.0
        if not self.error:
            return 0.0
        t, freedom = abs(self.value) / self.error, self.deals - 1
        z = t * (1 - 1 / (4 * freedom)) / sqrt(1 + t * t / (2 * freedom))
        return 2 * NormalDist().cdf(-z)


class Sums:
    """For one figure under each of the rule sets: the sums of the samples, and of their products."""

    def __init__(self, runs: int) -> None:
        self.deals = [0] * runs
        self.totals = [0.0] * (WIDTH * runs)
        self.products = [[0.0] * (WIDTH * runs) for _ in self.totals]

    def add(self, samples: Sequence[Sample | None]) -> None:
        parts = []
        for run, sample in enumerate(samples):
            if sample:
                self.deals[run] += 1
                parts += [(run * WIDTH + at, part) for at, part in enumerate(sample) if part]
        for at, part in parts:
            self.totals[at] += part
            for other_at, other in parts:
                self.products[at][other_at] += part * other

    def merge(self, other: "Sums") -> None:
        self.deals = [own + more for own, more in zip(self.deals, other.deals, strict=True)]
        for row, more in zip((self.totals, *self.products), (other.totals, *other.products), strict=True):
            row[:] = [own + added for own, added in zip(row, more, strict=True)]

    def estimate(self, kind: Kind, run: int = 0) -> Estimate | None:
        if not self.deals[run]:
            return None
        value, slopes = self._figure(kind, run)
        estimate = self._around(value, slopes, self.deals[run])
        if kind == "share":
            return _wilson(estimate)
        return (
            estimate._replace(low=max(estimate.low, 0.0))
            if kind == "deviation" and estimate.low
            else estimate
        )

    def difference(self, kind: Kind) -> Estimate | None:
        """The first run less the second."""
        if not all(self.deals):
            return None
        (first, up), (second, down) = self._figure(kind, 0), self._figure(kind, 1)
        change = self._around(
            first - second, up | {at: -slope for at, slope in down.items()}, min(self.deals)
        )
        if kind == "share" and not change.error:
            # What never differed in these deals may still differ rarely.
            reach = _Z * _Z / (change.deals + _Z * _Z)
            return change._replace(low=change.value - reach, high=change.value + reach)
        return change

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
