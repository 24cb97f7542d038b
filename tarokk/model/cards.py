"""Cards and decks. A card is its index in the deck, and a set of cards is a bit mask."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from tarokk.text.message import Sayable, Text, msg
from tarokk.text.words import fold

SUIT_CODES = {
    "swords": "S",
    "wands": "C",
    "cups": "H",
    "coins": "D",
    "spades": "S",
    "clubs": "C",
    "hearts": "H",
    "diamonds": "D",
}
NAMED_RANKS = {"aces": "A", "kings": "K", "queens": "Q", "knights": "N", "jacks": "J"}
PIPS = tuple(str(number) for number in range(1, 11))
FOOL = "FOOL"
TRUMP = "T"
_CODE = re.compile(r"(?:[akqnj]|\d{1,2})[schd]|t\d{1,3}|fool")
_ROMAN = ((100, "C"), (90, "XC"), (50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I"))


def card_spelling(text: str) -> str:
    """Codes in capitals (`KH`, `T2..T20`), and any other word folded."""
    ends = [fold(end) for end in re.split(r"\.{2,}|…", text)]
    if len(ends) == 1 and len(halves := re.split(r"_+", ends[0])) == 2 and all(map(_CODE.fullmatch, halves)):
        ends = halves
    return "..".join(end.upper() if _CODE.fullmatch(end) else end for end in ends)


def rank_spelling(text: str) -> str:
    word = fold(text)
    word = NAMED_RANKS.get(word) or NAMED_RANKS.get(f"{word}s") or word.lstrip("0") or word
    return word.upper() if len(word) == 1 else word


def indices(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def roman(number: int) -> str:
    letters = ""
    for worth, sign in _ROMAN:
        times, number = divmod(number, worth)
        letters += sign * times
    return letters


@dataclass(frozen=True)
class Card:
    """`suit` is a suit's word, `trump` or `fool`; a trump's `rank` is its number."""

    index: int
    code: str
    suit: str
    rank: str

    @property
    def bit(self) -> int:
        return 1 << self.index


@dataclass(frozen=True)
class CardSet:
    """`in_deck` includes removed cards. `with_trumps` is set only where trumps change from deal to deal."""

    cards: int = 0
    in_deck: int = 0
    with_trumps: bool = False

    def under(self, trumps: int) -> int:
        return self.cards | trumps if self.with_trumps else self.cards

    def __bool__(self) -> bool:
        return bool(self.cards) or self.with_trumps

    def __or__(self, other: "CardSet") -> "CardSet":
        return CardSet(
            self.cards | other.cards, self.in_deck | other.in_deck, self.with_trumps or other.with_trumps
        )


NO_CARDS = CardSet()


@dataclass(frozen=True)
class Deck:
    """Suit by suit from the highest rank down, then the trumps from the highest down, then the Fool."""

    name: Text | None = None
    suits: tuple[str, ...] = ()
    ranks: tuple[str, ...] = ()
    trumps: int = 0
    fool: bool = False

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        faces = [(rank + SUIT_CODES[suit], suit, rank) for suit in self.suits for rank in self.ranks]
        faces += [(f"{TRUMP}{number}", "trump", str(number)) for number in range(self.trumps, 0, -1)]
        faces += [(FOOL, "fool", "")] * self.fool
        return tuple(Card(index, *face) for index, face in enumerate(faces))

    @cached_property
    def by_code(self) -> dict[str, Card]:
        return {card.code: card for card in self.cards}

    @property
    def everything(self) -> int:
        return (1 << len(self.cards)) - 1

    def suit_called(self, word: str) -> str | None:
        """This deck's word for a suit, given either of its names or its letter."""
        code = SUIT_CODES.get(word, word.upper())
        return next((suit for suit in self.suits if SUIT_CODES[suit] == code), None)

    def of_suit(self, suit: str) -> int:
        return self._suit_masks.get(suit, 0)

    def of_rank(self, rank: str) -> int:
        if rank not in self.ranks:
            return 0
        return sum(1 << place * len(self.ranks) + self.ranks.index(rank) for place in range(len(self.suits)))

    def among(self, mask: int) -> tuple[Card, ...]:
        return tuple(self.cards[index] for index in indices(mask))

    @cached_property
    def _suit_masks(self) -> dict[str, int]:
        return {
            suit: sum(card.bit for card in self.cards if card.suit == suit)
            for suit in (*self.suits, "trump", "fool")
        }


def usual_name(card: Card, *, roman_trumps: bool = False) -> Sayable:
    """A card's name where the variant gives it none of its own."""
    if card.suit == "fool":
        return msg("card.fool")
    if card.suit == "trump":
        number = int(card.rank)
        return msg("card.roman_trump", n=roman(number)) if roman_trumps else msg("card.trump", n=number)
    return msg("card.suited", rank=msg(f"rank.{card.rank}"), suit=msg(f"suit.{card.suit}"))
