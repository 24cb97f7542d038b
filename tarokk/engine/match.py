"""Deals in turn, with the totals and whatever else carries over."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from secrets import randbits
from typing import Self

from tarokk.engine.deal import Deal, new_deal
from tarokk.engine.game import Game
from tarokk.engine.result import Result
from tarokk.model.numbers import Number, exact
from tarokk.model.scoring import MatchPlan


@dataclass(frozen=True)
class Standings:
    """Where a match stands. `dealer` and `number` are those of the next deal.

    `winners` and `losers` are the seats for which a rule of the last deal has decided the match.
    """

    rules: MatchPlan = field(repr=False)
    totals: tuple[Number, ...]
    dealer: int = 0
    number: int = 1
    carried: Mapping[tuple[str, int], Number] = field(default_factory=dict)
    winners: tuple[int, ...] = ()
    losers: tuple[int, ...] = ()
    is_closed: bool = False

    def after(self, result: Result) -> Self:
        rules, sequel = self.rules, result.sequel
        dealer = (self.dealer + 1) % rules.seats if sequel.next_dealer is None else sequel.next_dealer
        if result.void:
            dealer = self.dealer if rules.same_dealer_after_void else dealer
            return replace(
                self, dealer=dealer, number=self.number + rules.void_counts, carried=result.carried
            )
        totals = _added(self.totals, result.scores)
        later = replace(
            self,
            totals=totals,
            dealer=dealer,
            number=self.number + 1,
            carried=result.carried,
            winners=sequel.winners,
            losers=sequel.losers,
        )
        if sequel.closing and later.finished:
            return replace(later, totals=_added(totals, sequel.closing), is_closed=True)
        return later

    @property
    def finished(self) -> bool:
        rules = self.rules
        if self.winners or self.losers or self.is_closed:
            return True
        is_due = rules.deals is not None and self.number > rules.deals
        if rules.until is not None and self.number > 1:
            is_due |= min(self.totals) <= rules.until if rules.until < 0 else max(self.totals) >= rules.until
        return is_due and not (rules.plays_on and len(self.leaders) > rules.team)

    @property
    def leaders(self) -> tuple[int, ...]:
        """Those who win if the match ends here."""
        rules, everyone = self.rules, range(self.rules.seats)
        seats = self.winners or tuple(seat for seat in everyone if seat not in self.losers) or tuple(everyone)
        if rules.wins_with is not None and not self.winners:
            sign = 1 if rules.highest_wins else -1
            return tuple(seat for seat in seats if sign * self.totals[seat] >= sign * rules.wins_with)
        best = (max if rules.highest_wins else min)(self.totals[seat] for seat in seats)
        return tuple(seat for seat in seats if self.totals[seat] == best)

    @property
    def stakes(self) -> tuple[Number, ...]:
        """What each seat gains or pays when those in last place pay everyone else."""
        worst = (min if self.rules.highest_wins else max)(self.totals)
        last = self.losers or tuple(seat for seat, total in enumerate(self.totals) if total == worst)
        stake, seats = self.rules.loser_pays, self.rules.seats
        return tuple(
            -stake * (seats - len(last)) if seat in last else stake * len(last) for seat in range(seats)
        )


def _added(totals: tuple[Number, ...], scores: tuple[Number, ...]) -> tuple[Number, ...]:
    return tuple(exact(total + score) for total, score in zip(totals, scores, strict=True))


class Match:
    """Call `next_deal`, play that deal out, and repeat until `finished`."""

    def __init__(self, game: Game, seed: int | str | None = None, dealer: int = 0) -> None:
        if dealer not in range(game.seats):
            raise ValueError(f"the dealer must be a seat from 0 to {game.seats - 1}")
        self._game = game
        self._seed = randbits(128) if seed is None else seed
        self._before = Standings(game.plan.match, (0,) * game.seats, dealer)
        self._deals: list[Deal] = []

    def next_deal(self) -> Deal:
        """Raises ValueError while a deal is unfinished, and once the match is over."""
        if self.finished or (self._deals and not self._deals[-1].finished):
            raise ValueError("the match is over" if self.finished else "the current deal is not finished")
        standings = self._before = self._standings
        seed = f"{self._seed}/{len(self._deals) + 1}"
        self._deals.append(
            new_deal(self._game, seed, None, None, standings.dealer, standings.number, standings.carried)
        )
        return self._deals[-1]

    @property
    def _standings(self) -> Standings:
        if self._deals and self._deals[-1].finished:
            return self._before.after(self._deals[-1].result())
        return self._before

    @property
    def deals(self) -> tuple[Deal, ...]:
        return tuple(self._deals)

    @property
    def totals(self) -> tuple[Number, ...]:
        return self._standings.totals

    @property
    def finished(self) -> bool:
        return self._standings.finished

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the match is finished; several seats for a team or a tie."""
        return self._standings.leaders if self.finished else ()

    @property
    def stakes(self) -> tuple[Number, ...]:
        """What each seat gains or pays for the match, where the loser pays; all 0 until it is finished."""
        return self._standings.stakes if self.finished else (0,) * self._game.seats
