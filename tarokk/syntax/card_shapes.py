"""Shapes that name cards: one card, a suit, a rank, or a set of cards."""

from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Any

from tarokk.model.cards import NO_CARDS, Card, CardSet, card_spelling, rank_spelling
from tarokk.syntax.card_names import standard_name
from tarokk.syntax.containers import Block, Record
from tarokk.syntax.lists import ListOf
from tarokk.syntax.reading.nodes import Mapping, Node, Scalar
from tarokk.syntax.settings import Setting
from tarokk.syntax.shapes import Describe, Schema, Shape, Speller, UnusableError, key, refuse_word
from tarokk.text.problems import Origin

if TYPE_CHECKING:
    from tarokk.syntax.scope import Scope


class Suit(Shape):
    """A suit of the deck, or one of the `words`."""

    kind = "suit"

    def __init__(self, *words: str) -> None:
        self.words = words

    def schema(self, describe: Describe) -> Schema:
        return self.typed("string", examples=list(self.words))

    def identity(self, setting: Setting) -> object:
        return standard_name(setting.plain())

    def build(self, setting: Setting, scope: "Scope") -> str:
        word = str(setting.data)
        if word in self.words:
            return word
        if suit := scope.pack.deck.suit_called(word) or scope.pack.suit_named(word):
            return suit
        refuse_word(
            word, [*self.words, *scope.pack.deck.suits], scope.log, setting, scope.root.nearest("deck")
        )
        raise UnusableError


class Rank(Shape):
    kind = "rank"

    def spell_scalar(self, node: Scalar, key_origin: Origin, speller: Speller) -> Setting:
        return speller.setting(rank_spelling(node.text), node, key_origin)

    def schema(self, describe: Describe) -> Schema:
        return self.typed("string", "integer")

    def build(self, setting: Setting, scope: "Scope") -> str:
        ranks = scope.pack.deck.ranks
        if setting.data not in ranks:
            refuse_word(str(setting.data), list(ranks), scope.log, setting, scope.root.nearest("deck"))
            raise UnusableError
        return str(setting.data)


class OneCard(Shape):
    """A card that is in play, or one of the `words`."""

    kind = "card"

    def __init__(self, *words: str) -> None:
        self.words = words

    def spell_scalar(self, node: Scalar, key_origin: Origin, speller: Speller) -> Setting:
        return speller.setting(card_spelling(node.text), node, key_origin)

    def schema(self, describe: Describe) -> Schema:
        return self.typed("string", examples=list(self.words))

    def identity(self, setting: Setting) -> object:
        return standard_name(setting.plain())

    def build(self, setting: Setting, scope: "Scope") -> Card | str:
        return str(setting.data) if setting.data in self.words else scope.pack.card(setting, self.words)


@dataclass(frozen=True, kw_only=True)
class Selection(Block):
    suits: tuple[str, ...] = key(ListOf(Suit(), least=1), ())
    ranks: tuple[str, ...] = key(ListOf(Rank(), least=1), ())


class CardsItem(OneCard):
    """A code, a range of codes, a group's name or a `{suits, ranks}` selection."""

    kind = "cards_item"
    selection = Record(Selection)

    def spell(self, node: Node, key_origin: Origin, speller: Speller) -> Setting:
        if isinstance(node, Mapping):
            return self.selection.spell(node, key_origin, speller)
        return super().spell(node, key_origin, speller)

    def schema(self, describe: Describe) -> Schema:
        return {
            "if": {"type": "object"},
            "then": self.selection.schema(describe),
            "else": self.typed("string"),
        }

    def build(self, setting: Setting, scope: "Scope") -> Any:
        if not setting.is_section:
            return scope.pack.named(str(setting.data), setting)
        deck = scope.pack.deck
        setting = self.selection.merge(None, setting, scope.log)
        chosen = self.selection.build(setting, scope)
        if not setting.entries:
            scope.log.error("empty_list", setting)
        if not setting.entries or not all(getattr(chosen, name, ()) for name in setting.entries):
            raise UnusableError
        suits = reduce(or_, map(deck.of_suit, chosen.suits or deck.suits), 0)
        return scope.pack.of(suits & reduce(or_, map(deck.of_rank, chosen.ranks or deck.ranks), 0))


class Cards(ListOf):
    kind = "cards"

    def __init__(self, *, least: int = 0) -> None:
        super().__init__(CardsItem(), least=least)

    def build(self, setting: Setting, scope: "Scope") -> CardSet:
        return reduce(or_, super().build(setting, scope), NO_CARDS)


class CardSteps(ListOf):
    """Sets of cards in an order, where a range such as `T20..T2` gives one step for each card."""

    kind = "steps"

    def __init__(self) -> None:
        super().__init__(CardsItem(), least=1)

    def build(self, setting: Setting, scope: "Scope") -> tuple[CardSet, ...]:
        steps: list[CardSet] = []
        for item, cards in zip(setting.items, super().build(setting, scope), strict=True):
            if isinstance(item.data, str) and ".." in item.data:
                steps += [scope.pack.of(card.bit) for card in scope.pack.card_range(item.data, item)]
            else:
                steps.append(cards)
        return tuple(step for step in dict.fromkeys(steps) if step)
