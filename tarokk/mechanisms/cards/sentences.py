"""The players and the cards."""

from collections.abc import Iterator

from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.phrases import (
    card_name,
    cards_phrase,
    fool_name,
    named_groups,
    removed_phrase,
    suit_name,
    trump_number,
)
from tarokk.mechanisms.wording.statement import Figure, Statement
from tarokk.model.cards import PIPS, Card, usual_name
from tarokk.text.message import Listing, Sayable, all_of, msg


def players(setup: Setup) -> Iterator[Statement]:
    if setup.teams == "opposite":
        yield Statement("teams", msg("rule.teams.opposite"))
    elif setup.teams == "by_auction":
        yield Statement("teams", msg("rule.teams.by_auction"))
    else:
        yield Statement("teams", msg("rule.teams.none"))
    if setup.call:
        yield Statement("teams.partner", msg("rule.teams.partner"))
    yield Statement("direction", msg(f"rule.direction.{setup.direction}"))
    if setup.deal.dealer_sits_out:
        yield Statement("deal.dealer_sits_out", msg("rule.dealer_sits_out"))


def pack(setup: Setup) -> Iterator[Statement]:
    deck = setup.pack
    if not deck.cards:
        return
    suits = all_of(map(suit_name, deck.suits))
    size = len(deck.cards)
    yield Statement(
        "deck", msg("rule.deck", n=size, deck=deck.name or "", suits=suits, count=len(deck.suits))
    )
    if deck.trumps:
        low, high = (trump_number(setup, deck.by_code[f"T{number}"]) for number in (1, deck.trumps))
        says = msg("rule.deck.trumps", n=deck.trumps, low=low, high=high)
        yield Statement("deck.trumps", says, ("deck", "numerals"))
    if deck.fool:
        yield Statement("deck.fool", msg("rule.deck.fool", card=fool_name(setup)), ("deck",))
    yield from _named_cards(setup)
    if removed := deck.among(setup.removed.in_deck):
        left = setup.in_play.bit_count()
        figures = (Figure(msg("figure.cards"), left),)
        yield Statement("removed", msg("rule.removed", cards=removed_phrase(setup), n=left), figures=figures)
        yield Statement(
            "removed.picture", msg("rule.removed.picture", n=len(removed)), ("removed",), picture=removed
        )


def _named_cards(setup: Setup) -> Iterator[Statement]:
    for card in setup.pack.among(setup.in_play):
        if card.suit != "fool" and f"card.{card.code}" in setup.renamings:
            name = card_name(setup, card)
            if card.suit == "trump":
                says = msg("rule.named.trump", n=trump_number(setup, card), card=name)
            else:
                says = msg("rule.named.card", usual=usual_name(card), card=name)
            yield Statement(f"names.{card.code}", says)


def ranking(setup: Setup) -> Iterator[Statement]:
    alike: dict[tuple[str, ...], list[str]] = {}
    for suit, order in setup.orders.items():
        if suit != "trump":
            alike.setdefault(tuple(card.rank for card in order), []).append(suit)
    for suits in alike.values():
        order = setup.orders[suits[0]]
        ranks = Listing(tuple(_rank_name(setup, card) for card in order), "comma")
        if len(alike) == 1:
            says = msg("rule.ranking.every_suit", ranks=ranks)
        else:
            says = msg("rule.ranking.suits", suits=all_of(map(suit_name, suits)), ranks=ranks)
        yield Statement(f"ranking.order.{suits[0]}", says, ("ranking.order",), picture=order)
    if reversed_suits := [suit for suit in setup.pack.suits if suit in setup.ranking.reversed_pips]:
        says = msg("rule.reversed_pips", suits=all_of(map(suit_name, reversed_suits)))
        yield Statement("ranking.reversed_pips", says)


def _rank_name(setup: Setup, card: Card) -> Sayable:
    is_plain_number = card.rank in PIPS and f"rank.{card.rank}" not in setup.renamings
    return int(card.rank) if is_plain_number else msg(f"rank.{card.rank}")


def trumps(setup: Setup) -> Iterator[Statement]:
    order = setup.orders.get("trump", ())
    if setup.trumps_change:
        yield Statement("trumps", msg(f"rule.trumps.{setup.trumps}"))
    elif setup.trumps in setup.pack.suits:
        yield Statement("trumps", msg("rule.trumps.suit", suit=suit_name(setup.trumps)))
    elif not order and setup.pack.cards:
        yield Statement("trumps", msg("rule.trumps.none"))
    elif order:
        yield Statement("trumps", msg("rule.trumps.numbered"), ("deck",))
        if order[0].suit == "fool":
            yield Statement("tricks.fool.role", msg("rule.fool.highest_trump", card=fool_name(setup)))
        if promoted := setup.ranking.highest_trumps:
            cards = all_of(msg("cards.one", card=card_name(setup, card)) for card in promoted)
            yield Statement("ranking.highest_trumps", msg("rule.highest_trumps", cards=cards))
        ends = {"highest": card_name(setup, order[0]), "lowest": card_name(setup, order[-1])}
        yield Statement(
            "trumps.picture",
            msg("rule.trumps.picture", **ends),
            ("trumps", "numerals", "deck"),
            picture=order,
        )


def groups(setup: Setup) -> Iterator[Statement]:
    for id, cards, name in named_groups(setup):
        yield Statement(
            f"groups.{id}", msg("rule.group", group=name, cards=cards_phrase(setup, cards, groups=False))
        )
