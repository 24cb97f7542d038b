"""The auction, the bids of tricks, the call and the announcements."""

from collections.abc import Iterator

from tarokk.mechanisms.conditions.compiling import compile_condition, compile_holding
from tarokk.mechanisms.contracts.keys import Auction, Contract, Predictions
from tarokk.mechanisms.duties.compiling import card_rules, move_rules
from tarokk.mechanisms.setup import Setup
from tarokk.model.card_sets import NO_CARDS, fixed
from tarokk.model.duties import MoveRule, Refusal
from tarokk.model.expressions import (
    ALWAYS,
    About,
    Comparison,
    Expression,
    Fact,
    Operation,
    every,
    none,
    positive,
)
from tarokk.model.speech import Announcing, Bidding, Calling, Predicting, Undertaking, Yield
from tarokk.model.steps import End, Round

_FIRST_SEATS = {"after_dealer": 0, "second_seat": 1, "dealer": -1}


def compile_contracts(setup: Setup) -> dict[str, Undertaking]:
    return {one.id: _undertaking(one, is_bid=one not in setup.contracts) for one in setup.every_contract}


def _undertaking(contract: Contract, *, is_bid: bool) -> Undertaking:
    section = "auction.contracts" if is_bid else "contracts"
    setting = "auction" if contract.promise is not None else f"{section}.{contract.id}"
    when = compile_condition(contract.when, f"{setting}.when")
    if contract.quota is not None:
        when = every(Comparison(About("everyone", Fact("played", (contract.id,))), "<", contract.quota), when)
    promise = contract.value if is_bid and contract.promise is None else contract.promise
    return Undertaking(
        contract.id, contract.value, promise, contract.suit, when, contract.ends_auction, setting
    )


def compile_auction(auction: Auction, contracts: dict[str, Undertaking]) -> Bidding:
    ids, last_seat, yielding = [one.id for one in auction.ladder], auction.last_seat, auction.yield_
    on_trust = -1
    if last_seat:
        on_trust = ids.index(last_seat.up_to) if last_seat.up_to else len(ids)
    yield_ = None
    if yielding and yielding.promise:
        needs = compile_holding(yielding.needs, ("hand",), "auction.yield.needs")
        yield_ = Yield(yielding.after_bids, yielding.promise.twins, needs)
    return Bidding(
        ladder=tuple(contracts[id] for id in ids),
        rounds=auction.rounds,
        first=_FIRST_SEATS[auction.first],
        holders=auction.holders if auction.hold else "",
        winner_names=auction.winner_names,
        first_of_suit_declares=auction.declarer == "first_of_suit",
        doubles=len(auction.doubles),
        needs=_needs(auction, "hand"),
        on_trust=on_trust,
        jumps=tuple(card.twins for card in auction.jumps.promise) if auction.jumps else (),
        jump_needs=compile_holding(auction.jumps.needs, ("hand",), "auction.jumps.needs")
        if auction.jumps
        else ALWAYS,
        yield_=yield_,
        forced=(auction.all_pass.player, contracts[auction.forced.id])
        if auction.all_pass and auction.forced
        else None,
        rules=tuple(move_rules(auction.duties, "auction")),
    )


def _needs(auction: Auction, place: str) -> Expression:
    return compile_holding(auction.needs, (place,), "auction.needs") if auction.needs else ALWAYS


def forfeit_rounds(setup: Setup) -> Iterator[Round]:
    """A declarer who bid without what a bid needs, and has not drawn it either, may forfeit the deal."""
    auction = setup.auction
    if auction and auction.needs and auction.last_seat and auction.last_seat.pays_each is not None:
        lacks = every(positive("bids_made"), none(_needs(auction, "bid_hand"), _needs(auction, "hand")))
        yield Round("auction.last_seat.pays_each", ("declarer",), when=lacks, actions=(End("forfeited"),))


def compile_predictions(bids: Predictions) -> Predicting:
    rules = list(move_rules(bids.duties, "bids"))
    if bids.team_at_least is not None:
        together = Operation((("+", "this_bid"), ("+", About("own_partner", "bid"))))
        too_few = every(About("own_partner", Fact("has_bid")), Comparison(together, "<", bids.team_at_least))
        rules.insert(0, MoveRule(Refusal("team_bid_low", "bids.team_at_least"), ("bid",), True, too_few))
    return Predicting(bids.lowest, bids.team_at_most, bids.total_may_match, tuple(rules))


def compile_call(setup: Setup) -> Calling | None:
    call, discard = setup.call, setup.discard
    if call is None:
        return None
    is_late = call.when == "with_announcements"
    return Calling(
        ladder=call.cards,
        count=call.count,
        own={"any": fixed(setup.in_play), "first_only": call.cards[0], "never": NO_CARDS}[call.own_card],
        is_late=is_late,
        free=call.free.cards if call.free else NO_CARDS,
        freed_by=call.free.after_discard_of if call.free else NO_CARDS,
        told=discard.counted if is_late and discard.by == "declarer" else None,
        rules=tuple(card_rules(call.duties, "call")),
    )


def compile_announcements(setup: Setup) -> Announcing | None:
    rules, obliged = setup.announcements, None
    if setup.auction and setup.auction.jumps and (obliges := setup.auction.jumps.obliges):
        obliged = (obliges.announce, compile_holding(obliges.holding, ("bid_hand",), "auction.jumps.obliges"))
    if rules is None:
        return None
    return Announcing(
        by_everyone=rules.by == "everyone",
        doubles=len(rules.doubles),
        side_must_be_clear=rules.side_must_be_clear,
        once_a_deal=rules.once_a_deal,
        doubler_must_know=rules.doubler_must_know,
        discarder_doubles=setup.call.discarder_doubles if setup.call else "",
        obliged=obliged,
        rules=tuple(move_rules(rules.duties, "announcements")),
    )
