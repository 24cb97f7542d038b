"""The forms, derived from the rule language's shapes and schema: a new building block needs no work here."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from operator import itemgetter
from typing import Any, TypeAlias

from tarokk.files import shipped
from tarokk.loading.sources import Sources
from tarokk.manual.keys import VOCABULARIES, Key, key_in
from tarokk.mechanisms.conditions.keys import Comparisons
from tarokk.mechanisms.conditions.references import Who
from tarokk.mechanisms.setup import RULE_FILE
from tarokk.model.card_sets import TRUMP_WORDS
from tarokk.model.cards import card_spelling, rank_spelling
from tarokk.model.expressions import SCORE_QUANTITIES
from tarokk.studio.editing.editor import ROWS, default_of
from tarokk.studio.starters import starter_words
from tarokk.syntax.card_shapes import Cards, CardsItem
from tarokk.syntax.containers import NOWHERE, Entries, Named, Record, SectionShape, Shared
from tarokk.syntax.lists import ListOf
from tarokk.syntax.overrides import Overrides
from tarokk.syntax.shapes import Amount, Reference, Shape, YesNo
from tarokk.text.language import Language
from tarokk.text.language.placeholders import names_in
from tarokk.text.language.shipped import ENGLISH, shipped_messages
from tarokk.text.message import Styled, capitalised, msg

Field: TypeAlias = dict[str, Any]

# Table sizes and variations have switches of their own, and the rest are no rules of the game.
_NOT_IN_FORMS = ("format", "id", "extends", "with", ROWS)
# Keys that share a chapter. Any other section is a chapter by itself.
_CHAPTERS = {
    "cards": ("deck", "removed", "ranking", "groups", "trumps", "copies", "extra_cards", "extra_suits"),
    "players": ("players", "usual_players", "teams", "team_cards", "direction"),
    "title": ("name", "family", "about", "draft"),
    "wording": ("names", "numerals", "table_rules", "glossary", "choices", "answers", "open_questions"),
}
# What house rules change most often comes first, and what only concerns the rulebook last.
_FIRST = ("cards", "tricks", "scoring", "discard")
_LAST = ("title", "wording", "variations", "examples")
# In view even where the rules say nothing of them.
_COMMON = (
    "setup.removed",
    "setup.name",
    "setup.names",
    "setup.direction",
    "setup.match",
    "setup.steps",
    "setup.ranking",
    "ranking.order",
    "tricks.duties",
    "discard.never",
    "line.when",
    "match_rules.deals",
    "match_rules.until",
)
# Keys whose control is not the usual one for their shape.
_OWN_CONTROLS = {"setup.deck": "deck", "ranking.order": "order"}
# How a move is spelt in records and programs is no rule, and is in English.
_ONLY_IN_TEXT = ("option.say",)
# These sentences read best first. The others keep the order of their keys.
_LEADING = (
    *("entry.name", "step.by", "step.starting_with", "consequence.by"),
    *(
        "card_duty.must",
        "card_duty.never",
        "card_duty.among",
        "move_duty.must",
        "move_duty.never",
        "upset.wins",
    ),
    *("guarded.when", "guarded.unless", "step.choose", "step.declare"),
)


def chapters(language: Language) -> list[Field]:
    fields = {field["key"]: field for field in _fields(RULE_FILE, language)}
    homes = {key: chapter for chapter, keys in _CHAPTERS.items() for key in keys}
    found: dict[str, list[str]] = {}
    for key, shape in RULE_FILE.shapes.items():
        if key not in _NOT_IN_FORMS:
            chapter = homes.get(key, key if isinstance(shape, SectionShape) else "other")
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


def blocks(language: Language) -> dict[str, Field]:
    """The blocks that many fields hold, and that may hold themselves. Such a field only names its block."""
    return {name: _section(shared.record, language) for name, shared in Shared.every.items()}


def vocabulary(language: Language) -> dict[str, list[Field]]:
    """The words that many fields offer. A quantity is labelled as it reads within a formula."""
    words = {
        name: [_choice(word, f"word.shared.{name}.{word}", language) for word in words]
        for name, words in VOCABULARIES.items()
    }
    for choice in words["quantity"]:
        own = f"quantity.{choice['word']}"
        lowered = Styled(msg(f"word.shared.{own}"), ("lower",))
        choice["label"] = language.text(own) if choice["word"] in SCORE_QUANTITIES else language.say(lowered)
    plain = [_choice(word, f"form_word.{word}", language) for word in ("any_card", "plain_suits")]
    return words | {
        "plain_cards": plain,
        "trump_cards": [choice for choice in words["cards"] if choice["word"] in TRUMP_WORDS],
    }


def _decks(language: Language) -> Iterator[Field]:
    """The smallest first. Only decks of one size need their names."""
    folder = shipped("rules") / "decks"
    found = {
        path.stem: Sources().deck(replace(NOWHERE, data=path.stem), folder) for path in folder.glob("*.yaml")
    }
    decks = sorted(
        ((len(deck.cards), word, deck.name) for word, deck in found.items() if deck), key=itemgetter(0, 1)
    )
    sizes = Counter(size for size, _, _ in decks)
    for size, word, name in decks:
        label = capitalised(name or word) if sizes[size] > 1 else msg("form_label.deck", n=size)
        yield {"word": word, "label": language.say(label)}


def _section(record: Record, language: Language) -> Field:
    """A block that has a menu in the catalogue is shown as sentences."""
    section: Field = {
        "kind": "section",
        "fields": _fields(record, language),
        "numbered": _template(f"form_numbered.{record.name}", language),
    }
    if not language.has(menu := f"form_add.{record.name}"):
        return section
    return section | {
        "menu": language.text(menu),
        "opening": _template(f"form_opening.{record.name}", language),
    }


def _fields(record: Record, language: Language) -> list[Field]:
    keys = [key_in(record, name) for name in record.fields]
    keys.sort(key=lambda key: _LEADING.index(key.id) if key.id in _LEADING else len(_LEADING))
    return [_field(key, record, language) for key in keys if key.id not in _ONLY_IN_TEXT]


def _field(key: Key, record: Record, language: Language) -> Field:
    label = _text(f"label.{key.id}", language) or key.path.replace("_", " ")
    field = {
        "key": key.path,
        "label": label,
        "required": key.required,
        "optional": key.default is None,
        "common": key.id in _COMMON,
        "default": default_of(record, key.path),
        **_control(key.shape, key.id, language),
    }
    field["kind"] = _OWN_CONTROLS.get(key.id, field["kind"])
    if language.has(f"form_add.{record.name}"):
        return field | {"phrase": _template(f"form_phrase.{key.id}", language) or f"{label}: {{value}}"}
    # A description that speaks of how the file is written has a twin for the forms.
    return field | {"help": _text(f"form_help.{key.id}", language) or _text(f"key.{key.id}", language)}


def _text(id: str, language: Language) -> str:
    return language.text(id) if language.has(id) else ""


def _template(id: str, language: Language) -> str:
    """With its placeholders, where the page puts controls."""
    if not language.has(id):
        return ""
    return language.text(id, **{name: f"{{{name}}}" for name in names_in(shipped_messages(ENGLISH)[id])})


def _control(shape: Shape, id: str, language: Language) -> Field:
    """`id` is the key's, under which the catalogue keeps the labels of its choices."""
    control: Field = {"kind": shape.kind}
    if isinstance(shape, Shared):
        return control | {"block": shape.name}
    if isinstance(shape, Record):
        return _section(shape, language)
    if isinstance(shape, Entries):
        menu = f"form_starter.{shape.record.name}"
        starters = [_choice(word, f"{menu}.{word}", language) for word in starter_words(shape)]
        own = {
            "kind": "entries",
            "titled": shape.titled,
            "starters": starters,
            "start": _text(menu, language),
        }
        return _section(shape.record, language) | own
    if isinstance(shape, Named):
        return control | {"entry": _control(shape.entry, id, language), "rows": _rows(shape, id)}
    if isinstance(shape, Overrides):
        return control | {"keys": shape.keys}
    if isinstance(shape, ListOf):
        item = _control(shape.item, id, language) | {"moving": isinstance(shape, Cards) and shape.moving}
        return control | {"item": item, "distinct": shape.distinct}
    if isinstance(shape, Reference):
        control |= {"sections": (shape.section, *shape.also)}
    if isinstance(shape, Amount):
        control |= {"least": shape.least, "most": shape.most}
    return control | {"choices": _choices(shape, id, language)}


def _rows(shape: Named, id: str) -> str:
    """What the rows of a table may be for."""
    if isinstance(shape, Comparisons):
        return "quantities"
    if shape.spelling in (card_spelling, rank_spelling):
        return "cards" if shape.spelling is card_spelling else "ranks"
    return "lookup" if id == "quantity.table" else "settings" if re.search(shape.pattern, "a.b") else "free"


def _choices(shape: Shape, id: str, language: Language) -> list[Field]:
    if isinstance(shape, YesNo):
        own = ((word, f"form_phrase.{id}.{word}") for word in ("yes", "no"))
        return [{"word": word, "label": language.text(one)} for word, one in own if language.has(one)]
    prefix = "form_word" if isinstance(shape, CardsItem) else f"word.{id}"
    words = () if isinstance(shape, Who) else getattr(shape, "words", ())
    return [_choice(word, f"{prefix}.{word}", language) for word in words]


def _choice(word: str, id: str, language: Language) -> Field:
    return {"word": word, "label": language.capitalise(_text(id, language) or word.replace("_", " "))}
