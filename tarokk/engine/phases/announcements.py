"""The round of announcements, with its calls, declarations and doubles."""

from collections.abc import Iterator

from tarokk.engine.phase import Option, Reasons, Refusal, open_moves, rule_out
from tarokk.engine.phases import call, declarations
from tarokk.engine.sides import known_sides
from tarokk.engine.state import State
from tarokk.mechanisms.contracts.announcement_keys import Announcements
from tarokk.mechanisms.scoring.keys import Line

_REPEATED = Refusal("announced_already", "announcements")
_UNCLEAR = Refusal("side_unclear", "announcements.side_must_be_clear")
_DOUBLE = Refusal("double", "announcements.doubles")


def _rules(state: State) -> Announcements:
    assert state.game.setup.announcements
    return state.game.setup.announcements


def begin(state: State) -> bool:
    if state.game.setup.announcements is None or state.declarer is None:
        return False
    state.turn = state.declarer
    state.talk = state.talk._replace(last_side=state.side_of(state.declarer))
    return True


def legal(state: State, why: Reasons) -> tuple[str, ...]:
    if state.to_show:
        return declarations.showable(state, why)
    rules = state.game.setup.declarations
    declaring = (
        open_moves(declarations.options(state), why) if rules and rules.when == "with_announcements" else ()
    )
    moves = open_moves(_bonuses(state), why) + open_moves(_doubles(state), why)
    if call.is_due(state, "with_announcements"):
        if why is not None:
            rule_out(why, ("pass", *moves), "call_first", "call")
        return declaring + call.legal(state, why)
    return open_moves((("pass", _duty(state, declaring, moves)),), why) + declaring + moves


def _bonuses(state: State) -> Iterator[Option]:
    seat, talk = state.turn, state.talk
    side, lines = state.side_of(seat), state.game.setup.scoring.lines
    misleading = (
        _rules(state).side_must_be_clear and side != talk.last_side and seat not in known_sides(state, None)
    )
    this_turn = [line for line in lines if f"announce {line.id}" in talk.this_turn]
    for line in lines:
        if line.announced is None or not _concerns(state, line, side):
            continue
        setting = f"scoring.lines.{line.id}.announced"
        refusal = None
        if (line.id, side) in state.announced:
            refusal = _REPEATED
        elif any((earlier, side) in state.announced for earlier in line.announced.not_after):
            refusal = Refusal("announced_too_late", f"{setting}.not_after")
        elif clash := next(
            (pair for other in this_turn for pair in ((line, other), (other, line)) if _excludes(*pair)), None
        ):
            refusal = Refusal("announced_together", f"scoring.lines.{clash[0].id}.announced.not_in_turn_with")
        elif misleading:
            refusal = _UNCLEAR
        yield f"announce {line.id}", refusal


def _excludes(line: Line, other: Line) -> bool:
    return line.announced is not None and other.id in line.announced.not_in_turn_with


def _concerns(state: State, line: Line, side: int) -> bool:
    assert state.declarer is not None
    return line.for_ == "each_side" or (line.for_ == "declarer") == (state.declarer in state.sides[side])


def _stakes(state: State) -> dict[str, tuple[str, int]]:
    """The move that doubles each thing at stake, with its key in `state.announced`."""
    assert state.declarer is not None
    declarers = state.side_of(state.declarer)
    unspoken = [(line.id, declarers) for line in state.game.setup.scoring.lines if line.may_be_doubled]
    stakes = {}
    for id, side in dict.fromkeys([*unspoken, *state.announced]):
        whose = (
            ""
            if (id, 1 - side) not in state.announced
            else " declarer"
            if side == declarers
            else " opponents"
        )
        stakes[f"contra {id}{whose}"] = (id, side)
    return stakes


def _doubles(state: State) -> Iterator[Option]:
    doubles, own_side = _rules(state).doubles, state.side_of(state.turn)
    for move, stake in _stakes(state).items() if doubles else ():
        level = state.announced.get(stake, 0)
        is_ours_to_say = (stake[1] == own_side) == (level % 2 == 1)
        yield move, None if is_ours_to_say and level < len(doubles) else _DOUBLE


def _duty(state: State, declaring: tuple[str, ...], moves: tuple[str, ...]) -> Refusal | None:
    """What the player must still say before passing."""
    setup, seat, promise = state.game.setup, state.turn, state.promise
    if setup.call and state.called & state.discards.get(seat, 0) and seat != state.declarer:
        doubling = f"contra {setup.call.discarder_doubles}"
        if doubling in moves and not state.announced.get(_stakes(state)[doubling]):
            return Refusal("must_double", "call.discarder_doubles")
    obliges = setup.auction.jumps.obliges if setup.auction and setup.auction.jumps else None
    accepted = promise is not None and promise.by_jump and promise.seat == seat != state.declarer
    if (
        obliges
        and accepted
        and f"announce {obliges.announce}" in moves
        and obliges.holding.met_by(state.bid_hands[seat], state.trumps.cards)
    ):
        return Refusal("must_announce", "auction.jumps.obliges")
    if setup.declarations and declaring:
        spoken_of = {move.split()[1] for move in state.talk.this_turn}
        if spoken_of.intersection(setup.declarations.compulsory_with):
            return Refusal("must_declare", "declarations.compulsory_with")
    return None


def play(state: State, move: str) -> bool:
    if move == "pass":
        return _end_turn(state)
    seat, talk = state.turn, state.talk._replace(this_turn=(*state.talk.this_turn, move), spoken=True)
    verb, name = move.split()[:2]
    if verb == "call":
        call.play(state, move)
    elif not declarations.play(state, move):
        side = state.side_of(seat)
        if verb == "contra":
            stake = _stakes(state)[move]
            state.announced[stake] = state.announced.get(stake, 0) + 1
        else:
            state.announced[name, side] = 0
            announced = state.game.setup.scoring.line(name).announced
            if announced and announced.leads_first and state.first_leader is None:
                state.first_leader = seat
        talk = talk._replace(last_side=side, shown=talk.shown | {seat})
    state.talk = talk
    return _rules(state).by == "declarer" and legal(state, None) == ("pass",)


def _end_turn(state: State) -> bool:
    quiet_turns = 0 if state.talk.this_turn else state.talk.quiet_turns + 1
    state.talk = state.talk._replace(this_turn=(), quiet_turns=quiet_turns)
    state.turn = state.seating.after[state.turn]
    # Everyone else must have had a turn since the last word; with no word at all, everyone.

    return _rules(state).by == "declarer" or quiet_turns >= state.game.active - state.talk.spoken
