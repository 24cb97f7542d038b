"""A deal in progress, as the scene that conditions and quantities read."""

from collections.abc import Iterator, Sequence

from tarokk.engine.layout import Layout, Meld
from tarokk.engine.moves import is_named
from tarokk.engine.patterns import match_pattern
from tarokk.engine.places import cards_in, mask_of, pile_of, points_of, tricks_won_by
from tarokk.engine.probes import achievers, count_caught, count_tricks, measure_cards
from tarokk.engine.scene import sides_of
from tarokk.engine.seating import Seats
from tarokk.model.expressions import (
    AsAt,
    CardsCaught,
    CardsIn,
    Combinations,
    Feat,
    Position,
    Probe,
    Said,
    TricksThat,
)
from tarokk.model.numbers import Number


class State(Layout):
    __slots__ = ()

    @property
    def trump_suit(self) -> str:
        return self.trumps.suit

    @property
    def scores(self) -> Sequence[Number]:
        return ()

    @property
    def target_cards(self) -> int:
        goal = self.game.plan.tariff.goal
        side = 0 if self.declarer is None else self.side_of(self.declarer)
        if goal is None or not goal.depends_on:
            return 0
        return (pile_of(self, side) & mask_of(self, goal.depends_on, self.sides[side])).bit_count()

    def points_of(self, side: int) -> Number:
        return points_of(self, side)

    def placed(self, role: str) -> Seats:
        if role == "trick_winner":
            return (self.tricks[-1][2],) if self.tricks else ()
        if role == "other_player":
            return self.receivers[:1]
        seat = self.leader if role == "leader" else self.player
        return (seat,) if seat >= 0 else ()

    def observe(self, probe: Probe, seats: Seats) -> Number:
        match probe:
            case CardsIn():
                return measure_cards(self, probe, seats)
            case Position(kind):
                return self._position(kind, seats)
            case TricksThat():
                return count_tricks(self, probe, seats)
            case Feat():
                return not achievers(self, probe).isdisjoint(sides_of(self, seats))
            case CardsCaught():
                return count_caught(self, probe, seats)
            case Combinations(measure, kinds, "declared"):
                melds = [meld for meld in self.melds if meld.counts and meld.seat in seats]
                return _measured([meld for meld in melds if not kinds or meld.pattern.kind in kinds], measure)
            case Combinations(measure):
                return _measured(list(self._lying(probe, seats)), measure)
            case Said(moves):
                return any(seat in seats and is_named(move, moves) for _, seat, move, *_ in self.log)
            case AsAt(step, value):
                return self.game.evaluator(value)(self.snapshots.get(step, self), seats)
        raise TypeError(probe)

    def _position(self, kind: str, seats: Seats) -> Number:
        match kind:
            case "leading":
                return not self.trick
            case "partner_winning":
                is_partner = any(self.winning in self.sides[side] for side in sides_of(self, seats))
                return bool(self.trick) and is_partner and self.winning not in seats
            case "hand_cards":
                return cards_in(self, "hand", seats).bit_count()
            case "stock_cards":
                return len(self.stock)
            case "last_drawn":
                return self.last_drawn.get(seats[0], 0)
            case "bids_made":
                return sum(seat in seats for seat, _ in self.auction.bids)
            case "players_passed":
                return len(self.auction.passed)
            case "turns_taken":
                return sum(seat in seats for seat in self.talk.turns)
            case "turns_announced":
                return sum(seat in seats for seat in self.talk.announcing_turns)
            case "this_bid" | "size":
                return self.in_question
        return any(seat in seats for seat in self.placed(kind))

    def _lying(self, probe: Combinations, seats: Seats) -> Iterator[Meld]:
        is_by_trick = probe.place == "each_trick"
        for cards in tricks_won_by(self, seats) if is_by_trick else [cards_in(self, probe.place, seats)]:
            if probe.shares_cards:
                yield from self.melds_among(cards, probe.kinds, seats)
                continue
            while meld := next(self.melds_among(cards, probe.kinds, seats), None):
                cards &= ~meld.cards
                yield meld

    def melds_among(self, cards: int, kinds: tuple[str, ...], seats: Seats) -> Iterator[Meld]:
        """Every combination of those kinds, or of any, that the cards hold."""
        plan, evaluator = self.game.plan, self.game.evaluator
        for pattern in plan.patterns:
            is_wanted = not kinds or pattern.kind in kinds
            if is_wanted and (found := match_pattern(pattern, cards, self.trumps, plan.deck)):
                self.in_question = found.bit_count()
                if evaluator(pattern.when)(self, seats):
                    worth = evaluator(pattern.worth)(self, seats)
                    yield Meld(seats[0], pattern, found, worth, self.played_by(seats[0]))

    def note_deed(self, seat: int, deed: str) -> None:
        if deed:
            self.deeds |= {(seat, deed)}
            if deed in self.game.plan.snapshots and deed not in self.snapshots:
                self.snapshots = {**self.snapshots, deed: self.copy()}


def _measured(melds: list[Meld], measure: str) -> Number:
    return len(melds) if measure == "number" else sum(meld.worth for meld in melds)
