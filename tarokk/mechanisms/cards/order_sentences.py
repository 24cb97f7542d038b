"""The order of the cards, and the trumps."""

from collections.abc import Iterator
from functools import reduce
from operator import and_, or_

from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.phrases import card_name, cards_phrase, fool_name, rank_name, suit_name
from tarokk.mechanisms.wording.statement import Statement
from tarokk.model.card_sets import fixed, positional
from tarokk.model.cards import PIPS, Card
from tarokk.text.message import Listing, Sayable, all_of, msg

_REST = positional("trump_suit")


def ranking(setup: Setup) -> Iterator[Statement]:
    has_own_order = bool(setup.ranking.trump_order)
    always_trumps = (
        reduce(and_, map(setup.trump_cards, setup.trump_suits or ("none",))) if has_own_order else 0
    )
    orders = {
        suit: plain
        for suit, order in setup.orders.items()
        if suit != "trump" and (plain := tuple(card for card in order if not card.bit & always_trumps))
    }
    alike: dict[tuple[str, ...], list[str]] = {}
    for suit, order in orders.items():
        alike.setdefault(tuple(card.rank for card in order), []).append(suit)
    for suits in alike.values():
        order = orders[suits[0]]
        ranks = _ranks(setup, order)
        if len(alike) > 1:
            says = msg("rule.ranking.suits", suits=all_of(map(suit_name, suits)), ranks=ranks)
        else:
            says = msg(
                "rule.ranking.plain_suits" if has_own_order else "rule.ranking.every_suit", ranks=ranks
            )
        yield Statement(f"ranking.order.{suits[0]}", says, ("ranking.order",), picture=order)
    if reversed_suits := [suit for suit in setup.pack.suits if suit in setup.ranking.reversed_pips]:
        says = msg("rule.reversed_pips", suits=all_of(map(suit_name, reversed_suits)))
        yield Statement("ranking.reversed_pips", says)


def _ranks(setup: Setup, cards: tuple[Card, ...] | list[Card]) -> Sayable:
    def name(card: Card) -> Sayable:
        is_plain_number = card.rank in PIPS and f"rank.{card.rank}" not in setup.renamings
        return int(card.rank) if is_plain_number else rank_name(card.rank)

    return Listing(tuple(map(name, cards)), "comma")


def trumps(setup: Setup) -> Iterator[Statement]:
    order = setup.trump_order(setup.trump_suits[0]) if setup.trump_suits else ()
    is_ordinary = setup.tricks.trumps_win and not setup.ranking.trump_order
    if setup.trumps_change:
        how = "named.in_contract" if setup.trumps == "named" and not setup.auction else setup.trumps
        yield Statement("trumps", msg(f"rule.trumps.{how}{'' if is_ordinary else '.briefly'}"))
    elif setup.trumps in setup.pack.suits:
        says = msg(
            "rule.trumps.suit" if is_ordinary else "rule.trumps.suit.briefly", suit=suit_name(setup.trumps)
        )
        yield Statement("trumps", says)
    elif not order and setup.pack.cards:
        yield Statement("trumps", msg("rule.trumps.none"))
    elif order and setup.trumps == "numbered" and not setup.ranking.trump_order:
        yield from _numbered(setup, order)
    if order and setup.ranking.trump_order:
        yield from _own_order(setup)
    if equal := setup.ranking.equal:
        yield Statement("ranking.equal", msg("rule.equal", cards=cards_phrase(setup, equal)))
    if order and not setup.trumps_change and (setup.trumps == "numbered" or setup.ranking.trump_order):
        ends = {"highest": card_name(setup, order[0]), "lowest": card_name(setup, order[-1])}
        also = ("trumps", "numerals", "deck")
        yield Statement("trumps.picture", msg("rule.trumps.picture", **ends), also, picture=order)
    elif order and setup.ranking.trump_order:
        named = (action.trumps for action in setup.actions if action.trumps in setup.pack.suits)
        order = setup.trump_order(suit := next(named, setup.trump_suits[0]))
        says = msg("rule.trumps.example", suit=suit_name(suit))
        yield Statement("trumps.picture", says, ("ranking.trump_order",), picture=order)
    if order and setup.ranking.trump_order:
        yield from _standing_of_trumps(setup)


