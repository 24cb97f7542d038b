"""Conditions: what may stand under `when`, `unless` and `only_if`."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from tarokk.mechanisms.conditions.references import Bid, Deed, MoveText, QuantityName, Who
from tarokk.model.card_sets import NO_CARDS, CardSet, fixed
from tarokk.model.cards import MOST_CARDS, Card
from tarokk.model.expressions import Feat, Formula
from tarokk.model.numbers import Number
from tarokk.syntax.card_shapes import Cards, OneCard, Suit
from tarokk.syntax.containers import Block, Entry, Named, Record, Shared
from tarokk.syntax.formula import Arithmetic
from tarokk.syntax.lists import ListOf
from tarokk.syntax.reading.nodes import Node, Scalar
from tarokk.syntax.scope import Scope
from tarokk.syntax.settings import Setting, UnusableError
from tarokk.syntax.shapes import Amount, Describe, Reference, Schema, Speller, Whole, Word, YesNo, key
from tarokk.text.problems import Origin
from tarokk.text.words import fold

CONDITION = Shared("condition")
UNLESS = Shared("unless")
HOLDING = Shared("holding")
TRICK = Shared("trick_pattern")
LINES = ListOf(Reference("scoring.lines"), distinct=True)
COMPARISONS = {"at_least": ">=", "at_most": "<=", "exactly": "==", "more_than": ">", "less_than": "<"}
_FEATS = ("captures_all", "last_trick_holds", "wins_last_trick_with", "loses_last_trick_with")


@dataclass(frozen=True, kw_only=True)
class Holding(Block):
    """Every part that is written must be true. `except` names cards that `none` overlooks."""

    all: CardSet = key(Cards(), NO_CARDS)
    any: CardSet = key(Cards(), NO_CARDS)
    none: CardSet = key(Cards(), NO_CARDS)
    except_: CardSet = key(Cards(), NO_CARDS)


@dataclass(frozen=True, kw_only=True)
class Catch(Block):
    card: Card | None = key(OneCard(), required=True)
    with_: Card | None = key(OneCard())


class _TrickNumber(Whole):
    """Negative numbers count from the end."""

    words = ("first", "last", "second_last", "third_last")
    _NUMBERS = (1, -1, -2, -3)

    def spell_scalar(self, node: Scalar, key_origin: Origin, speller: Speller) -> Setting:
        if fold(node.text) in self.words:
            return speller.setting(fold(node.text), node, key_origin)
        return super().spell_scalar(node, key_origin, speller)

    def schema(self, describe: Describe) -> Schema:
        return {"if": {"enum": list(self.words)}, "else": super().schema(describe)}

    def build(self, setting: Setting, scope: Scope) -> Any:
        return dict(zip(self.words, self._NUMBERS, strict=True)).get(str(setting.data), setting.data)


@dataclass(frozen=True, kw_only=True)
class TrickPattern(Block):
    number: tuple[int, ...] = key(ListOf(_TrickNumber(1, MOST_CARDS), distinct=True), ())
    latest: bool = key(YesNo(), False)
    won_by: str = key(Word("self", "others", "anyone"), "self")
    with_: CardSet = key(Cards(least=1), NO_CARDS)
    led_with: CardSet = key(Cards(least=1), NO_CARDS)
    playing: CardSet = key(Cards(least=1), NO_CARDS)
    holding: CardSet = key(Cards(least=1), NO_CARDS)
    holding_any: CardSet = key(Cards(least=1), NO_CARDS)
    points_at_least: Number | None = key(Amount())


class Comparisons(Named):
    """From the name of a quantity to the formula that it is compared with."""

    kind = "comparisons"

    def __init__(self) -> None:
        super().__init__(Arithmetic())

    def build(self, setting: Setting, scope: Scope) -> Any:
        labels = [
            replace(value, data=name, origin=value.key_origin) for name, value in setting.entries.items()
        ]
        scope.build_all(QuantityName(), labels)
        built = super().build(setting, scope)
        if len(built) < len(labels):
            raise UnusableError
        return built


class Alternatives(ListOf):
    """A list of conditions."""

    def __init__(self) -> None:
        super().__init__(CONDITION, least=1)

    def spell(self, node: Node, key_origin: Origin, speller: Speller) -> Setting:
        spelt = super().spell(node, key_origin, speller)
        # Merging drops each `null`, and the items of a list are merged nowhere else.
        items = [
            self.item.merge(None, item, speller.log) if item.is_section else item for item in spelt.items
        ]
        return replace(spelt, data=tuple(items)) if items else spelt


Pairs = tuple[tuple[str, Formula], ...]


@dataclass(frozen=True, kw_only=True)
class Condition(Block):
    """Every part that is written must hold, for the player or side in question or for the one in `of`."""

    of: str = key(Who(), "")
    meets: tuple[str, ...] = key(ListOf(Reference("conditions"), distinct=True), ())
    is_: tuple[str, ...] = key(ListOf(Who(), distinct=True), ())
    contract: tuple[str, ...] = key(ListOf(Bid(), distinct=True), ())
    trumps: tuple[str, ...] = key(ListOf(Suit("none"), distinct=True), ())
    deal_in: tuple[int, ...] = key(ListOf(Whole(1, 10_000), distinct=True), ())
    did: tuple[str, ...] = key(ListOf(Deed(), distinct=True), ())
    said: tuple[str, ...] = key(ListOf(MoveText(), distinct=True), ())
    wins: str = key(Word("game", "every_trick", "no_trick", "bid", "exact_bid"), "")
    tricks_at_least: int | None = key(Whole(1, MOST_CARDS))
    points_at_least: Number | None = key(Amount())
    bids: int | None = key(Whole(0, MOST_CARDS))
    at_least: Pairs = key(Comparisons(), ())
    at_most: Pairs = key(Comparisons(), ())
    exactly: Pairs = key(Comparisons(), ())
    more_than: Pairs = key(Comparisons(), ())
    less_than: Pairs = key(Comparisons(), ())
    holds: Holding | None = key(HOLDING)
    was_dealt: Holding | None = key(HOLDING)
    held: Holding | None = key(HOLDING)
    pile_holds: Holding | None = key(HOLDING)
    stock_holds: Holding | None = key(HOLDING)
    trick_holds: Holding | None = key(HOLDING)
    led: CardSet = key(Cards(least=1), NO_CARDS)
    already_played: CardSet = key(Cards(least=1), NO_CARDS)
    leading: bool | None = key(YesNo())
    partner_winning: bool | None = key(YesNo())
    trick: TrickPattern | None = key(TRICK)
    captures_all: CardSet = key(Cards(least=1), NO_CARDS)
    last_trick_holds: CardSet = key(Cards(least=1), NO_CARDS)
    wins_last_trick_with: CardSet = key(Cards(least=1), NO_CARDS)
    loses_last_trick_with: CardSet = key(Cards(least=1), NO_CARDS)
    catches: Catch | None = key(Record(Catch, shorthand="card"))
    announced: tuple[str, ...] = key(LINES, ())
    achieves: tuple[str, ...] = key(LINES, ())
    any_of: tuple["Condition", ...] = key(Alternatives(), ())
    all_of: tuple["Condition", ...] = key(Alternatives(), ())
    not_: "Condition | None" = key(CONDITION)
    anyone: "Condition | None" = key(CONDITION)
    everyone: "Condition | None" = key(CONDITION)
    nobody: "Condition | None" = key(CONDITION)

    @cached_property
    def feats(self) -> tuple[Feat, ...]:
        written = {kind: getattr(self, kind) for kind in _FEATS}
        feats = [Feat(kind, cards) for kind, cards in written.items() if cards or cards.in_deck]
        if self.catches and (card := self.catches.card):
            feats.append(Feat("catches", fixed(card.twins), self.catches.with_))
        return tuple(feats)


@dataclass(frozen=True, kw_only=True)
class Unless(Condition):
    """Any one part is enough. So is any one of the names under `meets` or `achieves`."""


@dataclass(frozen=True, kw_only=True)
class NamedCondition(Condition, Entry):
    """One that has no `name` is spelt out wherever it is used."""


HOLDING.define(Holding)
TRICK.define(TrickPattern, shorthand="number")
CONDITION.define(Condition, shorthand="meets")
UNLESS.define(Unless, shorthand="meets")
