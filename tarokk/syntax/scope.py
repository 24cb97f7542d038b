"""What is known while merged settings are built into blocks: the pack, the place, and what went wrong."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from functools import cached_property
from typing import Any

from tarokk.model.cards import NAMED_RANKS, NO_CARDS, SUIT_CODES, Card, CardSet, Deck
from tarokk.syntax.card_names import spoken_cards, spoken_sets
from tarokk.syntax.card_shapes import Cards
from tarokk.syntax.guessing import meant, wordings_of
from tarokk.syntax.settings import Log, Setting
from tarokk.syntax.shapes import Shape, UnusableError
from tarokk.text.message import Sayable, any_of
from tarokk.text.words import loose

CHANGING_TRUMPS = ("turned_up", "named")
_PLACEHOLDER = re.compile(r"\{(\w+(?:\.\w+)*)(?::[^{}]*)?\}")
_DEEPEST_GROUP = 32


class Scope:
    def __init__(self, root: Setting, deck: Deck | None, log: Log) -> None:
        self.root, self.log = root, log
        self.missing: list[tuple[str, Setting]] = []
        # The top-level keys that hold a mistake; checks that rest on them are skipped.
        self.spoilt: set[str] = set()
        self._steps: list[str] = []
        self._pack = Pack(deck, self) if deck else None
        if self._pack:
            self._pack.remove_cards()

    @property
    def path(self) -> str:
        return ".".join(self._steps)

    @property
    def pack(self) -> "Pack":
        if self._pack is None:
            raise UnusableError
        return self._pack

    @contextmanager
    def inside(self, name: str) -> Iterator[None]:
        self._steps.append(name)
        try:
            yield
        finally:
            self._steps.pop()

    def spoil(self) -> None:
        self.spoilt.update(self._steps[:1])

    def lacks(self, name: str, section: Setting) -> None:
        with self.inside(name):
            self.missing.append((self.path, section))
            self.spoil()

    def build_key(self, name: str, shape: Shape, setting: Setting, default: Any) -> Any:
        with self.inside(name):
            try:
                return self.build_all(shape, [setting])[0]
            except UnusableError:
                self.spoil()
                return default

    def build_all(self, shape: Shape, settings: Sequence[Setting]) -> tuple[Any, ...]:
        """Tries every one before giving up, so that all their mistakes are reported."""
        built = []
        for setting in settings:
            try:
                if not setting.broken:
                    built.append(shape.build(setting, self))
            except UnusableError:
                continue
        if len(built) < len(settings):
            raise UnusableError
        return tuple(built)

    def placeholders(self, words: Setting) -> dict[str, Sayable]:
        """The numbers that an author's text asks for, such as `{deal.hand}`."""
        values: dict[str, Sayable] = {}
        for path in _PLACEHOLDER.findall(str(words.data)):
            found = self.root.find(path)
            if found and len(found.items) == 1:
                found = found.items[0]
            if found and isinstance(found.data, int | Fraction) and not isinstance(found.data, bool):
                values[path] = found.data
            elif "." in path and path.partition(".")[0] in self.root.entries:
                self.log.warn("unknown_placeholder", words, self.root.nearest(path), key=path)
        return values


