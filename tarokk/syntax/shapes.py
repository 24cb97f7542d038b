"""The kinds of single value that a key can take.

A shape spells a written value in the standard way, gives its JSON Schema, merges a child's value over its
parent's, and builds the typed result. See also `lists` and `containers`.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from tarokk.model.numbers import Number, exact
from tarokk.syntax.guessing import SHIPPED_LANGUAGES, explained, meant
from tarokk.syntax.reading.nodes import Mapping, Node, Scalar, Sequence
from tarokk.syntax.scope import Scope
from tarokk.syntax.settings import Log, Setting, UnusableError
from tarokk.text.message import Sayable, Text
from tarokk.text.problems import Origin, error
from tarokk.text.words import AmbiguousNumber, fold, parse_number

Schema: TypeAlias = dict[str, Any]
# Gives the words for a catalogue id; None leaves descriptions out of the schema.
Describe: TypeAlias = Callable[[str], str] | None

LARGEST_NUMBER = 1_000_000


def key(shape: "Shape", default: Any = None, *, required: bool = False) -> Any:
    """Declares a field of a block as a key of the rule language."""
    return field(default=default, metadata={"shape": shape, "required": required})


@dataclass
class Speller:
    """Turns one file's values into settings."""

    log: Log
    layer: int
    owner: str

    def setting(self, data: Any, node: Node, key_origin: Origin, *, broken: bool = False) -> Setting:
        return Setting(data, node.origin, key_origin, self.layer, self.owner, broken)

    def spell(self, shape: "Shape", node: Node, key_origin: Origin) -> Setting:
        if isinstance(node, Scalar) and node.is_null:
            return self.setting(None, node, key_origin)
        return shape.spell(node, key_origin, self)

    def as_written(self, node: Node, key_origin: Origin) -> Setting:
        """A value of the wrong kind, kept only so that validation can name it."""
        data = node.text if isinstance(node, Scalar) else () if isinstance(node, Sequence) else {}
        return self.setting(data, node, key_origin)

    def number(self, node: Scalar, key_origin: Origin) -> Setting:
        try:
            number = parse_number(node.text)
        except AmbiguousNumber as readings:
            small = f"{float(readings.small):g}"
            self.log.problems.append(
                error("ambiguous_number", node.origin, text=node.text, small=small, large=str(readings.large))
            )
            return self.setting(node.text, node, key_origin, broken=True)
        return self.setting(node.text if number is None else exact(number), node, key_origin)


class Shape:
    """`kind` names the shape in the schema (`x-kind`), for messages and for forms."""

    kind = ""
    takes_fractions = False

    def spell(self, node: Node, key_origin: Origin, speller: Speller) -> Setting:
        if isinstance(node, Scalar):
            return self.spell_scalar(node, key_origin, speller)
        return speller.as_written(node, key_origin)

    def spell_scalar(self, node: Scalar, key_origin: Origin, speller: Speller) -> Setting:
        return speller.setting(fold(node.text), node, key_origin)

    def schema(self, describe: Describe) -> Schema:
        return self.typed("string")

    def typed(self, *types: str, **constraints: Any) -> Schema:
        return {"x-kind": self.kind, "type": [*types, "null"], **constraints}

    def merge(self, old: Setting | None, new: Setting, log: Log) -> Setting:
        return new

    def identity(self, setting: Setting) -> object:
        """The same for two values that mean the same, so that a child can name an inherited item."""
        return setting.plain()

    def build(self, setting: Setting, scope: Scope) -> Any:
        return setting.data


class Verbatim(Shape):
    """A path or a variant's id, whose letter case may matter."""

    kind = "line"

    def spell_scalar(self, node: Scalar, key_origin: Origin, speller: Speller) -> Setting:
        return speller.setting(node.text.strip(), node, key_origin)


class Answer(Verbatim):
    """What a person would type in answer to a question: a word, a number, or yes or no."""

    def schema(self, describe: Describe) -> Schema:
        return self.typed("string", "number", "boolean")


class Id(Verbatim):
    """It becomes part of file names."""

    def build(self, setting: Setting, scope: Scope) -> Any:
        if not re.fullmatch(r"\w[\w -]{0,99}", str(setting.data)):
            scope.log.error("bad_id", setting)
            raise UnusableError
        return setting.data


class Word(Shape):
    kind = "word"

    def __init__(self, *words: str) -> None:
        self.words = words

    def spell_scalar(self, node: Scalar, key_origin: Origin, speller: Speller) -> Setting:
        word = fold(node.text)
        word = next((known for known in self.words if _squeezed(known) == _squeezed(word)), word)
        return speller.setting(word, node, key_origin)

    def schema(self, describe: Describe) -> Schema:
        return {"x-kind": self.kind, "enum": [*self.words, None]}


def _squeezed(word: str) -> str:
    return word.replace("_", "").replace("anticlock", "counterclock")


class Amount(Shape):
    kind = "number"
    json_type = "number"
    takes_fractions = True

    def __init__(self, least: Number = -LARGEST_NUMBER, most: Number = LARGEST_NUMBER) -> None:
        self.least, self.most = least, most

    def spell_scalar(self, node: Scalar, key_origin: Origin, speller: Speller) -> Setting:
        return speller.number(node, key_origin)

    def schema(self, describe: Describe) -> Schema:
        return self.typed(self.json_type, minimum=self.least, maximum=self.most)


class Whole(Amount):
    kind = "whole"
    json_type = "integer"
    takes_fractions = False


