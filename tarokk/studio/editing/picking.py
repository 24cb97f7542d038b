"""Between a picture of the deck and a set of cards as a file writes it."""

from contextlib import suppress
from dataclasses import replace
from functools import reduce
from operator import or_

from tarokk.model.card_sets import NO_CARDS, CardSet
from tarokk.model.cards import NAMED_RANKS, PLURAL_PIPS, Deck
from tarokk.studio.editing.values import Keys, Value, setting_at, value_of
from tarokk.syntax.card_shapes import CardsItem, card_scope
from tarokk.syntax.containers import NOWHERE
from tarokk.syntax.settings import Log, Setting, UnusableError

# The one set of cards that is chosen from the whole deck, and not from the cards in play.
REMOVED = ("removed",)


class Picker:
    def __init__(self, settings: Setting, deck: Deck) -> None:
        self._settings, self.deck = settings, deck
        self._scope = card_scope(settings, deck, Log())
        self.in_play = self._scope.pack.in_play

    @property
    def groups(self) -> tuple[str, ...]:
        groups = self._settings.find("groups")
        return tuple(groups.entries) if groups else ()

    def is_own_group(self, word: str) -> bool:
        """Whether these house rules define it, so that its key is their author's own word."""
        group = setting_at(self._settings, ("groups", word))
        return group is not None and group.layer == self._settings.layer > 0

    @property
    def built_in_sets(self) -> tuple[str, ...]:
        ranks = (word for word, rank in (NAMED_RANKS | PLURAL_PIPS).items() if rank in self.deck.ranks)
        return (*ranks, *self.deck.suits, "trumps")

    def named(self, word: str) -> int:
        return self._cards(replace(NOWHERE, data=word)).in_deck

    def chosen(self, setting: Setting | None) -> int:
        return reduce(or_, (self._cards(item).in_deck for item in setting.items), 0) if setting else 0

    def items_with(self, keys: Keys, code: str, is_chosen: bool, inherited: Setting | None) -> list[Value]:
        """The list under `keys` with one card more or fewer, in as many of its old words as still hold."""
        current = setting_at(self._settings, keys)
        visible = self.deck.everything if keys == REMOVED else self.in_play
        bit = self.deck.by_code[code].twins
        wanted = (self.chosen(current) | bit if is_chosen else self.chosen(current) & ~bit) & visible
        stated = [(value_of(item), self._cards(item).in_deck) for item in (current.items if current else ())]
        older = [
            (value_of(item), self._cards(item).in_deck) for item in (inherited.items if inherited else ())
        ]
        names = self.built_in_sets if keys[0] in ("groups", *REMOVED) else (*self.groups, *self.built_in_sets)
        sets: list[tuple[Value, int]] = [(word, self.named(word)) for word in names]
        sets.sort(key=lambda pair: -pair[1].bit_count())
        several = [pair for pair in (*stated, *sets) if (pair[1] & visible).bit_count() > 1]
        # A word that stands for no card in the picture, such as trumps that change, is not ours to drop.
        items = [word for word, mask in stated if not mask & visible]
        left = wanted
        for word, mask in (*older, *several):
            if mask & left and not mask & visible & ~wanted:
                items.append(word)
                left &= ~mask
        return [*items, *(card.code for card in self.deck.among(left) if not card.copy)]

    def _cards(self, item: Setting) -> CardSet:
        with suppress(UnusableError):
            return self._scope.build_all(CardsItem(), [item])[0]  # type: ignore[no-any-return]
        return NO_CARDS
