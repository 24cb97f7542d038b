"""Turns a plan's expressions into functions of a scene and a subject."""

import operator
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property
from math import ceil, floor
from typing import TypeAlias

from tarokk.engine.roles import Role, roles_of
from tarokk.engine.scene import Scene, sides_of
from tarokk.engine.seating import Seats
from tarokk.model.expressions import (
    About,
    Adjusted,
    Cases,
    Combinations,
    Comparison,
    Expression,
    Fact,
    Logic,
    Operation,
    PlayersWho,
    Position,
    Probe,
)
from tarokk.model.numbers import Number, exact, size_of
from tarokk.model.plan import Plan
from tarokk.model.scoring import LAST_SCORE, PLAYED, TOTAL, Count
from tarokk.model.speech import GAME

Reading: TypeAlias = Callable[[Scene, Seats], Number]

_SIGNS = {"<": operator.lt, "<=": operator.le, "==": operator.eq, ">=": operator.ge, ">": operator.gt}


def adjusted(value: Number, how: str, by: Number) -> Number:
    """Rounding to the nearest takes a half away from zero. Nothing is rounded to 0, or shared among none."""
    if how in ("least", "most"):
        return max(value, by) if how == "least" else min(value, by)
    if not by:
        return 0 if how == "shared" else value
    if how == "shared":
        return exact(Fraction(value, 1) / by)
    steps = Fraction(value, 1) / size_of(by)
    if how == "nearest":
        whole = floor(size_of(steps) + Fraction(1, 2)) * (1 if steps >= 0 else -1)
    else:
        whole = ceil(steps) if how == "up" else floor(steps)
    return exact(whole * size_of(by))


class Evaluator:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._roles = roles_of(plan.teams)
        self._named: dict[str, Reading] = {}

    def __call__(self, expression: Expression) -> Reading:
        match expression:
            case str():
                if expression not in self._named:
                    self._named[expression] = self._name(expression)
                return self._named[expression]
            case Operation():
                return self._operation(expression)
            case Comparison(left, sign, int(number)):
                one, compare = self(left), _SIGNS[sign]
                return lambda scene, seats: compare(one(scene, seats), number)
            case Comparison(left, sign, right):
                one, compare, other = self(left), _SIGNS[sign], self(right)
                return lambda scene, seats: compare(one(scene, seats), other(scene, seats))
            case Logic():
                return self._logic(expression)
            case Cases():
                return self._cases(expression)
            case Adjusted(inner, how, step):
                value, by = self(inner), self(step)
                return lambda scene, seats: adjusted(value(scene, seats), how, by(scene, seats))
            case About(who, inner):
                role, value = self.role(who), self(inner)
                return lambda scene, seats: value(scene, others) if (others := role(scene, seats)) else 0
            case PlayersWho(inner):
                return _players_who(self(inner))
            case Fact():
                return self._fact(expression)
            case Probe():
                return lambda scene, seats: scene.observe(expression, seats)
            case _:
                return lambda scene, seats: expression

    def role(self, who: str) -> Role:
        """An author's own condition wins over a built-in role."""
        if who not in self._plan.conditions:
            return self._roles[who]
        test = self(who)
        return lambda scene, _: tuple(seat for seat in scene.seating.order if test(scene, (seat,)))

    def factor(self, scene: Scene, doubles: int) -> Number:
        """What so many doubles multiply by, unless the rules make this deal's void."""
        if not doubles or self._voids_doubles(scene, ()):
            return 1
        factors = self._plan.tariff.factors
        return factors[min(doubles, len(factors) - 1)]

    @cached_property
    def _voids_doubles(self) -> Reading:
        return self(About("declarers_side", self._plan.tariff.doubles_void))

    def _operation(self, operation: Operation) -> Reading:
        terms = [(sign, self(term)) for sign, term in operation.terms]
        start = 0 if operation.is_sum else 1

        def compute(scene: Scene, seats: Seats) -> Number:
            total: Number = start
            for sign, term in terms:
                if sign == "*":
                    total *= term(scene, seats)
                elif sign == "+":
                    total += term(scene, seats)
                elif sign == "-":
                    total -= term(scene, seats)
                else:
                    total = Fraction(total) / term(scene, seats)
            return exact(total)

        return compute

    def _logic(self, logic: Logic) -> Reading:
        parts = [self(part) for part in logic.parts]
        # The first part with this truth settles the whole, as that verdict.
        deciding, verdict = {"all": (False, False), "any": (True, True), "none": (True, False)}[logic.kind]

        def judge(scene: Scene, seats: Seats) -> bool:
            for part in parts:
                if bool(part(scene, seats)) is deciding:
                    return verdict
            return not verdict

        return judge

    def _cases(self, cases: Cases) -> Reading:
        pairs, otherwise = [(self(test), self(value)) for test, value in cases.cases], self(cases.otherwise)

        def choose(scene: Scene, seats: Seats) -> Number:
            for test, value in pairs:
                if test(scene, seats):
                    return value(scene, seats)
            return otherwise(scene, seats)

        return choose

    def _fact(self, fact: Fact) -> Reading:
        words = fact.words
        match fact.kind:
            case "role":
                return _includes([self.role(word) for word in words])
            case "contract":
                return lambda scene, _: scene.contract is not None and scene.contract.id in words
            case "trumps":
                return lambda scene, _: scene.trump_suit in words
            case "did":
                return _did(words)
            case "announced":
                return lambda scene, seats: any(
                    id in words and seats[0] in scene.sides[side] for id, side in scene.announced
                )
            case "doubling":
                return lambda scene, _: self.factor(scene, _doubles(scene, words[0]))
            case "played":
                ids = [PLAYED + word for word in words]
                return lambda scene, seats: sum(scene.carried.get((id, s), 0) for id in ids for s in seats)
            case "has_bid":
                return lambda scene, seats: all(seat in scene.bids for seat in seats)
            case "all_tricks":
                return lambda scene, _: sum(scene.tricks_won)
            case "won_game":
                return self._won_game
        raise ValueError(fact.kind)

    def _name(self, name: str) -> Reading:
        if name in self._plan.definitions:
            return self(self._plan.definitions[name])
        for count in self._plan.match.counts:
            if count.id == name:
                return _remembered(count)
        if name == "margin":
            return self._margin
        if name == "deals_left":
            deals = self._plan.match.deals or 0
            return lambda scene, _: max(deals - scene.number + 1, 0)
        if name == "declared":
            return self(Combinations("points", (), "declared"))
        return _BUILT_IN.get(name) or self(Position(name))

    def _surplus(self, scene: Scene) -> Number | None:
        """The declarer's card points over the target."""
        goal, declarers = self._plan.tariff.goal, self._roles["declarers_side"](scene, ())
        if goal is None or not declarers:
            return None
        return _card_points(scene, declarers) - goal.needed(scene.target_cards if goal.depends_on else 0)

    def _won_game(self, scene: Scene, seats: Seats) -> bool:
        surplus = self._surplus(scene)
        return surplus is not None and (seats[0] in self._roles["declarers_side"](scene, ())) == (
            surplus >= 0
        )

    def _margin(self, scene: Scene, seats: Seats) -> Number:
        goal, margin = self._plan.tariff.goal, size_of(self._surplus(scene) or 0)
        if goal is None:
            return 0
        return adjusted(ceil(margin) if goal.rounds_up else margin, "nearest", goal.round_to)


