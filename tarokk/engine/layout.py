"""Everything that changes during a deal. Cards are masks, and per-seat lists are indexed by seat.

Lists are changed in place. Every other value is replaced, so that a copy may share it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Any, NamedTuple, Self, TypeAlias

from tarokk.engine.game import Game
from tarokk.engine.seating import Seating, Seats
from tarokk.engine.trumps import NO_LEAD, Lead, Trumps
from tarokk.model.numbers import Number
from tarokk.model.plan import Pattern
from tarokk.model.speech import CountedHand, Undertaking


class _Empty(dict[Any, Any]):
    """Hashable, so that it may be the default of every field that is never changed in place."""

    def __hash__(self) -> int:  # type: ignore[override]
        return 0


EMPTY: Mapping[Any, Any] = _Empty()
ALL = -1

# A finished trick: its seats in order of play, their cards, and its winner.
PlayedTrick: TypeAlias = tuple[Seats, list[str], int]
# An event before anyone has witnessed it: (kind, seat, move, cards, those that all see, the seats that see
# them all as a mask, source, target, other, word, after). A plain tuple, since many moves make one.
Happening: TypeAlias = tuple[str, int | None, str, int, int, int, str, str, int | None, str, int]


class AuctionSoFar(NamedTuple):
    """`level` is a place on the ladder, and `bids` is every bid and hold as (seat, level)."""

    level: int = -1
    owner: int = -1
    held: bool = False
    bids: tuple[tuple[int, int], ...] = ()
    passed: frozenset[int] = frozenset()
    passes_in_a_row: int = 0
    doubles: int = 0
    is_open: bool = False
    is_naming: bool = False


class Pledge(NamedTuple):
    """A card that a player's bid or pass has promised."""

    seat: int
    card: int
    by_jump: bool


class Talk(NamedTuple):
    """The round of announcements. `turns` has a seat for each finished turn."""

    this_turn: tuple[str, ...] = ()
    quiet_turns: int = 0
    spoken: bool = False
    last_side: int = -1
    turns: Seats = ()
    announcing_turns: Seats = ()


class Meld(NamedTuple):
    """A declared combination. `played` is what its owner had played by then."""

    seat: int
    pattern: Pattern
    cards: int
    worth: Number
    played: int
    counts: bool = True


