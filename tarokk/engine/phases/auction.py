"""The auction: bids, holds, and the jumps and yields that promise a card."""

from collections.abc import Iterator

from tarokk.engine.phase import Option, Reasons, Refusal, open_moves
from tarokk.engine.sides import settle_sides
from tarokk.engine.state import Promise, State
from tarokk.mechanisms.contracts.keys import Auction, Contract

_TOO_LOW = Refusal("bid_too_low", "auction")
_NEEDS = Refusal("bid_needs", "auction.needs")
_LAST_SEAT = Refusal("bid_needs", "auction.last_seat")
_HOLD = Refusal("hold", "auction.hold")
_JUMP = Refusal("jump", "auction.jumps")
_YIELD = Refusal("yield", "auction.yield")


def _rules(state: State) -> Auction:
    assert state.game.setup.auction
    return state.game.setup.auction


def begin(state: State) -> bool:
    if state.game.setup.auction is None:
        return False
    state.bid_hands = tuple(state.hands)
    return state.go_round(state.seating.order)


def legal(state: State, why: Reasons) -> tuple[str, ...]:
    calls = open_moves(_calls(state), why)
    yielding = _rules(state).yield_
    if calls and yielding and yielding.promise and _would_yield(state):
        hand = state.hands[state.turn]
        if not (hand & yielding.promise.bit and yielding.needs.met_by(hand, state.trumps.cards)):
            return open_moves((("pass", _YIELD),), why) + calls
    return ("pass", *calls)


def _calls(state: State) -> Iterator[Option]:
    auction, hand = _rules(state), state.hands[state.turn]
    qualified = auction.needs is None or auction.needs.met_by(hand, state.trumps.cards)
    if auction.hold:
        yield "hold", None if _may_hold(state) else _HOLD
    beyond_trust = False
    for level, contract in enumerate(auction.ladder):
        refusal = None
        if level <= state.bidding.level:
            refusal = _TOO_LOW
        elif not qualified and not (auction.last_seat and _is_last_seat(state)):
            refusal = _NEEDS
        elif not qualified and beyond_trust:
            refusal = _LAST_SEAT
        elif auction.jumps and _promised_by_jump(state, level) & ~hand:
            refusal = _JUMP
        yield f"bid {contract.id}", refusal
        if auction.last_seat and contract.id == auction.last_seat.up_to:
            beyond_trust = True


def _may_hold(state: State) -> bool:
    bidding = state.bidding
    return _rules(state).hold and not bidding.held and any(seat == state.turn for seat, _ in bidding.bids)


def _is_last_seat(state: State) -> bool:
    return not state.bidding.bids and len(state.bidding.passed) == state.game.active - 1


def _promised_by_jump(state: State, level: int) -> int:
    jumps = _rules(state).jumps
    if jumps is None or state.promise or _is_last_seat(state):
        return 0
    steps = level - state.bidding.level - (not _may_hold(state))
    return jumps.promise[steps - 1].bit if 1 <= steps <= len(jumps.promise) else 0


def _would_yield(state: State) -> bool:
    auction, bidding = _rules(state), state.bidding
    return (
        auction.yield_ is not None
        and state.promise is None
        and len(bidding.passed) == state.game.active - 2
        and tuple(auction.ladder[level].id for _, level in bidding.bids) == auction.yield_.after_bids
        and bidding.bids[0][0] == state.turn
    )


def play(state: State, move: str) -> bool:
    auction, bidding, seat = _rules(state), state.bidding, state.turn
    if move == "pass":
        if auction.yield_ and auction.yield_.promise and _would_yield(state):
            promised = auction.yield_.promise.bit & state.hands[seat]
            state.promise = Promise(seat, promised, by_jump=False) if promised else None
        state.bidding = bidding._replace(passed=bidding.passed | {seat})
    elif move == "hold":
        state.bidding = bidding._replace(owner=seat, held=True, bids=(*bidding.bids, (seat, bidding.level)))
    else:
        level = [contract.id for contract in auction.ladder].index(move.removeprefix("bid "))
        if promised := _promised_by_jump(state, level):
            state.promise = Promise(seat, promised, by_jump=True)
        state.bidding = bidding._replace(
            level=level, owner=seat, held=False, bids=(*bidding.bids, (seat, level))
        )
    if _goes_on(state):
        return False
    _conclude(state)
    return True


def _goes_on(state: State) -> bool:
    auction, bidding = _rules(state), state.bidding
    if auction.rounds == "one":
        return state.go_round(state.waiting)
    if bidding.held and bidding.level == len(auction.ladder) - 1:
        return False
    others = state.seating.rounds[state.seating.after[state.turn]]
    return state.go_round(
        tuple(seat for seat in others if seat not in bidding.passed and seat != bidding.owner)
    )


def _conclude(state: State) -> None:
    auction, bidding = _rules(state), state.bidding
    if bidding.bids:
        _appoint(state, bidding.owner, auction.ladder[bidding.level])
        hand = state.hands[bidding.owner]
        state.on_trust = auction.needs is not None and not auction.needs.met_by(hand, state.trumps.cards)
    elif auction.all_pass and auction.forced:
        seat = state.dealer if auction.all_pass.player == "dealer" else state.seating.order[0]
        _appoint(state, seat, auction.forced)
    else:
        state.ending = "all_passed"


def _appoint(state: State, declarer: int, contract: Contract) -> None:
    state.declarer, state.contract = declarer, contract
    state.game = state.game.in_contract(contract.id)
    state.trumps = state.game.trumps(state.trumps.suit)
    settle_sides(state)


def judge_bid_on_trust(state: State) -> None:
    """A declarer who bid without what a bid needs, and has not drawn it either, may forfeit the deal."""
    auction = state.game.setup.auction
    if auction and auction.needs and auction.last_seat and auction.last_seat.pays_each is not None:
        assert state.declarer is not None
        if not auction.needs.met_by(state.hands[state.declarer], state.trumps.cards):
            state.ending = "forfeited"
