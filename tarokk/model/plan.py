"""A game at one table size, compiled. It is all that the engine reads.

Parts know the dotted key that they came from, and the loaded rules give that key's file and line.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from tarokk.model.card_sets import CardSet
from tarokk.model.cards import Deck
from tarokk.model.duties import CardRule
from tarokk.model.expressions import Expression
from tarokk.model.numbers import Number
from tarokk.model.scoring import MatchPlan, Tariff
from tarokk.model.speech import Announcing, Bidding, Calling, CountedHands, Predicting, Undertaking
from tarokk.model.steps import Round


@dataclass(frozen=True)
class Order:
    """The cards under one choice of trumps. Each suit is masks of equal cards, from the highest down.

    `values` is by card index.
    """

    trumps: tuple[int, ...]
    suits: Mapping[str, tuple[int, ...]]
    values: Mapping[int, Number]


@dataclass(frozen=True)
class DealPattern:
    """Several sizes of `hand` are used deal by deal, and several sizes of `packet` round by round."""

    hand: tuple[int, ...]
    packet: tuple[int, ...]
    stock: str
    dealer_sits_out: bool
    stock_between: tuple[int, ...]

    def hand_in(self, number: int) -> int:
        return self.hand[(number - 1) % len(self.hand)]


@dataclass(frozen=True)
class Excuse:
    """A card that never takes a trick and stays with its player; `card` is 0 where there is none."""

    card: int = 0
    calls_for_trumps: bool = False
    exchange: Number = 0
    last_trick: str = "kept"
    wins_after_sweep: bool = False


@dataclass(frozen=True)
class Pattern:
    """One way to hold a combination: `least` of the `cards`, with those `required`, each in so many `copies`.

    `qualifier` tells it from the other ways in a move. A lower `strength` is the better.
    """

    kind: str
    qualifier: str
    cards: CardSet
    least: int
    copies: int
    worth: Expression
    strength: tuple[int, int]
    suit: str
    when: Expression
    required: CardSet
    also: CardSet
    wild: CardSet
    wilds_fill: int
    continues: tuple[CardSet, ...]
    ends_with: CardSet

    @property
    def move(self) -> str:
        return f"announce {self.kind} {self.qualifier}".rstrip()


@dataclass(frozen=True)
class TrickPlay:
    """`first_lead` is a role, unless somebody holds the `opening_card`. No `must` binds the `free` cards.

    An upset is the cards that take a complete trick, with the condition on their player.
    """

    first_lead: str
    opening_card: int
    rules: tuple[CardRule, ...]
    free: CardSet
    upsets: tuple[tuple[CardSet, Expression], ...]
    until: Expression
    before_card: tuple[Round, ...]
    own_turn: tuple[Round, ...]
    after_card: tuple[Round, ...]
    after_trick: tuple[Round, ...]
    setting: str = "tricks"


PlannedStep: TypeAlias = Round | Bidding | Predicting | Calling | Announcing | TrickPlay


@dataclass(frozen=True, eq=False)
class Plan:
    """`trumps` is the key of `orders` with which a deal starts.

    `definitions` has the named `conditions` and quantities. `changed` has a plan for each contract that
    alters any rule.
    """

    deck: Deck
    in_play: int
    seats: int
    teams: str
    team_cards: CardSet
    dealing: DealPattern
    orders: Mapping[str, Order]
    trumps: str
    trumps_change: bool
    trumps_win: bool
    later_wins: CardSet
    excuse: Excuse
    steps: tuple[PlannedStep, ...]
    call: Calling | None
    counted_hands: CountedHands | None
    patterns: tuple[Pattern, ...]
    contracts: Mapping[str, Undertaking]
    definitions: Mapping[str, Expression]
    conditions: frozenset[str]
    tariff: Tariff
    match: MatchPlan
    # Whether any rule reads a hand's last card, or how things stood when these deeds were done.
    keeps_last_card: bool = False
    snapshots: frozenset[str] = frozenset()
    changed: Mapping[str, "Plan"] = field(default_factory=dict)

    @property
    def play(self) -> TrickPlay:
        return next(step for step in self.steps if isinstance(step, TrickPlay))

    @property
    def bidding(self) -> Bidding | None:
        return next((step for step in self.steps if isinstance(step, Bidding)), None)
