"""Who does a step, when, and on what condition."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tarokk.mechanisms.conditions.clause_sentences import each_phrase, guard, meeting
from tarokk.mechanisms.conditions.dependence import is_personal, named_condition
from tarokk.mechanisms.duties.duty_keys import Guarded
from tarokk.mechanisms.steps.action_sentences import Effect, happening
from tarokk.mechanisms.steps.keys import Action
from tarokk.mechanisms.wording.clauses import (
    ALWAYS,
    Worded,
    as_relative,
    clauses_in,
    conditional,
    exception,
    is_long,
    joined,
    provided,
    split_relative,
)
from tarokk.mechanisms.wording.statement import Told
from tarokk.mechanisms.wording.subjects import SEVERAL_PLAYERS, Subject, each_of_role, role_name
from tarokk.text.message import Sayable, msg

Frame = Callable[[Sayable], Sayable]
_PLAIN_ROLES = (("dealer",), ("declarer",), ("partner",))


@dataclass(frozen=True)
class Actor:
    """`name` has as much of the rule's condition as fits after "who". `when` and `unless` are the rest."""

    name: Sayable
    again: Sayable
    is_several: bool
    when: Worded
    unless: Worded

    def doing(self, rule: Sayable, frame: Frame, first: Sayable | None = None) -> list[Told]:
        """The sentences for a rule about the actor. `first` is who begins, where the order matters."""
        if first and self.is_several:
            rule = msg("step.starting_with", who=first, rule=rule)
        return [provided(self.when, rule, frame=frame), *exception(self.unless)]


def actor_of(viewer: Subject, by: tuple[str, ...], rule: Guarded, manner: str) -> Actor:
    """`by` is seen from the `viewer`. Several are taken `each`, `in_turn`, `any`, `first` or `only`."""
    setup, they, that_player = viewer.setup, Subject(viewer.setup), msg("who.that_player")
    if (
        by == ("everyone",)
        and rule.when.is_ in _PLAIN_ROLES
        and not (rule.when.of or named_condition(setup, rule.when.is_[0]))
    ):
        by, rule = rule.when.is_, replace(rule, when=replace(rule.when, is_=()))
    when, unless = guard(they, rule)
    if len(by) == 1 and named_condition(setup, by[0]):
        by, when = ("everyone",), joined([meeting(they, by[0]), when])
    if _is_one_player(viewer, by):
        name = role_name(viewer, by[0])
        if by[0] == "trick_winner" and not is_long(when) and any(one.has_pronoun for one in clauses_in(when)):
            return Actor(name, that_player, False, when, unless)
        if by[0] in ("dealer", "declarer") and not is_long(when) and (relative := as_relative(when)):
            return Actor(msg(f"subject.{by[0]}_alone.that", conditions=relative), name, False, ALWAYS, unless)
        if is_long(when):
            return Actor(name, name, False, when, unless)
        return Actor(name, name, False, *guard(replace(viewer, person="who", name=name), rule))
    if by == ("everyone",):
        relative, rest = (None, when) if is_long(when) else split_relative(when)
        name = msg(f"actor.{manner}.fitting", conditions=relative) if relative else msg(f"actor.{manner}")
        return Actor(name, that_player, True, rest, unless)
    each = each_of_role(viewer, by[0]) if len(by) == 1 else each_phrase(viewer, by[0])
    for who in by[1:]:
        each = msg("each.and_then", first=each, second=each_phrase(viewer, who))
    is_plain = manner in ("each", "any", "only") or by[1:]
    return Actor(
        each if is_plain else msg(f"actor.{manner}.among", who=each), that_player, True, when, unless
    )


def _is_one_player(viewer: Subject, by: tuple[str, ...]) -> bool:
    return len(by) == 1 and by[0] not in SEVERAL_PLAYERS and not named_condition(viewer.setup, by[0])


def unasked(
    viewer: Subject,
    by: tuple[str, ...],
    action: Action,
    happens: list[Effect],
    frame: Frame,
    first: Sayable | None = None,
) -> list[Told]:
    """Something that happens without anyone choosing. No `by` is the player of a card."""
    if not any(effect.done for effect in happens):
        return _event(
            viewer, by or ("everyone",), action, happening(happens, "", ""), frame, at_a_card=not by
        )
    manner = _manner(viewer, by, action, first)
    actor = actor_of(viewer, by or ("everyone",), action, manner)
    if manner == "first":
        first = first or msg("who.after_dealer")
    return actor.doing(happening(happens, actor.name, actor.again), frame, first if by else None)


def _event(
    viewer: Subject, by: tuple[str, ...], action: Action, event: Sayable, frame: Frame, *, at_a_card: bool
) -> list[Told]:
    setup = viewer.setup
    is_about_players = is_personal(setup, action.when) or is_personal(setup, action.unless)
    if _is_one_player(viewer, by):
        when, unless = guard(replace(viewer, person="who", name=role_name(viewer, by[0])), action)
    elif at_a_card and is_about_players:
        when, unless = guard(viewer, action)
        return [_for_player(msg("who.player"), when, event, frame), *exception(unless)]
    elif is_about_players or any(named_condition(setup, who) for who in by):
        actor = actor_of(viewer, by, action, "any")
        if actor.when == ALWAYS:
            return actor.doing(msg("step.as_soon_as", who=actor.name, rule=event), frame)
        return [_for_player(actor.name, actor.when, event, frame), *exception(actor.unless)]
    else:
        when, unless = guard(viewer, action)
    return [provided(when, event, frame=frame), *exception(unless)]


def _for_player(who: Sayable, when: Worded, event: Sayable, frame: Frame) -> Told:
    return conditional(
        when, lambda words: frame(msg("step.for_player", who=who, rule=event, condition=words))
    )


def _manner(viewer: Subject, by: tuple[str, ...], action: Action, first: Sayable | None) -> str:
    if not by:
        return "any"
    if any(
        getattr(action, key) for key in ("show", "move", "open_hand", "played_by", "sits_out", "shows_side")
    ):
        return "in_turn" if first else "each"
    conditions = [action.when, *(named for named in viewer.setup.conditions if by == (named.id,))]
    places = ("holds", "was_dealt", "held")
    holdings = [getattr(one, place) for one in conditions if not one.of for place in places]
    wanted = [cards for holding in holdings if holding for cards in (holding.all, holding.any)]
    return "only" if any(cards.is_fixed and cards.cards.bit_count() == 1 for cards in wanted) else "first"
