"""The steps of a deal in which players act in turn, and what they do."""

from dataclasses import dataclass
from typing import TypeAlias

from tarokk.model.card_sets import NO_CARDS, CardSet
from tarokk.model.duties import CardRule, MoveRule, Refusal
from tarokk.model.expressions import ALWAYS, Expression


@dataclass(frozen=True)
class Become:
    """`declarer` or `partner`."""

    role: str


@dataclass(frozen=True)
class SetContract:
    id: str


@dataclass(frozen=True)
class TurnUp:
    """`on_stock`, `under_stock`, `down`, `top_card`, or `whole_stock` in heaps of `packet` (0: one)."""

    how: str
    packet: int = 1


@dataclass(frozen=True)
class Show:
    cards: CardSet
    to: str = "everyone"


@dataclass(frozen=True)
class SetTrumps:
    """That suit, or else the suit printed on the first of the `cards`."""

    suit: str = ""
    cards: CardSet = NO_CARDS


@dataclass(frozen=True)
class NameSuit:
    suit: str
    is_led: bool = False
    headed_by: CardSet = NO_CARDS


@dataclass(frozen=True)
class Transfer:
    """Cards go from one place to another. `count` None is all of those that fit `which`.

    `shares` replaces the count for each player in turn. `receivers` are roles, used deal by deal, where an
    empty one means that nothing moves. `packet` is (size, number from the top); number 0 is the packet that
    holds a card of `which`. Everyone sees the cards in `shown`, and is told how many are in `counted`. With
    `at_once`, no card arrives until all have been given.
    """

    source: str
    target: str
    count: Expression | None = None
    shares: tuple[int, ...] = ()
    which: CardSet = NO_CARDS
    receivers: tuple[str, ...] = ("self",)
    packet: tuple[int, int] | None = None
    shown: CardSet = NO_CARDS
    counted: CardSet = NO_CARDS
    at_once: bool = False
    rules: tuple[CardRule, ...] = ()


@dataclass(frozen=True)
class PlayedBy:
    who: str


@dataclass(frozen=True)
class Simple:
    """`open_hand`, `sit_out`, `show_side`, `lead` or `compare_combinations`."""

    kind: str


@dataclass(frozen=True)
class End:
    """`play`, `annulled` or `forfeited`."""

    how: str


@dataclass(frozen=True)
class Alternative:
    """Something that a player may choose. `deed` is what conditions call it, if they can.

    Of a `secret` one, the others hear only the verb.
    """

    move: str
    actions: tuple["Effect", ...]
    when: Expression = ALWAYS
    refusal: Refusal | None = None
    deed: str = ""
    secret: bool = False


@dataclass(frozen=True)
class Melding:
    """Declaring combinations from a place. The cards of a `secret` one are not shown."""

    kinds: tuple[str, ...]
    place: str = "hand"
    shares_cards: bool = True
    one_a_turn: bool = False
    secret: bool = False


@dataclass(frozen=True)
class Decision:
    alternatives: tuple[Alternative, ...] = ()
    melding: Melding | None = None
    may_pass: bool = True
    first_only: bool = False
    several: bool = False
    rules: tuple[MoveRule, ...] = ()


@dataclass(frozen=True)
class Round:
    """The players in `by` who meet `when` act in turn, from the one in `starting_with`.

    Each makes the `decision` if there is one, and unless they pass, the `actions` happen. A player then
    chooses cards one by one for `chosen`. `setting` is the round's dotted key, and unique in its plan.
    """

    setting: str
    by: tuple[str, ...] = ("everyone",)
    starting_with: str = ""
    when: Expression = ALWAYS
    actions: tuple["Effect", ...] = ()
    decision: Decision | None = None
    chosen: Transfer | None = None
    once: bool = False
    phase: str = "announcements"
    deed: str = ""


Effect: TypeAlias = (
    Become | SetContract | TurnUp | Show | SetTrumps | NameSuit | Transfer | PlayedBy | Simple | End | Round
)