def _numbered(setup: Setup, order: tuple[Card, ...]) -> Iterator[Statement]:
    says = msg("rule.trumps.numbered" if setup.tricks.trumps_win else "rule.trumps.numbered.briefly")
    yield Statement("trumps", says, ("deck",))
    if order[0].suit == "fool":
        yield Statement("tricks.fool.role", msg("rule.fool.highest_trump", card=fool_name(setup)))
    if promoted := setup.ranking.highest_trumps:
        cards = all_of(msg("cards.one", card=card_name(setup, card)) for card in promoted)
        yield Statement("ranking.highest_trumps", msg("rule.highest_trumps", cards=cards))


def _own_order(setup: Setup) -> Iterator[Statement]:
    says = msg("rule.trump_order", cards=Listing(tuple(_places_in_order(setup)), "comma"))
    yield Statement("ranking.trump_order", says, ("ranking.highest_trumps", "trumps"))
    if _may_have_no_suit(setup) and (left := setup.trump_cards("none")):
        says = msg("rule.trump_order.no_suit", cards=cards_phrase(setup, fixed(left)))
        yield Statement("ranking.trump_order.no_suit", says)


def _standing_of_trumps(setup: Setup) -> Iterator[Statement]:
    if any(
        card.suit in setup.pack.suits and card.suit != suit
        for suit in setup.trump_suits
        for card in setup.trump_order(suit)
    ):
        yield Statement("ranking.trump_order.one_suit", msg("rule.trump_order.one_suit"), keeps_place=True)
    if setup.tricks.trumps_win:
        yield Statement("ranking.trump_order.power", msg("rule.trump_order.power"))


def _may_have_no_suit(setup: Setup) -> bool:
    """Whether the players can settle on no trump suit without choosing a contract that has none."""
    if setup.trumps == "by_bid":
        return bool(setup.auction and "none" in setup.auction.suits)
    is_offered = any(step.choose and "none" in step.choose.trumps for step in setup.steps)
    is_set = any(action.trumps == "none" and not action.contract for action in setup.actions)
    is_bid = any(step.choose and step.choose.contracts for step in setup.steps)
    return setup.trumps == "chosen" and (is_offered or is_set or is_bid)


def _rest_of(setup: Setup, suit: str) -> list[Card]:
    """The cards of a trump suit that `trump_order` gives no place of their own."""
    steps = (cards for cards in setup.ranking.trump_order if cards != _REST)
    placed = reduce(or_, (setup.cards_under(cards, suit, trumps=0) for cards in steps), 0)
    return [card for card in setup.orders.get(suit, ()) if not card.bit & placed]


def _places_in_order(setup: Setup) -> Iterator[Sayable]:
    suit = setup.trump_suits[0]
    if not setup.trumps_change:
        yield from (msg("cards.one", card=card_name(setup, card)) for card in setup.trump_order(suit))
        return
    steps = setup.ranking.trump_order
    rest = _rest_of(setup, suit)
    suits = [own for own in setup.trump_suits if own in setup.orders]
    is_uneven = len({tuple(card.rank for card in _rest_of(setup, own)) for own in suits}) > 1
    for cards in steps if _REST in steps else (*steps, _REST):
        if cards == _REST and is_uneven:
            yield msg("rule.trump_order.rest.uneven")
        elif cards == _REST:
            yield from [msg("rule.trump_order.rest", ranks=_ranks(setup, rest))] if rest else []
        elif cards.is_fixed:
            named = (card for card in setup.trump_order(suit) if card.bit & cards.cards)
            yield from (msg("cards.one", card=card_name(setup, card)) for card in named)
        else:
            yield cards_phrase(setup, cards)
