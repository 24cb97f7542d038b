"""The facts of a deal that has not been played, for the game's own scorer and conditions to read."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from tarokk.bots.study import IN_HAND, IN_PILE, likely_cards, study_of
from tarokk.bots.terms import Terms
from tarokk.engine.facts import Facts, Reckoning
from tarokk.engine.game import Game
from tarokk.engine.probes import measured
from tarokk.engine.seating import Seats
from tarokk.model.expressions import AsAt, CardsIn, Feat, Position, Probe, TricksThat
from tarokk.model.numbers import Number

# A place among the study's probes, with its answer for the player's side and for the first other side.
Answers: TypeAlias = tuple[tuple[int, Number, Number], ...]


class ImaginedEnd(NamedTuple):
    """How a deal goes for a player's side. `own` is the player's part of its tricks, if not an even one.

    Who gets particular cards goes by the tricks; with a `lot` from 0 to 1, by chance as well.
    """

    tricks: int
    points: int
    target_cards: int = 0
    answers: Answers = ()
    own: int | None = None
    lot: float | None = None


class KnownCards(NamedTuple):
    """The player's cards, and how many more they will draw before the play; how many cards those who are not
    the declarer draw, and how many stay in the stock; the card turned up; and what earlier deals left."""

    hand: int = 0
    drawing: int = 0
    others_draw: int = 0
    stock: int = 0
    turned: int = 0
    carried: tuple[tuple[str, int, Number], ...] = ()


_NO_CARDS = KnownCards()
# Its multiples spread evenly between whole numbers.
_GOLDEN = 0.618


@lru_cache(maxsize=256)
def points_in_play(game: Game, suit: str, tricks: int) -> float:
    return float(game.trumps(suit).points(game.plan.in_play) + game.plan.tariff.per_trick * tricks)


def hand_answers(terms: Terms, hand: int) -> Answers:
    game, trumps = terms.game, terms.trumps
    return tuple(
        (place, measured(probe, cards, hand, trumps), _usual(probe, cards, 1 / game.active, terms))
        for place, probe in study_of(game).hand_probes
        for cards in (likely_cards(game, trumps, probe.cards),)
    )


def _usual(probe: CardsIn, cards: int, share: float, terms: Terms, lot: float = 0.5) -> Number:
    """For a place that has such a share of the cards."""
    if probe.measure in ("run", "gap"):
        return int(probe.measure == "run")
    if probe.measure == "points":
        return round(terms.trumps.points(cards) * share)
    there = int(cards.bit_count() * share + lot)
    return there if probe.measure == "count" else cards.bit_count() - there


class Imagined:
    """Whatever the outcome leaves open goes by each side's share of the tricks."""

    def __init__(
        self, terms: Terms, seat: int, outcome: ImaginedEnd, holding: KnownCards = _NO_CARDS
    ) -> None:
        self._terms, self._seat, self._holding = terms, seat, holding
        self._lot = outcome.lot
        sides, own, probes = terms.sides, terms.side_of(seat), study_of(terms.game).probes
        self._own, self._rivals = sides[own], sides[own - 1]
        self._answers = {probes[place]: answers for place, *answers in outcome.answers}
        rest = points_in_play(terms.game, terms.suit, terms.length.tricks) - outcome.points
        self.facts = Facts(
            sides,
            [outcome.points if side == own else round(rest / (len(sides) - 1)) for side in range(len(sides))],
            self._shared_out(outcome),
            terms.declarer,
            terms.game.plan.contracts.get(terms.contract),
            {other: bid for other, bid in enumerate(terms.bids) if bid is not None},
            outcome.target_cards,
            announced=dict(terms.announced),
            dealer=terms.dealer,
            number=terms.number,
            trump_suit=terms.suit,
            promise=terms.promise,
            deeds=terms.deeds,
            witness=self._observe,
        )
        # The scorer keeps accounts under the feats, so they are spelt out.
        self.facts.feats = {
            feat: frozenset(side for side, seats in enumerate(sides) if seats and self._observe(feat, seats))
            for feat in terms.game.plan.tariff.feats
        }

    @property
    def scene(self) -> Reckoning:
        return Reckoning(self.facts, self._terms.seating)

    def _shared_out(self, outcome: ImaginedEnd) -> list[int]:
        """Each trick goes to whoever is furthest from their bid."""
        terms, seat = self._terms, self._seat
        counts, order = [0] * terms.game.seats, terms.seating.order
        needs = [bid or 0 for bid in terms.bids] or counts.copy()
        counts[seat] = outcome.own or 0
        ours = [one for one in order if one in self._own and (outcome.own is None or one != seat)]
        theirs = [one for one in order if one not in self._own]
        for seats, tricks in (
            (ours, outcome.tricks - counts[seat]),
            (theirs, terms.length.tricks - outcome.tricks),
        ):
            for _ in range(tricks if seats else 0):
                counts[min(seats, key=lambda one: counts[one] - needs[one])] += 1
        return counts

    def _observe(self, probe: Probe, seats: Seats) -> Number:
        if answers := self._answers.get(probe):
            if self._seat in seats or (len(self._own) > 1 and set(seats) == set(self._own)):
                return answers[0]
            is_about_hands = isinstance(probe, CardsIn) and IN_HAND.intersection(probe.places)
            if is_about_hands or (self._rivals and self._rivals[0] in seats):
                return answers[1]
            return self._measure(probe, seats, 0.0) if isinstance(probe, CardsIn) else 0
        tricks = sum(self.facts.tricks[seat] for seat in seats)
        match probe:
            case CardsIn():
                return self._measure(probe, seats, tricks / self._terms.length.tricks)
            case Feat("captures_all", named) if named.cards.bit_count() == 1:
                return tricks / self._terms.length.tricks + self._lot_for(probe, seats) >= 1
            case Feat("captures_all"):
                return tricks == self._terms.length.tricks
            case TricksThat(numbers) if probe == TricksThat(numbers):
                likely = len(numbers) * tricks / self._terms.length.tricks
                return int(likely + self._lot_for(probe, seats)) if numbers else tricks
            case AsAt(_, value):
                return self._terms.game.evaluator(value)(self.scene, seats)
            case Position("stock_cards"):
                return self._holding.stock
            case Position("hand_cards"):
                return self._holding.hand.bit_count()
        return 0

    def _lot_for(self, probe: Probe, seats: Seats) -> float:
        """Each probe has its own, and what one side's gives it the other's takes away."""
        probes = study_of(self._terms.game).probes
        if self._lot is None or probe not in probes:
            return 0.5
        side = self._terms.side_of(seats[0]) - self._terms.side_of(self._seat)
        lot = (self._lot + probes.index(probe) * _GOLDEN) % 1
        return (
            (lot if not side else 1 - lot)
            if len(self._terms.sides) == 2
            else (lot + side / len(self._terms.sides)) % 1
        )

    def _measure(self, probe: CardsIn, seats: Seats, share: float) -> Number:
        terms, holding = self._terms, self._holding
        cards = likely_cards(terms.game, terms.trumps, probe.cards, turned_card=holding.turned)
        if IN_HAND.intersection(probe.places):
            if holding.hand and self._seat in seats:
                return measured(probe, cards, holding.hand, terms.trumps)
            return _usual(probe, cards, len(seats) / terms.game.active, terms)
        if IN_PILE.intersection(probe.places):
            return _usual(probe, cards, share, terms, self._lot_for(probe, seats))
        return measured(probe, cards, cards if "anywhere" in probe.places else 0, terms.trumps)


def scene_of(terms: Terms, seat: int, holding: KnownCards) -> Reckoning:
    """Before any trick has been won."""
    imagined = Imagined(terms, seat, ImaginedEnd(0, 0), holding)
    imagined.facts.tricks, imagined.facts.card_points = [0] * terms.game.seats, [0] * len(terms.sides)
    imagined.facts.carried = {(id, other): count for id, other, count in holding.carried}
    return imagined.scene
