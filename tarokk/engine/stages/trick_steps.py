"""The stages of the play: the first lead, and the way round the steps that stop the trick loop."""

from tarokk.engine.game import Game
from tarokk.engine.stage import Stage
from tarokk.engine.stages import counted_hands
from tarokk.engine.stages.rounds import stage_of
from tarokk.engine.stages.tricks import CardStage, open_trick
from tarokk.engine.state import State
from tarokk.model.cards import MOST_CARDS
from tarokk.model.plan import TrickPlay

_NEXT_CARD = "tricks.next_card"


def trick_stages(rules: TrickPlay, game: Game) -> list[Stage]:
    cards = CardStage(rules, game)
    if not cards.pauses:
        return [_Opening(rules, game), cards]
    before, after_card, after_trick = (
        [stage_of(round, game) for round in rounds]
        for rounds in (rules.before_card, rules.after_card, rules.after_trick)
    )
    return [
        *(_Opening(rules, game), _NextCard(_NEXT_CARD), *before, cards, *after_card),
        *(_Gathering(cards), *after_trick, _NextTrick(cards)),
    ]


class _Opening(Stage):
    def __init__(self, rules: TrickPlay, game: Game) -> None:
        super().__init__("tricks.opening")
        self._rules, self._first_leader = rules, game.evaluator.role(rules.first_lead)

    def begin(self, state: State) -> bool:
        order, counted = state.seating.order, state.game.plan.counted_hands
        state.opening_hands = state.holdings = tuple(state.hands)
        if counted and not counted.with_announcements:
            state.may_declare = tuple(
                seat for seat in order if counted_hands.declarable(state, seat, state.hands[seat])
            )
        card = self._rules.opening_card
        leaders = [seat for seat in order if state.hands[seat] & card] if card else []
        leaders += self._first_leader(state, ())
        open_trick(state, leaders[0] if leaders else order[0])
        return False


class _NextCard(Stage):
    def begin(self, state: State) -> bool:
        state.player = state.seating.rounds[state.leader][len(state.trick)]
        return False


class _Gathering(Stage):
    def __init__(self, cards: CardStage) -> None:
        super().__init__("tricks.gathering")
        self._cards = cards

    def begin(self, state: State) -> bool:
        if len(state.trick) == len(state.seating.order):
            self._cards.gather(state)
        elif not state.is_gathered:
            state.jump = _NEXT_CARD
        return False


class _NextTrick(Stage):
    def __init__(self, cards: CardStage) -> None:
        super().__init__("tricks.next_trick")
        self._cards = cards

    def begin(self, state: State) -> bool:
        open_trick(state, state.tricks[-1][2])
        # Steps that keep handing cards back could otherwise make a deal endless.
        if len(state.tricks) >= MOST_CARDS or not all(state.hands[seat] for seat in state.seating.order):
            state.is_play_over = True
            return False
        self._cards.stop_if_decided(state)
        state.jump = state.jump or _NEXT_CARD
        return False
