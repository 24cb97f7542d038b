"""What an outcome is worth to a player, found by asking the game's own scorer."""

from fractions import Fraction
from functools import lru_cache

from tarokk.bots.imagining import Imagined, ImaginedEnd, points_in_play
from tarokk.bots.study import likely_cards
from tarokk.bots.terms import Terms
from tarokk.engine.game import Game
from tarokk.engine.result import Result


def lead_of(game: Game, result: Result, seat: int) -> float:
    """How far a result puts a seat ahead of its rivals; higher is better whichever way the match is won."""
    if result.facts is None:
        return 0.0
    scores, sides = [float(score) for score in result.scores], result.facts.sides
    # A running tally costs, or earns, its share of the line long before the line is scored.
    for line in game.plan.tariff.lines if result.carried else ():
        if line.tally and isinstance(line.worth, int | Fraction):
            for side in filter(None, sides):
                for member in side:
                    scores[member] += (
                        float(result.carried.get((line.id, side[0]), 0) * line.worth) / line.tally[1]
                    )
    rivals = [scores[other] for side in sides if seat not in side for other in side]
    lead = scores[seat] - sum(rivals) / max(len(rivals), 1)
    return lead if game.plan.match.highest_wins else -lead


@lru_cache(maxsize=16384)
def payoff(terms: Terms, seat: int, outcome: ImaginedEnd) -> float:
    return lead_of(terms.game, terms.game.scorer.score(Imagined(terms, seat, outcome).facts), seat)


def outcome_of(terms: Terms, tricks: int, share: float) -> ImaginedEnd:
    """With such a share of the card points, and half of the cards that the target depends on."""
    goal, points = terms.game.plan.tariff.goal, points_in_play(terms.game, terms.suit, terms.length.tricks)
    cards = likely_cards(terms.game, terms.trumps, goal.depends_on) if goal else 0
    return ImaginedEnd(tricks, round(points * share), cards.bit_count() // 2)


def plain(terms: Terms) -> Terms:
    """Without a number that was only bid for the right to choose: it may be out of every outcome's reach."""
    contract = terms.game.plan.contracts.get(terms.contract)
    return terms._replace(promise=0) if contract and contract.promise is None and terms.promise else terms


@lru_cache(maxsize=4096)
def wants_tricks(terms: Terms, seat: int) -> bool:
    """Whether, all in all, tricks and the cards in them are good for the player's side."""
    terms, tricks = plain(terms), terms.length.tricks
    if terms.bids:
        return True
    for few, share in ((min(1, tricks // 3), 0.2), (0, 0.0)):
        poor = payoff(terms, seat, outcome_of(terms, few, share))
        rich = payoff(terms, seat, outcome_of(terms, tricks - few, 1 - share))
        if poor != rich:
            return rich > poor
    return True
