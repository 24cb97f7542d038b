"""Clauses about what a player has done: a step, an option or a combination."""

from collections.abc import Iterator, Sequence

from tarokk.mechanisms.conditions.comparison_sentences import about
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps.keys import Step
from tarokk.mechanisms.wording.clauses import Clause
from tarokk.mechanisms.wording.moves import option_verb, options_of
from tarokk.mechanisms.wording.phrases import quoted
from tarokk.mechanisms.wording.subjects import Subject
from tarokk.text.message import Sayable, any_of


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


def goes_by_its_name(setup: Setup, step: Step) -> bool:
    """Whether a clause about having done the step can only name it."""
    return _deed(Subject(setup), step.id)[0] == "step"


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
    return "shown" if step.show and step.name and not kind else "step", {"names": quoted(step.title)}


def _kind(step: Step) -> str:
    if choice := step.choose:
        offered = [key for key in ("trumps", "contracts", "suits", "options") if getattr(choice, key)]
        if offered == ["trumps"] and choice.trumps == ("turned_suit",):
            return "turned_suit"
        return offered[0] if len(offered) == 1 else ""
    if step.declare:
        return "declaring"
    return "partner" if step.becomes == "partner" else "open_hand" if step.open_hand else ""
