"""Sets of cards as rules name them: some fixed, and some that depend on the position."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

# Known as soon as the trumps are.
TRUMP_WORDS = ("trump_suit", "same_colour")
POSITION_WORDS = (
    *("suit_led", "winning_cards", "own_play", "unled_suits"),
    *("called_card", "called_suit", "named_suit", "turned_card", "turned_suit"),
    *("own_hand", "last_dealt", "dealt_cards", "drawn_cards", "shown_cards", "suit_received"),
)


@dataclass(frozen=True)
class CardSet:
    """The union of `cards`, the trumps if `with_trumps`, and the `moving` parts.

    `in_deck` is `cards` with the removed ones. `with_trumps` is set only where the trumps can change.
    """

    cards: int = 0
    in_deck: int = 0
    with_trumps: bool = False
    moving: tuple["Moving", ...] = ()

    def under(self, trumps: int) -> int:
        """Without the moving parts."""
        return self.cards | trumps if self.with_trumps else self.cards

    @property
    def is_fixed(self) -> bool:
        return not (self.with_trumps or self.moving)

    def words(self) -> Iterator[str]:
        """Every word of the position that the set depends on."""
        for part in self.moving:
            if isinstance(part, Positional):
                yield part.word
            else:
                for inner in (*part.all_of, part.without):
                    yield from inner.words()

    def __bool__(self) -> bool:
        return bool(self.cards or self.moving) or self.with_trumps

    def __or__(self, other: "CardSet") -> "CardSet":
        return CardSet(
            self.cards | other.cards,
            self.in_deck | other.in_deck,
            self.with_trumps or other.with_trumps,
            tuple(dict.fromkeys(self.moving + other.moving)),
        )


NO_CARDS = CardSet()


@dataclass(frozen=True)
class Positional:
    """One of `TRUMP_WORDS` or `POSITION_WORDS`. `nth` singles out one of several called cards."""

    word: str
    nth: int | None = None


@dataclass(frozen=True)
class Narrowed:
    """The cards that are in `all_of` the sets and not in `without`; or just their `highest` or `lowest`."""

    all_of: tuple[CardSet, ...]
    without: CardSet = NO_CARDS
    pick: str = ""


Moving = Positional | Narrowed


def positional(word: str, nth: int | None = None) -> CardSet:
    return CardSet(moving=(Positional(word, nth),))


def fixed(cards: int) -> CardSet:
    return CardSet(cards, cards)


def narrowed(*all_of: CardSet, without: CardSet = NO_CARDS, pick: str = "") -> CardSet:
    if pick or not all(cards.is_fixed for cards in (*all_of, without)):
        return CardSet(moving=(Narrowed(all_of, without, pick),))
    in_play, in_deck = ~without.cards, ~without.in_deck
    for cards in all_of:
        in_play &= cards.cards
        in_deck &= cards.in_deck
    return CardSet(in_play, in_deck)


def resolved(
    cards: CardSet, trumps: int, meaning: Callable[[Positional], int], pick: Callable[[int, str], int]
) -> int:
    """The set as a mask, given what each word means now and how to pick the highest or lowest of a mask."""
    found = cards.under(trumps)
    for part in cards.moving:
        if isinstance(part, Positional):
            found |= meaning(part)
            continue
        common = ~resolved(part.without, trumps, meaning, pick) if part.without is not NO_CARDS else -1
        for inner in part.all_of:
            common &= resolved(inner, trumps, meaning, pick) if inner.moving else inner.under(trumps)
        found |= pick(common, part.pick) if part.pick else common
    return found