@dataclass(slots=True)
class Layout:
    game: Game
    seating: Seating
    trumps: Trumps
    dealer: int
    number: int
    carried: Mapping[tuple[str, int], Number]
    dealt: tuple[int, ...]
    first_stock: tuple[int, ...]
    # From the top, with any card that is turned up.
    stock: tuple[int, ...]
    hands: list[int]
    sides: tuple[Seats, ...]
    piles: list[int]
    tricks_won: list[int]
    # Who chooses each seat's cards.
    deciders: Seats
    log: list[Happening]
    trick: list[str]
    tricks: list[PlayedTrick]
    last_dealt: Mapping[int, int] = EMPTY

    turn: int = -1
    # The stage to go to next, if not the following one.
    jump: str = ""
    # Why the deal ended without being played: `all_passed`, `annulled` or `forfeited`.
    ending: str = ""
    is_play_over: bool = False

    # Within a round: the seats still to act, the actor's place, and what they have chosen in this turn.
    waiting: Seats = ()
    place: int = -1
    chosen: tuple[str, ...] = ()
    # While cards are chosen: to whom they go, and how many are still due.
    receivers: Seats = ()
    owed: int = 0
    before_passing: tuple[int, ...] = ()
    deeds: frozenset[tuple[int, str]] = frozenset()
    snapshots: Mapping[str, Any] = EMPTY
    # What `this_bid` and `size` stand for at the moment.
    in_question: int = 0

    turned: int = 0
    is_turned_under: bool = False
    # The cards of the stock that all have seen, and the heaps of them that lie face up now.
    stock_seen: int = 0
    face_up: tuple[int, ...] = ()
    drawn: Mapping[int, int] = EMPTY
    last_drawn: Mapping[int, int] = EMPTY
    received: Mapping[int, int] = EMPTY
    # By seat, the cards received for which none has been given back.
    unanswered: Mapping[int, tuple[int, ...]] = EMPTY
    discards: Mapping[int, int] = EMPTY
    counted: Mapping[int, int] = EMPTY
    # By seat, the cards that all have seen in that hand or among its discards.
    exposed: Mapping[int, int] = EMPTY
    open_hands: frozenset[int] = frozenset()
    absent: frozenset[int] = frozenset()
    # By seat, how many cards had been played when another began to choose its cards.
    # Once so many cards had been played, that seat's cards were chosen by that other.
    handed_over: tuple[tuple[int, int, int], ...] = ()

    auction: AuctionSoFar = AuctionSoFar()  # noqa: RUF009 (immutable)
    pledge: Pledge | None = None
    declarer: int | None = None
    partners: Seats = ()
    contract: Undertaking | None = None
    promise: Number = 0
    bid_hands: tuple[int, ...] = ()
    called: int = 0
    named_suit: str = ""
    bids: Mapping[int, int] = EMPTY
    # The seats that have given their side away.
    sides_shown: frozenset[int] = frozenset()

    talk: Talk = Talk()  # noqa: RUF009 (immutable)
    # From (line, the side that announced it) to how many times it has been doubled, and to who announced it.
    announced: Mapping[tuple[str, int], int] = EMPTY
    announcers: Mapping[tuple[str, int], int] = EMPTY
    declared: Mapping[int, CountedHand] = EMPTY
    showing: int = 0
    to_show: int = 0
    may_declare: Seats = ()
    melds: tuple[Meld, ...] = ()

    next_leader: int | None = None
    opening_hands: tuple[int, ...] = ()
    # By seat, the cards that it holds or has played, from the first lead on.
    holdings: tuple[int, ...] = ()
    leader: int = -1
    # Whose card is due, or has just been played.
    player: int = -1
    # These three still describe a complete trick while the steps after it run.
    on_table: int = 0
    lead: Lead = NO_LEAD
    is_gathered: bool = False
    winning: int = -1
    # The cards that would take the trick if played now.
    beating: int = 0
    # The cards of the complete tricks, and their number.
    gone: int = 0
    cards_gone: int = 0
    suits_named_as_led: int = 0
    # Who kept the excuse, and who won the trick that it was played to.
    excused: tuple[int, int] | None = None
    # The numbers, from 0, of the tricks that an upset decided.
    upsets: frozenset[int] = frozenset()

    def side_of(self, seat: int) -> int:
        for side, seats in enumerate(self.sides):
            if seat in seats:
                return side
        raise ValueError(seat)

    def played_by(self, seat: int) -> int:
        return self.holdings[seat] & ~self.hands[seat] if self.holdings else 0

    def change_hand(self, seat: int, cards: int) -> None:
        """For any change but playing a card."""
        if self.holdings:
            self.holdings = (*self.holdings[:seat], self.played_by(seat) | cards, *self.holdings[seat + 1 :])
        self.hands[seat] = cards

    def go_round(self, seats: Seats) -> bool:
        """Gives the turn to the first of the seats, and says whether there is one."""
        if seats:
            self.turn, self.waiting = seats[0], seats[1:]
        return bool(seats)

    @property
    def cards_played(self) -> int:
        return self.cards_gone + len(self.trick)

    def say(self, move: str, witnesses: int = 0) -> None:
        """With `witnesses`, only those seats hear more than the verb."""
        self.log.append(
            ("said", self.turn, move, 0, 0, witnesses, "", "", None, "", self.cards_gone + len(self.trick))
        )

    def report(
        self,
        kind: str,
        seat: int | None = None,
        *,
        move: str = "",
        cards: int = 0,
        public: int = ALL,
        witnesses: int = 0,
        source: str = "",
        target: str = "",
        other: int | None = None,
        word: str = "",
    ) -> None:
        self.log.append(
            (kind, seat, move, cards, public, witnesses, source, target, other, word, self.cards_played)
        )

    def copy(self) -> Self:
        values: list[Any] = [value.copy() if type(value) is list else value for value in _values(self)]
        return type(self)(*values)


_values = attrgetter(*(entry.name for entry in fields(Layout)))


def added(masks: Mapping[int, int], seat: int, cards: int) -> dict[int, int]:
    return {**masks, seat: masks.get(seat, 0) | cards}
