"""Clauses about what a player has done: a step, an option or a combination."""

from collections.abc import Iterator, Sequence

from tarokk.mechanisms.conditions.comparison_sentences import about
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps.keys import Step
from tarokk.mechanisms.wording.clauses import Clause
from tarokk.mechanisms.wording.moves import option_verb, options_of
from tarokk.mechanisms.wording.phrases import quoted
from tarokk.mechanisms.wording.subjects import Subject
from tarokk.model.card_sets import positional
from tarokk.text.message import Listing, Sayable, any_of, msg


def deed(subject: Subject, id: str, negated: bool = False) -> Clause:
    kind, values = _deed(subject, id)
    return about(subject, f"did.{kind}", negated, **values)


def deeds(subject: Subject, ids: Sequence[str], negated: bool) -> Iterator[Clause]:
    """Having done any one of them, with those of one kind in one clause."""
    names: dict[str, list[Sayable]] = {}
    for id in ids:
        kind, values = _deed(subject, id)
        names.setdefault(kind, []).extend(values.values())
    for kind, own in names.items():
        values = {"names": any_of(dict.fromkeys(own))} if own else {}
        yield about(subject, f"did.{kind}", negated, **values)


def both_deeds(subject: Subject, one: str, other: str) -> Clause | None:
    """Having done the two, if they are of one kind and each has a name."""
    (kind, first), (other_kind, second) = _deed(subject, one), _deed(subject, other)
    if kind != other_kind or not first or any(isinstance(own["names"], Listing) for own in (first, second)):
        return None
    return about(
        subject, f"did.{kind}", names=msg("sentence.both", first=first["names"], second=second["names"])
    )


def goes_by_its_name(setup: Setup, step: Step) -> bool:
    """Whether a clause about having done the step can only name it."""
    return _deed(Subject(setup), step.id)[0] in ("step", "chosen_in")


def step_title(setup: Setup, step: Step) -> Sayable:
    """A step without a name goes by its place among the rounds of choices, or among the other steps."""
    if step.name or step not in setup.steps:
        return step.title
    alike = [one for one in setup.steps if bool(one.choose) == bool(step.choose) and not one.name]
    return msg("step.unnamed.round" if step.choose else "step.unnamed", n=alike.index(step) + 1)


def _deed(subject: Subject, id: str) -> tuple[str, dict[str, Sayable]]:
    setup = subject.setup
    for option in options_of(setup):
        if option.id == id:
            return option_verb(option), {"names": quoted(option.title)}
    for combination in setup.combinations:
        if combination.id == id:
            return "declare", {"names": quoted(subject.mention("combinations", combination))}
    step = next((step for step in setup.steps if step.id == id), Step(id=id))
    kind = _kind(step)
    if kind == "options" and step.choose:
        options = step.choose.options
        return option_verb(*options), {"names": any_of(quoted(option.title) for option in options)}
    if kind and [_kind(other) for other in setup.steps].count(kind) == 1:
        return kind, {}
    kind = "chosen_in" if step.choose else "shown" if step.show and step.name and not kind else "step"
    return kind, {"names": quoted(step_title(setup, step))}


def _kind(step: Step) -> str:
    if choice := step.choose:
        offered = [key for key in ("trumps", "contracts", "suits", "options") if getattr(choice, key)]
        if offered == ["trumps"] and choice.trumps == ("turned_suit",):
            return "turned_suit"
        return offered[0] if len(offered) == 1 else ""
    if step.declare:
        return "declaring"
    if step.show == positional("own_hand") and step.shown_to == "everyone":
        return "whole_hand"
    return "partner" if step.becomes == "partner" else "open_hand" if step.open_hand else ""
