"""Rounds in which players act in turn: unasked, by making a decision, or by choosing cards."""

from collections.abc import Iterator

from tarokk.engine.codes import one_of
from tarokk.engine.effects import actors_of, apply
from tarokk.engine.game import Game
from tarokk.engine.layout import ALL, Meld, added
from tarokk.engine.narrowing import MoveDuties, narrowed_cards, prepared_duties
from tarokk.engine.places import cards_in
from tarokk.engine.sides import settle_sides
from tarokk.engine.stage import Judged, Moves, Reasons, Stage, open_moves, rule_out
from tarokk.engine.state import State
from tarokk.engine.transfers import available, count_of, move_cards, receivers_of
from tarokk.model.duties import Refusal
from tarokk.model.expressions import ALWAYS
from tarokk.model.steps import Melding, Round


def stage_of(round: Round, game: Game) -> "RoundStage":
    if round.decision:
        return Deciding(round, game)
    if round.chosen:
        return GivingAtOnce(round, game) if round.chosen.at_once else Giving(round, game)
    return RoundStage(round, game)


class RoundStage(Stage):
    def __init__(self, round: Round, game: Game) -> None:
        super().__init__(round.setting, round.phase)
        self.round, self.when = round, None if round.when == ALWAYS else game.evaluator(round.when)
        is_anyones = round.once and round.by == ("everyone",) and not round.starting_with
        self._is_unconditional = is_anyones and not (self.when or round.decision or round.chosen)

    def begin(self, state: State) -> bool:
        if self._is_unconditional:
            self.act(state, state.seating.order[0])
            return False
        subject = (state.player if state.player >= 0 else state.dealer,)
        state.waiting, state.place = actors_of(state, self.round, subject), -1
        return self.next_actor(state)

    def next_actor(self, state: State) -> bool:
        """Goes on to the next player who has to move, and says whether there is one."""
        while not (state.ending or state.jump) and state.go_round(state.waiting):
            state.place += 1
            if (self.when is None or self.when(state, (state.turn,))) and self.start_turn(state):
                return True
        self.finish(state)
        return False

    def start_turn(self, state: State) -> bool:
        self.act(state, state.turn)
        if self.round.once:
            state.waiting = ()
        return False

    def act(self, state: State, seat: int) -> None:
        state.note_deed(seat, self.round.deed)
        apply(state, seat, self.round.actions)

    def finish(self, state: State) -> None:
        """What happens once everyone has had their turn."""


class Deciding(RoundStage):
    def __init__(self, round: Round, game: Game) -> None:
        super().__init__(round, game)
        assert round.decision
        self._decision = decision = round.decision
        self._alternatives = {one.move: (one, game.evaluator(one.when)) for one in decision.alternatives}
        self._duties = MoveDuties(decision.rules, game.evaluator)

    def start_turn(self, state: State) -> bool:
        state.chosen = ()
        return self._decision.may_pass or bool(self.legal(state, None))

    def legal(self, state: State, why: Reasons) -> tuple[str, ...]:
        moves = self.offered(state, state.turn, why)
        if self._decision.may_pass or state.chosen:
            moves = ("pass", *moves)
        elif why is not None and self.round.deed:
            rule_out(why, ("pass",), "must_choose", self.id)
        return self._duties.narrowed(state, moves, why)

    def beside_cards(self, state: State, seat: int, why: Reasons) -> tuple[str, ...]:
        """What the player may do instead of playing a card. Each alternative is open once a deal."""
        if seat not in actors_of(state, self.round, (seat,)):
            return ()
        state.chosen = tuple(
            move
            for move, (one, _) in self._alternatives.items()
            if (seat, one.deed or self.round.deed) in state.deeds
        )
        if self.when is not None and not self.when(state, (seat,)):
            if why is not None:
                rule_out(why, self.offered(state, seat, why), "not_allowed_now", self.id)
            return ()
        return tuple(
            move
            for move in self._duties.narrowed(state, ("pass", *self.offered(state, seat, why)), why)
            if move != "pass"
        )

    def offered(self, state: State, seat: int, why: Reasons) -> tuple[str, ...]:
        return open_moves(self._judged(state, seat, why), why)

    def _judged(self, state: State, seat: int, why: Reasons) -> Iterator[Judged]:
        for move, (alternative, is_open) in self._alternatives.items():
            if move not in state.chosen and is_open(state, (seat,)):
                yield move, None
            elif alternative.refusal:
                yield move, alternative.refusal
        if melding := self._decision.melding:
            held = self._melds(state, seat, melding)
            yield from ((move, None) for move in held)
            for pattern in state.game.plan.patterns if why is not None else ():
                if (move := pattern.move) not in held and pattern.kind in melding.kinds:
                    yield move, Refusal("combination", f"combinations.{pattern.kind}")

    def _melds(self, state: State, seat: int, melding: Melding) -> dict[str, Meld]:
        own, cards = (
            [meld for meld in state.melds if meld.seat == seat],
            cards_in(state, melding.place, (seat,)),
        )
        if melding.one_a_turn and any(meld.played == state.played_by(seat) for meld in own):
            return {}
        declared = set()
        for meld in own:
            if melding.shares_cards:
                declared.add(meld.pattern.move)
            elif meld.pattern.kind in melding.kinds:
                cards &= ~meld.cards
        found = state.melds_among(cards, melding.kinds, (seat,))
        return {meld.pattern.move: meld for meld in found if meld.pattern.move not in declared}

    def play(self, state: State, move: str) -> bool:
        seat = state.turn
        if move == "pass":
            state.say(move)
        else:
            self.take(state, seat, move)
            state.chosen += (move,)
            if self._decision.first_only:
                state.waiting = ()
            if self._decision.several and not (state.ending or state.jump):
                return False
        return not self.next_actor(state)

    def take(self, state: State, seat: int, move: str) -> None:
        if move in self._alternatives:
            alternative = self._alternatives[move][0]
            state.say(move, witnesses=1 << state.turn if alternative.secret else 0)
            state.note_deed(seat, alternative.deed)
            apply(state, seat, alternative.actions)
        else:
            self._declare(state, seat, move)
        self.act(state, seat)

    def _declare(self, state: State, seat: int, move: str) -> None:
        melding = self._decision.melding
        assert melding
        meld = self._melds(state, seat, melding)[move]
        public = 0 if melding.secret else ALL
        word = meld.pattern.kind
        state.report(
            "said", state.turn, move=move, cards=meld.cards, public=public, witnesses=1 << seat, word=word
        )
        state.melds += (meld,)
        state.exposed = added(state.exposed, seat, meld.cards & public)
        state.note_deed(seat, word)


