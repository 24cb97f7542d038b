"""Why a condition held in one deal, or did not: the parts of it that decided the matter."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple

from tarokk.engine.result import Standing
from tarokk.mechanisms.conditions.clause_sentences import worded
from tarokk.mechanisms.conditions.compiling import compile_condition
from tarokk.mechanisms.conditions.dependence import named_condition
from tarokk.mechanisms.conditions.keys import COMPARISONS, Condition, Unless
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.clauses import Worded
from tarokk.mechanisms.wording.subjects import Subject
from tarokk.text.message import Sayable, msg

_PARTS = tuple(entry.name for entry in fields(Condition) if entry.name not in ("source", "of"))
_EMPTY = Condition()


class Ground(NamedTuple):
    """A condition with one `part`, which `holds` or not. `whole` is that part with whom it is about."""

    part: Condition
    whole: Condition
    holds: bool

    def worded(self, subject: Subject) -> Worded:
        return worded(subject, self.whole, not self.holds)


def subject_of(setup: Setup, standing: Standing, names: Sequence[Sayable]) -> Subject:
    """A side goes by the name of its first player."""
    first, *others = standing.seats
    if not others:
        return Subject(setup, "who", names[first])
    kind = "team" if setup.teams == "opposite" else "side"
    return Subject(setup, "who", msg(f"result.{kind}_of", who=names[first]), is_side=True)


@dataclass(frozen=True)
class Grounds:
    """With `opens_names`, a named condition gives way to its own parts."""

    setup: Setup
    standing: Standing
    opens_names: bool = False

    def holds(self, condition: Condition) -> bool:
        return bool(self.standing.value_of(compile_condition(condition, "")))

    def of(self, condition: Condition, about: tuple[str, ...] = ()) -> Iterator[Ground]:
        about += (condition.of,) if condition.of else ()
        yield from self._deciding(list(_split(condition)), about, either=isinstance(condition, Unless))

    def _deciding(
        self, parts: Sequence[Condition], about: tuple[str, ...], *, either: bool
    ) -> Iterator[Ground]:
        """One true part settles "any", and one false part "all". Otherwise it takes every part."""
        decisive = next((part for part in parts if self.holds(_about(part, about)) == either), None)
        for part in parts if decisive is None else [decisive]:
            yield from self._of_part(part, about)

    def _of_part(self, part: Condition, about: tuple[str, ...]) -> Iterator[Ground]:
        if part.of or len(list(_split(part))) > 1:
            yield from self.of(part, about)
        elif part.any_of or part.all_of:
            yield from self._deciding(part.any_of or part.all_of, about, either=bool(part.any_of))
        elif inner := part.not_ or self._named(part):
            yield from self.of(inner, about)
        else:
            whole = _about(part, about)
            yield Ground(part, whole, self.holds(whole))

    def _named(self, part: Condition) -> Condition | None:
        if self.opens_names and part.achieves:
            return self.setup.scoring.line(part.achieves[0]).when
        return named_condition(self.setup, part.meets[0]) if self.opens_names and part.meets else None


def _split(condition: Condition) -> Iterator[Condition]:
    for name in _PARTS:
        value = getattr(condition, name)
        if value != getattr(_EMPTY, name):
            is_list = name in ("meets", "achieves", *COMPARISONS)
            for item in [(one,) for one in value] if is_list else [value]:
                written: dict[str, Any] = {name: item}
                yield Condition(**written)


def _about(part: Condition, about: tuple[str, ...]) -> Condition:
    for who in reversed(about):
        part = Condition(of=who, all_of=(part,)) if part.of else replace(part, of=who)
    return part
