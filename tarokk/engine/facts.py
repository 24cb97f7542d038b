"""What scoring needs to know about a deal, whether the engine played it or people did."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from tarokk.engine.seating import Seating, Seats
from tarokk.model.expressions import Feat, Position, Probe
from tarokk.model.numbers import Number
from tarokk.model.speech import CountedHand, Undertaking

# Answers what only the cards can tell, about some seats taken together.
Witness: TypeAlias = Callable[[Probe, Seats], Number]


@dataclass(slots=True)
class Facts:
    """A side is an index into `sides`; unless the teams are fixed, the declarer's is 0."""

    sides: Sequence[Seats]
    # By side.
    card_points: Sequence[Number]
    # By seat. Only each side's sum matters, unless a line is for each player.
    tricks: Sequence[int]
    declarer: int | None = None
    contract: Undertaking | None = None
    bids: Mapping[int, int] = field(default_factory=dict)
    # How many of the cards that the target depends on are in the declarer's pile.
    target_cards: int = 0
    # The sides that brought each feat off. Any other probe is put to the `witness`, or else counts as 0.
    feats: Mapping[Feat, frozenset[int]] = field(default_factory=dict)
    # From (line, announcing side) to the number of doubles. A doubled game is under the declarer's side.
    announced: Mapping[tuple[str, int], int] = field(default_factory=dict)
    declared: Mapping[int, CountedHand] = field(default_factory=dict)
    undeclared: Mapping[int, CountedHand] = field(default_factory=dict)
    # What the earlier deals left, under (id, seat). A side's tally is under its first seat.
    carried: Mapping[tuple[str, int], Number] = field(default_factory=dict)
    # The declarer bid without what a bid needs and did not draw it.
    forfeited: bool = False
    dealer: int = 0
    number: int = 1
    trump_suit: str = "none"
    # The winning bid, where it is not the contract's own.
    promise: Number | None = None
    # Each (seat, step, option or combination) that was done.
    deeds: Collection[tuple[int, str]] = ()
    witness: Witness | None = field(default=None, compare=False, repr=False)
    # Each (`tricks` or `card_points`, side) that people were not asked for, since it could change nothing.
    untold: frozenset[tuple[str, int]] = frozenset()

    @property
    def declarers_side(self) -> int:
        return next((side for side, seats in enumerate(self.sides) if self.declarer in seats), 0)


class Reckoning:
    """The facts as a scene. `scores` is empty until the deal has been scored."""

    __slots__ = ("carried", "facts", "scores", "seating")

    def __init__(self, facts: Facts, seating: Seating) -> None:
        self.facts, self.seating, self.carried = facts, seating, facts.carried
        self.scores: Sequence[Number] = ()

    @property
    def sides(self) -> Sequence[Seats]:
        return self.facts.sides

    @property
    def dealer(self) -> int:
        return self.facts.dealer

    @property
    def declarer(self) -> int | None:
        return self.facts.declarer

    @property
    def number(self) -> int:
        return self.facts.number

    @property
    def contract(self) -> Undertaking | None:
        return self.facts.contract

    @property
    def promise(self) -> Number:
        contract, promise = self.facts.contract, self.facts.promise
        if promise is not None or contract is None:
            return promise or 0
        return contract.value if contract.promise is None else contract.promise

    @property
    def trump_suit(self) -> str:
        return self.facts.trump_suit

    @property
    def bids(self) -> Mapping[int, int]:
        return self.facts.bids

    @property
    def tricks_won(self) -> Sequence[int]:
        return self.facts.tricks

    @property
    def deeds(self) -> Collection[tuple[int, str]]:
        return self.facts.deeds

    @property
    def announced(self) -> Mapping[tuple[str, int], int]:
        return self.facts.announced

    @property
    def target_cards(self) -> int:
        return self.facts.target_cards

    def points_of(self, side: int) -> Number:
        return self.facts.card_points[side]

    def observe(self, probe: Probe, seats: Seats) -> Number:
        facts = self.facts
        if isinstance(probe, Feat) and probe in facts.feats:
            return any(seat in facts.sides[side] for side in facts.feats[probe] for seat in seats)
        return facts.witness(probe, seats) if facts.witness else 0

    def placed(self, role: str) -> Seats:
        return next(((seat,) for seat in self.seating.order if self.observe(Position(role), (seat,))), ())
