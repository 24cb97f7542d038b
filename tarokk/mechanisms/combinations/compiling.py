"""Each way in which a combination can be held."""

from collections.abc import Iterator

from tarokk.mechanisms.combinations.keys import Combination
from tarokk.mechanisms.conditions.compiling import compile_condition
from tarokk.mechanisms.setup import Setup
from tarokk.model.card_sets import CardSet, fixed, narrowed
from tarokk.model.expressions import Cases, Expression, Fact
from tarokk.model.plan import Pattern
from tarokk.model.speech import CountedHand, CountedHands

# One way to hold a combination: its qualifier, cards, the fewest of them, its highest rank and its suit.
_Way = tuple[str, CardSet, int, str, str]


def compile_patterns(setup: Setup) -> Iterator[Pattern]:
    for place, kind in enumerate(setup.combinations):
        yield from patterns_of(kind, setup, place)


def patterns_of(kind: Combination, setup: Setup, place: int = 0) -> Iterator[Pattern]:
    """`place` is the kind's among all, the strongest first."""
    ranks = _ranks(kind, setup)
    for qualifier, cards, least, rank, suit in _ways(kind, setup):
        worth: Expression = dict(kind.by_rank).get(rank, kind.worth)
        if kind.in_trumps is not None:
            worth = Cases(((Fact("trumps", (suit,)), kind.in_trumps),), worth)
        in_suit = fixed(setup.pack.of_suit(suit) if kind.same_suit else setup.in_play)
        yield Pattern(
            kind=kind.id,
            qualifier=qualifier,
            cards=cards,
            least=least,
            copies=kind.copies,
            worth=worth,
            strength=(place, ranks.index(rank) if rank else 0),
            suit=suit,
            when=compile_condition(kind.when, f"combinations.{kind.id}.when"),
            required=narrowed(kind.with_, in_suit),
            also=narrowed(kind.also, in_suit),
            wild=kind.wild,
            wilds_fill=kind.wilds_fill,
            continues=kind.continues,
            ends_with=kind.ends_with,
        )


def _ranks(kind: Combination, setup: Setup) -> tuple[str, ...]:
    return kind.ranks or setup.ranking.order or setup.pack.ranks


def _ways(kind: Combination, setup: Setup) -> Iterator[_Way]:
    deck = setup.pack
    ranks = [rank for rank in _ranks(kind, setup) if deck.of_rank(rank) & setup.in_play]
    allowed = kind.cards or fixed(setup.in_play)
    if kind.set:
        for rank in ranks:
            yield rank if ranks[1:] else "", narrowed(allowed, fixed(deck.of_rank(rank))), kind.set, rank, ""
    elif kind.run:
        for suit in deck.suits:
            for top, rank in enumerate(ranks[: max(len(ranks) - kind.run + 1, 0)]):
                window = sum(map(deck.of_rank, ranks[top : top + kind.run])) & deck.of_suit(suit)
                yield rank + deck.letters[suit], narrowed(allowed, fixed(window)), kind.run, rank, suit
    else:
        for suit in deck.suits if kind.same_suit else ("",):
            cards = narrowed(allowed, fixed(deck.of_suit(suit))) if suit else allowed
            size = max(len(deck.among(setup.cards_under(cards, trumps))) for trumps in setup.trump_suits)
            if cards:
                yield deck.letters.get(suit, ""), cards, kind.at_least or size, "", suit


def compile_counted_hands(setup: Setup) -> CountedHands | None:
    rules = setup.declarations
    if rules is None:
        return None
    return CountedHands(
        kinds=tuple(CountedHand(kind.id, kind.count, kind.worth) for kind in rules.kinds),
        cards=rules.cards,
        with_announcements=rules.when == "with_announcements",
        exactly=rules.exactly,
        shown=rules.shown,
        stand_ins=rules.stand_ins,
        discards_stand_in=rules.discards_stand_in,
        compulsory_with=rules.compulsory_with,
        paid=rules.paid,
        partner_pays_undeclared=rules.partner_pays_undeclared,
    )
