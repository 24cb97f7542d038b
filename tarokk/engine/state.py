"""Everything that changes during a deal. Cards are masks, and per-seat lists are indexed by seat."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import NamedTuple

from tarokk.engine.game import NO_LEAD, Game, Hold, Lead, Seating, Trumps
from tarokk.mechanisms.combinations.keys import Declaration
from tarokk.mechanisms.contracts.keys import Contract
from tarokk.model.numbers import Number


class Bidding(NamedTuple):
    """`level` is a place on the auction's ladder, and `bids` is every bid and hold as (seat, level)."""

    level: int = -1
    owner: int = -1
    held: bool = False
    bids: tuple[tuple[int, int], ...] = ()
    passed: frozenset[int] = frozenset()


class Promise(NamedTuple):
    seat: int
    card: int
    by_jump: bool


class Talk(NamedTuple):
    """`shown` is the seats whose side an announcement or a double has given away."""

    this_turn: tuple[str, ...] = ()
    quiet_turns: int = 0
    spoken: bool = False
    last_side: int = -1
    shown: frozenset[int] = frozenset()


# A finished trick: its leader, its moves in order, and its winner.
PlayedTrick = tuple[int, list[str], int]


@dataclass(slots=True)
class State:
    game: Game
    seating: Seating
    trumps: Trumps
    dealer: int
    number: int
    carried: Mapping[tuple[str, int], Number]
    dealt: tuple[int, ...]
    stock: tuple[int, ...]
    hands: list[int]
    sides: tuple[tuple[int, ...], ...]
    turn: int = -1
    # The seats still to move in this phase, where it goes round just once.
    waiting: tuple[int, ...] = ()
    # The moves before the first trick, as (seat, move).
    history: list[tuple[int, str]] = field(default_factory=list)
    # Why the deal ended without play: `all_passed`, `annulled` or `forfeited`.
    ending: str = ""

    given: dict[int, int] = field(default_factory=dict)
    received: dict[int, int] = field(default_factory=dict)
    bidding: Bidding = Bidding()  # noqa: RUF009 (immutable)
    promise: Promise | None = None
    declarer: int | None = None
    contract: Contract | None = None
    # The hand as it was bid on, and whether the declarer bid without what a bid needs.
    bid_hands: tuple[int, ...] = ()
    on_trust: bool = False
    called: int = 0
    drawn: dict[int, int] = field(default_factory=dict)
    discards: dict[int, int] = field(default_factory=dict)
    bids: dict[int, int] = field(default_factory=dict)

    talk: Talk = Talk()  # noqa: RUF009 (immutable)
    # From (line, the side that announced it) to how many times it has been doubled.
    announced: dict[tuple[str, int], int] = field(default_factory=dict)
    declared: dict[int, Declaration] = field(default_factory=dict)
    shown: dict[int, int] = field(default_factory=dict)
    to_show: int = 0
    first_leader: int | None = None

    opening_hands: tuple[int, ...] = ()
    may_declare: tuple[int, ...] = ()
    # The declarations made and cards shown during the first trick, as (seat, move).
    declaring: tuple[tuple[int, str], ...] = ()
    holds: tuple[Hold, ...] = ()
    trick: list[str] = field(default_factory=list)
    on_table: int = 0
    leader: int = -1
    lead: Lead = NO_LEAD
    winning: int = -1
    # The cards that would take the trick if played now.
    beating: int = 0
    tricks: list[PlayedTrick] = field(default_factory=list)
    piles: list[int] = field(default_factory=list)
    trick_counts: list[int] = field(default_factory=list)
    # Who kept the excuse, and who won the trick that it was played to.
    excused: tuple[int, int] | None = None

    def side_of(self, seat: int) -> int:
        for side, seats in enumerate(self.sides):
            if seat in seats:
                return side
        raise ValueError(seat)

    def go_round(self, seats: tuple[int, ...]) -> bool:
        """Gives the turn to the first of the seats, and says whether there is one."""
        if seats:
            self.turn, self.waiting = seats[0], seats[1:]
        return bool(seats)

    def copy(self) -> "State":
        values = [getattr(self, name) for name in _FIELDS]
        return State(*[value.copy() if type(value) in (list, dict) else value for value in values])


_FIELDS = tuple(entry.name for entry in fields(State))
