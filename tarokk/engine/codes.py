"""From a mask to its cards' codes, by looking each suit up in a table of all its subsets."""

from collections.abc import Callable
from functools import lru_cache
from typing import Protocol, TypeAlias

from tarokk.model.cards import Deck

Codes: TypeAlias = tuple[str, ...]

# The trumps are too many for one table.
_TRUMPS_IN_A_TABLE = 11


class Lookup(Protocol):
    def __getitem__(self, mask: int, /) -> Codes: ...


class CardCodes:
    """`codes[mask]` is the cards in deck order, each once. `every` lists each copy."""

    __slots__ = ("_by_suit", "every", "of")

    def __init__(self, deck: Deck) -> None:
        codes, size = tuple(card.code for card in deck.cards), len(deck.ranks)
        self.of = self.every = every = _reader(codes, size or _TRUMPS_IN_A_TABLE)
        self._by_suit: dict[int, tuple[Lookup, int]] = {}
        if deck.has_copies:
            self.of = lambda mask: tuple(dict.fromkeys(every(mask)))
            return
        for place, suit in enumerate(deck.suits):
            self._by_suit[deck.of_suit(suit)] = (_subsets(codes[place * size :][:size]), place * size)

    def __getitem__(self, mask: int) -> Codes:
        return self.of(mask)

    def within(self, cards: int) -> tuple[Lookup, int]:
        """A table and a shift, such that `table[mask >> shift]` names any of those cards."""
        return next((table for suit, table in self._by_suit.items() if not cards & ~suit), (self, 0))


class MoveNames:
    """The same for moves that have a verb before the card, such as `discard 5S`."""

    __slots__ = ("_codes", "bits", "moves")

    def __init__(self, verb: str, deck: Deck, codes: CardCodes) -> None:
        self._codes, self.moves = codes, {card.code: f"{verb} {card.code}" for card in deck.cards}
        self.bits = {self.moves[card.code]: card.twins for card in deck.cards}

    def __getitem__(self, mask: int) -> tuple[str, ...]:
        return tuple(map(self.moves.__getitem__, self._codes.of(mask)))


def one_of(cards: int) -> int:
    """The first card of the mask."""
    return cards & -cards


def _reader(codes: Codes, size: int) -> Callable[[int], Codes]:
    """Four tables of `size` cards, read with no loop as every lead comes here; then any cards after them."""
    one, two, three, four = (_subsets(codes[place * size :][:size]) for place in range(4))
    twice, thrice, end = 2 * size, 3 * size, 4 * size
    width = (1 << size) - 1
    rest = _reader(codes[end:], _TRUMPS_IN_A_TABLE) if codes[end:] else None

    def read(mask: int) -> Codes:
        found = (
            one[mask & width]
            + two[mask >> size & width]
            + three[mask >> twice & width]
            + four[mask >> thrice & width]
        )
        return found + rest(mask >> end) if rest else found

    return read


@lru_cache(maxsize=32)
def _subsets(codes: Codes) -> list[Codes]:
    table: list[Codes] = [()]
    for code in codes:
        last = (code,)
        table += [subset + last for subset in table]
    return table
