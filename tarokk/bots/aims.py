"""What each trick and each card is worth to a player, found by varying one thing in an imagined deal."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from tarokk.bots.imagining import ImaginedEnd, points_in_play
from tarokk.bots.payoff import outcome_of, payoff, plain, wants_tricks
from tarokk.bots.study import IN_PILE, likely_cards, study_of
from tarokk.bots.terms import Terms
from tarokk.engine.probes import measured
from tarokk.model.cards import indices
from tarokk.model.expressions import CardsCaught, CardsIn, Feat, Probe, TricksThat
from tarokk.model.numbers import Number

_POOR, _RICH = 0.25, 0.7
# A bonus for capturing more cards than this is too remote to play for, unless nothing else scores.
_FEW_CARDS = 4
# How much of such a bonus, or of one for a catch, rests on the one trick.
_PART_OF_A_BONUS = 0.4


class Aims:
    """`trick` is what one more trick is worth after the player has won so many, and `numbered` what each
    trick of the deal adds to that. `point` is the worth of a card point. `worths` is by card index, and
    `groups` pairs masks with their worth.
    The cards of `for_last` earn `last_bonus` in the last trick. Where partners' bids are `pooled`, `trick`
    goes by what they have won together.
    """

    def __init__(self, terms: Terms, seat: int) -> None:
        self._terms, self._seat = terms, seat
        game, tricks = terms.game, terms.length.tricks
        self._usual = outcome_of(terms, (tricks + 1) // len(terms.sides), 1 / len(terms.sides))
        self.point = point = self._point()
        self.worths = [point * float(terms.trumps.points(1 << card)) for card in range(len(game.codes))]
        self.pooled = self._is_pooled()
        self.numbered, self.for_last, self.last_bonus = [0.0] * tricks, 0, 0.0
        self.trick = [worth + point * float(game.plan.tariff.per_trick) for worth in self._tricks()]
        self._weigh_target(point)
        has_no_stake = not (point or any(self.trick))
        for place, probe in enumerate(study_of(game).probes):
            self._weigh(place, probe, has_no_stake=has_no_stake)
        if not (any(self.trick) or any(self.worths) or any(self.numbered)):
            self.trick = [1.0 if wants_tricks(terms, seat) else -1.0] * tricks
        masks: dict[float, int] = {}
        for card in indices(game.plan.in_play):
            masks[self.worths[card]] = masks.get(self.worths[card], 0) | 1 << card
        self.groups = tuple((masks[worth], worth) for worth in sorted(masks, key=abs, reverse=True) if worth)
        self.dear = sum(mask for mask, _ in self.groups)
        self.still_numbered = [sum(self.numbered[number + 1 :]) for number in range(tricks)]
        in_cards = sum(mask.bit_count() * worth for mask, worth in self.groups)
        self.usual_card = in_cards / game.plan.in_play.bit_count()
        self.usual_trick = self.trick[0] + sum(self.numbered) / tricks + self.usual_card * game.active

    def _payoff(self, outcome: ImaginedEnd) -> float:
        return payoff(self._terms, self._seat, outcome)

    def _point(self) -> float:
        terms = self._terms
        total = points_in_play(terms.game, terms.suit, terms.length.tricks)
        if not total:
            return 0.0
        # Where a side needs most of the points, the usual span would miss the target.
        for poor, rich in ((_POOR, _RICH), (0.0, 1.0)):
            few, many = (self._payoff(self._usual._replace(points=round(total * at))) for at in (poor, rich))
            if few != many:
                return (many - few) / ((rich - poor) * total)
        return 0.0

    def _is_pooled(self) -> bool:
        """Whether it is all the same which of the partners wins the tricks that they bid."""
        terms = self._terms
        side = terms.sides[terms.side_of(self._seat)]
        if not terms.bids or len(side) == 1:
            return False
        usual = self._usual._replace(
            tricks=min(sum(terms.bids[one] or 0 for one in side) or 1, terms.length.tricks)
        )
        return self._payoff(usual._replace(own=0)) == self._payoff(usual._replace(own=usual.tricks))

    def _tricks(self) -> list[float]:
        terms, tricks = self._terms, self._terms.length.tricks
        # Which cards the tricks hold is weighed apart.
        fixed = tuple(
            (place, *self._extremes(probe)[:1] * 2)
            for place, probe in enumerate(study_of(terms.game).probes)
            if _is_about_piles(probe)
        )
        usual = self._usual._replace(answers=fixed)
        if terms.bids:
            bids, side = [bid or 0 for bid in terms.bids], terms.sides[terms.side_of(self._seat)]
            helped = sum(bids[one] for one in side if one != self._seat)
            if self.pooled:
                curve = [self._payoff(usual._replace(tricks=won)) for won in range(tricks + 1)]
                return _slopes(curve, bids[self._seat] + helped)
            outcomes = [
                usual._replace(tricks=min(own + helped, tricks), own=own) for own in range(tricks + 1)
            ]
            return _slopes(list(map(self._payoff, outcomes)), bids[self._seat])
        few = 1 if tricks > 2 and (any(self.worths) or fixed) else 0
        if len(terms.sides[terms.side_of(self._seat)]) == 1 and self._seat == terms.declarer and not few:
            curve = [self._payoff(usual._replace(tricks=own)) for own in range(tricks + 1)]
            rises, falls = (any(sign * (b - a) > 0 for a, b in pairwise(curve)) for sign in (1, -1))
            if rises and falls:
                return _slopes(curve, curve.index(max(curve)))
        poor, rich = (self._payoff(usual._replace(tricks=own)) for own in (few, tricks - few))
        return [(rich - poor) / (tricks - 2 * few)] * tricks

    def _weigh_target(self, point: float) -> None:
        terms, goal = self._terms, self._terms.game.plan.tariff.goal
        if goal and len(goal.points) > 1:
            relief = float(goal.points[0] - goal.points[-1]) / (len(goal.points) - 1)
            self._add(likely_cards(terms.game, terms.trumps, goal.depends_on), point * relief)

    def _add(self, cards: int, worth: float) -> None:
        for card in indices(cards):
            self.worths[card] += worth

    def _extremes(self, probe: Probe) -> tuple[Number, Number]:
        """The probe's answer for a side that has none of what it asks about, and for one that has all."""
        if not isinstance(probe, CardsIn):
            return 0, len(probe.numbers) or 1 if isinstance(probe, TricksThat) else 1
        trumps = self._terms.trumps
        cards = likely_cards(self._terms.game, trumps, probe.cards)
        return measured(probe, cards, 0, trumps), measured(probe, cards, cards, trumps)

    def _swing(self, place: int, probe: Probe) -> float:
        """The difference between having it all and leaving it all to the rivals."""
        none, every = self._extremes(probe)
        ours, theirs = (
            self._payoff(self._usual._replace(answers=((place, *answers),)))
            for answers in ((every, none), (none, every))
        )
        return ours - theirs

    def _weigh(self, place: int, probe: Probe, *, has_no_stake: bool) -> None:
        game, trumps, tricks = self._terms.game, self._terms.trumps, self._terms.length.tricks
        match probe:
            case CardsIn(measure, named) if _is_about_piles(probe):
                cards = likely_cards(game, trumps, named)
                total = float(trumps.points(cards)) if measure == "points" else cards.bit_count()
                swing = self._swing(place, probe) / (total or 1)
                if measure != "missing" or cards.bit_count() <= _FEW_CARDS:
                    for card in indices(cards):
                        self.worths[card] += swing * (
                            float(trumps.points(1 << card)) if measure == "points" else 1
                        )
            case Feat("captures_all", named):
                cards = likely_cards(game, trumps, named)
                if cards and (has_no_stake or cards.bit_count() <= _FEW_CARDS):
                    part = 1 if has_no_stake or cards.bit_count() == 1 else _PART_OF_A_BONUS
                    self._add(cards, part * self._swing(place, probe) / cards.bit_count())
            case Feat("catches", named) | CardsCaught(named):
                self._add(likely_cards(game, trumps, named), _PART_OF_A_BONUS * self._swing(place, probe))
            case Feat("last_trick_holds" | "wins_last_trick_with", named) | TricksThat(
                (-1,), won_with=named
            ) if named:
                if (swing := self._swing(place, probe)) > 0:
                    self.for_last |= likely_cards(game, trumps, named)
                    self.last_bonus = max(self.last_bonus, swing / 2)
            case TricksThat(numbers) if numbers and probe == TricksThat(numbers):
                swing = self._swing(place, probe) / len(numbers)
                for number in numbers:
                    if abs(number) <= tricks:
                        self.numbered[number - (number > 0)] += swing
            case TricksThat((), holding_any=named) if named and probe == TricksThat(holding_any=named):
                self._add(likely_cards(game, trumps, named), self._swing(place, probe))


def _is_about_piles(probe: Probe) -> bool:
    if isinstance(probe, CardsIn):
        return bool(IN_PILE.intersection(probe.places))
    return isinstance(probe, TricksThat) and bool(probe.numbers) and probe == TricksThat(probe.numbers)


def _slopes(curve: Sequence[float], goal: int) -> list[float]:
    """From each number of tricks, the steepest climb within reach: two tricks on, or as far as the goal."""
    return [
        max((curve[to] - curve[won]) / (to - won) for to in range(won + 1, len(curve))[: max(2, goal - won)])
        for won in range(len(curve) - 1)
    ]


_aims = lru_cache(maxsize=1024)(Aims)


@lru_cache(maxsize=1024)
def aims_of(terms: Terms, seat: int) -> Aims:
    if terms.bids:
        # What the rivals bid changes little, and leaving it out lets deals share their aims.
        own, usual = terms.sides[terms.side_of(seat)], round(terms.length.tricks / terms.game.active)
        bids = (usual if bid is None or one not in own else bid for one, bid in enumerate(terms.bids))
        terms = terms._replace(bids=tuple(bids))
    return _aims(plain(terms).seen_from(seat), 0)
