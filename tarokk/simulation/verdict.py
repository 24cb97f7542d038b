"""Whether a contract was made, as the game's own score lines judge it."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from tarokk.bots.payoff import lead_of
from tarokk.engine.evaluation import Reading
from tarokk.engine.facts import Reckoning
from tarokk.engine.game import Game
from tarokk.engine.result import Result
from tarokk.model.expressions import ALWAYS, Expression, Fact, Operation, walk
from tarokk.model.scoring import ScoreRule

_WON_GAME = Fact("won_game")


class _Test(NamedTuple):
    applies: Reading
    holds: Reading
    is_negative: bool
    is_own: bool


def deciding_line(game: Game) -> ScoreRule | None:
    """The first line that asks whether the declarer won: one for the declarer, or about the target or bid."""
    for line in game.plan.tariff.lines:
        is_about_the_game = not {_WON_GAME, "bid"}.isdisjoint(walk(line.when))
        is_candidate = line.subject == "declarer" or (line.subject == "each_side" and is_about_the_game)
        if is_candidate and line.when != ALWAYS and not line.stake:
            return line
    return None


def _is_negative(formula: Expression) -> bool:
    """As it is written, with every quantity taken as positive."""
    if not isinstance(formula, Operation):
        return isinstance(formula, int | Fraction) and formula < 0
    signs = [_is_negative(term) != (sign == "-") for sign, term in formula.terms if term != 0]
    return all(signs) if formula.is_sum else sum(signs) % 2 == 1


@lru_cache(maxsize=256)
def _test_of(game: Game) -> _Test | None:
    line, read = deciding_line(game), game.evaluator
    if line is None:
        return None
    return _Test(read(line.only_if), read(line.when), _is_negative(line.worth), line.to != "others")


def is_made(game: Game, result: Result) -> bool | None:
    """None if nobody undertook anything. With no line to say, a contract is made by reaching the target, or
    else by coming out ahead."""
    facts = result.facts
    if facts is None or facts.declarer is None:
        return None
    if facts.forfeited:
        return False
    game = game.in_contract(facts.contract.id if facts.contract else "")
    scene, side = Reckoning(facts, game.seatings[facts.dealer]), facts.sides[facts.declarers_side]
    test = _test_of(game)
    if test and test.applies(scene, side):
        is_reward = test.is_own == game.plan.match.highest_wins
        return bool(test.holds(scene, side)) == (is_reward != test.is_negative)
    if game.plan.teams == "none" and test is None:
        return None
    if game.plan.tariff.goal:
        return bool(game.evaluator(_WON_GAME)(scene, side))
    return lead_of(game, result, facts.declarer) > 0
