"""Checks of the auction, the bids and the call."""

from tarokk.mechanisms.companions import needs
from tarokk.mechanisms.setup import Setup
from tarokk.model.expressions import quantities_in
from tarokk.syntax.settings import Log
from tarokk.syntax.shapes import refuse_word

_MOST_BIDS = 2000


def check_auction(setup: Setup, log: Log) -> None:
    auction = setup.auction
    if auction is None:
        return
    if (auction.tricks and auction.numbers) or not (auction.contracts or auction.tricks or auction.numbers):
        log.error("contracts_or_tricks", auction.source)
    elif not auction.ladder:
        log.error("empty_range", auction.at("tricks.lowest"), auction.at("tricks.highest"))
    elif auction.all_pass and auction.all_pass.bid is not None and not (auction.tricks or auction.numbers):
        needs(setup, "auction.all_pass.bid", "auction.tricks", log)
    elif auction.up_to is not None and auction.up_to < max(auction.numbers, default=0):
        log.error("empty_range", auction.at("numbers"), auction.at("up_to"))
    elif len(auction.ladder) > _MOST_BIDS:
        log.error("too_many_entries", auction.source, n=_MOST_BIDS)
    elif auction.tricks and auction.tricks.highest + auction.tricks.plus > setup.most_tricks:
        log.warn(
            "more_than_hand", auction.at("tricks.highest"), setup.at("deal.hand"), most=setup.most_tricks
        )
    ids = [one.id for one in auction.ladder]
    for contract in auction.contracts:
        if ids.count(contract.id) > 1 or contract.id in (one.id for one in setup.contracts):
            log.error("name_taken", contract.source, key=contract.id)
        elif contract.above and contract.above not in ids[: ids.index(contract.id)]:
            refuse_word(contract.above, ids[: ids.index(contract.id)], log, contract.at("above"))
    if auction.last_seat and set(quantities_in(auction.last_seat.pays_each)) - {"contract"}:
        log.error("unplayed_quantity", auction.at("last_seat.pays_each"))


def check_bids(setup: Setup, log: Log) -> None:
    bids = setup.bids
    if bids and bids.team_at_least is not None and setup.teams != "opposite":
        needs(setup, "bids.team_at_least", "teams: opposite", log)
    elif bids and bids.lowest > min(setup.deal.hand):
        log.error("more_than_hand", bids.at("lowest"), setup.at("deal.hand"), most=min(setup.deal.hand))
    elif bids and bids.team_at_most is not None and bids.team_at_most < 2 * bids.lowest:
        log.error("empty_range", bids.at("team_at_most"), bids.at("lowest"))


def check_call(setup: Setup, log: Log) -> None:
    call = setup.call
    if call is None:
        return
    callable_cards = 0
    for step in call.cards:
        callable_cards |= step.cards
    first = call.cards[0].cards.bit_count() if call.cards else 0
    most_held = max(
        hand + (setup.stock_size(hand) if call.when != "before_discard" else 0) for hand in setup.deal.hand
    )
    if first < call.count or (
        call.own_card == "never" and callable_cards.bit_count() < most_held + call.count
    ):
        log.error(
            "no_legal_call", call.at("cards"), call.at("own_card"), call.at("count"), setup.at("removed")
        )
