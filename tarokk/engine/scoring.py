"""From the facts of a deal to each seat's score, keeping the reason for every point."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from tarokk.engine.evaluation import Evaluator, adjusted
from tarokk.engine.facts import Facts, Reckoning
from tarokk.engine.lines import Counts, PreparedLine
from tarokk.engine.memory import Memory
from tarokk.engine.result import Result, ScoreLine, Standing
from tarokk.engine.seating import Seating, Seats
from tarokk.engine.settlement import settled, side_totals
from tarokk.model.expressions import SCORE_QUANTITIES, About, Expression, Fact, PlayersWho, Probe, walk
from tarokk.model.numbers import Number, exact
from tarokk.model.plan import Plan
from tarokk.model.speech import CountedHand

_ACCOUNTS_KEPT = 4096


@dataclass(frozen=True, slots=True)
class _Account:
    """What a side or a player earns. `gains` pairs sides with points; `counts` is where its tallies end."""

    standing: Standing
    lines: list[ScoreLine]
    gains: list[tuple[int, Number]]
    counts: Counts
    direct: list[ScoreLine]


class Scorer:
    def __init__(self, plan: Plan, evaluator: Evaluator, seatings: Sequence[Seating]) -> None:
        self._plan, self._tariff, self._evaluator, self._seatings = plan, plan.tariff, evaluator, seatings
        self._for_sides: list[PreparedLine] = []
        self._for_players: list[PreparedLine] = []
        for place, line in enumerate(plan.tariff.lines):
            is_personal = line.subject == "each_player" and plan.teams != "none"
            lines = self._for_players if is_personal else self._for_sides
            lines.append(PreparedLine(line, place, evaluator))
        self._memory = Memory(plan.match, evaluator)
        self._times = evaluator(plan.tariff.times)
        self._is_adjusted = plan.tariff.times != 1 or plan.tariff.rounding is not None
        # Accounts recur from deal to deal, and are kept where the lines read nothing that their key omits.
        read = _read_by_lines(plan)
        self._facts_read = {part.kind for part in read if isinstance(part, Fact)}
        is_covered = all(_is_covered(part, plan) for part in read)
        self._accounts: dict[object, dict[object, _Account]] | None = {} if is_covered else None
        self._accounts_made = 0

    def void(
        self,
        ending: str,
        dealer: int,
        number: int,
        carried: Mapping[tuple[str, int], Number],
        declarer: int | None = None,
    ) -> Result:
        zeros, seating = (0,) * self._plan.seats, self._seatings[dealer]
        if self._memory.is_used:
            facts = Facts(
                seating.sides, zeros, zeros, declarer, carried=carried, dealer=dealer, number=number
            )
            carried = {**carried, **self._memory.after_void(Reckoning(facts, seating))}
        return Result(zeros, zeros, ending, (), None, carried)

    def score(self, facts: Facts) -> Result:
        scene = Reckoning(facts, self._seatings[facts.dealer])
        card_points: list[Number] = [0] * len(facts.tricks)
        for side, seats in enumerate(facts.sides) if self._tariff.counts_cards else ():
            for seat in seats:
                card_points[seat] = facts.card_points[side]

        lines: list[ScoreLine] = []
        direct: list[ScoreLine] = []
        totals: list[Number] = [0] * len(facts.sides)
        carried = {**facts.carried}
        for account in () if facts.forfeited else self._accounts_in(scene):
            lines += account.lines
            if account.direct:
                direct += account.direct
            for side, gain in account.gains:
                totals[side] += gain
            if account.counts:
                carried |= account.counts
        if facts.forfeited or facts.declared or facts.undeclared:
            extra = self._forfeit(scene) if facts.forfeited else list(self._declarations(scene))
            lines += extra
            direct += extra
            totals = side_totals(facts.sides, lines)

        scores = settled(self._plan, facts, totals, direct)
        factors = self._adjust(scores, scene) if self._is_adjusted else ()
        for line in direct:
            for seat in line.seats if line.apart else ():
                scores[seat] = exact(scores[seat] + line.points)
        ending = "forfeited" if facts.forfeited else "played"
        result = Result(tuple(scores), tuple(card_points), ending, lines, facts, carried, factors)
        if not self._memory.is_used:
            return result
        scene.scores = result.scores
        remembered, sequel = self._memory.after(scene)
        return result._replace(carried=carried | remembered, sequel=sequel)

    def _accounts_in(self, scene: Reckoning) -> list[_Account]:
        """The sides' accounts, and then the players'."""
        facts, kept = scene.facts, self._kept_for(scene)
        won, bids, sides, players = facts.tricks, facts.bids, [], []
        for side, seats in enumerate(facts.sides):
            points, tricks, bid = facts.card_points[side], 0, 0
            for seat in seats:
                own_tricks, own_bid = won[seat], bids.get(seat, 0) if bids else 0
                tricks += own_tricks
                bid += own_bid
                if self._for_players:
                    if (own := (seat, own_tricks, own_bid, points)) not in kept:
                        kept[own] = self._account(scene, side, (seat,), self._for_players)
                    players.append(kept[own])
            if seats:
                if (account := kept.get(key := (seats, tricks, bid, points))) is None:
                    account = kept[key] = self._account(scene, side, seats, self._for_sides)
                sides.append(account)
        return sides + players

    def _kept_for(self, scene: Reckoning) -> dict[object, _Account]:
        if self._accounts is None:
            return {}
        if self._accounts_made > _ACCOUNTS_KEPT:
            self._accounts.clear()
            self._accounts_made = 0
        return self._accounts.setdefault(self._circumstances(scene), {})

    def _circumstances(self, scene: Reckoning) -> object:
        """The facts of a deal that are not one side's own."""
        facts, tariff = scene.facts, self._tariff
        return (
            tuple(facts.sides),
            facts.declarer,
            (facts.contract.id, facts.contract.value, scene.promise) if facts.contract else None,
            facts.trump_suit if "trumps" in self._facts_read else "",
            frozenset(facts.deeds) if "did" in self._facts_read else (),
            bool(facts.bids),
            (facts.card_points[facts.declarers_side], facts.target_cards) if tariff.goal else None,
            sum(facts.tricks),
            tuple([facts.feats.get(feat) for feat in tariff.feats]) if tariff.feats else (),
            tuple(facts.announced.items()) if facts.announced else (),
            tuple(facts.carried.items()) if facts.carried else (),
        )

    def _account(self, scene: Reckoning, side: int, seats: Seats, lines: list[PreparedLine]) -> _Account:
        standing = Standing(seats, side, scene, self._evaluator)
        self._accounts_made += 1
        counts: Counts = {}
        earned = [scored for line in lines for scored in line.score(standing, counts)]
        gains = [(gainer, gain) for gainer, gain in enumerate(side_totals(scene.sides, earned)) if gain]
        return _Account(standing, earned, gains, counts, [one for one in earned if one.payers or one.apart])

    def _adjust(self, scores: list[Number], scene: Reckoning) -> tuple[Number, ...]:
        """Multiplies and rounds the scores, and returns each side's factor."""
        factors = tuple(self._times(scene, seats) if seats else 1 for seats in scene.sides)
        for factor, seats in zip(factors, scene.sides, strict=True):
            for seat in seats:
                scores[seat] = exact(scores[seat] * factor)
                if rounding := self._tariff.rounding:
                    step = self._evaluator(rounding[1])(scene, seats)
                    scores[seat] = adjusted(scores[seat], rounding[0], step)
        return factors

    def _standings(self, scene: Reckoning) -> list[Standing]:
        return [
            Standing(seats, side, scene, self._evaluator) for side, seats in enumerate(scene.sides) if seats
        ]

    def _declarations(self, scene: Reckoning) -> Iterator[ScoreLine]:
        rules, sides = self._plan.counted_hands, self._standings(scene)
        assert rules
        own = {seat: side for side in sides for seat in side.seats}

        def paid(seat: int, kind: CountedHand, how: str, payers: Iterable[int]) -> ScoreLine:
            others = tuple(payer for payer in payers if payer != seat)
            return ScoreLine(
                kind.id, how, (seat,), kind.worth * len(others), kind.worth, own[seat], 1, others
            )

        for seat, kind in scene.facts.declared.items():
            if rules.paid == "by_each_player":
                yield paid(seat, kind, "from_each", sorted(own))
                continue
            gainers = [own[seat]]
            if rules.paid == "to_winners":
                gainers = [side for side in sides if side.value_of(Fact("won_game"))]
            for side in gainers:
                yield ScoreLine(kind.id, "declared", side.seats, kind.worth, kind.worth, own[seat])
        for seat, kind in scene.facts.undeclared.items():
            if len(own[seat].seats) > 1:
                yield paid(seat, kind, "from_partner", own[seat].seats)

    def _forfeit(self, scene: Reckoning) -> list[ScoreLine]:
        declarer, formula, standing = scene.declarer, self._tariff.forfeit, self._standings(scene)[0]
        assert declarer is not None
        others = tuple(seat for side in scene.sides for seat in side if seat != declarer)
        points = -standing.value_of(formula) * len(others)
        return [ScoreLine("forfeit", "forfeit", (declarer,), points, formula, standing, 1, others)]


def _read_by_lines(plan: Plan) -> list[Expression]:
    """Every part of the lines' expressions, with the definitions in place of their names."""
    waiting = [expression for line in plan.tariff.lines for expression in line.expressions]
    waiting.append(plan.tariff.doubles_void)
    unread, parts = dict(plan.definitions), []
    while waiting:
        for part in walk(waiting.pop()):
            if not (isinstance(part, str) and part in plan.definitions):
                parts.append(part)
            elif part in unread:
                waiting.append(unread.pop(part))
    return parts


def _is_covered(part: Expression, plan: Plan) -> bool:
    """Whether it depends on nothing but a subject's own counts and `Scorer._circumstances`."""
    if isinstance(part, str):
        return part in SCORE_QUANTITIES
    if isinstance(part, Fact):
        return part.kind in ("won_game", "all_tricks", "announced", "contract", "trumps", "did")
    return not isinstance(part, About | PlayersWho | Probe) or part in plan.tariff.feats
