"""Steps, options and duties that can never apply."""

from collections.abc import Sequence

from tarokk.mechanisms.conditions.compiling import compile_guard
from tarokk.mechanisms.dead_rules.course import Course, Point, as_actor, guard_of
from tarokk.mechanisms.dead_rules.possibility import PLAYER, Possibility
from tarokk.mechanisms.dead_rules.survey import Survey
from tarokk.mechanisms.duties.duty_keys import CardDuty, MoveDuty
from tarokk.mechanisms.steps.keys import ACTIONS, Action, Choice, Consequence, Step
from tarokk.model.card_sets import CardSet, Narrowed
from tarokk.model.expressions import ALWAYS, Expression, every


def card_duties(
    survey: Survey, duties: Sequence[CardDuty], section: str, point: Point, given: Expression = ALWAYS
) -> None:
    for duty in duties:
        path, guard = f"{section}.duties.{duty.id}", every(given, compile_guard(duty.when, duty.unless, ""))
        cases = [case for case in point.cases if case.can_hold(guard, PLAYER)]
        code = "idle_duty" if cases else "never_applies"
        survey.note(path, code, duty.source, is_dead=not any(_can_narrow(duty, case) for case in cases))
        survey.guard(duty, path, point, given)


def _can_narrow(duty: CardDuty, case: Possibility) -> bool:
    """Some of the cards in question must be named, and some not."""
    occasion, named = case.occasion, duty.must or duty.never
    among = occasion.at_most(duty.among) if duty.among else occasion.setup.in_play
    is_one_card = _is_picked(duty.among) and not occasion.setup.ranking.equal
    is_one_card |= len(occasion.setup.pack.among(among)) == 1
    if is_one_card or named == duty.among:
        return False
    return bool(among & occasion.at_most(named) and among & ~occasion.at_least(named))


def _is_picked(cards: CardSet) -> bool:
    match cards:
        case CardSet(0, _, False, (Narrowed(pick=pick),)):
            return bool(pick)
    return False


def move_duties(
    survey: Survey,
    duties: Sequence[MoveDuty],
    section: str,
    point: Point,
    offered: Sequence[str],
    given: Expression = ALWAYS,
) -> None:
    """A move on offer stands for all that begin with it."""

    def begins(move: str, start: str) -> bool:
        return f"{move} ".lower().startswith(f"{start} ".lower())

    for duty in duties:
        path, named = f"{section}.duties.{duty.id}", duty.must or duty.never
        key = "must" if duty.must else "never"
        real = [one for one in named if any(begins(move, one) or begins(one, move) for move in offered)]
        can_apply = point.can_hold(every(given, compile_guard(duty.when, duty.unless, "")))
        can_narrow = real and not all(any(begins(move, one) for one in real) for move in offered)
        code = "idle_duty" if can_apply else "never_applies"
        survey.note(path, code, duty.source, is_dead=not (can_apply and can_narrow))
        for move in named:
            survey.note(f"{path}.{key}.{move}", "never_offered", duty.at(key), is_dead=move not in real)
        survey.guard(duty, path, point, given)


def has_cards(cards: CardSet, point: Point) -> bool:
    return any(case.occasion.at_most(cards) for case in point.cases)


def steps(survey: Survey, course: Course) -> None:
    for step in course.setup.steps:
        path, point = f"steps.{step.id}", course.at_step(step)
        offered = _offers(survey, step, path, course, point)
        is_empty = (step.choose or step.declare) and not offered
        if is_empty and course.can_happen(step, point):
            survey.note(path, "nothing_on_offer", step.source, is_dead=True)
        _action(survey, step, path, course, point)


