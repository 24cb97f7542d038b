"""Card values, the target, the table of score lines, and the match."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from tarokk.mechanisms.steps.dealing_keys import MOST_CARDS
from tarokk.model.cards import NO_CARDS, Card, CardSet, card_spelling
from tarokk.syntax.card_names import standard_name
from tarokk.syntax.card_shapes import Cards, OneCard
from tarokk.syntax.containers import Block, Entries, Entry, Named, Record
from tarokk.syntax.formula import Arithmetic, Formula, quantities_in
from tarokk.syntax.lists import ListOf
from tarokk.syntax.settings import Log, Number, Setting
from tarokk.syntax.shapes import Amount, Reference, UnusableError, Whole, Word, YesNo, key

if TYPE_CHECKING:
    from tarokk.syntax.scope import Scope

LINES = ListOf(Reference("scoring.lines"), distinct=True)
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

    def build(self, setting: Setting, scope: "Scope") -> tuple[CardValue, ...]:
        values = []
        for name, points in super().build(setting, scope):
            written = setting.entries[name]
            try:
                label = replace(written, data=name, origin=written.key_origin)
                values.append(
                    CardValue(
                        name, None if name == OTHERS else scope.pack.named(name, label, [OTHERS]), points
                    )
                )
            except UnusableError:
                scope.spoil()
        return tuple(values)


@dataclass(frozen=True, kw_only=True)
class Target(Block):
    """With `depends_on`, `points` lists the target for none of those cards, for one, and so on."""

    points: tuple[Number, ...] = key(ListOf(Amount(), least=1), (0,), required=True)
    depends_on: CardSet = key(Cards(), NO_CARDS)
    margin: str = key(Word("exact", "rounded_up"), "exact")

    def needed(self, count: int) -> Number:
        return self.points[min(count, len(self.points) - 1)]


@dataclass(frozen=True, kw_only=True)
class Catch(Block):
    card: Card | None = key(OneCard(), required=True)
    with_: Card | None = key(OneCard())


@dataclass(frozen=True)
class Feat:
    """Something that a side does with particular cards; `kind` is its key in a condition."""

    kind: str
    cards: CardSet
    by: Card | None = None

    def __hash__(self) -> int:
        # Feats are looked up in every deal, and the generated hash is several times slower.
        return self.cards.cards


@dataclass(frozen=True, kw_only=True)
class Condition(Block):
    wins: str = key(Word("game", "every_trick", "no_trick", "bid", "exact_bid"), "")
    tricks_at_least: int | None = key(Whole(1, MOST_CARDS))
    points_at_least: Number | None = key(Amount())
    bids: int | None = key(Whole(0, MOST_CARDS))
    captures_all: CardSet = key(Cards(least=1), NO_CARDS)
    last_trick_holds: CardSet = key(Cards(least=1), NO_CARDS)
    wins_last_trick_with: CardSet = key(Cards(least=1), NO_CARDS)
    loses_last_trick_with: CardSet = key(Cards(least=1), NO_CARDS)
    catches: Catch | None = key(Record(Catch, shorthand="card"))

    @cached_property
    def feats(self) -> tuple[Feat, ...]:
        kinds = ("captures_all", "last_trick_holds", "wins_last_trick_with", "loses_last_trick_with")
        feats = [
            Feat(kind, getattr(self, kind))
            for kind in kinds
            if getattr(self, kind).in_deck or getattr(self, kind)
        ]
        if self.catches and (card := self.catches.card):
            feats.append(Feat("catches", CardSet(card.bit, card.bit), self.catches.with_))
        return tuple(feats)


@dataclass(frozen=True, kw_only=True)
class Unless(Condition):
    """Any one part cancels a line that was neither announced nor doubled."""

    announced: tuple[str, ...] = key(LINES, ())
    achieves: tuple[str, ...] = key(LINES, ())


@dataclass(frozen=True, kw_only=True)
class Announced(Block):
    """A failure costs `worth`, unless `failed` says otherwise."""

    worth: Formula = key(Arithmetic(), 0, required=True)
    failed: Formula | None = key(Arithmetic())
    leads_first: bool = key(YesNo(), False)
    holds_back: CardSet = key(Cards(), NO_CARDS)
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
    when: Condition = key(Record(Condition), Condition())
    unless: Unless = key(Record(Unless), Unless())
    worth: Formula = key(Arithmetic(), 0, required=True)
    otherwise: Formula | None = key(Arithmetic())
    to: str = key(Word("itself", "others"), "itself")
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
    settlement: str = key(Word("none", "paid", "paid_in_equal_shares"), "none")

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


@dataclass(frozen=True, kw_only=True)
class MatchRules(Block):
    """With neither `deals` nor `until`, each player deals once."""

    deals: int | None = key(Whole(1, 10_000))
    until: Number | None = key(Amount())
    winner: str = key(Word("highest", "lowest"), "highest")
    after_void: str = key(Word("next_dealer", "same_dealer"), "next_dealer")
    loser_pays: Number = key(Amount(0), 0)
