"""Score lines, announcements, names and counts that can never apply."""

from tarokk.mechanisms.combinations.checks import can_be_held, is_out_of_reach
from tarokk.mechanisms.conditions.checks import names_in_use
from tarokk.mechanisms.conditions.compiling import OTHERS, compile_condition, table_test
from tarokk.mechanisms.conditions.dependence import of_kind
from tarokk.mechanisms.conditions.keys import Condition
from tarokk.mechanisms.conditions.quantity_keys import CombinationCount, Quantity
from tarokk.mechanisms.dead_rules.course import Course, Point
from tarokk.mechanisms.dead_rules.of_steps import move_duties
from tarokk.mechanisms.dead_rules.possibility import GROUP, PLAYER, SIDE, Whose
from tarokk.mechanisms.dead_rules.survey import Survey
from tarokk.mechanisms.scoring.checks import cannot_be_achieved, most_points
from tarokk.mechanisms.scoring.keys import Line
from tarokk.model.expressions import ALWAYS, NEVER, Expression, Fact, every, none
from tarokk.model.numbers import Number


def lines(survey: Survey, course: Course) -> None:
    setup = course.setup
    most = most_points(setup)
    read = {id for condition in of_kind(setup, Condition) for id in condition.achieves}
    for line in setup.scoring.lines if setup.scoring.states("lines") else ():
        _line(survey, line, course, most, is_read=line.id in read)


def _line(survey: Survey, line: Line, course: Course, most: Number, *, is_read: bool) -> None:
    setup, point, path = course.setup, course.at("scoring"), f"scoring.lines.{line.id}"
    whose = PLAYER if setup.teams == "none" or setup.is_personal(line) else SIDE
    given: Expression = ALWAYS
    if line.for_ in ("declarer", "opponents"):
        given = Fact("role", ("declarers_side",))
        given = given if line.for_ == "declarer" else none(given)
    counts = every(given, compile_condition(line.only_if, ""))
    when = NEVER if cannot_be_achieved(line, setup, most) else compile_condition(line.when, "")
    stands = ALWAYS if line.may_be_doubled else none(compile_condition(line.unless, ""))

    def pays(condition: Expression, worth: Expression | None) -> bool:
        if worth is None or not point.can_hold(every(counts, stands, condition), whose):
            return False
        # A line that is plainly worth 0 is there to be named by others.
        return isinstance(worth, int) or not point.cases[0].is_nothing(worth, whose)

    is_announced = course.can_announce(line) and point.can_hold(counts, whose)
    has_payers = (line.for_, line.to) != ("declarer", "from_declarer")
    is_live = has_payers and (is_announced or pays(when, line.worth) or pays(none(when), line.otherwise))
    survey.note(path, "never_scores", line.source, is_dead=not is_live)
    if line.otherwise is not None:
        is_dead = not point.can_hold(every(counts, none(when)), whose)
        survey.note(f"{path}.otherwise", "never_fails", line.at("otherwise"), is_dead=is_dead, name=line.id)
    if line.announced:
        survey.note(
            f"{path}.announced",
            "nobody_announces",
            line.at("announced"),
            is_dead=not is_announced,
            name=line.id,
        )
        survey.parts(
            line.announced.when, f"{path}.announced.when", course.at("announcements"), PLAYER, ALWAYS
        )
    # Other rules read `when` under `achieves`, for any subject and at any time.
    survey.condition(line, "when", path, *((course.at("any"), GROUP) if is_read else (point, whose, given)))
    survey.parts(line.unless, f"{path}.unless", point, whose, given)
    survey.parts(line.only_if, f"{path}.only_if", point, whose, given)


def announcements(survey: Survey, course: Course) -> None:
    setup, point = course.setup, course.at("announcements")
    rules = setup.announcements
    if rules is None:
        return
    announced = [line.id for line in setup.scoring.lines if course.can_announce(line)]
    doubled = [*announced, *(line.id for line in setup.scoring.lines if line.may_be_doubled)]
    kinds = setup.declarations.kinds if setup.declarations else ()
    offered = [f"announce {id}" for id in (*announced, *(kind.id for kind in kinds))]
    offered += [f"contra {id}" for id in doubled if rules.doubles]
    has_more = setup.call and setup.call.when == "with_announcements"
    is_dead = not (point.has_role("declarer") and (offered or has_more))
    survey.note("announcements", "nothing_on_offer", rules.source, is_dead=is_dead)
    if rules.doubles:
        survey.note("announcements.doubles", "nothing_on_offer", rules.at("doubles"), is_dead=not doubled)
    move_duties(survey, rules.duties, "announcements", point, ["pass", *offered])
    survey.condition(rules, "doubles_void", "announcements", course.at("any"), SIDE)


