"""Checks that the cards can be dealt, passed and put away."""

from tarokk.mechanisms.setup import Setup
from tarokk.model.cards import Card
from tarokk.syntax.settings import Log
from tarokk.text.message import msg


def check_hands(setup: Setup, log: Log) -> None:
    hand, cards = max(setup.deal.hand), setup.in_play.bit_count()
    involved = [
        setup.at(path)
        for path in ("deal.hand", "players", "removed", "deck", "deal.dealer_sits_out")
        if setup.states(path)
    ]
    if setup.active < 2:
        log.error("too_few_players", setup.at("deal.dealer_sits_out"), setup.at("players"))
    elif cards < setup.active:
        log.error("pack_too_small", setup.at("removed"), *involved, n=cards, players=setup.active)
    elif setup.stock_size(hand) < 0:
        values = {"players": setup.active, "hand": hand, "needed": hand * setup.active, "n": cards}
        log.error("too_few_cards", *involved, most=cards // setup.active, **values)
    elif sum(setup.deal.stock_between) > setup.stock_size(hand):
        log.error(
            "stock_between_mismatch", setup.at("deal.stock_between"), *involved, n=setup.stock_size(hand)
        )
    elif setup.deal.packet[1:] and sum(setup.deal.packet) > hand:
        log.warn(
            "packets_too_large",
            setup.at("deal.packet"),
            setup.at("deal.hand"),
            n=sum(setup.deal.packet),
            most=hand,
        )


def check_teams(setup: Setup, log: Log) -> None:
    if setup.teams == "opposite" and (setup.seats % 2 or setup.seats < 4 or setup.deal.dealer_sits_out):
        log.error(
            "no_opposite",
            setup.at("teams"),
            setup.at("players"),
            setup.at("deal.dealer_sits_out"),
            n=setup.active,
        )


def check_passing(setup: Setup, log: Log) -> None:
    if setup.passing and setup.passing.cards > min(setup.deal.hand):
        log.error(
            "more_than_hand", setup.at("passing.cards"), setup.at("deal.hand"), most=min(setup.deal.hand)
        )
    if setup.passing and "opposite" in setup.passing.to and setup.active % 2:
        log.error("no_opposite", setup.at("passing.to"), setup.at("players"), n=setup.active)


def check_discard(setup: Setup, log: Log) -> None:
    discard, hand = setup.discard, min(setup.deal.hand)
    stocks = {setup.stock_size(size) for size in setup.deal.hand}
    if discard.by == "nobody":
        return
    if discard.shares and (len(discard.shares) > setup.active or {sum(discard.shares)} != stocks):
        involved = (discard.at("shares"), setup.at("deal.hand"), setup.at("removed"), setup.at("players"))
        log.error("shares_mismatch", *involved, n=max(stocks), players=setup.active)
    if discard.packets_of and (discard.shares or any(stock % discard.packets_of for stock in stocks)):
        log.error("packets_mismatch", discard.at("packets_of"), discard.at("shares"), n=max(stocks))
    elif discard.packets_of and (discard.takes_packet or 1) * discard.packets_of > min(stocks):
        log.error("packets_mismatch", discard.at("takes_packet"), discard.at("packets_of"), n=min(stocks))
    elif discard.before_taking and (discard.packets_of or max(stocks)) > hand:
        log.error("more_than_hand", discard.at("before_taking"), setup.at("deal.hand"), most=hand)
    barred = discard.never | (discard.only_if.cards if discard.only_if else discard.never)
    worst = max(barred.under(setup.trump_cards(suit)).bit_count() for suit in setup.trump_suits)
    if setup.auction and any(not card.bit & barred.cards for card in _promises(setup)):
        worst += 1
    if max(stocks) and worst > hand:
        log.error(
            "no_legal_discard",
            discard.at("never"),
            setup.at("deal.hand"),
            discard.at("only_if"),
            who=msg(f"term.{discard.by}"),
            n=worst,
            most=hand,
        )


def _promises(setup: Setup) -> tuple[Card, ...]:
    assert setup.auction
    jumps, yielding = setup.auction.jumps, setup.auction.yield_
    return (jumps.promise if jumps else ()) + ((yielding.promise,) if yielding and yielding.promise else ())
