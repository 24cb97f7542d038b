"""Shapes that name cards: one card, a suit, a rank, or a set of cards."""

from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Any

from tarokk.model.card_sets import NO_CARDS, TRUMP_WORDS, CardSet, narrowed
from tarokk.model.cards import Card, Deck, card_spelling, rank_spelling
from tarokk.syntax.card_names import standard_name
from tarokk.syntax.containers import Block, Shared
from tarokk.syntax.lists import ListOf
from tarokk.syntax.reading.nodes import Mapping, Node, Scalar
from tarokk.syntax.scope import Scope
from tarokk.syntax.settings import Log, Setting, UnusableError
from tarokk.syntax.shapes import Describe, Schema, Shape, Speller, Word, key, refuse_word
from tarokk.text.problems import Origin


class Suit(Shape):
    """A suit of the deck, or one of the `words`."""

    kind = "suit"

    def __init__(self, *words: str) -> None:
        self.words = words

    def schema(self, describe: Describe) -> Schema:
        return self.typed("string", examples=list(self.words))

    def identity(self, setting: Setting) -> object:
        return standard_name(setting.plain())

    def build(self, setting: Setting, scope: Scope) -> str:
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

    def build(self, setting: Setting, scope: Scope) -> str:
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

    def build(self, setting: Setting, scope: Scope) -> Card | str:
        return str(setting.data) if setting.data in self.words else scope.pack.card(setting, self.words)


class CardsItem(OneCard):
    """A code, a range of codes, a group's name, a word of the position, or a selection."""

    kind = "cards_item"
    selection = Shared("selection")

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

    def build(self, setting: Setting, scope: Scope) -> Any:
        if not setting.is_section:
            return scope.pack.named(str(setting.data), setting)
        deck = scope.pack.deck
        setting = self.selection.merge(None, setting, scope.log)
        chosen: Selection = self.selection.build(setting, scope)
        if not setting.entries:
            scope.log.error("empty_list", setting)
        if not setting.entries or any(
            getattr(chosen, name, ...) in (None, (), "") for name in setting.entries
        ):
            raise UnusableError
        parts = [cards for cards in (chosen.cards, chosen.among) if cards is not None]
        if chosen.suits or chosen.ranks:
            suits = reduce(or_, map(deck.of_suit, chosen.suits or deck.suits), 0)
            parts.append(scope.pack.of(suits & reduce(or_, map(deck.of_rank, chosen.ranks or deck.ranks), 0)))
        return narrowed(*parts or [scope.pack.of(deck.everything)], without=chosen.except_, pick=chosen.pick)


class Cards(ListOf):
    """With `moving` false, the cards must be known as soon as the trumps are."""

    kind = "cards"

    def __init__(self, *, least: int = 0, moving: bool = True) -> None:
        super().__init__(CardsItem(), least=least)
        self.moving = moving

    def build(self, setting: Setting, scope: Scope) -> CardSet:
        cards: CardSet = reduce(or_, super().build(setting, scope), NO_CARDS)
        if not self.moving:
            refuse_position_words(cards, setting, scope)
        return cards


def refuse_position_words(cards: CardSet, setting: Setting, scope: Scope) -> None:
    for word in cards.words():
        if word not in TRUMP_WORDS:
            scope.log.error("word_not_known_yet", setting, word=word)
            raise UnusableError


@dataclass(frozen=True, kw_only=True)
class Selection(Block):
    """The cards that fit every part."""

    suits: tuple[str, ...] = key(ListOf(Suit(), least=1), ())
    ranks: tuple[str, ...] = key(ListOf(Rank(), least=1), ())
    cards: CardSet | None = key(Cards(least=1))
    among: CardSet | None = key(Cards(least=1))
    except_: CardSet = key(Cards(), NO_CARDS)
    pick: str = key(Word("highest", "lowest"), "")


CardsItem.selection.define(Selection)


def card_scope(root: Setting, deck: Deck | None, log: Log) -> Scope:
    scope = Scope(root, log)
    if deck:
        scope.use_deck(deck, Cards(), CardsItem())
    return scope


class CardSteps(ListOf):
    """Sets of cards in an order, where a range such as `T20..T2` gives one step for each card."""

    kind = "steps"

    def __init__(self) -> None:
        super().__init__(CardsItem(), least=1)

    def build(self, setting: Setting, scope: Scope) -> tuple[CardSet, ...]:
        steps: list[CardSet] = []
        for item, cards in zip(setting.items, super().build(setting, scope), strict=True):
            if isinstance(item.data, str) and ".." in item.data:
                steps += [scope.pack.of(card.bit) for card in scope.pack.card_range(item.data, item)]
            else:
                steps.append(cards)
        return tuple(step for step in dict.fromkeys(steps) if step)
