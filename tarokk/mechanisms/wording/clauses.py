"""Conditions in words: whole clauses, and how they are joined in a sentence or set out as a list."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from tarokk.mechanisms.wording.phrases import alternatives
from tarokk.mechanisms.wording.statement import Listed, Told, sentence
from tarokk.text.message import Listing, Sayable, msg

# With more clauses than this, a condition is set out as a list.
_MOST_IN_A_SENTENCE = 2


@dataclass(frozen=True)
class Clause:
    """`says` follows "if". `relative` is the same after "a player who", where it can be put so.

    `has_pronoun` is set where `says` leans on the sentence having named its subject. `whose` follows
    "a player", for a clause about one of that player's quantities.
    """

    says: Sayable
    relative: Sayable | None = None
    has_pronoun: bool = False
    whose: Sayable | None = None


@dataclass(frozen=True)
class Clauses:
    joint: Literal["and", "or"]
    parts: tuple["Worded", ...] = ()


Worded: TypeAlias = Clause | Clauses
ALWAYS = Clauses("and")
NEVER = Clauses("or")


def joined(parts: Iterable[Worded], *, either: bool = False) -> Worded:
    """All of the parts or, with `either`, any one."""
    joint: Literal["and", "or"] = "or" if either else "and"
    flat: list[Worded] = []
    for part in parts:
        flat += part.parts if isinstance(part, Clauses) and part.joint == joint else [part]
    if (decisive := ALWAYS if either else NEVER) in flat:
        return decisive
    distinct = tuple(dict.fromkeys(flat))
    return distinct[0] if len(distinct) == 1 else Clauses(joint, distinct)


def clauses_in(worded: Worded) -> Iterator[Clause]:
    if isinstance(worded, Clause):
        yield worded
    else:
        for part in worded.parts:
            yield from clauses_in(part)


def in_words(worded: Worded) -> Sayable:
    """On one line, with brackets where "and" meets "or"."""
    if isinstance(worded, Clause):
        return worded.says
    if not worded.parts:
        return msg("if.always" if worded == ALWAYS else "if.never")
    parts = (
        part.says if isinstance(part, Clause) else msg("amount.bracketed", sum=in_words(part))
        for part in worded.parts
    )
    return alternatives(list(parts)) if worded.joint == "or" else Listing(tuple(parts), "and")


def as_relative(worded: Worded) -> Sayable | None:
    """What follows "a player who", if every part can be put so and no brackets are needed."""
    if isinstance(worded, Clause):
        return worded.relative
    parts = [part.relative for part in worded.parts if isinstance(part, Clause) and part.relative]
    return Listing(tuple(parts), worded.joint) if parts and len(parts) == len(worded.parts) else None


def described(id: str, condition: Worded, *, of_side: bool = False) -> Sayable:
    """A message about players who meet a condition, which is spelt out in brackets if it must be."""
    if relative := as_relative(condition):
        return msg(id, conditions=relative)
    parts = (condition,) if isinstance(condition, Clause) else condition.parts
    pronoun = "relative.that" if of_side else "relative.who"
    relatives = [
        part.whose or msg(pronoun, clause=part.relative or "")
        for part in parts
        if isinstance(part, Clause) and (part.whose or part.relative)
    ]
    if parts and len(relatives) == len(parts):
        joint = condition.joint if isinstance(condition, Clauses) else "and"
        return msg(f"{id}.whose", conditions=Listing(tuple(relatives), joint))
    return msg(f"{id}.spelt", condition=in_words(condition))


def split_relative(worded: Worded) -> tuple[Sayable | None, Worded]:
    """As much of a condition as can follow "a player who", and the rest of it."""
    if whole := as_relative(worded):
        return whole, ALWAYS
    if isinstance(worded, Clause) or worded.joint == "or":
        return None, worded
    fitting = [part for part in worded.parts if isinstance(part, Clause) and part.relative]
    rest = joined(part for part in worded.parts if part not in fitting)
    return (None, worded) if is_long(rest) else (as_relative(joined(fitting)), rest)


def shared_among(conditions: Mapping[str, Worded]) -> list[tuple[Worded, tuple[str, ...]]]:
    """What several rules each require, regrouped so that every requirement is said once, with its rules."""
    needed_by: dict[Worded, tuple[str, ...]] = {}
    for id, whole in conditions.items():
        for part in whole.parts if isinstance(whole, Clauses) and whole.joint == "and" else (whole,):
            needed_by[part] = (*needed_by.get(part, ()), id)
    groups: dict[tuple[str, ...], list[Worded]] = {}
    for part, ids in needed_by.items():
        groups.setdefault(ids, []).append(part)
    return [(joined(parts), ids) for ids, parts in groups.items()]


def is_long(worded: Worded) -> bool:
    return len(list(clauses_in(worded))) > _MOST_IN_A_SENTENCE


def conditional(worded: Worded, wording: Callable[[Sayable], Sayable]) -> Told:
    """The sentence that `wording` makes of the condition, over a list if the condition is long."""
    whole = sentence(wording(in_words(worded)))
    if isinstance(worded, Clause) or not is_long(worded):
        return whole
    lead = wording(msg("if.all_below" if worded.joint == "and" else "if.any_below"))
    return Listed(whole, msg("sentence.lead", clause=lead), tuple(map(in_words, worded.parts)))


def comes_last(worded: Worded) -> bool:
    """Whether a condition follows its rule, since it needs the rule's subject or is a list."""
    return is_long(worded) or any(clause.has_pronoun for clause in clauses_in(worded))


def provided(
    worded: Worded,
    rule: Sayable,
    *,
    first: str = "guard.if",
    frame: Callable[[Sayable], Sayable] = lambda rule: rule,
) -> Told:
    if worded == ALWAYS:
        return sentence(frame(rule))
    id = "guard.if_last" if first == "guard.if" and comes_last(worded) else first
    return conditional(worded, lambda condition: frame(msg(id, rule=rule, condition=condition)))


def exception(worded: Worded) -> list[Told]:
    return (
        [] if worded == NEVER else [conditional(worded, lambda words: msg("guard.unless", condition=words))]
    )
