"""Reads conditions and quantities off a deal of which only some facts are known."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from tarokk.engine.evaluation import Reading
from tarokk.engine.game import Game
from tarokk.engine.scene import Scene
from tarokk.engine.seating import Seating, Seats
from tarokk.model.expressions import (
    About,
    Adjusted,
    Cases,
    Comparison,
    Expression,
    Fact,
    Logic,
    Operation,
    PlayersWho,
    Position,
    Probe,
)
from tarokk.model.numbers import Number
from tarokk.model.speech import Undertaking

EVERY_TRICK = Comparison("tricks", "==", Fact("all_tricks"))
NO_TRICK = Comparison("tricks", "==", 0)
PLACED_ROLES = ("leader", "player", "trick_winner", "other_player")


class Unknown(Exception):
    """A scene was asked for something that nobody has told it."""


class Need(NamedTuple):
    """A part of an expression that cannot be read yet, and whom it is about."""

    part: Expression
    seats: Seats


Needs: TypeAlias = frozenset[Need]


def no_witness(probe: Probe, seats: Seats) -> Number:
    raise Unknown


@dataclass(frozen=True)
class _Deeds:
    done: Collection[tuple[int, str]]
    doubtful: Collection[tuple[int, str]]

    def __contains__(self, deed: object) -> bool:
        if deed in self.doubtful:
            raise Unknown
        return deed in self.done

    def __iter__(self) -> Iterator[tuple[int, str]]:
        return iter(self.done)

    def __len__(self) -> int:
        return len(self.done)


@dataclass(frozen=True)
class Veiled:
    """A scene that raises Unknown for its `hidden` attributes, and for deeds that are `doubtful`."""

    whole: Scene
    hidden: Collection[str]
    doubtful: Collection[tuple[int, str]] = ()
    observe: Callable[[Probe, Seats], Number] = no_witness

    def _showing(self, attribute: str) -> Scene:
        if attribute in self.hidden:
            raise Unknown
        return self.whole

    @property
    def seating(self) -> Seating:
        return self.whole.seating

    @property
    def dealer(self) -> int:
        return self.whole.dealer

    @property
    def number(self) -> int:
        return self.whole.number

    @property
    def sides(self) -> Sequence[Seats]:
        return self._showing("sides").sides

    @property
    def declarer(self) -> int | None:
        return self._showing("declarer").declarer

    @property
    def contract(self) -> Undertaking | None:
        return self._showing("contract").contract

    @property
    def promise(self) -> Number:
        return self._showing("promise").promise

    @property
    def trump_suit(self) -> str:
        return self._showing("trump_suit").trump_suit

    @property
    def bids(self) -> Mapping[int, int]:
        return self._showing("bids").bids

    @property
    def tricks_won(self) -> Sequence[int]:
        return self._showing("tricks_won").tricks_won

    @property
    def deeds(self) -> Collection[tuple[int, str]]:
        return _Deeds(self.whole.deeds, self.doubtful)

    @property
    def announced(self) -> Mapping[tuple[str, int], int]:
        return self._showing("announced").announced

    @property
    def carried(self) -> Mapping[tuple[str, int], Number]:
        return self._showing("carried").carried

    @property
    def scores(self) -> Sequence[Number]:
        return self._showing("scores").scores

    @property
    def target_cards(self) -> int:
        return self._showing("target_cards").target_cards

    def points_of(self, side: int) -> Number:
        return self._showing("card_points").points_of(side)

    def placed(self, role: str) -> Seats:
        return tuple(seat for seat in self.seating.order if self.observe(Position(role), (seat,)))[:1]


@lru_cache(maxsize=4096)
def _reading(game: Game, expression: Expression) -> Reading:
    return game.evaluator(expression)


class Reader:
    """Gives a value where the known facts settle it, and otherwise all that it may still depend on."""

    def __init__(self, game: Game, scene: Scene, tricks: int | None = None) -> None:
        """`tricks` is how many the deal has, for a reader that can be told just who took them all."""
        self._game, self._scene, self._tricks = game, scene, tricks
        self._named: dict[tuple[str, Seats], Number | Needs] = {}

    def holds(self, condition: Expression, seats: Seats) -> bool | None:
        value = self.read(condition, seats)
        return None if isinstance(value, frozenset) else bool(value)

    def needs(self, expression: Expression, seats: Seats) -> Needs:
        return _needs_of(self.read(expression, seats))

    def read(self, expression: Expression, seats: Seats) -> Number | Needs:
        match expression:
            case int():
                return expression
            case str() if expression in self._game.plan.definitions:
                if (expression, seats) not in self._named:
                    self._named[expression, seats] = self.read(self._game.plan.definitions[expression], seats)
                return self._named[expression, seats]
            case "tricks_played" if self._tricks is not None:
                return self._tricks
            case Logic():
                return self._logic(expression, seats)
            case Cases():
                return self._cases(expression, seats)
            case About(who, inner):
                return self._about(who, inner, seats)
            case PlayersWho(inner):
                values = [self.read(inner, (seat,)) for seat in self._scene.seating.order]
                return _needs_of(*values) or sum(map(bool, values))
            case Fact("role", words):
                groups = [self.seats_of(word, seats) for word in words]
                if any(isinstance(group, tuple) and set(group) & set(seats) for group in groups):
                    return True
                return _needs_of(*groups) or False
            case Operation() | Adjusted() | Comparison() if expression not in (EVERY_TRICK, NO_TRICK):
                return self._computed(expression, seats)
        try:
            return _reading(self._game, expression)(self._scene, seats)
        except Unknown:
            return frozenset([Need(expression, seats)])

    def seats_of(self, who: str, seats: Seats) -> Seats | Needs:
        """Those in a role, or who meet a named condition."""
        order = self._scene.seating.order
        if who in self._game.plan.conditions:
            values = {seat: self.read(who, (seat,)) for seat in order}
            return _needs_of(*values.values()) or tuple(seat for seat in order if values[seat])
        try:
            return self._game.evaluator.role(who)(self._scene, seats)
        except Unknown:
            return frozenset(Need(Position(who), (seat,)) for seat in order)

    def _about(self, who: str, inner: Expression, seats: Seats) -> Number | Needs:
        others = self.seats_of(who, seats)
        if isinstance(others, frozenset):
            return _needs_of(others, *(self.read(inner, (seat,)) for seat in self._scene.seating.order))
        return self.read(inner, others) if others else 0

    def _logic(self, logic: Logic, seats: Seats) -> Number | Needs:
        values = []
        for part in logic.parts:
            values.append(value := self.read(part, seats))
            if not isinstance(value, frozenset) and bool(value) == (logic.kind != "all"):
                return logic.kind == "any"
        return _needs_of(*values) or logic.kind != "any"

    def _cases(self, cases: Cases, seats: Seats) -> Number | Needs:
        doubts, values, last = [], [], cases.otherwise
        for test, value in cases.cases:
            verdict = self.read(test, seats)
            if isinstance(verdict, frozenset):
                doubts.append(verdict)
                values.append(self.read(value, seats))
            elif verdict:
                last = value
                break
        values.append(self.read(last, seats))
        return values[0] if len(set(values)) == 1 else _needs_of(*doubts, *values)

    def _computed(self, whole: Operation | Adjusted | Comparison, seats: Seats) -> Number | Needs:
        """The engine does the arithmetic, once every term is a number."""
        match whole:
            case Operation(terms):
                values = [self.read(term, seats) for _, term in terms]
            case Adjusted(left, _, right) | Comparison(left, _, right):
                values = [self.read(left, seats), self.read(right, seats)]
        numbers = [value for value in values if not isinstance(value, frozenset)]
        if isinstance(whole, Operation) and not whole.is_sum and 0 in numbers:
            return 0
        if needs := _needs_of(*values):
            if isinstance(whole, Comparison) and whole.left == "tricks" and numbers:
                return self._sweeps(whole, numbers[0], seats) or needs
            return needs
        if isinstance(whole, Operation):
            whole = Operation(tuple((sign, n) for (sign, _), n in zip(whole.terms, numbers, strict=True)))
        elif isinstance(whole, Adjusted):
            whole = replace(whole, value=numbers[0], by=numbers[1])
        else:
            whole = Comparison(numbers[0], whole.sign, numbers[1])
        return self._game.evaluator(whole)(self._scene, seats)

    def _sweeps(self, limit: Comparison, number: Number, seats: Seats) -> Needs:
        """What a limit on tricks comes down to, if all that it tells apart is none, some and all of them."""
        if self._tricks is None or not isinstance(self.read("tricks", seats), frozenset):
            return frozenset()
        counts = range(self._tricks + 1)
        verdicts = [
            self._game.evaluator(Comparison(n, limit.sign, number))(self._scene, seats) for n in counts
        ]
        if len(set(verdicts[1:-1])) > 1:
            return frozenset()
        return frozenset([Need(NO_TRICK, seats), Need(EVERY_TRICK, seats)])


def _needs_of(*values: Number | Seats | Needs) -> Needs:
    return frozenset().union(*(value for value in values if isinstance(value, frozenset)))
