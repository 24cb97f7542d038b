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
from tarokk.model.cards import usual_name
from tarokk.text.message import all_of, msg


def players(setup: Setup) -> Iterator[Statement]:
    if setup.teams == "by_cards":
        says = msg("rule.teams.by_cards", cards=cards_phrase(setup, setup.team_cards, "or"))
        yield Statement("teams", says, ("team_cards",))
    elif setup.teams == "by_auction" and not setup.auction:
        yield Statement("teams", msg("rule.teams.by_choice"))
    elif setup.teams == "by_auction" and setup.active == 2:
        yield Statement("teams", msg("rule.teams.by_auction.two"))
    else:
        yield Statement("teams", msg(f"rule.teams.{setup.teams}"))
    if setup.call:
        yield Statement("teams.partner", msg("rule.teams.partner"))
    yield Statement("direction", msg(f"rule.direction.{setup.direction}"))
    if setup.deal.dealer_sits_out:
        yield Statement("deal.dealer_sits_out", msg("rule.dealer_sits_out"))


def pack(setup: Setup) -> Iterator[Statement]:
    deck = setup.pack
    if not deck.cards:
        return
    yield from _deck(setup)
    if deck.trumps:
        low, high = (trump_number(setup, deck.by_code[f"T{number}"]) for number in (1, deck.trumps))
        says = msg("rule.deck.trumps", n=deck.trumps, low=low, high=high)
        yield Statement("deck.trumps", says, ("deck", "numerals"))
    if deck.fool:
        yield Statement("deck.fool", msg("rule.deck.fool", card=fool_name(setup)), ("deck",))
    yield from _additions(setup)
    yield from _named_cards(setup)
    if removed := deck.among(setup.removed.in_deck):
        left = setup.in_play.bit_count()
        figures = (Figure(msg("figure.cards"), left),)
        yield Statement("removed", msg("rule.removed", cards=removed_phrase(setup), n=left), figures=figures)
        yield Statement(
            "removed.picture",
            msg("rule.removed.picture", n=setup.removed.in_deck.bit_count()),
            ("removed",),
            picture=removed,
        )


def _deck(setup: Setup) -> Iterator[Statement]:
    deck, own = setup.pack, [suit.id for suit in setup.extra_suits]
    suits = [suit for suit in deck.suits if suit not in own]
    size = sum(card.suit not in (*own, "odd") for card in deck.by_code.values())
    names = all_of(map(suit_name, suits))
    yield Statement("deck", msg("rule.deck", n=size, deck=deck.name or "", suits=names, count=len(suits)))


def _additions(setup: Setup) -> Iterator[Statement]:
    deck = setup.pack
    if setup.extra_suits:
        suits = all_of(suit_name(suit.id) for suit in setup.extra_suits)
        yield Statement("extra_suits", msg("rule.deck.extra_suits", suits=suits))
    if deck.copies > 1:
        yield Statement("copies", msg("rule.deck.copies", n=deck.copies))
    if odd := deck.among(deck.of_suit("odd")):
        cards = all_of(
            msg("rule.deck.extra_card", n=card.copies, card=card_name(setup, card)) for card in odd
        )
        yield Statement("extra_cards", msg("rule.deck.extra_cards", cards=cards, n=len(deck.odd_cards)))
    if setup.extra_suits or deck.copies > 1 or odd:
        yield Statement("deck.size", msg("rule.deck.size", n=len(deck.cards)), ("copies", "extra_cards"))


def _named_cards(setup: Setup) -> Iterator[Statement]:
    for card in setup.pack.among(setup.in_play):
        if card.suit not in ("fool", "odd") and f"card.{card.code}" in setup.renamings:
            name = card_name(setup, card)
            if card.suit == "trump":
                says = msg("rule.named.trump", n=trump_number(setup, card), card=name)
            else:
                says = msg("rule.named.card", usual=usual_name(card), card=name)
            yield Statement(f"names.{card.code}", says)


def groups(setup: Setup) -> Iterator[Statement]:
    for id, cards, name in named_groups(setup):
        yield Statement(
            f"groups.{id}", msg("rule.group", group=name, cards=cards_phrase(setup, cards, groups=False))
        )