def _action(survey: Survey, action: Step | Consequence, path: str, course: Course, point: Point) -> None:
    actors, given = course.actors(action, point), as_actor(action)
    is_choice = isinstance(action, Step) and (action.choose or action.declare)
    if not course.can_happen(action, point):
        survey.note(path, "never_applies" if actors else "nobody_acts", action.source, is_dead=True)
    elif is_choice:
        _effects(survey, action, path, point)
    else:
        written = [key for key in ACTIONS if key != "shown_to" and action.states(key)]
        is_idle = written and all(_is_idle(action, key, point) for key in written)
        survey.note(path, "nothing_to_act_on", action.source, is_dead=is_idle)
    survey.note(path, "", action.source, is_dead=False)
    for who in action.by:
        survey.note(f"{path}.by.{who}", "nobody_is", action.at("by"), is_dead=who not in actors)
    if isinstance(action, Step) and action.starting_with:
        is_dead = not point.has_role(who := action.starting_with)
        survey.note(
            f"{path}.starting_with", "nobody_is", action.at("starting_with"), is_dead=is_dead, name=who
        )
    survey.guard(action, path, point, given)
    if action.move:
        card_duties(survey, action.move.duties, f"{path}.move", point)


def _effects(survey: Survey, action: Action, path: str, point: Point) -> None:
    for key in (key for key in ACTIONS if action.states(key)):
        survey.note(
            f"{path}.{key}", "nothing_to_act_on", action.at(key), is_dead=_is_idle(action, key, point)
        )


def _is_idle(action: Action, key: str, point: Point) -> bool:
    occasion = point.cases[0].occasion
    is_over = occasion.stage == "after_play"
    match key:
        case "turn_up":
            return not occasion.room_in("stock")
        case "show":
            is_seen = has_cards(action.show, point) and point.has_role(action.shown_to)
            return not is_seen or occasion.is_played_out
        case "move" if move := action.move:
            if move.from_ == "turned_up":
                has_source = point.has_trace("word", "turned_card") and bool(occasion.room_in("stock"))
            else:
                place = "tricks" if move.from_ == "pile" else move.from_
                has_source = any(case.occasion.room_in(place) for case in point.cases)
            has_which = not move.states("which") or has_cards(move.which, point)
            return not (has_source and has_which and point.has_role(move.to_player)) or move.cards == 0
        case "played_by":
            return is_over or not point.has_role(action.played_by)
        case "sits_out":
            return is_over or occasion.setup.active == 2
        case "leads":
            return is_over
        case "ends":
            return is_over and action.ends == "play"
        case "open_hand":
            return occasion.is_played_out
    return False


def _offers(survey: Survey, step: Step, path: str, course: Course, point: Point) -> list[str]:
    """The moves besides passing that the step can offer."""
    choice, own, given = step.choose or Choice(), f"{path}.choose", as_actor(step)
    kinds, contracts = course.declarable(step, point), course.open_contracts(choice, point)
    offered = [*(f"announce {kind}" for kind in kinds), *(f"bid {id}" for id in contracts)]
    for id in choice.contracts:
        survey.note(
            f"{own}.contracts.{id}", "never_offered", choice.at("contracts"), is_dead=id not in contracts
        )
    for key, verb in (("trumps", "trump"), ("suits", "call")):
        for word in getattr(choice, key):
            is_dead = word == "turned_suit" and not point.has_trace("word", "turned_card")
            if survey.note(f"{own}.{key}.{word}", "never_offered", choice.at(key), is_dead=is_dead):
                letters = {**course.setup.pack.letters, "none": "none"}
                suits = [word] if word in letters else course.setup.pack.suits
                offered += [f"{verb} {letters[suit]}" for suit in suits]
    for option in choice.options:
        key = f"{own}.options.{option.id}"
        is_dead = not point.can_hold(every(given, guard_of(option)))
        if survey.note(key, "never_applies", option.source, is_dead=is_dead):
            offered.append(option.spelling)
        survey.guard(option, key, point, given)
        _effects(survey, option, key, point)
        for then in option.then:
            _action(survey, then, f"{key}.then.{then.id}", course, point)
    may_pass = choice.may_pass or choice.several or course.setup.moments[step.id] == "own_turn"
    move_duties(survey, choice.duties, own, point, [*offered, *["pass"] * may_pass], given)
    return offered
