"""Noun phrases that many sentences share: cards, sets of cards, hands and seats."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import Literal

from tarokk.mechanisms.conditions.keys import Holding
from tarokk.mechanisms.setup import Setup
from tarokk.model.card_sets import NO_CARDS, CardSet, Narrowed, Positional, fixed
from tarokk.model.cards import NAMED_RANKS, PIPS, Card, roman
from tarokk.text.message import Listing, Message, Sayable, Styled, all_of, any_of, msg

# "the Kings and the Fool", "a King or the Fool", "King or Fool"
Joint = Literal["and", "or", "bare"]
_SHORTEST_RUN = 3
_LONGEST_LIST = 3
_MOST_RANKS = 6
_SUITS_WITH_SINGULARS = ("spades", "clubs", "hearts", "diamonds")
_SINGLE_WORDS = ("own_play", "called_card", "turned_card", "last_dealt")
_SUIT_WORDS = ("trump_suit", "same_colour", "suit_led", "called_suit", "named_suit", "turned_suit")
# These can describe another kind of card, as in "a King of the suit led".
_DESCRIBING_WORDS = ("suit_led", "trump_suit", "winning_cards", "own_hand", "dealt_cards", "drawn_cards")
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
    """The shortest natural way to name a set of cards in play, whether it is fixed or moves."""
    if groups and not cards.is_fixed:
        for _, members, name in named_groups(setup):
            if members == cards:
                return _kind(name, joint)
    parts = [_kind(msg("term.trump"), joint)] if cards.with_trumps else []
    parts += _fixed(setup, _beyond_trumps(setup, cards), joint, groups)
    for part in cards.moving:
        parts += [_word(part, joint)] if isinstance(part, Positional) else _narrowed(setup, part, joint)
    if not parts:
        return msg("cards.none")
    if parts[1:]:
        parts = list(map(_in_a_list, parts))
    return parts[0] if len(parts) == 1 else Listing(tuple(parts), "and" if joint == "and" else "or")


def _in_a_list(part: Sayable) -> Sayable:
    """Some languages mark one kind of card with an article, but not the last of several."""
    return (
        Message("cards.some", part.values) if isinstance(part, Message) and part.id == "cards.any" else part
    )


def alternatives(items: Sequence[Sayable]) -> Sayable:
    """Joined by a stronger "or" than any inside them."""
    if len(items) < 2:
        return items[0] if items else ""
    id = (
        "sentence.either"
        if len(items) == 2 and not any(map(_has_alternatives, items))
        else "sentence.any_one"
    )
    return msg(id, first=Listing(tuple(items[:-1]), "comma"), last=items[-1])


def _has_alternatives(words: Sayable) -> bool:
    if isinstance(words, Listing):
        return (words.joint == "or" and len(words.items) > 1) or any(map(_has_alternatives, words.items))
    return isinstance(words, Message) and any(_has_alternatives(value) for _, value in words.values)


def _beyond_trumps(setup: Setup, cards: CardSet) -> int:
    if not cards.with_trumps or setup.trumps_change:
        return cards.cards
    return cards.cards & ~setup.trump_cards(setup.trump_suits[0])


def every_card_phrase(setup: Setup, cards: CardSet) -> Sayable:
    """Such as "all the Kings", but "the Ace of Spades and the Fool"."""
    phrase = cards_phrase(setup, cards)
    if cards.is_fixed and [card.copies for card in setup.pack.among(cards.cards)] == [2]:
        return msg("cards.both_copies", card=cards_phrase(setup, cards, "bare"))
    return msg("cards.whole", cards=phrase) if is_one_kind(phrase) else phrase


def is_one_kind(phrase: Sayable) -> bool:
    """Whether "all" can stand before a phrase of `cards_phrase`."""
    first = phrase.items[0] if isinstance(phrase, Listing) else phrase
    return isinstance(first, Message) and first.id in ("cards.all", "cards.run.and", "cards.trump_run.and")


def is_single(setup: Setup, cards: CardSet) -> bool:
    """Whether the set never has more than one card."""
    if not cards.moving:
        return cards.is_fixed and cards.cards.bit_count() == 1
    (part, *others), has_more = cards.moving, cards.cards or cards.with_trumps
    if others or has_more:
        return False
    if isinstance(part, Positional):
        return part.word in _SINGLE_WORDS
    return bool(part.pick) or len(_ranks_of_suit_word(setup, part)) == 1


def removed_phrase(setup: Setup) -> Sayable:
    parts = _parts(setup, setup.removed.in_deck, setup.pack.everything, "and", groups=False)
    return msg("cards.both", first=parts[0], second=parts[1]) if len(parts) == 2 else all_of(parts)


def named_groups(setup: Setup) -> Iterator[tuple[str, CardSet, Sayable]]:
    """A group without a name of its own is spelt out wherever it is used."""
    for id, cards in setup.groups:
        if f"group.{id}" in setup.renamings and cards:
            yield id, cards, Styled(setup.renamings[f"group.{id}"], term=id)


def rank_name(rank: str) -> Sayable:
    return msg(f"rank.{rank}")


def _kind(noun: Sayable, joint: Joint) -> Sayable:
    return noun if joint == "bare" else msg("cards.all" if joint == "and" else "cards.any", kind=noun)


def _described(noun: Sayable, joint: Joint) -> Sayable:
    """Like `_kind`, for a noun with a description around it."""
    return msg("cards.some", kind=noun) if joint == "or" else _kind(noun, joint)


def _single(noun: Sayable, joint: Joint) -> Sayable:
    return noun if joint == "bare" else msg("cards.one", card=noun)


def _word(part: Positional, joint: Joint) -> Sayable:
    noun = msg(f"cards.word.{part.word}")
    return _single(noun, joint) if part.word in _SINGLE_WORDS else _described(noun, joint)


def _only_word(cards: CardSet) -> str:
    """The word of the position that is the whole set, if there is one."""
    match cards:
        case CardSet(0, _, False, (Positional(word),)):
            return word
    return ""


def kind_within(cards: CardSet, word: str) -> CardSet:
    """The Kings of a set such as `{cards: [kings], among: [word]}`, and no cards for any other set."""
    match cards:
        case CardSet(0, _, False, (Narrowed((first, second), without, ""),)) if not without:
            return first if _only_word(second) == word else second if _only_word(first) == word else NO_CARDS
    return NO_CARDS


def _ranks_of_suit_word(setup: Setup, part: Narrowed) -> list[str]:
    """The ranks of a set such as `jack of trumps`."""
    words = [_only_word(cards) for cards in part.all_of if not cards.is_fixed]
    if len(words) != 1 or words[0] not in _SUIT_WORDS or len(part.all_of) != 2 or part.without or part.pick:
        return []
    (cards,) = (cards.cards for cards in part.all_of if cards.is_fixed)
    ranks = [rank for rank in setup.pack.ranks if cards & setup.pack.of_rank(rank)]
    return ranks if cards == sum(map(setup.pack.of_rank, ranks)) & setup.in_play else []


def _narrowed(setup: Setup, part: Narrowed, joint: Joint) -> list[Sayable]:
    if 0 < len(ranks := _ranks_of_suit_word(setup, part)) <= _LONGEST_LIST:
        word = "".join(map(_only_word, part.all_of))
        return [_single(msg(f"cards.rank_of.{word}", rank=rank_name(rank)), joint) for rank in ranks]
    limits = [cards for cards in part.all_of if cards.cards != setup.in_play] or [fixed(setup.in_play)]
    head, *others = sorted(limits, key=lambda cards: _only_word(cards) in _DESCRIBING_WORDS)
    noun, without = cards_phrase(setup, head, "bare"), part.without
    suited = sum(map(setup.pack.of_suit, setup.pack.suits)) & setup.in_play
    if (
        head.cards == suited
        and without.with_trumps
        and not (_beyond_trumps(setup, without) or without.moving)
    ):
        noun, without = msg("cards.plain"), NO_CARDS
    if part.pick and (word := _only_word(head)) in ("suit_led", "suit_received"):
        noun = msg(f"cards.pick.{part.pick}.{word}")
    elif part.pick:
        noun = msg(f"cards.pick.{part.pick}", kind=noun)
        # Bare, "the lowest Spade" would be read as the lowest in the hand.
        if not (others or part.without or head.moving):
            noun = msg("cards.in_the_deck", card=noun)
    for limit in others:
        if (word := _only_word(limit)) in _DESCRIBING_WORDS:
            noun = msg(f"cards.limited.{word}", kind=noun)
        elif word in _SINGLE_WORDS:
            noun = msg("cards.being", kind=noun, card=cards_phrase(setup, limit))
        else:
            noun = msg("cards.among", kind=noun, others=cards_phrase(setup, limit))
    if _only_word(without) == "winning_cards":
        noun = msg("cards.beaten", kind=noun)
    elif _only_word(without) == "drawn_cards":
        noun = msg("cards.not_drawn", kind=noun)
    elif without:
        noun = msg("cards.except", kind=noun, others=cards_phrase(setup, without))
    return [_single(noun, joint) if part.pick else _described(noun, joint)]


def _fixed(setup: Setup, cards: int, joint: Joint, groups: bool) -> list[Sayable]:
    """The cards by name or, where that is much shorter, as a larger kind with exceptions."""
    if cards and cards == setup.in_play:
        return [_kind(msg("cards.card"), joint)]
    parts = _parts(setup, cards, setup.in_play, joint, groups)
    ranks = [
        members for rank in setup.pack.ranks if (members := setup.pack.of_rank(rank) & setup.in_play) & cards
    ]
    if len(parts) < 2 or (cards == sum(ranks) and len(parts) <= _MOST_RANKS):
        return parts
    for members, noun in (*_kinds(setup, setup.in_play, groups)[::-1], (setup.in_play, msg("cards.card"))):
        if not cards & ~members:
            others = _parts(setup, members & ~cards, setup.in_play, "and", groups)
            lacks_few = _LONGEST_LIST * len(setup.pack.among(members & ~cards)) < len(setup.pack.among(cards))
            if len(others) + 2 < len(parts) or (lacks_few and len(others) == 1 and members != setup.in_play):
                return [_described(msg("cards.except", kind=noun, others=all_of(others)), joint)]
    return parts


def _kinds(setup: Setup, universe: int, groups: bool) -> list[tuple[int, Sayable]]:
    deck = setup.pack
    kinds = [(cards.cards, name) for _, cards, name in named_groups(setup) if groups and cards.is_fixed]
    if universe == setup.in_play and not (setup.trumps_change or setup.ranking.trump_order):
        kinds.append((setup.trump_cards(setup.trump_suits[0]), msg("term.trump")))
    kinds += [(deck.of_rank(rank) & universe, rank_name(rank)) for rank in NAMED_RANKS.values()]
    kinds += [(deck.of_suit(suit) & universe, _card_of_suit(setup, suit)) for suit in deck.suits]
    return sorted(kinds, key=lambda kind: -kind[0].bit_count())


def _card_of_suit(setup: Setup, suit: str) -> Sayable:
    """A suit that the game has not renamed has a word for one of its cards, such as "Heart"."""
    has_word = suit in _SUITS_WITH_SINGULARS and f"suit.{suit}" not in setup.renamings
    return msg(f"cards.one_of.{suit}") if has_word else msg("cards.of_suit", suit=suit_name(suit))


def _parts(setup: Setup, cards: int, universe: int, joint: Joint, groups: bool) -> list[Sayable]:
    parts, left = [], cards
    for members, noun in _kinds(setup, universe, groups) if cards else ():
        if not members & ~cards and len(setup.pack.among(members & left)) > 1:
            parts.append(_kind(noun, joint))
            left &= ~members
    pips = {rank: setup.pack.of_rank(rank) & universe for rank in PIPS}
    met = {rank: members for rank, members in pips.items() if members & left}
    if len(met) <= _LONGEST_LIST + 1 and not any(members & ~cards for members in met.values()):
        parts += [_kind(rank_name(rank), joint) for rank in met]
        left &= ~sum(met.values())
    whole = {
        rank: members for rank, members in met.items() if not members & ~left and _is_isolated(rank, met)
    }
    every = {rank: members for rank, members in met.items() if not members & ~left}
    by_runs, by_ranks = (
        [
            *(_kind(rank_name(rank), joint) for rank in ranks),
            *_leftovers(setup, left & ~sum(ranks.values()), joint),
        ]
        for ranks in (whole, every)
    )
    return parts + min(by_runs, by_ranks, key=len)


def _is_isolated(rank: str, ranks: Collection[str]) -> bool:
    """Whether the rank is in no run of numbers."""
    return not any(int(rank) in run for run in _runs(sorted(map(int, ranks))))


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
            cards &= ~sum(card.twins for card in deck.among(deck.of_suit(suit)) if card.rank in map(str, run))
    parts: list[Sayable] = []
    for (is_trump, low, high), suits in suits_of.items():
        if is_trump:
            ends = [trump_number(setup, deck.by_code[f"T{number}"]) for number in (low, high)]
            parts.append(msg(f"cards.trump_run.{joint}", low=ends[0], high=ends[1]))
        else:
            names = Listing(tuple(map(suit_name, suits)), "and" if joint == "and" else "or")
            parts.append(msg(f"cards.run.{joint}", low=low, high=high, suits=names))
    trumps = [card for card in setup.orders.get("trump", ()) if card.bit & cards]
    for suit in deck.suits:
        own = deck.among(cards & deck.of_suit(suit))
        if len(own) >= _SHORTEST_RUN and not any(
            card.copies > 1 or f"card.{card.code}" in setup.renamings for card in own
        ):
            ranks = Listing(tuple(rank_name(card.rank) for card in own), "and" if joint == "and" else "or")
            parts.append(_single(msg("card.suited", rank=ranks, suit=suit_name(suit)), joint))
            cards &= ~deck.of_suit(suit)
    suited = [card for card in deck.among(cards) if card.suit in deck.suits]
    return parts + [
        (_kind if card.copies > 1 else _single)(card_name(setup, card), joint)
        for card in dict.fromkeys((*suited, *trumps, *deck.among(cards)))
    ]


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
        cards = cards_phrase(setup, holding.all)
        parts.append(msg("holding.every" if is_one_kind(cards) else "holding.these", cards=cards))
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
    titles = {line.id: line.title for line in setup.scoring.lines}
    return any_of(titles.get(id, id.replace("_", " ")) for id in ids)


def quoted(words: Sayable) -> Sayable:
    return msg("book.quoted", words=words)


def side_word(setup: Setup) -> str:
    """What scores as one: `player`, `team` or `side`."""
    return {"none": "player", "opposite": "team", "by_auction": "side", "by_cards": "side"}[setup.teams]
