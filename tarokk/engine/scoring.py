"""From the facts of a deal to each seat's score, keeping the reason for every point."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from tarokk.engine.facts import Facts
from tarokk.engine.lines import Counts, PreparedLine
from tarokk.engine.result import Circumstances, Result, ScoreLine, Standing
from tarokk.engine.settlement import settled, side_totals
from tarokk.mechanisms.combinations.keys import Declaration
from tarokk.mechanisms.setup import Setup
from tarokk.model.numbers import Number, size_of
from tarokk.syntax.formula import evaluator

_ACCOUNTS_KEPT = 2048
_NOBODY: frozenset[int] = frozenset()


@dataclass(frozen=True, slots=True)
class _Account:
    """What a side or a player earns. `gains` pairs sides with points; `counts` is where its tallies end."""

    standing: Standing
    lines: list[ScoreLine]
    gains: list[tuple[int, Number]]
    counts: Counts


class Scorer:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._for_sides: list[PreparedLine] = []
        self._for_players: list[PreparedLine] = []
        for place, line in enumerate(setup.scoring.lines):
            lines = self._for_players if setup.is_personal(line) else self._for_sides
            lines.append(PreparedLine(line, place, setup))
        # An account depends on its arguments alone, and they recur from deal to deal.
        self._account = lru_cache(_ACCOUNTS_KEPT)(self._work_out)

    def score(self, facts: Facts) -> Result:
        deal, account, won, bids = self._circumstances(facts), self._account, facts.tricks, facts.bids
        card_points: list[Number] = [0] * len(won)
        sides, players = [], []
        for side, seats in enumerate(facts.sides):
            points, tricks, bid = facts.card_points[side], 0, 0
            for seat in seats:
                card_points[seat] = points
                tricks += won[seat]
                bid += bids.get(seat, 0)
                if self._for_players:
                    players.append(account(deal, side, seat, won[seat], points, bids.get(seat, 0)))
            sides.append(account(deal, side, None, tricks, points, bid))
        lines: list[ScoreLine] = []
        totals: list[Number] = [0] * len(sides)
        carried = {**facts.carried}
        for one in () if facts.forfeited else sides + players:
            lines += one.lines
            for side, gain in one.gains:
                totals[side] += gain
            if one.counts:
                carried |= one.counts
        apart: list[ScoreLine] = []
        if facts.forfeited or facts.declared or facts.undeclared:
            standings = [side.standing for side in sides]
            apart += (
                self._forfeit(facts, standings) if facts.forfeited else self._declarations(facts, standings)
            )
            lines += apart
            totals = side_totals(facts.sides, lines)
        scores, ending = (
            settled(self._setup, facts, totals, apart),
            "forfeited" if facts.forfeited else "played",
        )
        return Result(scores, tuple(card_points), ending, lines, facts, carried)

    def _circumstances(self, facts: Facts) -> Circumstances:
        scoring = self._setup.scoring
        surplus = None
        if scoring.target:
            surplus = facts.card_points[facts.declarers_side] - scoring.target.needed(facts.target_cards)
        return Circumstances(
            tuple(facts.sides),
            facts.declarer,
            facts.contract.value if facts.contract else 0,
            bool(facts.bids),
            surplus,
            sum(facts.tricks),
            tuple([facts.feats.get(feat, _NOBODY) for feat in scoring.feats]) if scoring.feats else (),
            tuple(facts.announced.items()) if facts.announced else (),
            tuple(facts.carried.items()) if facts.carried else (),
        )

    def _work_out(
        self, deal: Circumstances, side: int, seat: int | None, tricks: int, points: Number, bid: int
    ) -> _Account:
        """The account of a side, or of one seat in it."""
        target, won_game = self._setup.scoring.target, False
        margin: Number = 0
        if target and deal.surplus is not None:
            won_game = (deal.declarer in deal.sides[side]) == (deal.surplus >= 0)
            margin = ceil(size_of(deal.surplus)) if target.margin == "rounded_up" else size_of(deal.surplus)
        seats, lines = (deal.sides[side], self._for_sides) if seat is None else ((seat,), self._for_players)
        promised = bid if deal.has_bids else deal.contract
        standing = Standing(seats, side, tricks, points, promised, deal.contract, margin, won_game, deal)
        counts: Counts = {}
        earned = [scored for line in lines for scored in line.score(standing, counts)]
        gains = [(gainer, gain) for gainer, gain in enumerate(side_totals(deal.sides, earned)) if gain]
        return _Account(standing, earned, gains, counts)

    def _declarations(self, facts: Facts, sides: list[Standing]) -> Iterator[ScoreLine]:
        rules = self._setup.declarations
        assert rules
        own = {seat: side for side in sides for seat in side.seats}

        def paid(seat: int, kind: Declaration, how: str, payers: Iterable[int]) -> ScoreLine:
            others = tuple(payer for payer in payers if payer != seat)
            return ScoreLine(
                kind.id, how, (seat,), kind.worth * len(others), kind.worth, own[seat], 1, others
            )

        for seat, kind in facts.declared.items():
            if rules.paid == "by_each_player":
                yield paid(seat, kind, "from_each", sorted(own))
            else:
                gainers = (
                    [side for side in sides if side.won_game] if rules.paid == "to_winners" else [own[seat]]
                )
                yield from (
                    ScoreLine(kind.id, "declared", side.seats, kind.worth, kind.worth, own[seat])
                    for side in gainers
                )
        for seat, kind in facts.undeclared.items():
            if len(own[seat].seats) > 1:
                yield paid(seat, kind, "from_partner", own[seat].seats)

    def _forfeit(self, facts: Facts, sides: list[Standing]) -> list[ScoreLine]:
        auction, declarer = self._setup.auction, facts.declarer
        assert (
            auction and auction.last_seat and auction.last_seat.pays_each is not None and declarer is not None
        )
        formula = auction.last_seat.pays_each
        others = tuple(seat for side in sides for seat in side.seats if seat != declarer)
        points = -evaluator(formula)(sides[0]) * len(others)
        return [ScoreLine("forfeit", "forfeit", (declarer,), points, formula, sides[0], 1, others)]
