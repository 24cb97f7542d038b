"""The auction: bids, holds, doubles, and the jumps and yields that promise a card."""

from functools import lru_cache

from tarokk.engine.effects import appoint, set_contract
from tarokk.engine.game import Game
from tarokk.engine.layout import AuctionSoFar, Pledge
from tarokk.engine.narrowing import MoveDuties
from tarokk.engine.seating import Seats
from tarokk.engine.stage import Reasons, Stage, open_moves, rule_out
from tarokk.engine.state import State
from tarokk.model.duties import Refusal
from tarokk.model.expressions import ALWAYS
from tarokk.model.speech import GAME, Bidding, Undertaking

_TOO_LOW = Refusal("bid_too_low", "auction")
_NEEDS = Refusal("bid_needs", "auction.needs")
_LAST_SEAT = Refusal("bid_needs", "auction.last_seat")
_HOLD = Refusal("hold", "auction.hold")
_JUMP = Refusal("jump", "auction.jumps")
_YIELD = Refusal("yield", "auction.yield")
_DOUBLE = Refusal("double", "auction.doubles")
_IN_PAIRS = Refusal("bid_out_of_role", "auction.rounds")
_MUST_NAME = Refusal("must_choose", "auction.winner_names")
_CONTRA = f"contra {GAME}"


@lru_cache(maxsize=1024)
def _without(seats: Seats, passed: frozenset[int]) -> Seats:
    return tuple(seat for seat in seats if seat not in passed)