def combinations(survey: Survey, course: Course) -> None:
    setup, point = course.setup, course.at("any")
    counts = [one for one in of_kind(setup, CombinationCount) if one.in_ != "declared"]
    for kind in setup.combinations:
        is_counted = any(kind.id in one.kinds or not one.kinds for one in counts)
        is_found = is_counted and can_be_held(kind, setup, setup.in_play.bit_count())
        is_dead = not (is_found or point.has_trace("did", kind.id))
        survey.note(f"combinations.{kind.id}", "never_declared", kind.source, is_dead=is_dead)
        survey.parts(kind.when, f"combinations.{kind.id}.when", point, GROUP, ALWAYS)
    for step in setup.steps:
        declarable = course.declarable(step, course.at_step(step))
        for id in step.declare.kinds if step.declare else ():
            path = f"steps.{step.id}.declare.kinds.{id}"
            survey.note(path, "never_offered", step.at("declare.kinds"), is_dead=id not in declarable)
    for counted in setup.declarations.kinds if setup.declarations else ():
        is_dead = is_out_of_reach(counted, setup)
        survey.note(f"declarations.kinds.{counted.id}", "never_earned", counted.source, is_dead=is_dead)


def names(survey: Survey, course: Course) -> None:
    setup, anywhere = course.setup, course.at("any")
    for condition in setup.conditions:
        path = f"conditions.{condition.id}"
        is_dead = not anywhere.can_hold(condition.id, GROUP) and not anywhere.can_hold(condition.id, PLAYER)
        survey.note(path, "never_true", condition.source, is_dead=is_dead)
        survey.parts(condition, path, anywhere, GROUP, ALWAYS)
    for quantity in setup.quantities:
        _quantity(survey, quantity, f"quantities.{quantity.id}", anywhere, GROUP)
    used = names_in_use(setup) if setup.remember else set()
    for count in setup.remember:
        path = f"remember.{count.id}"
        survey.note(path, "unused_name", count.source, is_dead=count.id not in used)
        if count.becomes:
            whose = PLAYER if count.for_ == "each_player" else GROUP
            _quantity(survey, count.becomes, f"{path}.becomes", course.at("scoring"), whose)


def _quantity(survey: Survey, quantity: Quantity, path: str, point: Point, whose: Whose) -> None:
    whose = GROUP if quantity.of else whose
    if quantity.as_at:
        is_dead = not point.has_trace("did", quantity.as_at)
        survey.note(f"{path}.as_at", "never_true", quantity.at("as_at"), is_dead=is_dead)
        return
    survey.condition(quantity, "when", path, point, whose)
    for key in ("cases", "plus"):
        earlier: list[Expression] = []
        for place, case in enumerate(getattr(quantity, key)):
            when, own = compile_condition(case.when, ""), f"{path}.{key}.{place}"
            is_dead = not point.can_hold(every(when, none(*earlier)), whose)
            survey.note(own, "never_true", case.source, is_dead=is_dead, name="when")
            survey.parts(case.when, f"{own}.when", point, whose, ALWAYS)
            earlier += [when] if key == "cases" else []
    setup = point.cases[0].occasion.setup
    for row, _ in quantity.table:
        if row != OTHERS:
            is_dead = not point.can_hold(table_test(quantity.by, row, setup) or NEVER, whose)
            written = quantity.at("table").entries[row]
            survey.note(
                f"{path}.table.{row}", "never_true", written, is_dead=is_dead, name=f"{quantity.by}: {row}"
            )


def match(survey: Survey, course: Course) -> None:
    rules, point = course.setup.match, course.at("scoring")
    for key, whose in (("won_when", SIDE), ("lost_when", SIDE), ("same_dealer", PLAYER)):
        survey.condition(rules, key, "match", point, whose)
    if who := rules.next_dealer:
        is_dead = not point.has_role(who)
        survey.note("match.next_dealer", "nobody_is", rules.at("next_dealer"), is_dead=is_dead, name=who)
