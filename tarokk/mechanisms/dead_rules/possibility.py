"""Whether a condition can hold on an occasion, found by trying each way in which it might."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from math import inf
from typing import Any, NamedTuple

from tarokk.mechanisms.dead_rules.measures import built_in, is_target_out_of_reach, measured
from tarokk.mechanisms.dead_rules.occasions import Occasion
from tarokk.mechanisms.dead_rules.spans import ANYTHING, ZERO, Span, covering, exactly, up_to
from tarokk.model.expressions import (
    About,
    Adjusted,
    AsAt,
    CardsIn,
    Cases,
    Comparison,
    Expression,
    Fact,
    Logic,
    Operation,
    PlayersWho,
    Probe,
    none,
)

# What has been supposed so far: the contracts and trumps that are left, and a span for each quantity.
Supposed = Mapping[Hashable, Any]

_MOST_STEPS, _MOST_PARTS = 600, 40
_OPPOSITES = {"<": (">=",), "<=": (">",), "==": ("<", ">"), ">=": ("<",), ">": ("<=",)}
_SINGLE_ROLES = (
    *("dealer", "after_dealer", "before_dealer", "declarer", "after_declarer", "before_declarer"),
    *("leader", "player", "trick_winner", "next", "previous", "opposite", "other_player"),
)
_ALWAYS_THERE = ("dealer", "after_dealer", "before_dealer", "everyone", "self", "next", "previous")


class Whose(NamedTuple):
    """A subject: one `player`, a `side`, or any other `group`, and the roles that led to it."""

    kind: str
    path: tuple[str, ...] = ()


PLAYER, SIDE, GROUP = Whose("player"), Whose("side"), Whose("group")


class _TooInvolvedError(Exception):
    pass


class Possibility:
    def __init__(self, occasion: Occasion, definitions: Mapping[str, Expression]) -> None:
        self.occasion, self._definitions = occasion, definitions
        self._conditions = {one.id for one in occasion.setup.conditions}
        self._spans: dict[tuple[Expression, str], Span] = {}
        self._steps = 0

    def can_hold(self, condition: Expression, whose: Whose) -> bool:
        outer, self._steps = self._steps, 0
        with suppress(_TooInvolvedError, RecursionError):
            if not any(map(self._cards_agree, self._ways(condition, True, whose, {}))):
                self._steps += outer
                return False
        self._steps += outer
        return True

    def has_role(self, who: str) -> bool:
        return self.can_hold(who, PLAYER) if who in self._conditions else self.occasion.has_role(who)

    def seen_as(self, who: str, whose: Whose) -> Whose:
        """The subject that `of` makes of this one."""
        if who in self._conditions:
            return Whose("group", (*whose.path, who))
        if who == "self":
            return whose
        return Whose("player" if who in _SINGLE_ROLES else "group", (*whose.path, who))

    def _ways(self, part: Expression, holds: bool, whose: Whose, supposed: Supposed) -> Iterator[Supposed]:
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise _TooInvolvedError
        match part:
            case str() if part in self._definitions:
                yield from self._ways(self._definitions[part], holds, whose, supposed)
            case Logic(kind, parts):
                each_holds = holds != (kind == "none")
                if holds != (kind == "any"):
                    yield from self._together(parts, each_holds, whose, supposed)
                else:
                    for one in parts:
                        yield from self._ways(one, each_holds, whose, supposed)
            case About(who, inner):
                if not holds and (who not in _ALWAYS_THERE or who in self._conditions):
                    yield supposed
                elif self.has_role(who):
                    yield from self._ways(inner, holds, self.seen_as(who, whose), supposed)
            case Fact("contract" | "trumps" as kind, words):
                before = supposed.get(kind, self.occasion.words_of(kind))
                if left := before & set(words) if holds else before - set(words):
                    yield {**supposed, kind: left}
            case Fact("won_game") if whose.kind != "group" and is_target_out_of_reach(self.occasion):
                yield from self._ways(Fact("role", ("opponents",)), holds, whose, supposed)
            case Fact("role" | "did" | "announced" as kind, words) if words[1:]:
                either = Logic("any", tuple(Fact(kind, (word,)) for word in words))
                yield from self._ways(either, holds, whose, supposed)
            case Fact("role", (who,)) if who in self._conditions and whose.kind == "player":
                yield from self._ways(who, holds, whose, supposed) if holds else (supposed,)
            case Fact("role", (who,)) if holds:
                ruled_out = [Fact("role", (other,)) for other in self._excluded_by(who, whose)]
                for way in self._compared(part, "==", 1, whose, supposed):
                    yield from self._together(ruled_out, False, whose, way)
            case Comparison(left, sign, right):
                for own in (sign,) if holds else _OPPOSITES[sign]:
                    yield from self._compared(left, own, right, whose, supposed)
            case _:
                for sign in ("<", ">") if holds else ("==",):
                    yield from self._compared(part, sign, 0, whose, supposed)

    def _together(
        self, parts: Sequence[Expression], holds: bool, whose: Whose, supposed: Supposed
    ) -> Iterator[Supposed]:
        if not parts:
            yield supposed
            return
        for way in self._ways(parts[0], holds, whose, supposed):
            yield from self._together(parts[1:_MOST_PARTS], holds, whose, way)

    def _compared(
        self, left: Expression, sign: str, right: Expression, whose: Whose, supposed: Supposed
    ) -> Iterator[Supposed]:
        if not isinstance(right, int | Fraction):
            left, right = Operation((("+", left), ("-", right))), 0
        key = (whose, left)
        span = (supposed.get(key) or self.span(left, whose)).narrowed(sign, right)
        if not span.is_empty:
            yield {**supposed, key: span}

    def _excluded_by(self, who: str, whose: Whose) -> list[str]:
        """The roles that a subject with this one cannot have as well."""
        setup = self.occasion.setup
        apart = [("opponents", "declarers_side"), ("opponents", "partner")] if whose.kind != "group" else []
        apart += [("opponents", "declarer")] if apart and setup.teams != "by_cards" else []
        if whose.kind == "player" and not any(action.sits_out for action in setup.actions):
            apart += [("declarer", "partner")]
            for one in ("dealer", "declarer"):
                apart += [(one, f"after_{one}"), (one, f"before_{one}")]
                apart += [(f"after_{one}", f"before_{one}")] if setup.active > 2 else []
        pairs = (pair for pair in apart if who in pair and not self._conditions & set(pair))
        return [other for pair in pairs for other in pair if other != who]

    def _cards_agree(self, supposed: Supposed) -> bool:
        """No card is supposed to be both in a place and missing from it."""
        absent: dict[object, int] = {}
        wanted: list[tuple[object, int, bool]] = []
        for key, span in supposed.items():
            if isinstance(key, tuple) and isinstance(probe := key[1], CardsIn) and probe.cards.is_fixed:
                place = (key[0], probe.places)
                if probe.measure == "count" and span.high == 0:
                    absent[place] = absent.get(place, 0) | probe.cards.cards
                elif (probe.measure == "count" and span.low > 0) or (probe.measure, span.high) == (
                    "missing",
                    0,
                ):
                    wanted.append((place, probe.cards.cards, probe.measure == "missing"))
        return all(
            not cards & absent.get(place, 0) if needs_all else cards & ~absent.get(place, 0)
            for place, cards, needs_all in wanted
        )

    def span(self, quantity: Expression, whose: Whose) -> Span:
        if (key := (quantity, whose.kind)) not in self._spans:
            self._spans[key] = self._span(quantity, whose)
        return self._spans[key]

    def _span(self, quantity: Expression, whose: Whose) -> Span:
        occasion, setup = self.occasion, self.occasion.setup
        match quantity:
            case int() | Fraction():
                return exactly(quantity)
            case str() if quantity in self._definitions:
                return self.span(self._definitions[quantity], whose)
            case str():
                is_remembered = any(count.id == quantity for count in setup.remember)
                return ANYTHING if is_remembered else built_in(quantity, occasion)
            case Operation():
                return self._operation(quantity, whose)
            case Cases(cases, otherwise):
                values = [value for when, value in cases if self.can_hold(when, whose)]
                may_fall_through = self.can_hold(none(*(when for when, _ in cases)), whose)
                values += [otherwise] if may_fall_through or not values else []
                return covering(self.span(value, whose) for value in values)
            case Adjusted(value, how, _):
                return ZERO if how not in ("least", "most") and self.is_nothing(value, whose) else ANYTHING
            case About(who, value):
                seen = [self.span(value, self.seen_as(who, whose))] if self.has_role(who) else []
                return covering([ZERO, *seen])
            case PlayersWho(Fact("role", (who,))) if who not in self._conditions and occasion.is_sure_of(who):
                return exactly(1)
            case PlayersWho(condition):
                most = setup.active if self.can_hold(condition, PLAYER) else 0
                return up_to(most, 0 if self.can_hold(none(condition), PLAYER) else min(most, 1))
            case Fact():
                return self._fact(quantity)
            case AsAt():
                return ANYTHING
            case Probe():
                return measured(quantity, occasion, 1 if whose.kind == "player" else setup.seats)
        return up_to(int(self.can_hold(quantity, whose)))

    def is_nothing(self, quantity: Expression, whose: Whose) -> bool:
        span = self.span(quantity, whose)
        return span.low == span.high == 0

    def _operation(self, operation: Operation, whose: Whose) -> Span:
        total = exactly(0 if operation.is_sum else 1)
        for sign, term in operation.terms:
            span = self.span(term, whose)
            if sign == "/":
                is_fixed = span.low == span.high != 0
                total *= replace(exactly(1 / Fraction(span.low)), is_whole=False) if is_fixed else ANYTHING
            else:
                total = total * span if sign == "*" else total + (span if sign == "+" else -span)
        return total

    def _fact(self, fact: Fact) -> Span:
        occasion = self.occasion
        match fact.kind:
            case "role":
                return up_to(int(any(map(self.has_role, fact.words))))
            case "did" | "announced" | "contract" | "trumps":
                return up_to(int(not occasion.words_of(fact.kind).isdisjoint(fact.words)))
            case "all_tricks":
                return built_in("tricks_played", occasion)
            case "won_game":
                return up_to(int(occasion.has_role("declarers_side")))
        return Span(0, inf)
