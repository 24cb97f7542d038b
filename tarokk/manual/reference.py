"""The reference of every key, as Markdown."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache

import yaml

from tarokk.book.voice import voice
from tarokk.files import shipped
from tarokk.loading.sources import DECK_FILE
from tarokk.loading.variant import Variant
from tarokk.manual.keys import VOCABULARIES, Key, key_in, keys_of
from tarokk.manual.samples import Sample, inline, sample_of
from tarokk.mechanisms.setup import RULE_FILE
from tarokk.syntax.containers import Entries, Entry, Named, Record, Shared
from tarokk.syntax.lists import ListOf
from tarokk.syntax.overrides import Overrides
from tarokk.syntax.shapes import LARGEST_NUMBER, Amount, Reference, Shape, Word
from tarokk.text.language import Language
from tarokk.text.message import Message, Sayable, all_of, any_of, in_a_row, msg


def _blocks() -> dict[str, Record]:
    return {"entry": Entries(Entry).record} | {name: shared.record for name, shared in Shared.every.items()}


@cache
def described_keys() -> dict[str, list[Key]]:
    """Under "", the keys of the file; under its name, those of each shared block. No id comes twice."""
    blocks = {name: list(keys_of(record, f"{name}.")) for name, record in _blocks().items()}
    owners = {record.name for record in _blocks().values()}
    own = [key for key in keys_of(RULE_FILE) if key.id.partition(".")[0] not in owners]
    first: dict[str, Key] = {}
    return {
        name: [key for key in keys if first.setdefault(key.id, key) is key]
        for name, keys in {"": own, **blocks}.items()
    }


@cache
def _paths() -> dict[str, str]:
    return {key.id: key.path for keys in described_keys().values() for key in keys}


def reference_text(language: Language, variants: Sequence[Variant]) -> str:
    """Each key's example comes from the first of the variants that has a good one."""
    keys = described_keys()
    contents = " · ".join(_link(key.path, key.path) for key in keys[""] if "." not in key.path)
    blocks = language.text("reference.blocks", names=" · ".join(_link(name, name) for name in _blocks()))
    parts = [f"# {language.text('reference.title')}", language.text("reference.intro"), contents, blocks]
    for block, own in keys.items():
        if block:
            parts += [f"## {_code(block)}", language.text(f"reference.block.{block}")]
            parts += [language.text("reference.block_keys", keys=_keys_in(_blocks()[block]))]
        for key in own:
            parts += _description(key, language, "###" if "." in key.path else "##")
            if sample := sample_of(key, variants):
                parts += _example(sample, language)
    return "\n\n".join([*parts, *_vocabularies(language), *_decks(language, variants)]) + "\n"


def _link(text: str, heading: str) -> str:
    anchor = re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
    return f"[{_code(text)}](#{anchor})"


def _keys_in(record: Record) -> Sayable:
    return all_of(_link(name, _paths()[key_in(record, name).id]) for name in record.shapes)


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
    if isinstance(shape, Shared):
        return msg("reference.shared", block=_link(shape.name, shape.name))
    if isinstance(shape, Overrides):
        return msg("reference.section", keys=all_of(map(_code, shape.shapes)))
    if isinstance(shape, Record):
        return msg("reference.section", keys=_keys_in(shape))
    if isinstance(shape, Entries) and shape.entry is shape.record:
        return msg("reference.entries", keys=_keys_in(shape.record))
    if isinstance(shape, Named) and shape.kind != "comparisons":
        return msg("reference.named", what=_takes(shape.entry, key, language))
    if isinstance(shape, ListOf) and shape.kind == "list":
        return msg("reference.list", what=_takes(shape.item, key, language))
    if isinstance(shape, Amount):
        return any_of([*words, _number(shape)])
    if isinstance(shape, Reference):
        return msg("reference.reference", section=any_of(map(_code, (shape.section, *shape.also))))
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
    sample = sample_of(key_in(RULE_FILE, name), variants)
    assert sample
    return sample


def _vocabularies(language: Language) -> Iterator[str]:
    for name, words in VOCABULARIES.items():
        yield f"## {language.text(f'reference.vocabulary.{name}')}"
        yield "\n".join(f"- {_code(word)}: {language.text(f'word.shared.{name}.{word}')}" for word in words)


def _decks(language: Language, variants: Sequence[Variant]) -> Iterator[str]:
    yield f"## {language.text('reference.decks')}"
    for key in keys_of(DECK_FILE):
        yield from _description(key, language, "###")
    sample = _top_sample("deck", variants)
    deck = yaml.safe_load((shipped("rules") / "decks" / f"{sample.value}.yaml").read_text(encoding="utf-8"))
    yield from _example(
        sample, language, "\n".join(f"{name}: {inline(value)}" for name, value in deck.items())
    )
