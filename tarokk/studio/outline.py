"""The forms, derived from the rule language's shapes and schema: a new building block needs no work here."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeAlias

from tarokk.files import shipped
from tarokk.loading.sources import Sources
from tarokk.mechanisms.setup import RULE_FILE
from tarokk.model.cards import card_spelling
from tarokk.model.expressions import QUANTITIES
from tarokk.studio.editing.editor import ROWS, default_of
from tarokk.syntax.containers import NOWHERE, Entries, Named, Record, Section
from tarokk.syntax.formula import Arithmetic
from tarokk.syntax.lists import ListOf
from tarokk.syntax.overrides import Overrides
from tarokk.syntax.shapes import Shape
from tarokk.text.language import Language
from tarokk.text.message import capitalised

Field: TypeAlias = dict[str, Any]

# Table sizes have a switch of their own, and the rest are no rules of the game.
_NOT_IN_FORMS = ("format", "id", "extends", ROWS)
# Keys that share a chapter. Any other section is a chapter by itself.
_CHAPTERS = {
    "cards": ("removed", "ranking", "groups", "trumps", "deck"),
    "players": ("players", "usual_players", "teams", "direction"),
    "title": ("name", "about", "draft"),
    "wording": ("names", "numerals", "table_rules", "glossary", "choices", "open_questions"),
}
# What house rules change most often comes first, and what only concerns the rulebook last.
_FIRST, _LAST = ("cards", "tricks", "scoring", "discard"), ("title", "wording", "examples")
# In view even where the rules say nothing of them.
_COMMON = (
    "setup.removed",
    "setup.name",
    "setup.names",
    "discard.never",
    "line.when",
    "match_rules.deals",
    "match_rules.until",
)


def chapters(language: Language) -> list[Field]:
    fields = {field["key"]: field for field in _fields(RULE_FILE, language)}
    homes = {key: chapter for chapter, keys in _CHAPTERS.items() for key in keys}
    found: dict[str, list[str]] = {}
    for key, shape in RULE_FILE.shapes.items():
        if key not in _NOT_IN_FORMS:
            chapter = homes.get(key, key if isinstance(shape, Section) else "other")
            found[chapter] = list(_CHAPTERS.get(chapter) or [*found.get(chapter, ()), key])
    fields["deck"]["suggestions"] = list(_decks(language))
    return [
        {
            "id": id,
            "label": language.text(f"studio.chapter.{id}")
            if id in (*_CHAPTERS, "other")
            else fields[id]["label"],
            "fields": [fields[key] for key in found[id]],
        }
        for id in (*_FIRST, *(id for id in found if id not in _FIRST + _LAST), *_LAST)
    ]


def _decks(language: Language) -> Iterator[Field]:
    folder = shipped("rules") / "decks"
    for path in sorted(folder.glob("*.yaml")):
        if deck := Sources().deck(replace(NOWHERE, data=path.stem), folder):
            yield {"word": path.stem, "label": language.say(capitalised(deck.name or path.stem))}


def _fields(record: Record, language: Language) -> list[Field]:
    schema = record.schema(lambda id: _description(id, language))
    described = schema.get("then", schema)["properties"]
    return [
        {
            "key": key,
            "label": described[key]["title"] or key.replace("_", " "),
            "help": described[key]["description"],
            "required": entry.metadata["required"],
            "optional": entry.default is None,
            "common": f"{record.name}.{key}" in _COMMON,
            "default": default_of(record, key),
            **_control(record.shapes[key], f"word.{record.name}.{key}", language),
        }
        for key, entry in record.fields.items()
    ]


def _description(id: str, language: Language) -> str:
    """A description that speaks of how the file is written has a twin for the forms."""
    ids = (re.sub(r"^key\.", "form_help.", id), id)
    return next((language.text(one) for one in ids if language.has(one)), "")


def _control(shape: Shape, words: str, language: Language) -> Field:
    """`words` is where the catalogue keeps the labels of this key's choices."""
    control: Field = {"kind": shape.kind}
    if isinstance(shape, Record):
        return control | {"fields": _fields(shape, language)}
    if isinstance(shape, Entries):
        return {"kind": "entries", "fields": _fields(shape.record, language), "titled": shape.titled}
    if isinstance(shape, Named):
        entry = _control(shape.entry, words, language)
        is_dotted = re.search(shape.pattern, "a.b")
        rows = "cards" if shape.spelling is card_spelling else "settings" if is_dotted else "free"
        return control | {"entry": entry, "rows": rows}
    if isinstance(shape, Overrides):
        return control | {"keys": shape.keys}
    if isinstance(shape, ListOf):
        return control | {"item": _control(shape.item, words, language), "distinct": shape.distinct}
    if isinstance(shape, Arithmetic):
        named = (word for word in QUANTITIES if language.has(f"quantity.{word}"))
        quantities = [{"word": word, "label": language.text(f"quantity.{word}")} for word in named]
        return control | {"quantities": quantities}
    schema = shape.schema(None)
    choices = [word for word in schema.get("enum") or schema.get("examples", ()) if word]
    control["choices"] = [_choice(word, f"{words}.{word}", language) for word in choices]
    return control | {
        "least": schema.get("minimum"),
        "most": schema.get("maximum"),
        "section": schema.get("x-section"),
    }


def _choice(word: str, id: str, language: Language) -> Field:
    label = language.text(id) if language.has(id) else word.replace("_", " ")
    return {"word": word, "label": language.capitalise(label)}
