"""What a player must or may not do. A duty narrows the legal moves, unless that would leave none."""

from dataclasses import dataclass
from typing import NamedTuple

from tarokk.model.card_sets import NO_CARDS, CardSet
from tarokk.model.expressions import ALWAYS, Expression

# A player's lot in a trick: no suit has been led, they hold the suit led, or they do not.
LEADING, FOLLOWING, VOID = "leading", "following", "void"


class Refusal(NamedTuple):
    """`rule` is a stable code, and `setting` the dotted key of the rule file that lays the rule down."""

    rule: str
    setting: str


@dataclass(frozen=True)
class CardRule:
    """The player must choose one of the `cards`, or if it `forbids` them, none; and only `among` those.

    In a trick it applies in the given `lots`, and lapses once a complete trick has held a card of `until`.
    A card that is always playable is barred only by a rule that forbids it, or by an `absolute` one.
    """

    refusal: Refusal
    cards: CardSet
    forbids: bool = False
    among: CardSet = NO_CARDS
    when: Expression = ALWAYS
    lots: tuple[str, ...] = (LEADING, FOLLOWING, VOID)
    until: CardSet = NO_CARDS
    absolute: bool = False
    # More cards, each set only while its condition holds.
    cases: tuple[tuple[Expression, CardSet], ...] = ()


@dataclass(frozen=True)
class MoveRule:
    """The same for things said. Each of `moves` is a whole move, or the words that some begin with."""

    refusal: Refusal
    moves: tuple[str, ...]
    forbids: bool = False
    when: Expression = ALWAYS
