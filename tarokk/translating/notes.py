"""The comments that guide a translator."""

from collections.abc import Iterator
from dataclasses import replace

from tarokk.text.language import Language
from tarokk.text.language.grammars import grammar_for
from tarokk.text.language.placeholders import names_in
from tarokk.text.language.shipped import ENGLISH
from tarokk.text.message import Message, Sayable, all_of, msg
from tarokk.translating.examples import Values, explained
from tarokk.translating.passages import Passage

_LONGEST_EXAMPLE = 300


def introduction(code: str) -> list[Message]:
    grammar = grammar_for(code)
    return [
        msg("translating.introduction"),
        msg("translating.placeholders"),
        msg("translating.plurals", numbers=all_of(grammar.first_numbers.values())),
        msg("translating.forms", forms=all_of(sorted(grammar.forms))),
    ]


def notes_on(passage: Passage, sample: Values) -> Iterator[Message]:
    english = Language(ENGLISH)
    if passage.id == "language.name":
        yield msg("translating.own_name")
    if passage.counted is not None:
        yield msg("translating.counted_form", n=passage.counted)
    elif passage.form:
        yield msg("translating.optional_form", form=passage.form)
    if passage.present:
        yield msg("translating.present", wording=passage.present)

    if passage.text:
        sample = dict(passage.text.values)
    escapes = passage.text is None
    names = [name for name in names_in(passage.english, escapes=escapes) if escapes or name in sample]
    values: Values = {}
    for name in names:
        if name not in sample and english.has(f"term.{name}"):
            meaning, values[name] = msg("placeholder.term", id=f"term.{name}"), msg(f"term.{name}")
        else:
            meaning, values[name] = explained(name, passage.id, passage.english, sample.get(name))
        example = _shortened(english, values[name])
        yield msg("translating.placeholder", written=f"{{{name}}}", meaning=meaning, example=example)
    if names and not passage.form:
        whole = replace(passage.text, key="") if passage.text else msg(passage.id, **values)
        yield msg("translating.example", sentence=_shortened(english, whole))


def _shortened(english: Language, value: Sayable) -> str:
    said = english.say(value)
    return said if len(said) <= _LONGEST_EXAMPLE else said[:_LONGEST_EXAMPLE] + "…"
