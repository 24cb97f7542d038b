"""Who does a step, and on what condition."""

from dataclasses import dataclass, replace

from tarokk.mechanisms.conditions.clause_sentences import guard, meeting, who_phrase
from tarokk.mechanisms.conditions.dependence import is_personal, named_condition
from tarokk.mechanisms.duties.duty_keys import Guarded
from tarokk.mechanisms.wording.clauses import Worded, joined, split_relative
from tarokk.mechanisms.wording.subjects import SEVERAL_PLAYERS, Subject, each_of_role, role_name
from tarokk.text.message import Sayable, all_of, msg


@dataclass(frozen=True)
class Actor:
    """`name` has as much of the rule's condition as fits after "who". `when` and `unless` are the rest."""

    name: Sayable
    is_several: bool
    when: Worded
    unless: Worded

    @property
    def again(self) -> Sayable:
        return msg("who.that_player") if self.is_several else self.name


def actor_of(viewer: Subject, by: tuple[str, ...], rule: Guarded, *, manner: str = "each") -> Actor:
    """`by` is seen from the `viewer`. Several players are taken `each`, `in_turn`, or just the `first`."""
    setup, they = viewer.setup, Subject(viewer.setup)
    when, unless = guard(they, rule)
    if len(by) == 1 and named_condition(setup, by[0]):
        by, when = ("everyone",), joined([meeting(they, by[0]), when])
    if len(by) == 1 and by[0] not in SEVERAL_PLAYERS:
        return Actor(role_name(viewer, by[0]), False, when, unless)
    if by == ("everyone",):
        relative, rest = split_relative(when)
        if relative:
            return Actor(msg(f"actor.{manner}.fitting", conditions=relative), True, rest, unless)
        return Actor(msg(f"actor.{manner}"), True, when, unless)
    each = each_of_role(viewer, by[0])
    if by[1:]:
        each = msg("each.listed", names=all_of(who_phrase(viewer, who) for who in by))
    return Actor(each if manner == "each" else msg(f"actor.{manner}.among", who=each), True, when, unless)


def onlooker(viewer: Subject, by: tuple[str, ...], rule: Guarded) -> tuple[Worded, Worded] | None:
    """The conditions of a rule that names no player, unless they cannot be said without naming one."""
    setup = viewer.setup
    if len(by) == 1 and by[0] not in SEVERAL_PLAYERS and not named_condition(setup, by[0]):
        return guard(replace(viewer, person="who", name=role_name(viewer, by[0])), rule)
    is_about_players = is_personal(setup, rule.when) or is_personal(setup, rule.unless)
    if is_about_players or any(named_condition(setup, who) for who in by):
        return None
    return guard(viewer, rule)
