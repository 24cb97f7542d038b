"""Each player bids the number of tricks that they expect to take."""

from tarokk.engine.game import Game
from tarokk.engine.narrowing import MoveDuties
from tarokk.engine.stage import Reasons, Stage, rule_out
from tarokk.engine.state import State
from tarokk.model.cards import MOST_CARDS
from tarokk.model.speech import Predicting

_BIDS = tuple(f"bid {tricks}" for tricks in range(MOST_CARDS + 1))
_TRICKS = {move: tricks for tricks, move in enumerate(_BIDS)}


class PredictionStage(Stage):
    def __init__(self, rules: Predicting, game: Game) -> None:
        super().__init__(rules.setting, "bids")
        self._rules, self._duties = rules, MoveDuties(rules.rules, game.evaluator)

    def begin(self, state: State) -> bool:
        return state.go_round(state.seating.order)

    def legal(self, state: State, why: Reasons) -> tuple[str, ...]:
        rules, seat = self._rules, state.turn
        most = tricks = state.hands[seat].bit_count()
        if rules.team_at_most is not None:
            room = rules.team_at_most
            for partner in state.sides[state.side_of(seat)]:
                if partner != seat:
                    room -= state.bids.get(partner, rules.lowest)
            most = min(most, room)
        moves = _BIDS[rules.lowest : max(most, rules.lowest) + 1]
        if why is not None:
            rule_out(why, _BIDS[most + 1 : tricks + 1], "team_bid", "bids.team_at_most")
            rule_out(why, _BIDS[: rules.lowest] + _BIDS[tricks + 1 :], "bid_range", "bids")
        if not rules.total_may_match and not state.waiting and len(moves) > 1:
            matching = tricks - sum(state.bids.values())
            if rules.lowest <= matching <= most:
                if why is not None:
                    rule_out(why, (_BIDS[matching],), "bids_match", "bids.total_may_match")
                moves = _BIDS[rules.lowest : matching] + _BIDS[matching + 1 : most + 1]
        return self._duties.narrowed(state, moves, why) if rules.rules else moves

    def play(self, state: State, move: str) -> bool:
        state.say(move)
        state.bids = {**state.bids, state.turn: _TRICKS[move]}
        return not state.go_round(state.waiting)
