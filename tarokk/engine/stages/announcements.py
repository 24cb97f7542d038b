"""The round of announcements, with its calls, declarations and doubles."""

from collections.abc import Iterator

from tarokk.engine.game import Game
from tarokk.engine.narrowing import MoveDuties
from tarokk.engine.sides import known_sides, show_side
from tarokk.engine.stage import Judged, Reasons, Stage, open_moves, rule_out
from tarokk.engine.stages import counted_hands
from tarokk.engine.stages.call import CallStage
from tarokk.engine.state import State
from tarokk.model.duties import Refusal
from tarokk.model.expressions import ALWAYS
from tarokk.model.speech import Announcing

_REPEATED = Refusal("announced_already", "announcements")
_TAKEN = Refusal("announced_already", "announcements.once_a_deal")
_UNCLEAR = Refusal("side_unclear", "announcements.side_must_be_clear")
_DOUBLE = Refusal("double", "announcements.doubles")
_UNKNOWN_SIDE = Refusal("double_unknown_side", "announcements.doubler_must_know")


def _refusal(rule: str, line: str, key: str) -> Refusal:
    return Refusal(rule, f"scoring.lines.{line}.announced.{key}")


class AnnouncementStage(Stage):
    def __init__(self, rules: Announcing, game: Game) -> None:
        super().__init__(rules.setting, "announcements")
        plan = game.plan
        self._rules, self._lines = rules, plan.tariff.lines
        self._stakes = {line.id: line.stake for line in self._lines if line.stake}
        self._moves = {id: f"announce {id}" for id in self._stakes}
        self._announceable = {
            side: [line.id for line in self._lines if line.stake and line.subject in ("each_side", side)]
            for side in ("declarer", "opponents")
        }
        self._is_open = {id: game.evaluator(stake.when) for id, stake in self._stakes.items()}
        self._call = CallStage(plan.call, game) if plan.call and plan.call.is_late else None
        self._counted = (
            plan.counted_hands if plan.counted_hands and plan.counted_hands.with_announcements else None
        )
        self._is_obliged = game.evaluator(rules.obliged[1] if rules.obliged else ALWAYS)
        self._duties = MoveDuties(rules.rules, game.evaluator)

    def begin(self, state: State) -> bool:
        if state.declarer is None:
            return False
        state.turn = state.declarer
        state.talk = state.talk._replace(last_side=state.side_of(state.declarer))
        return True

    def legal(self, state: State, why: Reasons) -> tuple[str, ...]:
        if state.to_show:
            return counted_hands.showable(state, state.turn, why)
        declaring = open_moves(counted_hands.options(state, state.turn), why) if self._counted else ()
        moves = open_moves(self._bonuses(state), why) + open_moves(self._doubles(state), why)
        if self._call and self._call.is_due(state):
            if why is not None:
                rule_out(why, ("pass", *moves), "call_first", "call")
            return declaring + self._call.legal(state, why)
        moves = open_moves((("pass", self._owed(state, declaring, moves)),), why) + declaring + moves
        return self._duties.narrowed(state, moves, why)

    def _bonuses(self, state: State) -> Iterator[Judged]:
        assert state.declarer is not None
        seat, talk, rules = state.turn, state.talk, self._rules
        side = state.side_of(seat)
        is_declaring = state.declarer in state.sides[side]
        misleading = (
            rules.side_must_be_clear and side != talk.last_side and seat not in known_sides(state, None)
        )
        this_turn = [id for id, move in self._moves.items() if move in talk.this_turn]
        said = {id for id, _ in state.announced}
        said_by_side = {id for id, whose in state.announced if whose == side}
        for id in self._announceable["declarer" if is_declaring else "opponents"]:
            refusal = None
            if rules.once_a_deal and id in said:
                refusal = _TAKEN
            elif id in said_by_side:
                refusal = _REPEATED
            elif not said_by_side.isdisjoint(self._stakes[id].not_after):
                refusal = _refusal("announced_too_late", id, "not_after")
            elif this_turn and (clash := self._clash(id, this_turn)):
                refusal = _refusal("announced_together", clash, "not_in_turn_with")
            elif not self._is_open[id](state, (seat,)):
                refusal = _refusal("not_allowed_now", id, "when")
            elif misleading:
                refusal = _UNCLEAR
            yield self._moves[id], refusal

    def _clash(self, id: str, this_turn: list[str]) -> str:
        """The line, if any, whose terms keep this one out of the same turn as the others."""
        pairs = (pair for other in this_turn for pair in ((id, other), (other, id)))
        return next((one for one, other in pairs if other in self._stakes[one].not_in_turn_with), "")

    def _targets(self, state: State) -> dict[str, tuple[str, int]]:
        """The move that doubles each thing at stake, with its key in `state.announced`."""
        assert state.declarer is not None
        declarers = state.side_of(state.declarer)
        unspoken = [(line.id, declarers) for line in self._lines if line.may_be_doubled]
        targets = {}
        for id, side in dict.fromkeys([*unspoken, *state.announced]):
            whose = ""
            if (id, 1 - side) in state.announced:
                whose = " declarer" if side == declarers else " opponents"
            targets[f"contra {id}{whose}"] = (id, side)
        return targets

    def _doubles(self, state: State) -> Iterator[Judged]:
        rules, own_side = self._rules, state.side_of(state.turn)
        known = known_sides(state, state.turn) if rules.doubler_must_know else None
        for move, target in self._targets(state).items() if rules.doubles else ():
            level = state.announced.get(target, 0)
            is_ours_to_say = (target[1] == own_side) == (level % 2 == 1)
            if known is not None and state.announcers.get(target, state.declarer) not in known:
                yield move, _UNKNOWN_SIDE
            else:
                yield move, None if is_ours_to_say and level < rules.doubles else _DOUBLE

    def _owed(self, state: State, declaring: tuple[str, ...], moves: tuple[str, ...]) -> Refusal | None:
        """What the player must still say before passing."""
        rules, seat, pledge = self._rules, state.turn, state.pledge
        if state.called & state.discards.get(seat, 0) and seat != state.declarer:
            doubling = f"contra {rules.discarder_doubles}"
            if doubling in moves and not state.announced.get(self._targets(state)[doubling]):
                return Refusal("must_double", "call.discarder_doubles")
        is_accepted = pledge is not None and pledge.by_jump and pledge.seat == seat != state.declarer
        if (
            rules.obliged
            and is_accepted
            and f"announce {rules.obliged[0]}" in moves
            and self._is_obliged(state, (seat,))
        ):
            return Refusal("must_announce", "auction.jumps.obliges")
        if self._counted and declaring:
            spoken_of = {move.split()[1] for move in state.talk.this_turn}
            if spoken_of.intersection(self._counted.compulsory_with):
                return Refusal("must_declare", "declarations.compulsory_with")
        return None

    def play(self, state: State, move: str) -> bool:
        if move == "pass":
            state.say(move)
            return self._end_turn(state)
        seat = state.turn
        state.talk = state.talk._replace(this_turn=(*state.talk.this_turn, move), spoken=True)
        verb, name = move.split()[:2]
        if verb == "call" and self._call:
            self._call.play(state, move)
        elif not counted_hands.play(state, seat, move):
            state.say(move)
            if verb == "contra":
                self._double(state, seat, move)
            else:
                self._announce(state, seat, name)
            state.talk = state.talk._replace(last_side=state.side_of(seat))
        return not self._rules.by_everyone and self.legal(state, None) == ("pass",)

    def _announce(self, state: State, seat: int, id: str) -> None:
        stake, key = self._stakes[id], (id, state.side_of(seat))
        state.announced, state.announcers = {**state.announced, key: 0}, {**state.announcers, key: seat}
        if stake.leads_first and state.next_leader is None:
            state.next_leader = seat
        if stake.shows_side or self._rules.side_must_be_clear:
            show_side(state, seat)

    def _double(self, state: State, seat: int, move: str) -> None:
        """A double tells the doubler's side wherever it tells, or all know, the announcer's."""
        target = self._targets(state)[move]
        announcer = state.announcers.get(target, state.declarer)
        assert announcer is not None
        state.announced = {**state.announced, target: state.announced.get(target, 0) + 1}
        names_the_side = len(move.split()) > 2
        if names_the_side or self._rules.doubler_must_know or announcer in known_sides(state, None):
            if announcer != state.declarer:
                show_side(state, announcer)
            show_side(state, seat)

    def _end_turn(self, state: State) -> bool:
        talk = state.talk
        if any(move in self._moves.values() for move in talk.this_turn):
            talk = talk._replace(announcing_turns=(*talk.announcing_turns, state.turn))
        quiet_turns = 0 if talk.this_turn else talk.quiet_turns + 1
        state.talk = talk._replace(this_turn=(), quiet_turns=quiet_turns, turns=(*talk.turns, state.turn))
        state.turn = state.seating.after[state.turn]
        # Everyone else must have had a turn since the last word; with no word at all, everyone.
        return not self._rules.by_everyone or quiet_turns >= len(state.seating.order) - talk.spoken