class AuctionStage(Stage):
    def __init__(self, rules: Bidding, game: Game) -> None:
        super().__init__(rules.setting, "auction")
        self._rules, self._ladder = rules, rules.ladder
        self._moves = tuple(f"bid {contract.id}" for contract in rules.ladder)
        self._levels = {move: level for level, move in enumerate(self._moves)}
        self._is_open = [None if one.when == ALWAYS else game.evaluator(one.when) for one in rules.ladder]
        self._is_unconditional = not (rules.jumps or any(self._is_open))
        self._is_qualified = game.evaluator(rules.needs)
        self._may_yield = game.evaluator(rules.yield_.needs if rules.yield_ else ALWAYS)
        self._may_jump = game.evaluator(rules.jump_needs)
        self._duties = MoveDuties(rules.rules, game.evaluator)

    def begin(self, state: State) -> bool:
        state.bid_hands, state.auction = tuple(state.hands), AuctionSoFar(is_open=True)
        order = state.seating.order
        first = 1 if self._rules.rounds == "in_pairs" else self._rules.first
        return state.go_round(state.seating.rounds[order[first]])

    def legal(self, state: State, why: Reasons) -> tuple[str, ...]:
        calls = self._calls(state, why)
        refusal, yielding = None, self._rules.yield_
        if state.auction.is_naming:
            refusal = _MUST_NAME
        elif calls and yielding and self._would_yield(state):
            can_promise = state.hands[state.turn] & yielding.card and self._may_yield(state, (state.turn,))
            refusal = None if can_promise else _YIELD
        return self._duties.narrowed(state, open_moves((("pass", refusal),), why) + calls, why)

    def _calls(self, state: State, why: Reasons) -> tuple[str, ...]:
        """Every move but a pass."""
        calls = self._bids(state, why)
        if self._rules.holders:
            calls = open_moves([("hold", None if self._may_hold(state) else _HOLD)], why) + calls
        if self._rules.doubles:
            calls += open_moves([(_CONTRA, None if self._may_double(state) else _DOUBLE)], why)
        return calls

    def _bids(self, state: State, why: Reasons) -> tuple[str, ...]:
        auction, moves = state.auction, self._moves
        lowest = auction.level + 1
        above = max(
            self._highest_in_pairs(state) + 1 if self._rules.rounds == "in_pairs" else len(moves), lowest
        )
        standing = (moves[auction.level],) if auction.is_naming else ()
        if why is not None:
            rule_out(why, moves[: lowest - len(standing)], *_TOO_LOW)
            rule_out(why, moves[above:], *_IN_PAIRS)
        is_qualified = auction.is_naming or bool(self._is_qualified(state, (state.turn,)))
        if is_qualified and self._is_unconditional:
            return standing + moves[lowest:above]
        judged = [(moves[level], self._refusal(state, level, is_qualified)) for level in range(lowest, above)]
        return standing + open_moves(judged, why)

    def _refusal(self, state: State, level: int, is_qualified: bool) -> Refusal | None:
        """Of a bid that is high enough."""
        rules, is_open = self._rules, self._is_open[level]
        if not is_qualified and not (rules.on_trust >= 0 and self._is_last_seat(state)):
            return _NEEDS
        if not is_qualified and level > rules.on_trust:
            return _LAST_SEAT
        if rules.jumps and self._lacks(state, self._promised_by_jump(state, level)):
            return _JUMP
        if is_open and not is_open(state, (state.turn,)):
            return Refusal("contract_closed", self._ladder[level].setting)
        return None

    def _lacks(self, state: State, card: int) -> bool:
        """Whether the player cannot make the promise of that card, if there is one."""
        return bool(card) and not (card & state.hands[state.turn] and self._may_jump(state, (state.turn,)))

    def _still_in(self, state: State) -> Seats:
        return _without(state.seating.order, state.auction.passed)

    def _highest_in_pairs(self, state: State) -> int:
        """The earlier seat of a pair only holds. One who is left with nothing bid may make the lowest bid."""
        still_in = self._still_in(state)
        if state.turn != still_in[0] or state.auction.is_naming:
            return len(self._ladder) - 1
        return 0 if len(still_in) == 1 else -1

    def _may_hold(self, state: State) -> bool:
        auction, seat, holders = state.auction, state.turn, self._rules.holders
        if not holders or not auction.bids or auction.is_naming or seat == auction.owner:
            return False
        if holders == "earlier_bidders":
            return not auction.held and any(bidder == seat for bidder, _ in auction.bids)
        if holders == "seniors":
            return state.seating.order.index(seat) < state.seating.order.index(auction.owner)
        return not auction.held

    def _may_double(self, state: State) -> bool:
        auction = state.auction
        if not auction.bids or auction.is_naming or auction.doubles >= self._rules.doubles:
            return False
        return (state.side_of(state.turn) == state.side_of(auction.owner)) == (auction.doubles % 2 == 1)

    def _is_last_seat(self, state: State) -> bool:
        return not state.auction.bids and len(self._still_in(state)) == 1

    def _promised_by_jump(self, state: State, level: int) -> int:
        jumps = self._rules.jumps
        if state.pledge or state.auction.is_naming or self._is_last_seat(state):
            return 0
        steps = level - state.auction.level - (not self._may_hold(state))
        return jumps[steps - 1] if 1 <= steps <= len(jumps) else 0

    def _would_yield(self, state: State) -> bool:
        yielding, auction = self._rules.yield_, state.auction
        return (
            yielding is not None
            and state.pledge is None
            and len(self._still_in(state)) == 2
            and tuple(self._ladder[level].id for _, level in auction.bids) == yielding.after_bids
            and auction.bids[0][0] == state.turn
        )

    def play(self, state: State, move: str) -> bool:
        auction, seat, yielding = state.auction, state.turn, self._rules.yield_
        was_alone = len(self._still_in(state)) == 1
        state.say(move)
        if move == "pass":
            # A pass that was the only move promises nothing.
            if yielding and self._would_yield(state) and self._calls(state, None):
                state.pledge = Pledge(seat, yielding.card, by_jump=False)
            out = () if self._rules.rounds == "until_all_pass" else (seat,)
            state.auction = auction._replace(
                passed=auction.passed.union(out), passes_in_a_row=auction.passes_in_a_row + 1
            )
        elif move == _CONTRA:
            state.auction = auction._replace(doubles=auction.doubles + 1, passes_in_a_row=0)
        else:
            level = auction.level if move == "hold" else self._levels[move]
            if move != "hold" and (promised := self._promised_by_jump(state, level)):
                state.pledge = Pledge(seat, promised, by_jump=True)
            bids = (*auction.bids, (seat, level))
            state.auction = AuctionSoFar(level, seat, move == "hold", bids, auction.passed, is_open=True)
            state.contract = self._ladder[level]
            state.promise = state.contract.promise or 0
        if not auction.is_naming:
            if self._goes_on(state):
                return False
            if self._rules.winner_names and state.auction.bids and not was_alone:
                state.turn, state.auction = state.auction.owner, state.auction._replace(is_naming=True)
                return False
        self._conclude(state)
        return True

    def _goes_on(self, state: State) -> bool:
        rounds, auction = self._rules.rounds, state.auction
        if auction.bids and self._ladder[auction.level].ends_auction:
            return False
        if rounds == "one":
            return state.go_round(state.waiting)
        if rounds == "until_all_pass":
            is_over = auction.passes_in_a_row >= len(state.seating.order) - bool(auction.bids)
            return not is_over and state.go_round((state.seating.after[state.turn],))
        still_in = self._still_in(state)
        if rounds == "in_pairs":
            # The later seat speaks, unless the bid is its own.
            return state.go_round(tuple(seat for seat in reversed(still_in[:2]) if seat != auction.owner))
        if auction.held and auction.level == len(self._ladder) - 1 and self._rules.holders != "seniors":
            return False
        others = state.seating.rounds[state.seating.after[state.turn]]
        return state.go_round(tuple(seat for seat in others if seat in still_in and seat != auction.owner))

    def _conclude(self, state: State) -> None:
        auction = state.auction = state.auction._replace(is_open=False)
        if auction.bids:
            contract = self._ladder[auction.level]
            self._award(state, self._declarer(state, contract), contract)
            if auction.doubles:
                state.announced = {(GAME, state.side_of(auction.owner)): auction.doubles}
        elif self._rules.forced:
            role, contract = self._rules.forced
            self._award(state, state.game.evaluator.role(role)(state, ())[0], contract)
        else:
            state.ending = "all_passed"
            state.report("ended", word=state.ending)

    def _declarer(self, state: State, contract: Undertaking) -> int:
        auction = state.auction
        if not self._rules.first_of_suit_declares or not contract.suit:
            return auction.owner
        side = state.sides[state.side_of(auction.owner)]
        return next(
            seat for seat, level in auction.bids if seat in side and self._ladder[level].suit == contract.suit
        )

    def _award(self, state: State, declarer: int, contract: Undertaking) -> None:
        appoint(state, declarer)
        set_contract(state, contract)
