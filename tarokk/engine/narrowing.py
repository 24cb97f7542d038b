"""Duties, prepared to narrow a player's cards or moves."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any

from tarokk.engine.codes import Lookup
from tarokk.engine.evaluation import Evaluator
from tarokk.engine.moves import is_named
from tarokk.engine.places import finder
from tarokk.engine.seating import Seats
from tarokk.engine.stage import Reasons, rule_out
from tarokk.engine.state import State
from tarokk.model.duties import CardRule, MoveRule
from tarokk.model.expressions import ALWAYS

_NUMBER = re.compile(r"bid (\d+)")


class PreparedDuty:
    __slots__ = ("among", "applies", "binds_free", "cards", "forbids", "rule")

    def __init__(self, rule: CardRule, evaluator: Evaluator) -> None:
        self.rule, self.forbids, self.binds_free = rule, rule.forbids, rule.forbids or rule.absolute
        self.applies = None if rule.when == ALWAYS else evaluator(rule.when)
        self.cards, self.among = finder(rule.cards), finder(rule.among) if rule.among else None
        if rule.cases:
            self.cards = _with_cases(rule, evaluator)


def _with_cases(rule: CardRule, evaluator: Evaluator) -> Callable[[Any, Seats], int]:
    cases = [(evaluator(when), finder(cards)) for when, cards in ((ALWAYS, rule.cards), *rule.cases)]

    def find(state: State, seats: Seats) -> int:
        found = 0
        for holds, cards in cases:
            found |= cards(state, seats) if holds(state, seats) else 0
        return found

    return find


def prepared_duties(rules: Iterable[CardRule], evaluator: Evaluator) -> tuple[PreparedDuty, ...]:
    return tuple(PreparedDuty(rule, evaluator) for rule in rules)


def narrowed_cards(
    state: State,
    seat: int,
    allowed: int,
    duties: Sequence[PreparedDuty],
    names: Lookup,
    why: Reasons,
    free: int = 0,
) -> int:
    """`free` are cards of the hand that only some duties bind, and that are no part of `allowed`."""
    seats = (seat,)
    for duty in duties:
        bound = allowed | free if free and duty.binds_free else allowed
        if duty.among:
            bound &= duty.among(state, seats)
        named = bound and bound & duty.cards(state, seats)
        if not named:
            continue
        barred = named if duty.forbids else bound ^ named
        can_comply = bound & ~barred if duty.rule.absolute else bound & ~barred & allowed
        if barred and can_comply and (duty.applies is None or duty.applies(state, seats)):
            allowed, free = allowed & ~barred, free & ~barred
            if why is not None:
                rule_out(why, names[barred], *duty.rule.refusal)
    return allowed | free


class MoveDuties:
    def __init__(self, rules: Iterable[MoveRule], evaluator: Evaluator) -> None:
        self._rules = [(rule, evaluator(rule.when)) for rule in rules]

    def narrowed(self, state: State, moves: tuple[str, ...], why: Reasons) -> tuple[str, ...]:
        for rule, applies in self._rules:
            named = []
            for move, number in _named(moves, rule.moves):
                state.in_question = number
                if applies(state, (state.turn,)):
                    named.append(move)
            if named and (kept := tuple(move for move in moves if (move in named) != rule.forbids)):
                if why is not None:
                    rule_out(why, (move for move in moves if move not in kept), *rule.refusal)
                moves = kept
        return moves


@lru_cache(maxsize=4096)
def _named(moves: tuple[str, ...], names: tuple[str, ...]) -> tuple[tuple[str, int], ...]:
    """The moves that the names stand for, each with the number that it bids, or 0."""
    numbers = {move: _NUMBER.match(move) for move in moves if is_named(move, names)}
    return tuple((move, int(number[1]) if number else 0) for move, number in numbers.items())
