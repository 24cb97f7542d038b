"""The declarer calls a card, whose holder is the secret partner."""

from tarokk.engine.game import Game
from tarokk.engine.narrowing import narrowed_cards, prepared_duties
from tarokk.engine.places import mask_of
from tarokk.engine.sides import settle_sides
from tarokk.engine.stage import Reasons, Stage, rule_out
from tarokk.engine.state import State
from tarokk.model.speech import Calling


class CallStage(Stage):
    def __init__(self, rules: Calling, game: Game) -> None:
        super().__init__(rules.setting, "call")
        self._rules, self._names = rules, game.names("call")
        self._duties = prepared_duties(rules.rules, game.evaluator)

    def is_due(self, state: State) -> bool:
        return len(state.game.plan.deck.among(state.called)) < self._rules.count

    def begin(self, state: State) -> bool:
        return state.declarer is not None and state.go_round((state.declarer,))

    def legal(self, state: State, why: Reasons) -> tuple[str, ...]:
        call, names, seat, plan = self._rules, self._names, state.turn, state.game.plan
        own = plan.deck.with_copies(state.hands[seat] | state.discards.get(seat, 0))
        if state.pledge and state.pledge.seat != seat and not state.called:
            if why is not None:
                rule_out(why, names[plan.in_play ^ state.pledge.card], "call_promised", "call.promised")
            return names[state.pledge.card]
        offered = 0
        for step in call.ladder:
            cards = mask_of(state, step, (seat,))
            offered |= cards
            if cards & ~own & ~state.called:
                break
        freeing = mask_of(state, call.freed_by, (seat,))
        if any(cards & freeing for other, cards in state.discards.items() if other != seat):
            offered |= mask_of(state, call.free, (seat,))
        allowed = offered & ~state.called & (~own | mask_of(state, call.own, (seat,)))
        if why is not None:
            rule_out(why, names[offered & own & ~allowed & ~state.called], "call_own", "call.own_card")
            rule_out(why, names[plan.in_play & ~allowed], "call", "call.cards")
        return names[narrowed_cards(state, seat, allowed, self._duties, names, why)]

    def play(self, state: State, move: str) -> bool:
        state.say(move)
        state.called |= self._names.bits[move]
        settle_sides(state)
        return not self.is_due(state)
