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
    "leaves": "S",
    "acorns": "C",
    "bells": "D",
    "shields": "S",
    "roses": "H",
}
_SAME_COLOUR = {"S": "C", "C": "S", "H": "D", "D": "H"}
MOST_CARDS = 256
MOST_PLAYERS = 12
NAMED_RANKS = {"aces": "A", "kings": "K", "queens": "Q", "knights": "N", "jacks": "J"}
PLURAL_PIPS = {
    word: str(number)
    for number, word in enumerate(
        ("ones", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens"), 1
    )
}
PIPS = tuple(str(number) for number in range(1, 11))
FOOL = "FOOL"
JOKER = "JOKER"
TRUMP = "T"
_CODE = re.compile(r"(?:[akqnj]|\d{1,2})[schd]|t\d{1,3}|fool|joker")
_ROMAN = ((100, "C"), (90, "XC"), (50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I"))


def card_spelling(text: str) -> str:
    """Codes in capitals (`KH`, `T2..T20`), and any other word folded."""
    ends = [fold(end) for end in re.split(r"\.{2,}|…", text)]
    if len(ends) == 1 and len(halves := re.split(r"_+", ends[0])) == 2 and all(map(_CODE.fullmatch, halves)):
        ends = halves
    return "..".join(end.upper() if _CODE.fullmatch(end) else end for end in ends)


def rank_spelling(text: str) -> str:
    word = fold(text)
    plurals = NAMED_RANKS | PLURAL_PIPS
    word = (
        plurals.get(word) or plurals.get(f"{word}s") or plurals.get(f"{word}es") or word.lstrip("0") or word
    )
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
    """`suit` is a suit's word, `trump`, `fool` or `odd`. A trump's `rank` is its number.

    The `copies` of a card lie side by side in the deck, and this is the one at place `copy`.
    """

    index: int
    code: str
    suit: str
    rank: str
    copy: int = 0
    copies: int = 1

    @property
    def bit(self) -> int:
        return 1 << self.index

    @property
    def twins(self) -> int:
        """Every copy of the card."""
        return (1 << self.copies) - 1 << self.index - self.copy


@dataclass(frozen=True)
class Deck:
    """Suit by suit from the highest rank down, the trumps from the highest down, the Fool, the odd cards.

    `own_letters` has the letter of each suit that an author made up. `odd_cards` lists every copy.
    """

    name: Text | None = None
    suits: tuple[str, ...] = ()
    ranks: tuple[str, ...] = ()
    trumps: int = 0
    fool: bool = False
    copies: int = 1
    odd_cards: tuple[str, ...] = ()
    own_letters: tuple[tuple[str, str], ...] = ()

    @cached_property
    def letters(self) -> dict[str, str]:
        known = SUIT_CODES | dict(self.own_letters)
        return {suit: known[suit] for suit in self.suits}

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        faces = [(rank + self.letters[suit], suit, rank) for suit in self.suits for rank in self.ranks]
        faces += [(f"{TRUMP}{number}", "trump", str(number)) for number in range(self.trumps, 0, -1)]
        faces += [(FOOL, "fool", "")] * self.fool
        counts = dict.fromkeys(faces, self.copies)
        counts |= {(code, "odd", code): self.odd_cards.count(code) for code in self.odd_cards}
        copies = [(*face, copy, count) for face, count in counts.items() for copy in range(count)]
        return tuple(Card(index, *copy) for index, copy in enumerate(copies))

    @cached_property
    def by_code(self) -> dict[str, Card]:
        return {card.code: card for card in self.cards if not card.copy}

    @property
    def everything(self) -> int:
        return (1 << len(self.cards)) - 1

    @property
    def has_copies(self) -> bool:
        return len(self.by_code) < len(self.cards)

    def suit_called(self, word: str) -> str | None:
        """This deck's word for a suit, given any of its names or its letter."""
        if word in self.letters:
            return word
        letter = SUIT_CODES.get(word, word.upper())
        return next((suit for suit, own in self.letters.items() if own == letter), None)

    def letter_of(self, trump_suit: str) -> str | None:
        """A suit's letter, `T` for the numbered trumps, and None for no suit."""
        return TRUMP if trump_suit == "trump" else self.letters.get(trump_suit)

    def of_suit(self, suit: str) -> int:
        return self._suit_masks.get(suit, 0)

    def of_same_colour(self, suit: str) -> int:
        """The other suit of that colour."""
        return self.of_suit(self.suit_called(_SAME_COLOUR.get(self.letters.get(suit, ""), "")) or "")

    def of_rank(self, rank: str) -> int:
        return self._rank_masks.get(rank, 0)

    def among(self, mask: int) -> tuple[Card, ...]:
        """Each card of the mask once, however many copies of it there are."""
        codes = dict.fromkeys(self.cards[index].code for index in indices(mask))
        return tuple(self.by_code[code] for code in codes)

    def with_copies(self, mask: int) -> int:
        return sum(card.twins for card in self.among(mask)) if self.has_copies else mask

    @cached_property
    def _suit_masks(self) -> dict[str, int]:
        return {
            suit: sum(card.bit for card in self.cards if card.suit == suit)
            for suit in (*self.suits, "trump", "fool", "odd")
        }

    @cached_property
    def _rank_masks(self) -> dict[str, int]:
        suited = [card for card in self.cards if card.suit in self.suits]
        return {rank: sum(card.bit for card in suited if card.rank == rank) for rank in self.ranks}


def usual_name(card: Card, *, roman_trumps: bool = False) -> Sayable:
    """A card's name where the variant gives it none of its own."""
    if card.suit == "fool":
        return msg("card.fool")
    if card.suit == "odd":
        return msg("card.joker") if card.code == JOKER else card.code.replace("_", " ").title()
    if card.suit == "trump":
        number = int(card.rank)
        return msg("card.roman_trump", n=roman(number)) if roman_trumps else msg("card.trump", n=number)
    return msg("card.suited", rank=msg(f"rank.{card.rank}"), suit=msg(f"suit.{card.suit}"))
