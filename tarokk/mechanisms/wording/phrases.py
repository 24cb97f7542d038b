"""Noun phrases that many sentences share: cards, sets of cards, hands and seats."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal

from tarokk.mechanisms.conditions.keys import Holding
from tarokk.mechanisms.setup import Setup
from tarokk.model.card_sets import CardSet
from tarokk.model.cards import NAMED_RANKS, PIPS, Card, roman
from tarokk.text.message import Listing, Sayable, Styled, all_of, any_of, msg

# "the Kings and the Fool", "a King or the Fool", "King or Fool"
Joint = Literal["and", "or", "bare"]
_SHORTEST_RUN = 3
_COMPASS = {3: ("south", "east", "west"), 4: ("south", "east", "north", "west"), 2: ("south", "north")}
_FINE_COMPASS = {
    5: ("south", "east", "north_east", "north_west", "west"),
    6: ("south", "south_east", "north_east", "north", "north_west", "south_west"),
}


def card_name(setup: Setup, card: Card) -> Sayable:
    return Styled(setup.card_name(card), term=card.code if card.code in dict(setup.glossary) else "")


def named(setup: Setup, code: str) -> Sayable:
    return card_name(setup, setup.pack.by_code[code])


def fool_name(setup: Setup) -> Sayable:
    return named(setup, "FOOL")


def suit_name(suit: str) -> Sayable:
    return msg(f"suit.{suit}")


def trump_number(setup: Setup, card: Card) -> Sayable:
    return roman(int(card.rank)) if setup.numerals == "roman" else int(card.rank)


def seat_names(setup: Setup) -> tuple[Sayable, ...]:
    """In order of play, from the seat at the bottom of the picture."""
    if setup.seats not in _COMPASS:
        return tuple(msg("seat.numbered", n=seat + 1) for seat in range(setup.seats))
    return _round_the_compass(setup, _COMPASS[setup.seats])


def example_names(setup: Setup) -> tuple[Sayable, ...]:
    """Numbered players are easy to type, but hard to read in a paragraph full of points."""
    if setup.seats not in _FINE_COMPASS:
        return seat_names(setup)
    return _round_the_compass(setup, _FINE_COMPASS[setup.seats])


def _round_the_compass(setup: Setup, anticlockwise: tuple[str, ...]) -> tuple[Sayable, ...]:
    first, *others = anticlockwise
    points = [first, *(others[::-1] if setup.direction == "clockwise" else others)]
    return tuple(msg(f"seat.{point}") for point in points)


def cards_phrase(setup: Setup, cards: CardSet, joint: Joint = "and", *, groups: bool = True) -> Sayable:
    """The shortest natural way to name a set of cards in play."""
    parts = [_kind(msg("term.trump"), joint)] if cards.with_trumps else []
    parts += _parts(setup, cards.cards, setup.in_play, joint, groups)
    if not parts:
        return msg("cards.none")
    return parts[0] if len(parts) == 1 else Listing(tuple(parts), "and" if joint == "and" else "or")


def removed_phrase(setup: Setup) -> Sayable:
    parts = _parts(setup, setup.removed.in_deck, setup.pack.everything, "and", groups=False)
    return msg("cards.both", first=parts[0], second=parts[1]) if len(parts) == 2 else all_of(parts)


def named_groups(setup: Setup) -> Iterator[tuple[str, CardSet, Sayable]]:
    """A group without a name of its own is spelt out wherever it is used."""
    for id, cards in setup.groups:
        if f"group.{id}" in setup.renamings and cards:
            yield id, cards, Styled(setup.renamings[f"group.{id}"], term=id)


def _kind(noun: Sayable, joint: Joint) -> Sayable:
    return noun if joint == "bare" else msg("cards.all" if joint == "and" else "cards.any", kind=noun)


def _kinds(setup: Setup, universe: int, groups: bool) -> list[tuple[int, Sayable]]:
    deck = setup.pack
    kinds = [
        (cards.cards, name) for _, cards, name in named_groups(setup) if groups and not cards.with_trumps
    ]
    if universe == setup.in_play and not setup.trumps_change:
        kinds.append((setup.trump_cards(setup.trump_suits[0]), msg("term.trump")))
    kinds += [(deck.of_rank(rank) & universe, msg(f"rank.{rank}")) for rank in NAMED_RANKS.values()]
    kinds += [
        (deck.of_suit(suit) & universe, msg("cards.of_suit", suit=suit_name(suit))) for suit in deck.suits
    ]
    return sorted(kinds, key=lambda kind: -kind[0].bit_count())


def _parts(setup: Setup, cards: int, universe: int, joint: Joint, groups: bool) -> list[Sayable]:
    parts, left = [], cards
    for members, noun in _kinds(setup, universe, groups):
        if not members & ~cards and (members & left).bit_count() > 1:
            parts.append(_kind(noun, joint))
            left &= ~members
    return parts + _leftovers(setup, left, joint)


def _leftovers(setup: Setup, cards: int, joint: Joint) -> list[Sayable]:
    deck = setup.pack
    if not cards:
        return []
    suits_of: dict[tuple[int, ...], list[str]] = {}
    for suit in (*deck.suits, "trump"):
        numbers = [
            int(card.rank)
            for card in deck.among(cards & deck.of_suit(suit))
            if card.rank in PIPS or suit == "trump"
        ]
        for run in _runs(sorted(numbers)):
            suits_of.setdefault((suit == "trump", run[0], run[-1]), []).append(suit)
            cards &= ~sum(card.bit for card in deck.among(deck.of_suit(suit)) if card.rank in map(str, run))
    parts: list[Sayable] = []
    for (is_trump, low, high), suits in suits_of.items():
        if is_trump:
            ends = [trump_number(setup, deck.by_code[f"T{number}"]) for number in (low, high)]
            parts.append(msg(f"cards.trump_run.{joint}", low=ends[0], high=ends[1]))
        else:
            names = Listing(tuple(map(suit_name, suits)), "and" if joint == "and" else "or")
            parts.append(msg(f"cards.run.{joint}", low=low, high=high, suits=names))
    trumps = [card for card in setup.orders.get("trump", ()) if card.bit & cards]
    suited = [card for card in deck.among(cards) if card.suit in deck.suits]
    singles = [card_name(setup, card) for card in dict.fromkeys((*suited, *trumps, *deck.among(cards)))]
    return parts + (singles if joint == "bare" else [msg("cards.one", card=name) for name in singles])


def _runs(numbers: list[int]) -> Iterator[list[int]]:
    for _, members in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        if len(run := [number for _, number in members]) >= _SHORTEST_RUN:
            yield run


def listed_cards(
    setup: Setup, codes: tuple[str, ...] | list[str], joint: Literal["and", "or"] = "and"
) -> Sayable:
    return Listing(tuple(msg("cards.one", card=named(setup, code)) for code in codes), joint)


def holding_phrase(setup: Setup, holding: Holding, mentioned: CardSet | None = None) -> Sayable:
    """What follows "a player with". `mentioned` are cards that the sentence has already named."""
    parts = []
    if holding.all:
        whole = holding.all.cards.bit_count() > 2 or holding.all.with_trumps
        parts.append(
            msg("holding.every" if whole else "holding.these", cards=cards_phrase(setup, holding.all))
        )
    if holding.any:
        parts.append(msg("holding.these", cards=cards_phrase(setup, holding.any, "or")))
    if holding.none:
        cards = cards_phrase(setup, holding.none, "bare")
        if not holding.except_:
            parts.append(msg("holding.none", cards=cards))
        elif holding.except_ in (holding.all, mentioned):
            parts.append(msg("holding.no_other", cards=cards))
        else:
            parts.append(
                msg("holding.none_but", cards=cards, exceptions=cards_phrase(setup, holding.except_))
            )
    return all_of(parts) if parts else msg("holding.anything")


def line_names(setup: Setup, ids: tuple[str, ...]) -> Sayable:
    return any_of(setup.scoring.line(id).title for id in ids)


def side_word(setup: Setup) -> str:
    """What scores as one: `player`, `team` or `side`."""
    return {"none": "player", "opposite": "team", "by_auction": "side"}[setup.teams]
