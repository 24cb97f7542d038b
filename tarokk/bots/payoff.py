"""What is worth having, found by asking the variant's own scorer about imagined deals."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from types import SimpleNamespace
from typing import NamedTuple

from tarokk.engine.facts import Facts
from tarokk.engine.result import Result
from tarokk.engine.trumps import Trumps
from tarokk.loading.games import LoadedGame
from tarokk.mechanisms.contracts.keys import Contract
from tarokk.mechanisms.scoring.keys import Line
from tarokk.model.cards import indices
from tarokk.model.expressions import QUANTITIES
from tarokk.model.numbers import Number
from tarokk.syntax.formula import evaluator

# As a multiple of the dearest card's points.
_CATCH_PREMIUM = 8
_SOME_STANDING = SimpleNamespace(**dict.fromkeys(QUANTITIES, 1))


class Terms(NamedTuple):
    """What is settled before the first card. `bids` has an item for each seat."""

    game: LoadedGame
    suit: str
    tricks: int
    sides: tuple[tuple[int, ...], ...]
    declarer: int | None
    contract: Contract | None
    bids: tuple[int | None, ...]

    @property
    def trumps(self) -> Trumps:
        return self.game.trumps(self.suit)

    def side_of(self, seat: int) -> int:
        return next(side for side, seats in enumerate(self.sides) if seat in seats)


class Aims(NamedTuple):
    """What a card point is worth to a player, and what one more trick is after each number of tricks."""

    point: float
    trick: tuple[float, ...]


def lead_of(game: LoadedGame, result: Result, seat: int) -> float:
    """How far a result puts a seat ahead of its rivals; higher is better whichever way the match is won."""
    if result.facts is None:
        return 0.0
    scores, sides = [float(score) for score in result.scores], result.facts.sides
    # A running tally costs, or earns, its share of the line long before the line is scored.
    for (id, first), count in result.carried.items():
        line = next((line for line in game.setup.scoring.lines if line.id == id), None)
        if line and line.tally and isinstance(line.worth, int | Fraction):
            for member in next((side for side in sides if first in side), ()):
                scores[member] += float(count * line.worth) / line.tally.every
    rivals = [scores[other] for side in sides if seat not in side for other in side]
    lead = scores[seat] - sum(rivals) / max(len(rivals), 1)
    return lead if game.setup.match.winner == "highest" else -lead


def payoff(terms: Terms, facts: Facts, seat: int) -> float:
    return lead_of(terms.game, terms.game.scorer.score(facts), seat)


def points_in_play(terms: Terms) -> float:
    return _points_in_play(terms.game, terms.suit, terms.tricks)


@lru_cache(maxsize=128)
def _points_in_play(game: LoadedGame, suit: str, tricks: int) -> float:
    return float(game.trumps(suit).points(game.setup.in_play) + game.setup.scoring.per_trick * tricks)


def imagined(terms: Terms, seat: int, tricks: Mapping[int, int], share: float) -> Facts:
    """A deal in which some seats win the given tricks, and `seat`'s side has a share of the card points."""
    counts = [tricks.get(other, 0) for other in range(terms.game.seats)]
    rest = [other for side in terms.sides for other in side if other not in tricks]
    for _ in range(terms.tricks - sum(counts) if rest else 0):
        counts[min(rest, key=lambda other: counts[other] - (terms.bids[other] or 0))] += 1
    total, own = points_in_play(terms), terms.side_of(seat)
    shares = [
        share if side == own else (1 - share) / (len(terms.sides) - 1) for side in range(len(terms.sides))
    ]
    points: list[Number] = [round(total * part) for part in shares]
    bids = {other: bid for other, bid in enumerate(terms.bids) if bid is not None}
    target = terms.game.setup.scoring.target
    usual_cards = target.depends_on.under(terms.trumps.cards).bit_count() // 2 if target else 0
    return Facts(
        terms.sides,
        points,
        counts,
        terms.declarer,
        terms.game.plan.contracts[terms.contract.id] if terms.contract else None,
        bids,
        usual_cards,
    )


