"""The terms on which a deal is played: as they stand, or as they might come to be."""

from typing import NamedTuple

from tarokk.bots.study import Length, study_of
from tarokk.engine.game import Game
from tarokk.engine.seating import Seating, Seats
from tarokk.engine.trumps import Trumps
from tarokk.model.numbers import Number


class Terms(NamedTuple):
    """`game` is the rules of the `contract`. `sides` has a guess where a partner is still secret.

    `bids` is empty or has an item for each seat. `announced` pairs (line, side) with its doubles.
    """

    game: Game
    suit: str
    length: Length
    dealer: int
    number: int
    sides: tuple[Seats, ...]
    declarer: int | None = None
    contract: str = ""
    promise: Number = 0
    bids: tuple[int | None, ...] = ()
    deeds: frozenset[tuple[int, str]] = frozenset()
    announced: tuple[tuple[tuple[str, int], int], ...] = ()
    absent: frozenset[int] = frozenset()

    @property
    def trumps(self) -> Trumps:
        return self.game.trumps(self.suit)

    @property
    def seating(self) -> Seating:
        return self.game.seating(self.dealer, self.absent) if self.absent else self.game.seatings[self.dealer]

    @property
    def declarers_side(self) -> int | None:
        return None if self.declarer is None else self.side_of(self.declarer)

    def side_of(self, seat: int) -> int:
        for side, seats in enumerate(self.sides):
            if seat in seats:
                return side
        return 0

    def seen_from(self, seat: int) -> "Terms":
        """With the seats numbered from that one, so that all who are placed alike can share their sums."""
        seats = self.game.seats

        def turned(other: int) -> int:
            return (other - seat) % seats

        sides = tuple([tuple(map(turned, side)) for side in self.sides])
        return self._replace(
            dealer=turned(self.dealer) if study_of(self.game).reads_dealer else 0,
            sides=sides
            if self.announced or self.game.plan.teams.startswith("by_")
            else tuple(sorted(tuple(sorted(side)) for side in sides)),
            declarer=None if self.declarer is None else turned(self.declarer),
            bids=self.bids[seat:] + self.bids[:seat],
            deeds=frozenset([(turned(other), deed) for other, deed in self.deeds]),
            absent=frozenset(map(turned, self.absent)),
        )

    def with_declarer(self, declarer: int) -> "Terms":
        unknown = (None,) * self.game.seats
        return self._replace(
            declarer=declarer, sides=guessed_sides(self.game, self.dealer, declarer, unknown)
        )

    def with_contract(self, id: str) -> "Terms":
        contract, game = self.game.plan.contracts[id], self.game.in_contract(id)
        suit = contract.suit or (self.suit if game.plan.trumps_change else game.plan.trumps)
        sides = self.sides
        if game is not self.game:
            sides = guessed_sides(game, self.dealer, self.declarer, (None,) * game.seats)
        promise = self.promise if contract.promise is None else contract.promise
        return self._replace(
            game=game, suit=game.trumps(suit).suit, sides=sides, contract=id, promise=promise
        )

    def with_stake(self, line: str, side: int, doubles: int) -> "Terms":
        return self._replace(announced=tuple((dict(self.announced) | {(line, side): doubles}).items()))


def guessed_sides(
    game: Game, dealer: int, declarer: int | None, known: tuple[int | None, ...]
) -> tuple[Seats, ...]:
    """Seats of unknown side fill up the first side to its usual size."""
    plan, seating = game.plan, game.seatings[dealer]
    if plan.teams == "by_cards":
        seats, usual = seating.order, game.opening_trumps.mask(plan.team_cards).bit_count()
    elif plan.teams == "by_auction" and declarer is not None:
        seats, usual = seating.rounds[declarer], 1 + (plan.call.count if plan.call else 0)
    else:
        return seating.sides
    is_led = plan.teams == "by_auction"
    first = [seat for seat in seats if known[seat] == 0 or (is_led and seat == declarer)]
    secret = [seat for seat in seats if known[seat] is None and seat not in first]
    first += secret[: max(min(usual, len(seats) - 1) - len(first), 0)]
    return tuple(first), tuple(seat for seat in seats if seat not in first)