class YesNo(Shape):
    kind = "yes_no"
    _YES = ("true", "yes", "on", "evet")
    _NO = ("false", "no", "off", "hayir")

    def spell_scalar(self, node: Scalar, key_origin: Origin, speller: Speller) -> Setting:
        word = fold(node.text)
        return speller.setting(word in self._YES if word in self._YES + self._NO else word, node, key_origin)

    def schema(self, describe: Describe) -> Schema:
        return self.typed("boolean")


class Reference(Shape):
    """The key of an entry in another section, such as a contract. `also` names more sections to look in."""

    kind = "reference"

    def __init__(self, section: str, *also: str) -> None:
        self.section, self.also = section, also

    def schema(self, describe: Describe) -> Schema:
        return self.typed("string", "integer", **{"x-section": self.section})

    def known(self, scope: Scope) -> list[str]:
        return scope.keys_under(self.section, *self.also)

    def build(self, setting: Setting, scope: Scope) -> Any:
        section, known = scope.root.find(self.section), self.known(scope)
        if setting.data in known:
            return setting.data
        if not (section and section.broken):
            involved = (setting, scope.root.nearest(self.section))
            if section and (removal := section.removals.get(str(setting.data))):
                scope.log.error("entry_gone", setting, removal, word=str(setting.data), key=scope.path)
            elif known:
                refuse_word(str(setting.data), known, scope.log, *involved)
            else:
                scope.log.error("needs", *involved, what=str(setting.data), needed=self.section)
        raise UnusableError


def refuse_word(word: str, known: list[str], log: Log, *involved: Setting, key: str = "") -> None:
    typed = involved[0].typed if involved[0].data == word else word
    if suggestion := meant(word, known):
        log.error("misspelt_word", *involved, word=typed, suggestion=suggestion)
    else:
        log.error("unknown_word", *involved, word=typed, choices=explained(key, known[:30]))


class Words(Shape):
    """An author's own text: one wording for all languages, or one for each, perhaps in several forms."""

    kind = "text"
    FORMS = (
        "one",
        "many",
        "a",
        "of",
        "dative",
        "accusative",
        "locative",
        "ablative",
        "genitive",
        "instrumental",
        "possessive",
    )
    SHIPPED_LANGUAGES = SHIPPED_LANGUAGES

    def spell(self, node: Node, key_origin: Origin, speller: Speller) -> Setting:
        if isinstance(node, Scalar):
            wording = speller.as_written(node, key_origin)
            return speller.setting(dict.fromkeys(self.SHIPPED_LANGUAGES, wording), node, key_origin)
        return self._wordings(node, key_origin, speller, depth=2)

    def _wordings(self, node: Node, key_origin: Origin, speller: Speller, depth: int) -> Setting:
        if isinstance(node, Scalar) and node.is_null:
            return speller.setting(None, node, key_origin)
        if not isinstance(node, Mapping) or not depth:
            return speller.as_written(node, key_origin)
        entries = {
            name: self._wordings(value, label.origin, speller, depth - 1)
            for name, label, value in distinct_pairs(node, fold, speller.log)
        }
        return speller.setting(entries, node, key_origin)

    def schema(self, describe: Describe) -> Schema:
        forms = {form: self.typed("string") for form in self.FORMS}
        wording = self.typed("string", "object", properties=forms, additionalProperties=False)
        language = {"x-kind": "language", "pattern": "^[a-z]{2,3}(_[a-z0-9]{2,8})*$"}
        return self.typed("string", "number", "object", propertyNames=language, additionalProperties=wording)

    def merge(self, old: Setting | None, new: Setting, log: Log) -> Setting:
        merged = {**(old.entries if old else {}), **new.entries}
        return replace(new, data={code: words for code, words in merged.items() if words.data is not None})

    def build(self, setting: Setting, scope: Scope) -> Text:
        wordings = [
            (code, form, words)
            for code, wording in setting.entries.items()
            for form, words in (wording.entries or {"one": wording}).items()
            if isinstance(words.data, str) and words.data.strip() and not words.broken
        ]
        written = {code for code, form, _ in wordings if form == "one"}
        if any(leaf.broken for _, leaf in setting.leaves()):
            raise UnusableError
        if not written or written != {code for code, _, _ in wordings}:
            scope.log.error("text_without_words", setting)
            raise UnusableError
        for code in self.SHIPPED_LANGUAGES:
            if code not in written:
                scope.log.warn("missing_language", setting, code=code)
        values: dict[str, Sayable] = {}
        for _, _, words in wordings:
            values |= scope.placeholders(words)
        return Text(
            f"variant.{setting.owner}.{scope.path}",
            tuple((code, form, str(words.data).strip()) for code, form, words in wordings),
            tuple(values.items()),
        )


def distinct_pairs(node: Mapping, spelling: Callable[[str], str], log: Log) -> list[tuple[str, Scalar, Node]]:
    """The pairs that say something, under their standard keys. Repeats and empty keys are reported."""
    seen: dict[str, Scalar] = {}
    pairs = []
    for label, value in node.pairs:
        name = spelling(label.text)
        if name in seen:
            first = seen[name].origin
            log.problems.append(error("repeated_key", label.origin, first, key=name, line=str(first.line)))
        elif isinstance(value, Scalar) and value.is_empty:
            log.warn("empty_key", Setting(None, label.origin, label.origin), key=name)
        else:
            seen[name] = label
            pairs.append((name, label, value))
    return pairs
