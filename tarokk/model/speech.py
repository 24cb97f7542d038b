"""The steps in which players speak: the auction, bids of tricks, the call and the announcements."""

from dataclasses import dataclass

from tarokk.model.card_sets import NO_CARDS, CardSet
from tarokk.model.duties import CardRule, MoveRule
from tarokk.model.expressions import ALWAYS, Expression
from tarokk.model.numbers import Number

# What a double in an auction is made against.
GAME = "game"


@dataclass(frozen=True)
class Undertaking:
    """A compiled contract. `promise` is the quantity `bid`; None leaves an earlier bid standing."""

    id: str
    value: Number = 1
    promise: Number | None = None
    suit: str = ""
    when: Expression = ALWAYS
    ends_auction: bool = False
    setting: str = "auction"


@dataclass(frozen=True)
class Yield:
    """After just those bids, a first bidder who passes promises the card."""

    after_bids: tuple[str, ...]
    card: int
    needs: Expression


@dataclass(frozen=True)
class Bidding:
    """`first` is the opener's place after the dealer, from 0; -1 is the dealer.

    A player who lacks `needs` may bid only as the last seat, and then up to the level `on_trust` (-1 for not
    at all). `jumps` has the card that each step of a jump promises. `forced` is the role and the contract
    for a deal in which all pass.
    """

    ladder: tuple[Undertaking, ...]
    rounds: str
    first: int = 0
    holders: str = ""
    winner_names: bool = False
    first_of_suit_declares: bool = False
    doubles: int = 0
    needs: Expression = ALWAYS
    on_trust: int = -1
    jumps: tuple[int, ...] = ()
    jump_needs: Expression = ALWAYS
    yield_: Yield | None = None
    forced: tuple[str, Undertaking] | None = None
    rules: tuple[MoveRule, ...] = ()
    setting: str = "auction"


@dataclass(frozen=True)
class Predicting:
    lowest: int
    team_at_most: int | None
    total_may_match: bool
    rules: tuple[MoveRule, ...] = ()
    setting: str = "bids"


@dataclass(frozen=True)
class Calling:
    """Each of the `ladder`'s sets opens to a declarer who holds all of those before it.

    `own` are the cards that may be called though held. `free` open after another's discard of `freed_by`.
    With `is_late`, the call opens the announcements. `told` is the cards that no discard can hide.
    """

    ladder: tuple[CardSet, ...]
    count: int
    own: CardSet
    is_late: bool = False
    free: CardSet = NO_CARDS
    freed_by: CardSet = NO_CARDS
    told: CardSet | None = None
    rules: tuple[CardRule, ...] = ()
    setting: str = "call"


@dataclass(frozen=True)
class Announcing:
    """`obliged` is the line that a player whose jump was accepted must announce, if the condition holds."""

    by_everyone: bool
    doubles: int = 0
    side_must_be_clear: bool = False
    once_a_deal: bool = False
    doubler_must_know: bool = False
    discarder_doubles: str = ""
    obliged: tuple[str, Expression] | None = None
    rules: tuple[MoveRule, ...] = ()
    setting: str = "announcements"


@dataclass(frozen=True)
class CountedHand:
    id: str
    count: int
    worth: Number


@dataclass(frozen=True)
class CountedHands:
    """Declarations of so many cards of a kind, one to a player."""

    kinds: tuple[CountedHand, ...]
    cards: CardSet
    with_announcements: bool
    exactly: bool
    shown: bool
    stand_ins: CardSet
    discards_stand_in: bool
    compulsory_with: tuple[str, ...]
    paid: str
    partner_pays_undeclared: bool
