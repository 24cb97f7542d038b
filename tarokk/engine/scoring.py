"""From the facts of a deal to each seat's score, keeping the reason for every point."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from math import ceil
from typing import TypeAlias

from tarokk.engine.facts import Facts
from tarokk.engine.result import Result, ScoreLine, Standing
from tarokk.engine.settlement import settled
from tarokk.rules.blocks.announcements import Declaration
from tarokk.rules.blocks.scoring import Condition, Feat, Line, Unless
from tarokk.rules.formula import evaluator
from tarokk.rules.setup import Setup
from tarokk.rules.tree import Number, size_of

Test: TypeAlias = Callable[[Standing, Facts], bool]

_WINS: dict[str, Test] = {
    "game": lambda standing, _: standing.won_game,
    "every_trick": lambda standing, facts: standing.tricks == sum(facts.tricks),
    "no_trick": lambda standing, _: standing.tricks == 0,
    "bid": lambda standing, _: standing.tricks >= standing.bid,
    "exact_bid": lambda standing, _: standing.tricks == standing.bid,
}


def _tests(condition: Condition) -> Iterator[Test]:
    tricks, points, bid = condition.tricks_at_least, condition.points_at_least, condition.bids
    if bid is not None:
        yield lambda standing, _: standing.bid == bid
    if condition.wins:
        yield _WINS[condition.wins]
    if tricks is not None:
        yield lambda standing, _: standing.tricks >= tricks
    if points is not None:
        yield lambda standing, _: standing.card_points >= points
    yield from map(_feat_test, condition.feats)


def _feat_test(feat: Feat) -> Test:
    return lambda standing, facts: standing.side in facts.feats.get(feat, ())


def _every(tests: list[Test]) -> Test:
    if len(tests) == 1:
        return tests[0]

    def holds(standing: Standing, facts: Facts) -> bool:
        for test in tests:  # noqa: SIM110 (a generator costs more than the tests do)
            if not test(standing, facts):
                return False
        return True

    return holds


class _PreparedLine:
    def __init__(self, line: Line, setup: Setup) -> None:
        self.line = line
        tests = list(_tests(line.when))
        self.achieved = _every(tests) if tests else None
        self.cancellers = list(self._cancellers(line.unless, setup))
        self.worth = evaluator(line.worth)
        self.otherwise = None if line.otherwise is None else evaluator(line.otherwise)
        self.counts = evaluator(line.tally.counts) if line.tally else None

    @staticmethod
    def _cancellers(unless: Unless, setup: Setup) -> Iterator[Test]:
        yield from _tests(unless)
        if unless.announced:
            yield lambda standing, facts: any(
                (id, standing.side) in facts.announced for id in unless.announced
            )
        yield from (_every(list(_tests(setup.scoring.line(id).when))) for id in unless.achieves)


class Scorer:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._lines = [_PreparedLine(line, setup) for line in setup.scoring.lines]
        self._needs_players = setup.teams != "none" and any(
            line.for_ == "each_player" for line in setup.scoring.lines
        )
        self._factors = (
            1,
            *(double.times for double in (setup.announcements.doubles if setup.announcements else ())),
        )

    def score(self, facts: Facts) -> Result:
        sides = self._standings(facts, enumerate(facts.sides))
        carried = dict(facts.carried)
        lines = self._forfeit(facts, sides) if facts.forfeited else self._score_lines(facts, sides, carried)
        card_points: list[Number] = [0] * self._setup.seats
        for standing in sides:
            for seat in standing.seats:
                card_points[seat] = standing.card_points
        ending = "forfeited" if facts.forfeited else "played"
        return Result(
            settled(self._setup, facts, lines), tuple(card_points), ending, tuple(lines), facts, carried
        )

    def _standings(self, facts: Facts, subjects: Iterable[tuple[int, tuple[int, ...]]]) -> list[Standing]:
        contract = facts.contract.value if facts.contract else 0
        target, declarers, made = self._setup.scoring.target, -1, True
        margin: Number = 0
        if target:
            declarers = next(side for side, seats in enumerate(facts.sides) if facts.declarer in seats)
            surplus = facts.card_points[declarers] - target.needed(facts.target_cards)
            made = surplus >= 0
            margin = ceil(size_of(surplus)) if target.margin == "rounded_up" else size_of(surplus)
        standings = []
        for side, seats in subjects:
            tricks, bid = 0, 0 if facts.bids else contract
            for seat in seats:
                tricks += facts.tricks[seat]
                bid += facts.bids.get(seat, 0)
            won_game = (side == declarers) == made
            standings.append(
                Standing(seats, side, tricks, facts.card_points[side], bid, contract, margin, won_game)
            )
        return standings

    def _score_lines(
        self, facts: Facts, sides: list[Standing], carried: dict[tuple[str, int], Number]
    ) -> list[ScoreLine]:
        players = sides
        if self._needs_players:
            players = self._standings(facts, [(side.side, (seat,)) for side in sides for seat in side.seats])
        lines: list[ScoreLine] = []
        for prepared in self._lines:
            line = prepared.line
            subjects = players if line.for_ == "each_player" else sides
            if line.for_ in ("declarer", "opponents"):
                subjects = [
                    side for side in sides if (facts.declarer in side.seats) == (line.for_ == "declarer")
                ]
            for standing in subjects:
                if facts.announced and line.announced and (line.id, standing.side) in facts.announced:
                    lines.append(self._announced(prepared, standing, facts))
                    continue
                achieved = prepared.achieved is None or prepared.achieved(standing, facts)
                if (achieved or prepared.otherwise) and (
                    scored := self._unannounced(prepared, achieved, standing, facts, carried)
                ):
                    if line.to == "itself":
                        lines.append(scored)
                    else:
                        others = (side.seats for side in sides if side.side != standing.side)
                        lines += [replace(scored, how="to_others", seats=seats) for seats in others]
        if facts.declared or facts.undeclared:
            lines += self._declarations(facts, sides)
        return lines

    def _announced(self, prepared: _PreparedLine, standing: Standing, facts: Facts) -> ScoreLine:
        line = prepared.line
        assert line.announced
        times = self._factors[facts.announced[line.id, standing.side]]
        made = prepared.achieved is None or prepared.achieved(standing, facts)
        formula = line.announced.worth if made else line.announced.cost
        points = evaluator(formula)(standing) * (times if made else -times)
        return ScoreLine(
            line.id, "announced" if made else "failed", standing.seats, points, formula, standing, times
        )

    def _unannounced(
        self,
        prepared: _PreparedLine,
        achieved: bool,
        standing: Standing,
        facts: Facts,
        carried: dict[tuple[str, int], Number],
    ) -> ScoreLine | None:
        line = prepared.line
        how, formula, worth = "earned", line.worth, prepared.worth
        if not achieved and prepared.otherwise and line.otherwise is not None:
            how, formula, worth = "otherwise", line.otherwise, prepared.otherwise
        doubles = (
            sum(level for (id, _), level in facts.announced.items() if id == line.id)
            if line.may_be_doubled
            else 0
        )
        if not doubles:
            for cancels in prepared.cancellers:
                if cancels(standing, facts):
                    return None
        times = self._factors[doubles]
        if line.tally and prepared.counts and achieved:
            key = (line.id, standing.seats[0])
            rounds, carried[key] = divmod(carried.get(key, 0) + prepared.counts(standing), line.tally.every)
            if not rounds:
                return None
            times *= rounds
        return ScoreLine(line.id, how, standing.seats, worth(standing) * times, formula, standing, times)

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
