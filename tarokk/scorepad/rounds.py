"""What a plan's rounds can bring about."""

from collections.abc import Iterable, Iterator

from tarokk.model.expressions import Comparison, Expression, Logic
from tarokk.model.plan import Plan, TrickPlay
from tarokk.model.steps import (
    Alternative,
    Become,
    Effect,
    End,
    Round,
    SetContract,
    SetTrumps,
    Simple,
    Transfer,
)

DECLARES, JOINS = Become("declarer"), Become("partner")
_NO_TRICK_YET, _SOME_TRICK = Comparison("tricks_played", "==", 0), Comparison("tricks_played", ">=", 1)
_ONE_SEAT = ("dealer", "after_dealer", "before_dealer", "declarer", "after_declarer", "before_declarer")


def rounds_in_play(play: TrickPlay) -> tuple[Round, ...]:
    return (*play.before_card, *play.own_turn, *play.after_card, *play.after_trick)


def rounds_of(plan: Plan) -> Iterator[Round]:
    for step in plan.steps:
        if isinstance(step, TrickPlay):
            yield from rounds_in_play(step)
        elif isinstance(step, Round):
            yield step


def alternatives_of(round: Round) -> tuple[Alternative, ...]:
    return round.decision.alternatives if round.decision else ()


def unfolded(effects: Iterable[Effect]) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        if isinstance(effect, Round):
            yield from unfolded(effect.actions)


def effects_of(round: Round) -> Iterator[Effect]:
    """With those of every alternative."""
    yield from unfolded((*round.actions, *([round.chosen] if round.chosen else [])))
    for alternative in alternatives_of(round):
        yield from unfolded(alternative.actions)


def every_effect(plan: Plan) -> list[Effect]:
    """In any contract."""
    plans = (plan, *plan.changed.values())
    return [effect for one in plans for round in rounds_of(one) for effect in effects_of(round)]


def transfers_in(effects: Iterable[Effect]) -> list[Transfer]:
    return [effect for effect in unfolded(effects) if isinstance(effect, Transfer)]


def shapes_the_deal(effects: Iterable[Effect]) -> bool:
    """Whether they change who plays, with whom, or what."""
    return any(isinstance(one, Become | SetContract) or one == Simple("sit_out") for one in unfolded(effects))


def voids(effects: Iterable[Effect]) -> bool:
    return any(isinstance(effect, End) and effect.how != "play" for effect in effects)


def ends_before_a_trick(plan: Plan, round: Round) -> bool:
    """Whether it ends the play, and can do so only while no trick has been played."""
    if End("play") not in round.actions or round.decision or not round.deed:
        return False

    def meaning(part: Expression) -> Expression:
        return plan.definitions.get(part, part) if isinstance(part, str) else part

    parts = round.when.parts if isinstance(round.when, Logic) and round.when.kind == "all" else (round.when,)
    for part in map(meaning, parts):
        denied = part.parts if isinstance(part, Logic) and part.kind == "none" else ()
        if part == _NO_TRICK_YET or _SOME_TRICK in map(meaning, denied):
            return True
    return False


def contract_set_by(effects: Iterable[Effect]) -> str:
    return next((effect.id for effect in effects if isinstance(effect, SetContract)), "")


def suit_chosen(alternative: Alternative) -> str:
    """The suit, if all that the alternative does is to name it as trumps."""
    match alternative:
        case Alternative(_, (SetTrumps(suit),), _, _, ""):
            return suit
    return ""


def key_of(rule: Round | Alternative) -> str:
    """The author's own word for a step, an option, or a contract that is on offer."""
    if isinstance(rule, Round):
        return rule.deed or rule.setting.rpartition(".")[2]
    return rule.deed or contract_set_by(rule.actions) or suit_chosen(rule)


def is_one_choice(round: Round) -> bool:
    """Whether at most one player takes at most one of the alternatives."""
    if round.decision is None or round.decision.several:
        return False
    is_one_seat = len(round.by) == 1 and round.by[0] in _ONE_SEAT
    return is_one_seat or (round.decision.first_only and DECLARES in round.actions)


def deeds_of(round: Round) -> list[str]:
    kinds = round.decision.melding.kinds if round.decision and round.decision.melding else ()
    return [deed for deed in (round.deed, *(one.deed for one in alternatives_of(round)), *kinds) if deed]
