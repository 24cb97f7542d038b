"""The engine runs a deal's steps with stand-in cards, doing what the players say that they did.

So the sides, the seating and where the cards went are the engine's own. Whatever the stand-in cards decide is
hidden from conditions, or noted as a doubt.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from tarokk.engine.dealing import shuffled_state
from tarokk.engine.effects import apply
from tarokk.engine.game import Game
from tarokk.engine.narrowing import MoveDuties
from tarokk.engine.seating import Seats
from tarokk.engine.stages.rounds import stage_of
from tarokk.model.duties import MoveRule
from tarokk.model.expressions import ALWAYS, Expression, Position
from tarokk.model.numbers import Number
from tarokk.model.steps import Effect, End, Round, SetContract, SetTrumps, Transfer
from tarokk.scorepad.partial import PLACED_ROLES, Reader, Veiled
from tarokk.scorepad.rounds import effects_of, transfers_in, unfolded

_GROUPS = ("everyone", "partner", "opponents")
_SIZES = ("stock_cards", "hand_cards", Position("last_drawn"))


class Rehearsal:
    """`hidden` and `doubtful` are as in `Veiled`. `unsure` are moves of cards that may have gone otherwise.

    Once `in_play`, rounds recur, and cards are left where they are.
    """

    def __init__(
        self, game: Game, dealer: int, number: int, carried: Mapping[tuple[str, int], Number]
    ) -> None:
        self.state = shuffled_state(game, 0, dealer, number, carried)
        self.hidden = {"card_points", "target_cards", "scores"}
        self.doubtful: set[tuple[int, str]] = set()
        self.unsure: list[Transfer] = []
        self.in_play = self.is_length_unsure = False
        # Whether some step has certainly named the trumps.
        self.has_trumps = False
        # Whether the play may have been ended by a step, or by the condition `until`.
        self.may_be_stopped = self.has_until = False
        # The partners, or the holders of the cards that make a team, once they have been told.
        self.team: Seats | None = None

    def reader(
        self,
        hidden: Collection[str] = (),
        doubtful: Iterable[tuple[int, str]] = (),
        undone: Iterable[tuple[int, str]] = (),
    ) -> Reader:
        """With more that is hidden or doubtful, and deeds that are taken not to have been done."""
        plan, hidden = self.state.game.plan, {*self.hidden, *hidden}
        if self.team is None and (plan.teams == "by_cards" or plan.call):
            hidden.add("sides")
        doubtful = self.doubtful.union(doubtful).difference(undone)
        return Reader(self.state.game, Veiled(self.state, hidden, doubtful))

    def actors(
        self, round: Round, reader: Reader | None = None, subject: int | None = None
    ) -> dict[int, bool]:
        """Each seat whose turn may come, in order, with whether it surely does."""
        state, reader = self.state, reader or self.reader()
        about = (state.dealer if subject is None else subject,)
        first = reader.seats_of(round.starting_with, about) if round.starting_with else ()
        order = state.seating.rounds[first[0]] if first and isinstance(first, tuple) else state.seating.order
        found: dict[int, bool] = {}
        for who in round.by:
            seats = reader.seats_of(who, about)
            if isinstance(seats, tuple) and (subject is not None or not self.in_play or _is_fixed(who)):
                found |= {seat: True for seat in (*order, *sorted(state.absent)) if seat in seats}
            else:
                is_named = who in state.game.plan.conditions
                fits = {seat: reader.holds(who, (seat,)) if is_named else None for seat in order}
                found = {seat: bool(fit) for seat, fit in fits.items() if fit is not False} | found
        verdicts = {seat: reader.holds(round.when, (seat,)) for seat in found}
        return {seat: found[seat] and bool(verdicts[seat]) for seat in found if verdicts[seat] is not False}

    def open_moves(
        self, seat: int, moves: Mapping[str, Expression], duties: Sequence[MoveRule], reader: Reader
    ) -> dict[str, bool]:
        """Those that may have been legal, each with whether it surely was."""
        verdicts = {move: reader.holds(when, (seat,)) for move, when in moves.items()}
        found = {move: bool(verdict) for move, verdict in verdicts.items() if verdict is not False}
        self.state.turn = seat
        for duty in duties:
            if reader.holds(duty.when, (seat,)):
                narrowing = MoveDuties((replace(duty, when=ALWAYS),), self.state.game.evaluator)
                left = narrowing.narrowed(self.state, tuple(found), None)
                if any(found[move] for move in left):
                    found = {move: found[move] for move in left}
        return found

    def enact(self, seat: int, effects: Iterable[Effect]) -> None:
        """Effects that certainly happened."""
        for effect in effects:
            if isinstance(effect, Transfer) and (self.in_play or not self._is_counted_out(effect, seat)):
                self.doubt([effect])
            if self.in_play and isinstance(effect, Transfer | End | SetTrumps):
                self.doubt([effect])
                continue
            apply(self.state, seat, [effect])
            self._note_trumps(effect)

    def _note_trumps(self, effect: Effect) -> None:
        plan = self.state.game.plan
        if isinstance(effect, SetTrumps):
            self.has_trumps = True
            (self.hidden.discard if effect.suit else self.hidden.add)("trump_suit")
        elif isinstance(effect, SetContract) and (plan.contracts[effect.id].suit or not plan.trumps_change):
            self.hidden.discard("trump_suit")

    def doubt(self, effects: Iterable[Effect], *, for_everyone: bool = False) -> None:
        """Effects that may or may not have happened."""
        for effect in unfolded(effects):
            if isinstance(effect, SetTrumps):
                self.hidden.add("trump_suit")
            elif effect == End("play"):
                self.may_be_stopped = True
            elif isinstance(effect, Transfer) and not effect.source == effect.target == "hand":
                self.unsure.append(effect)
                if "hand" in (effect.source, effect.target) and "trick" not in (effect.source, effect.target):
                    self.is_length_unsure |= self.in_play or for_everyone

    def _is_counted_out(self, transfer: Transfer, seat: int) -> bool:
        """Whether as many cards move whatever they are."""
        if transfer.count is None:
            return bool(transfer.packet or transfer.shares) or not transfer.which
        return all(need.part in _SIZES for need in self.reader().needs(transfer.count, (seat,)))

    def move_cards(self, round: Round, actors: Mapping[int, bool]) -> None:
        """Lets the engine run a round that does nothing worth asking about but to move cards."""
        transfers = transfers_in(effects_of(round))
        is_sure = all(actors.values()) or (self.in_play and self._recurs(round))
        if round.decision and round.decision.may_pass:
            is_sure = False
        is_for_everyone = len(actors) == len(self.state.seating.order) and not round.once
        for transfer in transfers:
            if not (is_sure and all(self._is_counted_out(transfer, seat) for seat in actors)):
                self.doubt([transfer], for_everyone=is_for_everyone)
        if transfers and not self.in_play:
            self.run(round)

    def _recurs(self, round: Round) -> bool:
        """Whether it surely happens, if only to a player whom the cards will choose."""
        reader, order = self.reader(), self.state.seating.order
        is_by_role = not any(who in self.state.game.plan.conditions for who in round.by)
        return is_by_role and all(reader.holds(round.when, (seat,)) for seat in order)

    def run(self, round: Round) -> None:
        state = self.state
        stage = stage_of(round, state.game)
        if stage.begin(state):
            turns = stage.moves(state, None)
            moves = next(turns)
            while moves:
                moves = turns.send("pass" if "pass" in moves else moves[0])


def _is_fixed(who: str) -> bool:
    """Whether a role means the same players wherever in the play a round comes."""
    return who not in PLACED_ROLES and ("declarer" in who or "dealer" in who or who in _GROUPS)
