"""Resolves the words that name cards."""

from collections.abc import Callable, Sequence
from functools import cached_property

from tarokk.model.card_sets import POSITION_WORDS, TRUMP_WORDS, CardSet, narrowed, positional
from tarokk.model.cards import NAMED_RANKS, PLURAL_PIPS, SUIT_CODES, Card, Deck, rank_spelling
from tarokk.syntax.card_names import spoken_cards, spoken_sets
from tarokk.syntax.guessing import meant, wordings_of
from tarokk.syntax.settings import Log, Setting, UnusableError
from tarokk.text.message import any_of
from tarokk.text.words import loose

CHANGING_TRUMPS = ("turned_up", "named", "last_card", "first_lead", "by_bid", "chosen")
_DEEPEST_GROUP = 32
# No group may take these names. Any other built-in word gives way to an author's group.
RESERVED = (
    *("swords", "wands", "cups", "coins", "spades", "clubs", "hearts", "diamonds"),
    *(*NAMED_RANKS, "trumps", "numbered_trumps"),
)


class Pack:
    """`build_cards` builds a written list of cards, for the groups."""

    def __init__(
        self, deck: Deck, root: Setting, log: Log, build_cards: Callable[[Setting], CardSet]
    ) -> None:
        self.deck, self._root, self._log, self._build_cards = deck, root, log, build_cards
        self.in_play = deck.everything
        self.used_groups: set[str] = set()
        self._removals: list[tuple[int, Setting]] = []
        self._groups: dict[str, CardSet | None] = {}
        self._open_groups: list[str] = []
        groups = root.find("groups")
        self._written_groups = groups.entries if groups else {}
        self._groups_broken = bool(groups and groups.broken)

    def remove(self, removals: Sequence[tuple[CardSet, Setting]]) -> None:
        self._removals = [(cards.in_deck, item) for cards, item in removals]
        for mask, _ in self._removals:
            self.in_play &= ~mask

    def removal_of(self, card: Card) -> Setting | None:
        return next((item for mask, item in self._removals if mask & card.bit), None)

    def of(self, mask: int, *, with_trumps: bool = False) -> CardSet:
        mask = self.deck.with_copies(mask)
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
        cards = (self.deck.cards[index] for index in range(start.index, end.index + step, step))
        return [card for card in cards if not card.copy]

    def suit_named(self, word: str) -> str | None:
        return self.deck.suit_called(spoken_sets().get(loose(word), ""))

    def named(self, word: str, setting: Setting, other_words: Sequence[str] = ()) -> CardSet:
        if ".." in word:
            return self.of(sum(card.bit for card in self.card_range(word, setting)))
        if word in self._written_groups and word not in RESERVED:
            return self._group(word, setting)
        if word in self.deck.by_code:
            return self.of(self.deck.by_code[word].bit)
        if (known := word if word in self.built_in else spoken_sets().get(loose(word), "")) in self.built_in:
            return self.of(self.built_in[known], with_trumps=known == "trumps" and self._trumps_change)
        if (found := self._of_the_position(word)) is not None:
            return found
        if self._groups_broken:
            raise UnusableError
        return self.of(
            self._any_card(word, setting, [*self._written_groups, *self.built_in, *other_words]).bit
        )

    def _of_the_position(self, word: str) -> CardSet | None:
        """Such as `suit_led`, `plain_suits` and `jack_of_trumps`."""
        if word in (*TRUMP_WORDS, *POSITION_WORDS):
            return positional(word)
        if word == "plain_suits":
            suits = self.of(sum(map(self.deck.of_suit, self.deck.suits)))
            return narrowed(suits, without=self.of(self.built_in["trumps"], with_trumps=self._trumps_change))
        rank, _, suit = word.partition("_of_")
        suit = "trump_suit" if suit == "trumps" else suit
        if suit in (*TRUMP_WORDS, *POSITION_WORDS) and (cards := self.deck.of_rank(rank_spelling(rank))):
            return narrowed(self.of(cards), positional(suit))
        return None

    @cached_property
    def built_in(self) -> dict[str, int]:
        deck = self.deck
        plurals = NAMED_RANKS | PLURAL_PIPS
        sets = {word: deck.of_rank(rank) for word, rank in plurals.items() if rank in deck.ranks}
        for word in (*deck.suits, *SUIT_CODES):
            if suit := deck.suit_called(word):
                sets[word] = deck.of_suit(suit)
        word = self._trumps_word
        if word in ("numbered", "none", *CHANGING_TRUMPS):
            trumps = deck.of_suit("trump") if word == "numbered" else 0
        else:
            trumps = deck.of_suit(deck.suit_called(word) or self.suit_named(word) or "")
        role = self._root.find("tricks.fool.role")
        if role and role.data == "highest_trump":
            trumps |= deck.of_suit("fool")
        return sets | {
            "trumps": trumps,
            "numbered_trumps": deck.of_suit("trump"),
            "any_card": deck.everything,
        }

    @property
    def _trumps_word(self) -> str:
        trumps = self._root.find("trumps")
        return str(trumps.data) if trumps else "numbered"

    @property
    def _trumps_change(self) -> bool:
        return self._trumps_word in CHANGING_TRUMPS or self._root.find("ranking.trump_order") is not None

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
                self._groups[name] = self._build_cards(self._written_groups[name])
            except UnusableError:
                self._groups[name] = None
            self._open_groups.pop()
        if (cards := self._groups[name]) is None:
            raise UnusableError
        return self.of(cards.in_deck) | CardSet(with_trumps=cards.with_trumps, moving=cards.moving)

    @cached_property
    def _by_name(self) -> dict[str, Card]:
        return spoken_cards(self.deck, self._root.find("names"))

    @cached_property
    def _own_names(self) -> dict[str, set[str]]:
        names = self._root.find("names")
        return {name: wordings_of(text) for name, text in names.entries.items()} if names else {}

    def _any_card(self, word: str, setting: Setting, other_words: Sequence[str] = ()) -> Card:
        if card := self.deck.by_code.get(word.upper()) or self._by_name.get(loose(word)):
            return card
        root, typed = self._root, setting.typed if setting.data == word else word
        if word in NAMED_RANKS or word in root.nearest("groups").removals or "groups" in root.removals:
            cause = root.nearest("deck" if word in NAMED_RANKS else f"groups.{word}")
            self._log.error("cards_gone", setting, cause, word=word)
        elif word.isupper():
            self._log.error("no_such_card", setting, self._root.nearest("deck"), code=word)
        elif suggestion := meant(word, other_words) or meant(word, other_words, self._own_names):
            self._log.error("misspelt_word", setting, word=typed, suggestion=suggestion)
        else:
            self._log.error(
                "unknown_cards", setting, word=typed, choices=any_of(other_words or ["KH", "10S"])
            )
        raise UnusableError