def _players_who(test: Reading) -> Reading:
    def count(scene: Scene, _: Seats) -> int:
        found = 0
        for seat in scene.seating.order:
            if test(scene, (seat,)):
                found += 1
        return found

    return count


def _includes(roles: list[Role]) -> Reading:
    def includes(scene: Scene, seats: Seats) -> bool:
        for role in roles:
            for seat in role(scene, seats):
                if seat in seats:
                    return True
        return False

    return includes


def _did(ids: tuple[str, ...]) -> Reading:
    def did(scene: Scene, seats: Seats) -> bool:
        # The scorepad's scene must be asked about each deed, since it may not know.
        deeds = scene.deeds
        for id in ids:
            for seat in seats:
                if (seat, id) in deeds:
                    return True
        return False

    return did


def _remembered(count: Count) -> Reading:
    """Players' own counts add up. Any other is kept alike under each seat."""
    if count.subject == "each_player":
        return lambda scene, seats: sum(scene.carried.get((count.id, seat), count.starts) for seat in seats)
    return lambda scene, seats: scene.carried.get((count.id, seats[0]), count.starts)


def _doubles(scene: Scene, line: str) -> int:
    return max((level for (id, _), level in scene.announced.items() if id == line), default=0)


def _card_points(scene: Scene, seats: Seats) -> Number:
    return exact(sum(scene.points_of(side) for side in sides_of(scene, seats)))


def _tricks(scene: Scene, seats: Seats) -> int:
    return sum(map(scene.tricks_won.__getitem__, seats))


def _bid(scene: Scene, seats: Seats) -> Number:
    return sum(scene.bids.get(seat, 0) for seat in seats) if scene.bids else scene.promise


def _total(scene: Scene, seats: Seats) -> Number:
    return scene.carried.get((TOTAL, seats[0]), 0)


def _score(scene: Scene, seats: Seats) -> Number:
    return scene.scores[seats[0]] if scene.scores else 0


_BUILT_IN: dict[str, Reading] = {
    "card_points": _card_points,
    "tricks": _tricks,
    "bid": _bid,
    "extra_tricks": lambda scene, seats: max(_tricks(scene, seats) - _bid(scene, seats), 0),
    "contract": lambda scene, _: scene.contract.value if scene.contract else 0,
    "doubles": lambda scene, _: _doubles(scene, GAME),
    "deal_number": lambda scene, _: scene.number,
    "tricks_played": lambda scene, _: sum(scene.tricks_won),
    "total": _total,
    "last_score": lambda scene, seats: scene.carried.get((LAST_SCORE, seats[0]), 0),
    "score": _score,
    "new_total": lambda scene, seats: _total(scene, seats) + _score(scene, seats),
}
