"""The text of a new rule file. Notes start with ##, and settings that wait to be switched on with #."""

import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tarokk.authoring.notation import quoted, written
from tarokk.loading.variant import Variant
from tarokk.mechanisms.setup import RULE_FILE
from tarokk.syntax.settings import Setting
from tarokk.syntax.shapes import Schema, Words
from tarokk.syntax.validation import json_schema
from tarokk.text.language import Language, get_language
from tarokk.text.message import Sayable, any_of, msg

SCHEMA_FILE = "variant.schema.json"
_WIDTH, _NOTE_COLUMN = 100, 38

# What clubs change most. `*` stands for every entry of a section.
_MAIN_SETTINGS = (
    *("teams", "direction", "removed", "trumps", "deal.hand", "passing.cards", "passing.to"),
    *("auction.tricks.lowest", "auction.all_pass.bid"),
    *("auction.contracts.*.value", "discard.never", "bids.lowest", "bids.total_may_match"),
    *("declarations.kinds.*.worth", "tricks.first_lead", "tricks.must", "tricks.fool.role"),
    *("tricks.fool.last_trick", "scoring.cards.*", "scoring.target.points", "scoring.lines.*.worth"),
    *("match.deals", "match.until"),
)
# Together, the least that makes a game playable.
_FIRST_SETTINGS = {
    "players": "4",
    "teams": "none",
    "direction": "counterclockwise",
    "deck": "tarot",
    "trumps": "numbered",
    "deal.hand": "12",
    "tricks.first_lead": "after_dealer",
    "tricks.must": "[follow, trump]",
    "scoring.lines.tricks.name": "{name}",
    "scoring.lines.tricks.worth": "tricks",
}
_FIRST_QUESTIONS = ("cards", "play", "scoring")


@dataclass(frozen=True)
class _Offer:
    """A setting ready to be switched on. `size` is the one table size that it holds at, if only one."""

    path: tuple[str, ...]
    value: str
    size: int | None = None


def house_rules(id: str, parent: Variant, extends: str, language: Language) -> str:
    return _file(
        _notes(msg("cli.new.file.house_rules", parent=parent.title), language),
        [f"extends: {quoted(extends)}"],
        [*_notes(msg("cli.new.file.name"), language), f"#name: {_name(id)}"],
        _notes(msg("cli.new.file.inherited", text=f"tarokk show {as_argument(id)}"), language),
        _switched_off(_offers(parent), language),
    )


def draft(id: str, language: Language) -> str:
    questions = ["open_questions:"]
    for topic in _FIRST_QUESTIONS:
        wordings = _wordings(f"cli.new.question.{topic}", language)
        questions += [f"  {topic}:", *(f"    {wording}" for wording in wordings)]
    line_name = f"{{{', '.join(_wordings('cli.new.file.tricks', language))}}}"
    offers = [
        _Offer(tuple(key.split(".")), text.format(name=line_name)) for key, text in _FIRST_SETTINGS.items()
    ]
    return _file(
        _notes(msg("cli.new.file.draft"), language),
        [f"name: {_name(id)}", "draft: true"],
        [*_notes(msg("cli.new.file.questions"), language), *questions],
        _notes(msg("cli.new.file.examples"), language),
        _switched_off(offers, language),
    )


def as_argument(id: str) -> str:
    """As it must be typed after a command."""
    return id if id.replace("-", "_").isidentifier() or id.isalnum() else f'"{id}"'


def _file(*paragraphs: Iterable[str]) -> str:
    first_line = [f"# yaml-language-server: $schema={SCHEMA_FILE}"]
    return "\n\n".join("\n".join(lines) for lines in (first_line, *paragraphs)).rstrip() + "\n"


def _notes(says: Sayable, language: Language) -> list[str]:
    paragraphs = "".join(c for c in language.say(says) if c.isprintable() or c == "\n").split("\n")
    wrapper = textwrap.TextWrapper(_WIDTH, break_long_words=False, break_on_hyphens=False)
    return [f"## {line}" for paragraph in paragraphs for line in wrapper.wrap(paragraph)]


def _name(id: str) -> str:
    return f"{{{', '.join(f'{code}: {quoted(id)}' for code in Words.SHIPPED_LANGUAGES)}}}"


def _wordings(id: str, language: Language) -> list[str]:
    codes = dict.fromkeys((*Words.SHIPPED_LANGUAGES, language.code))
    return [f"{code}: {quoted(get_language(code).text(id))}" for code in codes]


def _offers(parent: Variant) -> list[_Offer]:
    """A child's plain value holds at every table size, so one that varies is offered size by size."""
    by_size = {
        size: {
            path: written(setting)
            for pattern in _MAIN_SETTINGS
            for path, setting in _matching(table.setup.source, pattern.split("."), ())
        }
        for size, table in parent.tables.items()
    }
    usual = by_size[parent.usual_players]
    shared = [path for path in usual if all(values.get(path) == usual[path] for values in by_size.values())]
    return [_Offer(path, usual[path]) for path in shared] + [
        _Offer(path, value, size)
        for size, values in by_size.items()
        for path, value in values.items()
        if path not in shared
    ]


def _matching(
    setting: Setting, pattern: list[str], path: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], Setting]]:
    if not pattern:
        yield path, setting
        return
    for key, inner in setting.entries.items():
        if pattern[0] in ("*", key):
            yield from _matching(inner, pattern[1:], (*path, key))


def _switched_off(offers: list[_Offer], language: Language) -> Iterator[str]:
    schema = json_schema(RULE_FILE, language.text)
    previous: tuple[str, ...] = ()
    for offer in offers:
        path = ("by_players", str(offer.size), *offer.path) if offer.size else offer.path
        for depth, key in enumerate(path):
            if path[: depth + 1] == previous[: depth + 1]:
                continue
            if previous and not depth:
                yield ""
            line = f"#{'  ' * depth}{quoted(key)}:" + (f" {offer.value}" if depth == len(path) - 1 else "")
            within_row = offer.size and depth > 1
            note = _explanation(schema, path[2 if within_row else 0 : depth + 1], language)
            yield f"{line:<{_NOTE_COLUMN}}  # {note}" if note else line
        previous = path


def _explanation(schema: Schema, path: tuple[str, ...], language: Language) -> str:
    """The key's label, with the words that it takes."""
    for key in path:
        section = schema if "properties" in schema or "then" not in schema else schema["then"]
        schema = section.get("properties", {}).get(key) or section.get("additionalProperties") or {}
    label = schema.get("title", "")
    while "else" in schema:
        schema = schema["else"]
    if words := [word for word in schema.get("enum", ()) if word]:
        label = language.text("cli.new.file.choices", name=label, choices=any_of(words))
    return " ".join(label.split())