class Giving(RoundStage):
    def __init__(self, round: Round, game: Game) -> None:
        super().__init__(round, game)
        assert round.chosen
        self._transfer = transfer = round.chosen
        is_taking = (
            transfer.target == "hand" and transfer.source != "hand" and transfer.receivers == ("self",)
        )
        verb = "discard" if transfer.target == "discards" else "take" if is_taking else "give"
        self._names, self._duties = game.names(verb), prepared_duties(transfer.rules, game.evaluator)
        self.hand_verb = f"{verb} " if transfer.source == "hand" else None

    def start_turn(self, state: State) -> bool:
        seat = state.turn
        if self.round.actions or self.round.deed:
            self.act(state, seat)
        state.receivers = receivers_of(state, seat, self._transfer)
        return not (state.ending or state.jump) and self._next_receiver(state)

    def _next_receiver(self, state: State) -> bool:
        while state.receivers:
            state.owed = count_of(state, state.turn, self._transfer) or 0
            if state.owed and available(state, state.turn, self._transfer):
                return True
            state.receivers = state.receivers[1:]
        return False

    def legal(self, state: State, why: Reasons) -> tuple[str, ...]:
        seat, names = state.turn, self._names
        cards = available(state, seat, self._transfer)
        if why is not None and self._transfer.source == "hand":
            rule_out(why, names[state.hands[seat] & ~cards], "not_that_card", self.id)
        return names[narrowed_cards(state, seat, cards, self._duties, names, why)]

    def play(self, state: State, move: str) -> bool:
        seat, transfer = state.turn, self._transfer
        card = one_of(self._names.bits[move] & available(state, seat, transfer))
        move_cards(state, seat, state.receivers[0], card, transfer, move)
        state.owed -= 1
        return not (state.owed and available(state, seat, transfer)) and self._is_over(state)

    def _is_over(self, state: State) -> bool:
        state.receivers = state.receivers[1:]
        return not (self._next_receiver(state) or self.next_actor(state))

    def finish(self, state: State) -> None:
        state.owed = 0
        if not state.opening_hands:
            settle_sides(state)


class GivingAtOnce(Giving):
    """Before the play, everyone gives cards from the hand, and none arrives until all have."""

    def begin(self, state: State) -> bool:
        order = state.seating.order
        state.owed = count_of(state, order[0], self._transfer) or 0
        state.before_passing = tuple(state.hands)
        can_give = all(map(state.hands.__getitem__, order))
        return can_give and bool(receivers_of(state, order[0], self._transfer)) and state.go_round(order)

    def moves(self, state: State, why: Reasons) -> Moves:
        """Where any card may be passed, the moves on offer are kept from one card to the next."""
        names, hands, log, count = (
            self._names,
            state.hands,
            state.log,
            count_of(state, 0, self._transfer) or 0,
        )
        is_free = not (self._duties or state.game.plan.deck.has_copies)
        while True:
            seat = state.turn
            offered = list(names[hands[seat]] if is_free else self.legal(state, why))
            while state.owed and offered:
                move = yield tuple(offered)
                card = names.bits[move]
                if is_free:
                    offered.remove(move)
                else:
                    card = one_of(card & hands[seat])
                hands[seat] ^= card
                state.owed -= 1
                log.append(("moved", seat, move, card, 0, 1 << seat, "hand", "table", None, "", 0))
                if not is_free:
                    offered = list(self.legal(state, None))
            state.owed = count
            if not state.go_round(state.waiting):
                self._hand_over(state)
                yield ()

    def _hand_over(self, state: State) -> None:
        gifts = {seat: state.before_passing[seat] & ~state.hands[seat] for seat in state.seating.order}
        received = dict(state.received)
        for giver, cards in gifts.items():
            receiver = receivers_of(state, giver, self._transfer)[0]
            state.hands[receiver] |= cards
            received[receiver] = received.get(receiver, 0) | cards
            state.log.append(
                ("moved", giver, "", cards, 0, 1 << giver | 1 << receiver, "table", "hand", receiver, "", 0)
            )
        state.received, state.owed = received, 0
        if state.game.plan.teams == "by_cards":
            settle_sides(state)
