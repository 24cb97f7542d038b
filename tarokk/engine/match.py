"""Deals in turn, with the totals and whatever else carries over."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from secrets import randbits

from tarokk.engine.deal import Deal, new_deal
from tarokk.engine.game import Game
from tarokk.engine.result import Result
from tarokk.mechanisms.setup import Setup
from tarokk.model.numbers import Number, exact


@dataclass(frozen=True)
class Standings:
    """Where a match stands. `dealer` and `number` are those of the next deal; a void deal is not counted."""

    setup: Setup = field(repr=False)
    totals: tuple[Number, ...]
    dealer: int = 0
    number: int = 1
    carried: Mapping[tuple[str, int], Number] = field(default_factory=dict)

    @classmethod
    def opening(cls, setup: Setup, dealer: int = 0) -> "Standings":
        return cls(setup, (0,) * setup.seats, dealer)

    def after(self, result: Result) -> "Standings":
        next_dealer = (self.dealer + 1) % self.setup.seats
        if result.void:
            return self if self.setup.match.after_void == "same_dealer" else replace(self, dealer=next_dealer)
        totals = tuple(exact(total + score) for total, score in zip(self.totals, result.scores, strict=True))
        return Standings(self.setup, totals, next_dealer, self.number + 1, result.carried)

    @property
    def finished(self) -> bool:
        match = self.setup.match
        if match.until is not None and self.number > 1:
            reached = min(self.totals) <= match.until if match.until < 0 else max(self.totals) >= match.until
            if reached:
                return True
        deals = self.setup.deals_in_match
        return deals is not None and self.number > deals

    @property
    def leaders(self) -> tuple[int, ...]:
        return self._at((max if self.setup.match.winner == "highest" else min)(self.totals))

    @property
    def stakes(self) -> tuple[Number, ...]:
        """What each seat gains or pays when those in last place pay everyone else."""
        last = self._at((min if self.setup.match.winner == "highest" else max)(self.totals))
        stake, seats = self.setup.match.loser_pays, self.setup.seats
        return tuple(
            -stake * (seats - len(last)) if seat in last else stake * len(last) for seat in range(seats)
        )

    def _at(self, total: Number) -> tuple[int, ...]:
        return tuple(seat for seat, own in enumerate(self.totals) if own == total)


class Match:
    """Call `next_deal`, play that deal out, and repeat until `finished`."""

    def __init__(self, game: Game, seed: int | str | None = None, dealer: int = 0) -> None:
        if dealer not in range(game.seats):
            raise ValueError(f"the dealer must be a seat from 0 to {game.seats - 1}")
        self._game = game
        self._seed = randbits(128) if seed is None else seed
        self._before = Standings.opening(game.setup, dealer)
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
