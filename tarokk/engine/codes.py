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
    """`codes[mask]` is the cards in deck order."""

    __slots__ = ("_by_suit", "of")

    def __init__(self, deck: Deck) -> None:
        codes, size = tuple(card.code for card in deck.cards), len(deck.ranks)
        self._by_suit = {
            suit: (_subsets(codes[place * size :][:size]), place * size)
            for place, suit in enumerate(deck.suits)
        }
        self.of = _reader(codes, size or _TRUMPS_IN_A_TABLE)

    def __getitem__(self, mask: int) -> Codes:
        return self.of(mask)

    def within(self, suit: str) -> tuple[Lookup, int]:
        """A table and a shift, such that `table[mask >> shift]` names any cards of that suit alone."""
        return self._by_suit.get(suit, (self, 0))


class MoveNames:
    """The same for moves that have a verb before the card, such as `discard 5S`."""

    __slots__ = ("_codes", "bits", "moves")

    def __init__(self, verb: str, deck: Deck, codes: CardCodes) -> None:
        self._codes, self.moves = codes, {card.code: f"{verb} {card.code}" for card in deck.cards}
        self.bits = {self.moves[card.code]: card.bit for card in deck.cards}

    def __getitem__(self, mask: int) -> tuple[str, ...]:
        return tuple([self.moves[code] for code in self._codes.of(mask)])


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
