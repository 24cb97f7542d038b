"""The reference of every key, as Markdown."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

import yaml

from tarokk.book.voice import voice
from tarokk.files import shipped
from tarokk.loading.sources import DECK_FILE
from tarokk.loading.variant import Variant
from tarokk.manual.keys import Key, keys_of
from tarokk.manual.samples import Sample, inline, sample_of
from tarokk.mechanisms.setup import RULE_FILE
from tarokk.syntax.card_shapes import CardsItem
from tarokk.syntax.containers import Entries, Named, Record
from tarokk.syntax.lists import ListOf
from tarokk.syntax.overrides import Overrides
from tarokk.syntax.shapes import LARGEST_NUMBER, Amount, Reference, Shape, Word
from tarokk.text.language import Language
from tarokk.text.message import Message, Sayable, all_of, any_of, in_a_row, msg


def described_keys(variants: Sequence[Variant]) -> dict[Key, Sample | None]:
    """A key that recurs in several places, such as `name`, is described at the first that has an example."""
    samples = {key: sample_of(key, variants) for key in keys_of(RULE_FILE)}
    chosen: dict[str, Key] = {}
    for key in sorted(samples, key=lambda key: samples[key] is None):
        chosen.setdefault(key.id, key)
    return {key: sample for key, sample in samples.items() if chosen[key.id] is key}


def reference_text(language: Language, variants: Sequence[Variant]) -> str:
    """Each key's example comes from the first of the variants that has a good one."""
    keys = described_keys(variants)
    contents = " · ".join(f"[{key.path}](#{key.path})" for key in keys if "." not in key.path)
    parts = [f"# {language.text('reference.title')}", language.text("reference.intro"), contents]
    for key, sample in keys.items():
        parts += _description(key, language, "###" if "." in key.path else "##")
        if sample:
            parts += _example(sample, language)
    return "\n\n".join([*parts, *_selections(language, variants), *_decks(language, variants)]) + "\n"


def _code(text: object) -> str:
    return f"`{text}`"


def _description(key: Key, language: Language, heading: str) -> Iterator[str]:
    yield f"{heading} {_code(key.path)}"
    yield f"**{language.text(f'label.{key.id}')}.** {language.text(f'key.{key.id}')}"
    facts = [msg("reference.takes", what=_takes(key.shape, key, language))]
    if key.required:
        facts.append(msg("reference.required" if "." not in key.path else "reference.required_here"))
    elif isinstance(key.default, str | int | Fraction) and key.default != "":
        facts.append(msg("reference.default", value=_code(inline(key.default))))
    elif isinstance(key.default, tuple) and len(key.default) == 1 and isinstance(key.default[0], str | int):
        facts.append(msg("reference.default", value=_code(inline(key.default[0]))))
    yield "\n".join(f"- {language.say(fact)}" for fact in facts)


def _takes(shape: Shape, key: Key, language: Language) -> Sayable:
    labels = {word: f"word.{key.id}.{word}" for word in key.words}
    words: list[Sayable] = [
        msg("reference.word", word=_code(word), label=msg(id)) if language.has(id) else _code(word)
        for word, id in labels.items()
    ]
    if isinstance(shape, Record | Overrides):
        return msg("reference.section", keys=all_of(map(_code, shape.shapes)))
    if isinstance(shape, Entries):
        return msg("reference.entries", keys=all_of(map(_code, shape.record.shapes)))
    if isinstance(shape, Named):
        return msg("reference.named", what=_takes(shape.entry, key, language))
    if isinstance(shape, ListOf) and shape.kind == "list":
        return msg("reference.list", what=_takes(shape.item, key, language))
    if isinstance(shape, Amount):
        return _number(shape)
    if isinstance(shape, Reference):
        return msg("reference.reference", section=_code(shape.section))
    return any_of(words if isinstance(shape, Word) else [*words, msg(f"reference.kind.{shape.kind}")])


def _number(shape: Amount) -> Message:
    kind = msg(f"reference.kind.{shape.kind}")
    if shape.most < LARGEST_NUMBER:
        return msg("reference.between", kind=kind, least=shape.least, most=shape.most)
    return msg("reference.at_least", kind=kind, least=shape.least) if shape.least > -LARGEST_NUMBER else kind


def _example(sample: Sample, language: Language, text: str = "") -> Iterator[str]:
    yield f"```yaml\n{text or sample.text}\n```"
    speaker = voice(sample.variant, language.code)
    if sample.statements:
        first, *rest = sample.statements
        sentences = speaker.say(in_a_row([first.alone, *(statement.says for statement in rest)]))
        yield f"> {sentences} *({speaker.say(sample.variant.title)})*"


def _top_sample(name: str, variants: Sequence[Variant]) -> Sample:
    sample = sample_of(next(key for key in keys_of(RULE_FILE) if key.path == name), variants)
    assert sample
    return sample


def _selections(language: Language, variants: Sequence[Variant]) -> Iterator[str]:
    yield f"## {language.text('reference.selections')}"
    for key in keys_of(CardsItem.selection.record):
        yield from _description(key, language, "###")
    yield from _example(_top_sample("removed", variants), language)


def _decks(language: Language, variants: Sequence[Variant]) -> Iterator[str]:
    yield f"## {language.text('reference.decks')}"
    for key in keys_of(DECK_FILE):
        yield from _description(key, language, "###")
    sample = _top_sample("deck", variants)
    deck = yaml.safe_load((shipped("rules") / "decks" / f"{sample.value}.yaml").read_text(encoding="utf-8"))
    yield from _example(
        sample, language, "\n".join(f"{name}: {inline(value)}" for name, value in deck.items())
    )