def payoff_of_tricks(terms: Terms, seat: int, tricks: int) -> float:
    """With an even share of the card points, and partners who win what they bid."""
    won, left = {seat: tricks}, terms.tricks - tricks
    for partner in terms.sides[terms.side_of(seat)]:
        if partner != seat and (bid := terms.bids[partner]) is not None:
            won[partner] = min(bid, left)
            left -= won[partner]
    return payoff(terms, imagined(terms, seat, won, 1 / len(terms.sides)), seat)


@lru_cache(maxsize=1024)
def aims_of(terms: Terms, seat: int) -> Aims:
    scoring, total = terms.game.setup.scoring, points_in_play(terms)
    point = 0.0
    if total:
        few, many = (payoff(terms, imagined(terms, seat, {}, share), seat) for share in (0.25, 0.7))
        point = (many - few) / (0.45 * total)
    elif not scoring.counts_cards and any(card_points(terms.game, terms.suit)):
        point = 1.0
    curve = [payoff_of_tricks(terms, seat, tricks) for tricks in range(terms.tricks + 1)]
    numbered = terms.game.setup.auction and terms.game.setup.auction.tricks and seat == terms.declarer
    goal = int(terms.contract.value) if numbered and terms.contract else terms.bids[seat] or 0
    trick = [_steepest(curve[won:], max(2, goal - won)) for won in range(terms.tricks)]
    if not point and not any(trick):
        trick = [curve[-1] - curve[0] or 1.0] * terms.tricks
    return Aims(point, tuple(worth + point * float(scoring.per_trick) for worth in trick))


def _steepest(curve: Sequence[float], reach: int) -> float:
    return max((curve[step] - curve[0]) / step for step in range(1, min(reach + 1, len(curve))))


@lru_cache(maxsize=128)
def last_trick_cards(game: LoadedGame, suit: str) -> int:
    """The cards that earn a bonus in the last trick."""
    cards = 0
    for line in game.setup.scoring.lines:
        named = line.when.last_trick_holds | line.when.wins_last_trick_with
        if named and _gain(game, line) > 0:
            cards |= named.under(game.trumps(suit).cards)
    return cards


@lru_cache(maxsize=128)
def card_points(game: LoadedGame, suit: str) -> tuple[float, ...]:
    """Where no card has points, a line for capturing cards is shared out among them."""
    trumps, scoring = game.trumps(suit), game.setup.scoring
    points = [float(trumps.points(1 << index)) for index in range(len(game.codes))]
    for line in () if scoring.counts_cards else scoring.lines:
        cards = line.when.captures_all.under(trumps.cards)
        for index in indices(cards):
            points[index] += _gain(game, line) / cards.bit_count()
    return tuple(points)


@lru_cache(maxsize=128)
def cards_by_points(game: LoadedGame, suit: str) -> tuple[tuple[int, float], ...]:
    """Masks of cards with the same points, those that matter most first."""
    masks: dict[float, int] = {}
    for index, points in enumerate(card_points(game, suit)):
        masks[points] = masks.get(points, 0) | 1 << index
    return tuple((masks[points], points) for points in sorted(masks, key=abs, reverse=True) if points)


def _gain(game: LoadedGame, line: Line) -> float:
    """Roughly what the line does for the side that earns it."""
    is_reward = (game.setup.match.winner == "highest") == (line.to == "itself")
    return float(evaluator(line.worth)(_SOME_STANDING)) * (1 if is_reward else -1)


@lru_cache(maxsize=128)
def card_worths(game: LoadedGame, suit: str) -> tuple[float, ...]:
    """Each card's points, with a premium on cards that lower the target or that can be caught."""
    trumps, scoring = game.trumps(suit), game.setup.scoring
    worths = list(card_points(game, suit))
    if (target := scoring.target) and len(target.points) > 1:
        for index in indices(target.depends_on.under(trumps.cards)):
            worths[index] += float(target.points[0] - target.points[-1]) / (len(target.points) - 1)
    premium = _CATCH_PREMIUM * max(worths)
    for feat in scoring.feats:
        for index in indices(feat.cards.under(trumps.cards)) if feat.kind == "catches" else ():
            worths[index] += premium
    return tuple(worths)
