"""Combinations of cards, and how they are declared."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from tarokk.mechanisms.combinations.keys import Combination, Declaring
from tarokk.mechanisms.conditions.clause_sentences import worded
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.amounts import formula_phrase
from tarokk.mechanisms.wording.clauses import ALWAYS, conditional
from tarokk.mechanisms.wording.phrases import cards_phrase, every_card_phrase, named, quoted, rank_name
from tarokk.mechanisms.wording.statement import Statement, Told, inline, said_once, semicolons, stated
from tarokk.mechanisms.wording.subjects import Subject
from tarokk.model.card_sets import CardSet
from tarokk.text.message import Listing, Sayable, all_of, any_of, capitalised, msg

_MOST_NAMED = 4


def declared_names(setup: Setup, rules: Declaring) -> Sayable:
    kinds = [one for one in setup.combinations if one.id in rules.kinds or not rules.kinds]
    mentions = [Subject(setup).mention("combinations", one) for one in kinds]
    if len(kinds) == len(setup.combinations) > _MOST_NAMED:
        return replace(mentions[0], value=msg("combination.any"))
    return any_of(map(quoted, mentions))


def declaring(rules: Declaring, key: str) -> Iterator[Statement]:
    yield Statement(f"{key}.one_a_turn", msg("declare.one_a_turn" if rules.one_a_turn else "declare.several"))
    if rules.from_ == "opening_hand":
        yield Statement(f"{key}.from", msg("declare.opening_hand"))
    if not rules.shares_cards:
        id = "declare.no_sharing.these" if rules.kinds else "declare.no_sharing"
        yield Statement(f"{key}.shares_cards", msg(id))
    yield Statement(f"{key}.only_best", msg("declare.only_best" if rules.only_best else "declare.shown"))


def combinations(setup: Setup) -> Iterator[Statement]:
    header = (msg("column.combination"), msg("column.cards"), msg("column.points"))
    for one in setup.combinations:
        cards, worth = _cards(setup, one), semicolons(list(_worth(setup, one)))
        if one.copies > 1:
            cards = msg("combination.copies", cards=cards, n=one.copies)
        says = msg("combination.row", name=one.title, cards=cards, worth=worth)
        cells = (capitalised(one.title), capitalised(cards), worth)
        yield Statement(f"combinations.{one.id}", says, header=header, cells=cells)
    yield from _sequences(setup)
    yield from said_once(
        (one.title, stated(f"combinations.{one.id}.{term}", says))
        for one in setup.combinations
        for term, says in _terms(setup, one)
    )


def _cards(setup: Setup, one: Combination) -> Sayable:
    if one.run:
        return msg("combination.run", n=one.run)
    if one.set:
        can_be_more = one.set < len(setup.pack.suits)
        n = msg("bound.at_least", n=one.set) if can_be_more else msg("combination.number", n=one.set)
        if one.ranks:
            return msg("combination.set.ranks", n=n, ranks=any_of(map(rank_name, one.ranks)))
        return msg("combination.set", n=n)
    cards: Sayable
    if one.at_least:
        cards = msg("combination.some", n=one.at_least, cards=cards_phrase(setup, one.cards))
        cards = msg("combination.same_suit", cards=cards) if one.same_suit else cards
    else:
        cards = _of_one_suit(setup, one.cards) if one.same_suit else _each_card(setup, one.cards)
    return msg("combination.with", cards=cards, needed=_each_card(setup, one.with_)) if one.with_ else cards


def _each_card(setup: Setup, cards: CardSet) -> Sayable:
    """Where cards have copies, "all" would ask for every copy."""
    members = setup.pack.among(setup.cards_under(cards, setup.trump_suits[0]))
    if all(card.copies == 1 for card in members):
        return every_card_phrase(setup, cards)
    if cards.is_fixed and len(members) <= _MOST_NAMED + 1:
        return all_of(named(setup, card.code) for card in members)
    return msg("combination.each_card", cards=cards_phrase(setup, cards, "bare"))


def _of_one_suit(setup: Setup, cards: CardSet) -> Sayable:
    """By their ranks, where those are the same in every suit, or in every suit but trumps."""
    pack = setup.pack
    members = {trumps: setup.cards_under(cards, trumps) & setup.in_play for trumps in setup.trump_suits}
    ranks = [rank for rank in pack.ranks if any(own & pack.of_rank(rank) for own in members.values())]
    every_suit = sum(map(pack.of_rank, ranks)) & sum(map(pack.of_suit, pack.suits))
    names = all_of(msg("cards.one", card=rank_name(rank)) for rank in ranks)
    if all(own == every_suit for own in members.values()):
        return msg("combination.same_suit", cards=names)
    if all(own == every_suit & ~pack.of_suit(trumps) for trumps, own in members.items()):
        return msg("combination.same_suit.plain", cards=names)
    sizes = {
        max(len(pack.among(own & pack.of_suit(suit))) for own in members.values()) for suit in pack.suits
    }
    if len(sizes - {0}) == 1:
        some = msg("combination.some", n=max(sizes), cards=cards_phrase(setup, cards))
        return msg("combination.same_suit", cards=some)
    return msg("combination.same_suit.among", cards=cards_phrase(setup, cards))


def _worth(setup: Setup, one: Combination) -> Iterator[Sayable]:
    subject = Subject(setup)
    yield msg("combination.worth.each") if one.worth == "size" else formula_phrase(subject, one.worth)
    for rank, worth in one.by_rank:
        id = "combination.worth.top" if one.run else "combination.worth.rank"
        yield msg(id, rank=rank_name(rank), worth=formula_phrase(subject, worth))
    if one.in_trumps is not None:
        yield msg("combination.worth.trumps", worth=formula_phrase(subject, one.in_trumps))


def _sequences(setup: Setup) -> Iterator[Statement]:
    """The order that runs follow, said once for all those that share it."""
    alike: dict[tuple[str, ...], list[Combination]] = {}
    for one in setup.combinations:
        if one.run:
            alike.setdefault(one.ranks or setup.ranking.order or setup.pack.ranks, []).append(one)
    for ranks, runs in alike.items():
        order = Listing(tuple(map(rank_name, ranks)), "comma")
        says = msg("combination.order", ranks=order)
        if len(alike) > 1:
            says = msg("combination.order.own", ranks=order, names=all_of(quoted(one.title) for one in runs))
        first, *others = (f"combinations.{one.id}.ranks" for one in runs)
        yield Statement(first, says, tuple(others))


def _terms(setup: Setup, one: Combination) -> Iterator[tuple[str, Told]]:
    if (when := worded(Subject(setup, "you"), one.when)) != ALWAYS:
        yield "when", conditional(when, lambda words: msg("combination.when", condition=words))
    if one.copies == 1 < setup.pack.copies and (one.set or one.at_least):
        yield "copies", msg("combination.copies.once")
    if one.wild:
        id = {0: "combination.wild.extra", 1: "combination.wild.one"}.get(one.wilds_fill, "combination.wild")
        yield "wild", msg(id, cards=cards_phrase(setup, one.wild), n=one.wilds_fill)
    if one.also:
        yield "also", msg("combination.also", cards=cards_phrase(setup, one.also, "bare"))
    if one.continues:
        says = msg(
            "combination.continues", cards=Listing(tuple(_continuation(setup, one.continues)), "comma")
        )
        yield "continues", inline(says, *([msg("combination.gaps")] if one.wild else []))
    if one.ends_with:
        yield "ends_with", msg("combination.ends_with", cards=cards_phrase(setup, one.ends_with, "bare"))


def _continuation(setup: Setup, steps: tuple[CardSet, ...]) -> Iterator[Sayable]:
    """Single cards that are neighbours in the deck become a range."""

    def run_of(pair: tuple[int, CardSet]) -> object:
        place, step = pair
        cards = setup.pack.among(step.cards)
        return (cards[0].suit, cards[0].index - place) if step.is_fixed and len(cards) == 1 else place

    for _, members in groupby(enumerate(steps), run_of):
        names = [cards_phrase(setup, step, "or") for _, step in members]
        yield from [msg("combination.down_to", first=names[0], last=names[-1])] if names[3:] else names