class Pack:
    """Resolves the words that name cards."""

    def __init__(self, deck: Deck, scope: Scope) -> None:
        self.deck, self._scope, self._log = deck, scope, scope.log
        self.in_play = deck.everything
        self.used_groups: set[str] = set()
        self._removals: list[tuple[int, Setting]] = []
        self._groups: dict[str, CardSet | None] = {}
        self._open_groups: list[str] = []
        groups = scope.root.find("groups")
        self._written_groups = groups.entries if groups else {}
        self._groups_broken = bool(groups and groups.broken)

    def remove_cards(self) -> None:
        removed = self._scope.root.find("removed")
        for item in removed.items if removed else ():
            cards = self._scope.build_key("removed", Cards().item, item, NO_CARDS)
            self._removals.append((cards.in_deck, item))
        for mask, _ in self._removals:
            self.in_play &= ~mask

    def removal_of(self, card: Card) -> Setting | None:
        return next((item for mask, item in self._removals if mask & card.bit), None)

    def of(self, mask: int, *, with_trumps: bool = False) -> CardSet:
        return CardSet(mask & self.in_play, mask, with_trumps)

    def card(self, setting: Setting, other_words: Sequence[str] = ()) -> Card:
        card = self._any_card(str(setting.data), setting, other_words)
        if removal := self.removal_of(card):
            self._log.error("removed_card", setting, removal, code=card.code, place=str(removal.origin))
            raise UnusableError
        return card

    def card_range(self, word: str, setting: Setting) -> list[Card]:
        first, _, last = word.partition("..")
        start, end = self._any_card(first, setting), self._any_card(last, setting)
        if start.suit != end.suit:
            self._log.error("range_across_suits", setting, word=word)
            raise UnusableError
        step = 1 if start.index <= end.index else -1
        return [self.deck.cards[index] for index in range(start.index, end.index + step, step)]

    def suit_named(self, word: str) -> str | None:
        return self.deck.suit_called(spoken_sets().get(loose(word), ""))

    def named(self, word: str, setting: Setting, other_words: Sequence[str] = ()) -> CardSet:
        if ".." in word:
            return self.of(sum(card.bit for card in self.card_range(word, setting)))
        if word in self._written_groups and word not in self.built_in:
            return self._group(word, setting)
        if word in self.deck.by_code:
            return self.of(self.deck.by_code[word].bit)
        if (known := word if word in self.built_in else spoken_sets().get(loose(word), "")) in self.built_in:
            return self.of(self.built_in[known], with_trumps=known == "trumps" and self._trumps_change)
        if self._groups_broken:
            raise UnusableError
        return self.of(
            self._any_card(word, setting, [*self._written_groups, *self.built_in, *other_words]).bit
        )

    @cached_property
    def built_in(self) -> dict[str, int]:
        deck = self.deck
        sets = {word: deck.of_rank(rank) for word, rank in NAMED_RANKS.items() if rank in deck.ranks}
        for word in (*deck.suits, *SUIT_CODES):
            if suit := deck.suit_called(word):
                sets[word] = deck.of_suit(suit)
        word = self._trumps_word
        if word in ("numbered", "none", *CHANGING_TRUMPS):
            trumps = deck.of_suit("trump") if word == "numbered" else 0
        else:
            trumps = deck.of_suit(deck.suit_called(word) or self.suit_named(word) or "")
        role = self._scope.root.find("tricks.fool.role")
        if role and role.data == "highest_trump":
            trumps |= deck.of_suit("fool")
        return sets | {"trumps": trumps, "numbered_trumps": deck.of_suit("trump")}

    @property
    def _trumps_word(self) -> str:
        trumps = self._scope.root.find("trumps")
        return str(trumps.data) if trumps else "numbered"

    @property
    def _trumps_change(self) -> bool:
        return self._trumps_word in CHANGING_TRUMPS

    def _group(self, name: str, setting: Setting) -> CardSet:
        self.used_groups.add(name)
        if name in self._open_groups or len(self._open_groups) > _DEEPEST_GROUP:
            self._log.error(
                "group_in_itself", self._written_groups[min(self._open_groups)], key=min(self._open_groups)
            )
            raise UnusableError
        if name not in self._groups:
            self._open_groups.append(name)
            try:
                self._groups[name] = self._scope.build_all(Cards(), [self._written_groups[name]])[0]
            except UnusableError:
                self._groups[name] = None
            self._open_groups.pop()
        if (cards := self._groups[name]) is None:
            raise UnusableError
        return self.of(cards.in_deck, with_trumps=cards.with_trumps)

    @cached_property
    def _by_name(self) -> dict[str, Card]:
        return spoken_cards(self.deck, self._scope.root.find("names"))

    @cached_property
    def _own_names(self) -> dict[str, set[str]]:
        names = self._scope.root.find("names")
        return {name: wordings_of(text) for name, text in names.entries.items()} if names else {}

    def _any_card(self, word: str, setting: Setting, other_words: Sequence[str] = ()) -> Card:
        if card := self.deck.by_code.get(word) or self._by_name.get(loose(word)):
            return card
        root, typed = self._scope.root, setting.typed if setting.data == word else word
        if word in NAMED_RANKS or word in root.nearest("groups").removals or "groups" in root.removals:
            cause = root.nearest("deck" if word in NAMED_RANKS else f"groups.{word}")
            self._log.error("cards_gone", setting, cause, word=word)
        elif word.isupper():
            self._log.error("no_such_card", setting, self._scope.root.nearest("deck"), code=word)
        elif suggestion := meant(word, other_words) or meant(word, other_words, self._own_names):
            self._log.error("misspelt_word", setting, word=typed, suggestion=suggestion)
        else:
            self._log.error(
                "unknown_cards", setting, word=typed, choices=any_of(other_words or ["KH", "10S"])
            )
        raise UnusableError
