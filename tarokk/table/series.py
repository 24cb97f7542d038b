"""Deals one after another at one table, with the standings before each."""

from collections.abc import Sequence
from dataclasses import replace

from tarokk.engine.deal import Deal, new_deal
from tarokk.loading.games import LoadedStandings, game_of
from tarokk.table.lineup import Lineup


class Series:
    """With a `seed`, the deals are those of `Rules.new_deal` or `Rules.new_match` with that seed."""

    def __init__(self, lineup: Lineup, seed: str, *, is_match: bool, dealer: int = 0) -> None:
        self.lineup, self.seed, self.is_match = lineup, seed, is_match
        self.game = game_of(lineup.variant, lineup.seats)
        self.deals: list[Deal] = []
        self._before = [LoadedStandings.opening(self.game.setup, dealer)]

    @property
    def standings(self) -> LoadedStandings:
        """After the last deal if it is finished, and otherwise before it."""
        if self.deals and self.deals[-1].finished:
            return self._before[-1].after(self.deals[-1].result())
        return self._before[-1]

    @property
    def finished(self) -> bool:
        """Outside a match, a void deal is dealt again until one is scored."""
        if not self.deals or not self.deals[-1].finished:
            return False
        return self.standings.finished if self.is_match else not self.deals[-1].result().void

    def deal_next(
        self,
        hands: Sequence[Sequence[str]] | None = None,
        stock: Sequence[str] | None = None,
        dealer: int | None = None,
        number: int | None = None,
    ) -> Deal:
        due = self.standings
        dealer, number = due.dealer if dealer is None else dealer, number or due.number
        seed = f"{self.seed}/{len(self.deals) + 1}" if self.is_match or self.deals else self.seed
        self.deals.append(
            new_deal(self.game, None if hands else seed, hands, stock, dealer, number, due.carried)
        )
        self._before.append(replace(due, dealer=dealer, number=number))
        return self.deals[-1]

    def rewind(self, deals: int, moves: int) -> None:
        """Keeps so many deals, and so many moves of the last of them."""
        old, carried = self.deals[deals - 1], self._before[deals].carried
        shorter = new_deal(self.game, None, old.dealt, old.stock, old.dealer, old.number, carried)
        for _, move in old.history[:moves]:
            shorter.play(move)
        self.deals[deals - 1 :], self._before[deals + 1 :] = [shorter], []
