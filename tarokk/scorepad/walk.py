"""Goes through a deal's steps in order, asking what was settled aloud in each."""

from dataclasses import dataclass

from tarokk.engine.sides import divided, settle_sides
from tarokk.engine.state import State
from tarokk.model.plan import PlannedStep, TrickPlay
from tarokk.model.speech import Announcing, Bidding, Calling, Predicting
from tarokk.model.steps import Round
from tarokk.scorepad.asker import Asker
from tarokk.scorepad.auction import ask_auction
from tarokk.scorepad.course import Course, course_of
from tarokk.scorepad.deeds import Deeds
from tarokk.scorepad.question import AnswerError
from tarokk.scorepad.rounds import rounds_in_play
from tarokk.scorepad.seats import seat_option
from tarokk.scorepad.topic_wording import cards_named
from tarokk.text.message import msg


@dataclass
class Walked:
    """What later questions need to know of earlier moments.

    `at_bids` is the position in which tricks were bid, and `stakes` each (line, side) that could be
    announced; each is None if that step never came.
    """

    at_bids: State | None = None
    stakes: set[tuple[str, int]] | None = None
    course: Course | None = None


def walk(asker: Asker, *, forfeited: bool) -> Walked:
    """A forfeited deal is followed only as far as its auction, and has no course."""
    state, deeds, walked = asker.state, Deeds(asker), Walked()
    left = list(state.game.plan.steps)
    while left and not state.ending:
        step, *left = left
        if isinstance(step, TrickPlay):
            _play(asker, deeds, step)
        elif not state.jump:
            _follow(asker, deeds, step, left, walked, forfeited)
        if forfeited and isinstance(step, Bidding):
            return walked
        # A contract may have brought other steps.
        steps = state.game.plan.steps
        place = next((at for at, one in enumerate(steps) if one.setting == step.setting), len(steps))
        left = list(steps[place + 1 :])
    if state.ending:
        raise AnswerError("ending", msg("scorepad.was_void"))
    deeds.confirm_contract()
    asker.confirm_declarer()
    _settle_team(asker)
    walked.course = course_of(asker.rehearsal)
    return walked


def _follow(
    asker: Asker, deeds: Deeds, step: PlannedStep, left: list[PlannedStep], walked: Walked, forfeited: bool
) -> None:
    state, rehearsal = asker.state, asker.rehearsal
    match step:
        case Round():
            play = next((at for at, one in enumerate(left) if isinstance(one, TrickPlay)), len(left))
            deeds.follow(step, [one for one in left[:play] if isinstance(one, Round)])
        case Bidding():
            ask_auction(asker, step, forfeited=forfeited)
        case Calling():
            _call(asker, step)
        case Predicting():
            walked.at_bids = state.copy()
            rehearsal.hidden.add("bids")
        case Announcing() if state.declarer is not None:
            if (call := state.game.plan.call) and call.is_late:
                _call(asker, call)
            _settle_team(asker)
            rehearsal.hidden.add("announced")
            reader = rehearsal.reader()
            walked.stakes = {
                (line.id, side)
                for line in state.game.plan.tariff.lines
                for side, seats in enumerate(state.sides)
                if line.stake and any(reader.holds(line.stake.when, (seat,)) is not False for seat in seats)
            }


def _call(asker: Asker, call: Calling) -> None:
    state = asker.state
    if state.declarer is not None and state.game.plan.teams == "by_auction":
        others = [seat for seat in state.seating.rounds[state.declarer] if seat != state.declarer]
        asker.rehearsal.team = asker.partners(others, call.count)
        state.partners += asker.rehearsal.team
        settle_sides(state)


def _settle_team(asker: Asker) -> None:
    """Where cards make the teams, the players say who held them."""
    state, rehearsal, sheet = asker.state, asker.rehearsal, asker.sheet
    plan, order = state.game.plan, state.game.seatings[state.dealer].order
    if plan.teams != "by_cards":
        rehearsal.team = rehearsal.team or ()
        return
    if not rehearsal.team:
        id, most = asker.naming.team, state.trumps.mask(plan.team_cards).bit_count()
        options = [seat_option(asker.players, seat) for seat in sorted(order)]
        usual = tuple(option.value for option in options[: min(most, len(order) // 2)])
        cards = cards_named(asker.game.setup, plan.team_cards)
        values = sheet.some(id, msg("scorepad.ask.team", cards=cards), options, usual)
        least = 0 if state.stock or state.discards else 1
        if not least <= len(values) <= most:
            raise AnswerError(id, msg("scorepad.team_size", cards=cards, low=least, high=most))
        rehearsal.team = tuple(int(value) - 1 for value in values)
    state.sides = divided(order, rehearsal.team)


def _play(asker: Asker, deeds: Deeds, play: TrickPlay) -> None:
    state, rehearsal = asker.state, asker.rehearsal
    _settle_team(asker)
    was_cut_short, state.jump = bool(state.jump), ""
    rehearsal.in_play = True
    rehearsal.hidden.add("tricks_won")
    if not was_cut_short:
        deeds.follow_play(rounds_in_play(play))
        reader = rehearsal.reader()
        if any(reader.holds(play.until, (seat,)) is not False for seat in state.seating.order):
            rehearsal.has_until = True
    deeds.settle()
