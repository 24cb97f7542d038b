"""Card values, the target, and the table of score lines."""

from dataclasses import dataclass, replace
from functools import cached_property

from tarokk.mechanisms.conditions.keys import CONDITION, LINES, UNLESS, Condition, Unless
from tarokk.mechanisms.conditions.quantity_keys import Rounding
from tarokk.model.card_sets import NO_CARDS, CardSet
from tarokk.model.cards import MOST_CARDS, NAMED_RANKS, PLURAL_PIPS, card_spelling
from tarokk.model.expressions import Feat, Formula, quantities_in
from tarokk.model.numbers import Number
from tarokk.syntax.card_names import standard_name
from tarokk.syntax.card_shapes import Cards, refuse_position_words
from tarokk.syntax.containers import Block, Entries, Entry, Named, Record
from tarokk.syntax.formula import Arithmetic
from tarokk.syntax.lists import ListOf
from tarokk.syntax.scope import Scope
from tarokk.syntax.settings import Log, Setting, UnusableError
from tarokk.syntax.shapes import Amount, Whole, Word, YesNo, key

OTHERS = "others"


@dataclass(frozen=True)
class CardValue:
    """`cards` is None for `others`."""

    key: str
    cards: CardSet | None
    points: Number


class CardValues(Named):
    kind = "card_values"

    def __init__(self) -> None:
        super().__init__(Amount(), card_spelling, pattern=r"\S")

    def merge(self, old: Setting | None, new: Setting, log: Log) -> Setting:
        """A `null` removes the entry for those cards, by whatever name it was written."""
        nulls = {standard_name(name): value for name, value in new.entries.items() if value.data is None}
        inherited = old.entries if old and nulls else {}
        twins = {name: nulls[standard_name(name)] for name in inherited if standard_name(name) in nulls}
        return super().merge(old, replace(new, data={**twins, **new.entries}), log)

    def build(self, setting: Setting, scope: Scope) -> tuple[CardValue, ...]:
        values = []
        for name, points in super().build(setting, scope):
            written = setting.entries[name]
            try:
                label = replace(written, data=name, origin=written.key_origin)
                cards = None if name == OTHERS else scope.pack.named(name, label, [OTHERS])
                _warn_of_plural(name, label, setting, scope)
                refuse_position_words(cards or NO_CARDS, label, scope)
                values.append(CardValue(name, cards, points))
            except UnusableError:
                scope.spoil()
        return tuple(values)


def _warn_of_plural(name: str, label: Setting, values: Setting, scope: Scope) -> None:
    """Beside `aces`, `10s` was probably meant as the tens, but is the ten of spades."""
    plural = next((word for word, rank in PLURAL_PIPS.items() if name == f"{rank}S"), None)
    if plural and label.typed.endswith("s") and (NAMED_RANKS | PLURAL_PIPS).keys() & values.entries.keys():
        scope.log.warn("plural_is_a_card", label, word=label.typed, code=name, suggestion=plural)


@dataclass(frozen=True, kw_only=True)
class Target(Block):
    """With `depends_on`, `points` lists the target for none of those cards, for one, and so on."""

    points: tuple[Number, ...] = key(ListOf(Amount(), least=1), (0,), required=True)
    depends_on: CardSet = key(Cards(), NO_CARDS)
    margin: str = key(Word("exact", "rounded_up"), "exact")
    round_to: Number = key(Amount(0), 0)

    def needed(self, count: int) -> Number:
        return self.points[min(count, len(self.points) - 1)]


@dataclass(frozen=True, kw_only=True)
class Announced(Block):
    """A failure costs `worth`, unless `failed` says otherwise."""

    worth: Formula = key(Arithmetic(), 0, required=True)
    failed: Formula | None = key(Arithmetic())
    when: Condition = key(CONDITION, Condition())
    shows_side: bool = key(YesNo(), False)
    leads_first: bool = key(YesNo(), False)
    holds_back: CardSet = key(Cards(), NO_CARDS)
    for_trick: int | None = key(Whole(1, MOST_CARDS))
    binds_while: Condition = key(CONDITION, Condition())
    not_after: tuple[str, ...] = key(LINES, ())
    not_in_turn_with: tuple[str, ...] = key(LINES, ())

    @property
    def cost(self) -> Formula:
        return self.worth if self.failed is None else self.failed


@dataclass(frozen=True, kw_only=True)
class Tally(Block):
    """Counts through the match, and scores the line each time that the count reaches `every`."""

    counts: Formula = key(Arithmetic(), 0, required=True)
    every: int = key(Whole(1), 1, required=True)


@dataclass(frozen=True, kw_only=True)
class Line(Entry):
    for_: str = key(Word("each_side", "each_player", "declarer", "opponents"), "each_side")
    when: Condition = key(CONDITION, Condition())
    unless: Unless = key(UNLESS, Unless())
    only_if: Condition = key(CONDITION, Condition())
    worth: Formula = key(Arithmetic(), 0, required=True)
    otherwise: Formula | None = key(Arithmetic())
    to: str = key(Word("itself", "others", "player", "from_each", "from_declarer"), "itself")
    tally: Tally | None = key(Record(Tally))
    announced: Announced | None = key(Record(Announced, shorthand="worth"))
    may_be_doubled: bool = key(YesNo(), False)

    @property
    def quantities(self) -> tuple[str, ...]:
        formulas = [self.worth, self.otherwise, self.tally.counts if self.tally else None]
        formulas += [self.announced.worth, self.announced.failed] if self.announced else []
        return tuple(dict.fromkeys(name for formula in formulas for name in quantities_in(formula)))


CARD_POINTS_LINE = Line(id="card_points", worth="card_points")


@dataclass(frozen=True, kw_only=True)
class Scoring(Block):
    cards: tuple[CardValue, ...] = key(CardValues(), ())
    per_trick: Number = key(Amount(), 0)
    for_discard: Number = key(Amount(), 0)
    target: Target | None = key(Record(Target, shorthand="points"))
    lines: tuple[Line, ...] = key(Entries(Line), (CARD_POINTS_LINE,))
    settlement: str = key(Word("none", "paid", "paid_in_equal_shares", "declarers_write"), "none")
    times: Formula = key(Arithmetic(), 1)
    round: Rounding | None = key(Record(Rounding, shorthand="to"))

    @cached_property
    def feats(self) -> tuple[Feat, ...]:
        return tuple(
            dict.fromkeys(feat for line in self.lines for feat in line.when.feats + line.unless.feats)
        )

    @property
    def counts_cards(self) -> bool:
        return bool(self.cards or self.per_trick or self.for_discard)

    def line(self, id: str) -> Line:
        return next(line for line in self.lines if line.id == id)
