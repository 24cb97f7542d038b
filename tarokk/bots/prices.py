"""What a side can expect to score, for any share of the deal that it expects to take."""

from functools import lru_cache
from math import exp, sqrt
from statistics import NormalDist

from tarokk.bots.imagining import Answers, ImaginedEnd, points_in_play
from tarokk.bots.payoff import outcome_of, payoff, plain, wants_tricks
from tarokk.bots.study import study_of
from tarokk.bots.terms import Terms

_CASES = 11
_ODDS = tuple((case + 0.5) / _CASES for case in range(_CASES))
_LUCK = tuple(map(NormalDist().inv_cdf, _ODDS))
# Shares are rounded, so that deals can share their prices: outcomes to so many steps, and forecasts to more.
_POINT_STEPS, _FORECAST_STEPS = 24, 80
# In standard deviations of a share of one trick. A partner's hand is one more unknown.
_SPREAD, _WITH_PARTNER = 0.34, 1.3
# In a deal of no more tricks than this, single cards may count for as much as all the points.
_SHORT = 7
_SWEEP = 0.97


class Prices:
    """For seat 0. A share is of the card points if they decide the score, and otherwise of the tricks."""

    def __init__(self, terms: Terms) -> None:
        self._terms, self._tricks = terms, terms.length.tricks
        self._total = points_in_play(terms.game, terms.suit, self._tricks)
        self.is_wanted = wants_tricks(terms, 0)
        poor, rich = (payoff(plain(terms), 0, outcome_of(terms, self._tricks // 2, at)) for at in (0.1, 0.9))
        self.goes_by_points = poor != rich
        self._turns_on_cards = bool(study_of(terms.game).probes) and not (
            terms.game.plan.tariff.goal or (self.goes_by_points and self._tricks > _SHORT)
        )
        has_partner = len(terms.sides[terms.side_of(0)]) > 1
        self._spread = _SPREAD * (_WITH_PARTNER if has_partner else 1) / sqrt(self._tricks)
        self._mean = lru_cache(maxsize=512)(self._mean_at)

    def expected(self, share: float, target_cards: float, answers: Answers, caution: float) -> float:
        """`caution` takes the share to be worse by so many standard deviations."""
        if self.is_wanted:
            share -= caution * self._spread
        else:
            share = (share + 0.1 / self._tricks) * exp(0.5 * caution)
        return self._mean(round(share * _FORECAST_STEPS), round(target_cards * 3), answers)

    def _mean_at(self, step: int, thirds: int, answers: Answers) -> float:
        share, total = step / _FORECAST_STEPS, 0.0
        if self.is_wanted:
            shares = [min(max(share + luck * self._spread, 0.0), 1.0) for luck in _LUCK]
        else:
            shares = [count / self._tricks for count in _rare_counts(share * self._tricks, self._tricks)]
        for case, (odds, part) in enumerate(zip(_ODDS, shares, strict=True)):
            tricks = round(part * self._tricks)
            if self.goes_by_points and self.is_wanted:
                part = round(part * _POINT_STEPS) / _POINT_STEPS
                tricks = round(part * self._tricks)
                if 1 - _SWEEP < part < _SWEEP:
                    tricks = max(min(tricks, self._tricks - 1), 1)
            else:
                part = tricks / self._tricks
            outcome = ImaginedEnd(tricks, round(part * self._total), int(thirds / 3 + odds), answers)
            if self._turns_on_cards:
                outcome = outcome._replace(lot=_ODDS[case * 4 % _CASES])
            total += payoff(self._terms, 0, outcome)
        return total / _CASES


def _rare_counts(mean: float, most: int) -> list[int]:
    """Quantiles of a Poisson count, the highest first."""
    counts, count = [], 0
    total = term = exp(-mean)
    for odds in _ODDS:
        while total < odds and count < most:
            count += 1
            term *= mean / count
            total += term
        counts.append(count)
    return counts[::-1]


prices_of = lru_cache(maxsize=1024)(Prices)
