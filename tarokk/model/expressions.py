"""Conditions and quantities as trees. A condition is a quantity that is true or false.

Each is about a subject: one seat, or several taken together. A bare string is a built-in quantity, one that
the author defined, or a remembered count.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from tarokk.model.card_sets import NO_CARDS, CardSet
from tarokk.model.cards import Card
from tarokk.model.numbers import Number

SCORE_QUANTITIES = ("card_points", "tricks", "bid", "extra_tricks", "contract", "margin")
QUANTITIES = (
    *SCORE_QUANTITIES,
    *("declared", "doubles", "deal_number", "deals_left", "total", "last_score", "score", "new_total"),
    *(
        "tricks_played",
        "hand_cards",
        "stock_cards",
        "bids_made",
        "players_passed",
        "turns_taken",
        "turns_announced",
    ),
    *("this_bid", "size"),
)
# The players that a rule can name, besides those who meet a named condition.
ROLES = (
    *("dealer", "after_dealer", "before_dealer", "declarer", "after_declarer", "before_declarer"),
    *("partner", "declarers_side", "opponents", "trick_winner", "leader", "player", "everyone"),
    *("self", "next", "previous", "opposite", "own_partner", "own_side", "other_side", "others"),
    "other_player",
)
PLACES = (
    *("hand", "dealt", "opening_hand", "played", "tricks", "pile", "discards"),
    *("stock", "first_stock", "trick", "lead"),
)


@dataclass(frozen=True)
class Operation:
    """Terms with the sign before each: all of `+` and `-`, or all of `*` and `/`."""

    terms: tuple[tuple[str, "Expression"], ...]

    @property
    def is_sum(self) -> bool:
        return self.terms[0][0] in "+-"


@dataclass(frozen=True)
class Comparison:
    """`sign` is one of `<`, `<=`, `==`, `>=` and `>`."""

    left: "Expression"
    sign: str
    right: "Expression"


@dataclass(frozen=True)
class Logic:
    """`all`, `any` or `none` of the parts hold."""

    kind: str
    parts: tuple["Expression", ...]


@dataclass(frozen=True)
class Cases:
    """The value of the first case whose condition holds."""

    cases: tuple[tuple["Expression", "Expression"], ...]
    otherwise: "Expression" = 0


@dataclass(frozen=True)
class Adjusted:
    """`how` is `nearest`, `up` or `down` to a multiple of `by`; `least` or `most`; or `shared` among `by`."""

    value: "Expression"
    how: str
    by: "Expression"


@dataclass(frozen=True)
class About:
    """The value for another subject: a role, or the players who meet a named condition."""

    who: str
    value: "Expression"


@dataclass(frozen=True)
class PlayersWho:
    """How many players, taken one by one, meet the condition."""

    condition: "Expression"


@dataclass(frozen=True)
class Fact:
    """Something said or settled aloud, about any of the `words`.

    True or false for the kinds `role`, `contract`, `trumps`, `did` and `announced`; a number for `doubles`,
    `doubling` (of a line) and `played` (contracts in earlier deals). With no words: `won_game`, `all_tricks`.
    """

    kind: str
    words: tuple[str, ...] = ()


@dataclass(frozen=True)
class Probe:
    """Something that only the cards can tell, so that a scorepad has to ask for it.

    `setting` is the dotted key of the rule that reads it.
    """

    setting: str = field(default="", compare=False, kw_only=True)


@dataclass(frozen=True)
class Feat(Probe):
    """Something that a side does with particular cards; `kind` is its key in a condition."""

    kind: str
    cards: CardSet
    by: Card | None = None

    def __hash__(self) -> int:
        # Feats are looked up in every deal, and the generated hash is several times slower.
        return self.cards.cards


@dataclass(frozen=True)
class CardsIn(Probe):
    """`measure` is `count` or `points` of the cards in the places, or how many are `missing` from them.

    `run` is the unbroken run of them held from the highest down, and `gap` the run that is not held.
    """

    measure: str
    cards: CardSet
    places: tuple[str, ...]


@dataclass(frozen=True)
class TricksThat(Probe):
    """How many complete tricks fit. A negative number counts from the last trick of a deal played out.

    `won_by` is `self`, `others` or `anyone`. `played` is a card that the subject played to the trick, and
    `taking` one that a player of another side did.
    """

    numbers: tuple[int, ...] = ()
    latest: bool = False
    won_by: str = "self"
    won_with: CardSet = NO_CARDS
    led_with: CardSet = NO_CARDS
    played: CardSet = NO_CARDS
    holding: CardSet = NO_CARDS
    holding_any: CardSet = NO_CARDS
    points_at_least: Number | None = None


@dataclass(frozen=True)
class CardsCaught(Probe):
    """How many of the cards the subject took in tricks from players of another side."""

    cards: CardSet


@dataclass(frozen=True)
class Combinations(Probe):
    """The `points` or the `number` of the combinations that are `declared`, or that lie in a place.

    The place `each_trick` is the subject's tricks one by one. Unless they may share cards, the combination
    that is written first takes them.
    """

    measure: str
    kinds: tuple[str, ...]
    place: str
    shares_cards: bool = True


@dataclass(frozen=True)
class Position(Probe):
    """`leading`, `partner_winning`, or a built-in quantity that only a deal in progress has."""

    kind: str


@dataclass(frozen=True)
class Said(Probe):
    """Whether the subject has made one of the moves, or one that begins with the words of one."""

    moves: tuple[str, ...]


@dataclass(frozen=True)
class AsAt(Probe):
    """The value as it stood when a step or option was first done, or as it stands if none has been."""

    step: str
    value: "Expression"


Formula: TypeAlias = Number | str | Operation
Expression: TypeAlias = Formula | Comparison | Logic | Cases | Adjusted | About | PlayersWho | Fact | Probe

ALWAYS = Logic("all", ())
NEVER = Logic("any", ())


def every(*parts: Expression) -> Expression:
    parts = tuple(part for part in parts if part != ALWAYS)
    return parts[0] if len(parts) == 1 else Logic("all", parts)


def some(*parts: Expression) -> Expression:
    parts = tuple(part for part in parts if part != NEVER)
    return parts[0] if len(parts) == 1 else Logic("any", parts)


def none(*parts: Expression) -> Expression:
    parts = tuple(part for part in parts if part != NEVER)
    return Logic("none", parts) if parts else ALWAYS


def positive(quantity: Expression) -> Expression:
    return Comparison(quantity, ">", 0)


def parts_of(expression: Expression) -> tuple[Expression, ...]:
    """The expressions directly under this one."""
    match expression:
        case Operation(terms):
            return tuple(term for _, term in terms)
        case Comparison(left, _, right) | Adjusted(left, _, right):
            return left, right
        case Logic(_, parts):
            return parts
        case Cases(cases, otherwise):
            return (*(part for case in cases for part in case), otherwise)
        case About(_, inner) | PlayersWho(inner) | AsAt(_, inner):
            return (inner,)
    return ()


def walk(expression: Expression) -> Iterator[Expression]:
    """The expression and all under it. Names are not followed."""
    yield expression
    for part in parts_of(expression):
        yield from walk(part)


def names_in(expression: Expression) -> Iterator[str]:
    """The quantities, conditions and roles that the expression names."""
    for part in walk(expression):
        if isinstance(part, str):
            yield part
        elif isinstance(part, About):
            yield part.who
        elif isinstance(part, Fact) and part.kind == "role":
            yield from part.words


def quantities_in(formula: Expression | None) -> tuple[str, ...]:
    return () if formula is None else tuple(dict.fromkeys(p for p in walk(formula) if isinstance(p, str)))
