"""For each key, an excerpt of a real rule file and the rulebook's sentences for it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

import yaml

from tarokk.book.statements import statements, statements_of
from tarokk.loading.variant import Variant
from tarokk.manual.keys import Key, key_in
from tarokk.mechanisms.setup import RULE_FILE
from tarokk.mechanisms.wording.statement import Statement
from tarokk.syntax.card_shapes import CardsItem
from tarokk.syntax.containers import Entries, Record, SectionShape, Shared
from tarokk.syntax.lists import PLACEMENTS, ListOf
from tarokk.syntax.overrides import Overrides
from tarokk.syntax.shapes import Shape
from tarokk.text.message import any_of, msg

_WIDEST = 100
_WIDEST_ENTRY = 200
_MOST_SENTENCES = 3

Steps = tuple[str, ...]


@dataclass(frozen=True)
class Sample:
    """`steps` are the keys that lead to `value` in the variant's own file."""

    variant: Variant
    steps: Steps
    value: Any
    statements: tuple[Statement, ...]

    @property
    def text(self) -> str:
        lines = [f"{'  ' * depth}{step}:" for depth, step in enumerate(self.steps)]
        if isinstance(self.value, dict) and _is_wide(self.value):
            indent = "  " * len(lines)
            lines += [f"{indent}{name}: {inline(inner)}" for name, inner in self.value.items()]
        else:
            lines[-1] += f" {inline(self.value)}"
        return re.sub(r"'(\d+)':", r"\1:", "\n".join(lines))


class _Use(NamedTuple):
    """A key within a list is known by the whole list. `entry` leads to the innermost entry that holds it."""

    steps: Steps
    value: Any
    entry: Steps


def inline(value: Any) -> str:
    listed = yaml.safe_dump(
        [value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**6
    )
    return listed.strip()[1:-1]


def sample_of(key: Key, variants: Sequence[Variant]) -> Sample | None:
    """The first that has a sentence and, where there is such a one, differs from the default."""
    uses = [(variant, use) for variant in variants for use in _uses(variant).get(key.id, ())]
    uses.sort(key=lambda pair: (pair[1].value in (key.default, []), _is_wide(_shortened(pair[1].value))))
    samples = (_sample_of_use(variant, use) for variant, use in uses)
    return (
        next((sample for sample in samples if sample.statements), _sample_of_use(*uses[0])) if uses else None
    )


def _is_wide(value: Any) -> bool:
    return len(inline(value)) > _WIDEST


def _sample_of_use(variant: Variant, use: _Use) -> Sample:
    """A key of a short entry is shown with the rest of it, since the sentence speaks of the whole."""
    sample = _sample(variant, use.steps, _shortened(use.value))
    entry = _written(variant)[use.entry]
    if use.entry and len(inline(entry)) <= _WIDEST_ENTRY:
        return replace(sample, steps=use.entry, value=entry)
    return sample


@cache
def _written(variant: Variant) -> dict[Steps, Any]:
    return dict(_walk((), _as_typed(variant.layers[-1].settings.plain())))


@cache
def _uses(variant: Variant) -> dict[str, list[_Use]]:
    """By a key's id, where the variant's own file has it."""
    uses: dict[str, list[_Use]] = {}

    def visit(shape: Shape | None, value: Any, place: _Use, *, in_list: bool = False) -> None:
        if isinstance(shape, ListOf):
            item = CardsItem.selection if isinstance(shape.item, CardsItem) else shape.item
            items = value.get("add", ()) if isinstance(value, dict) else value
            for one in items if isinstance(items, list) else ():
                visit(item, one, place, in_list=True)
        if not (isinstance(shape, SectionShape) and isinstance(value, dict)):
            return
        for name, inner in value.items():
            steps = (*place.steps, name)
            use = (
                place if in_list else _Use(steps, inner, steps if isinstance(shape, Entries) else place.entry)
            )
            if id := _id_in(shape, name):
                uses.setdefault(id, []).append(use)
            # A variation's settings are off, so the book has no sentences for them.
            if id != "variation.changes":
                visit(shape.shape_of(name), inner, use, in_list=in_list)

    visit(RULE_FILE, _written(variant)[()], _Use((), None, ()))
    return uses


def _id_in(section: SectionShape, name: str) -> str | None:
    if isinstance(section, Overrides):
        return f"row.{name}" if name in section.own_keys else key_in(RULE_FILE, name).id
    record = section.record if isinstance(section, Shared) else section
    return key_in(record, name).id if isinstance(record, Record) else None


def _as_typed(value: Any) -> Any:
    """Ranks are held as text, a lone number as a list, and a name for all languages as one for each."""
    if isinstance(value, list):
        return value[0] if len(value) == 1 and isinstance(value[0], int) else [*map(_as_typed, value)]
    if isinstance(value, dict):
        is_one_name = value.keys() == {"en", "tr"} and value["en"] == value["tr"]
        return value["en"] if is_one_name else {name: _as_typed(inner) for name, inner in value.items()}
    return int(value) if isinstance(value, str) and value.isdecimal() else value


def _walk(steps: Steps, value: Any) -> Iterator[tuple[Steps, Any]]:
    yield steps, value
    for name, inner in value.items() if isinstance(value, dict) else ():
        yield from _walk((*steps, name), inner)


def _shortened(value: Any) -> Any:
    """A long section's first entries."""
    if not isinstance(value, dict):
        return value
    entries = list(value.items())
    while entries[1:] and len(inline(dict(entries))) > _WIDEST and "en" not in value:
        entries.pop()
    return dict(entries)


def _split(steps: Steps) -> tuple[Steps, Steps]:
    """The row or contract that a setting is written for, if any, and its key there."""
    match steps:
        case ("by_players", _, _, *_):
            return steps[:2], steps[2:]
        case ("auction", "contracts", _, "changes", _, *_):
            return steps[:4], steps[4:]
        case ("contracts", _, "changes", _, *_):
            return steps[:3], steps[3:]
    return (), steps


def _table_sizes(variant: Variant) -> Statement:
    """The book sets this sentence apart from the others, above its table of sizes."""
    if len(variant.tables) == 1:
        return Statement("players", msg("rule.players", n=variant.usual_players))
    says = msg("rule.players.several", sizes=any_of(variant.tables), n=variant.usual_players)
    return Statement("players", says, ("usual_players",))


@cache
def _statements(variant: Variant, place: Steps) -> list[Statement]:
    match place:
        case ("by_players", size):
            found = statements(variant, int(size))
        case (*_, "contracts", contract, "changes"):
            found = tuple(statements_of(variant.table().contracts[contract]))
        case _:
            found = (_table_sizes(variant), *statements(variant))
    return [statement for statement in found if not statement.key.endswith(".picture")]


def _sample(variant: Variant, steps: Steps, value: Any) -> Sample:
    leaves = (leaf for leaf, inner in _walk(steps, value) if not isinstance(inner, dict))
    found = {statement.key: statement for leaf in leaves for statement in _stating(variant, leaf)}
    return Sample(variant, steps, value, tuple(found.values())[:_MOST_SENTENCES])


def _stating(variant: Variant, written: Steps) -> list[Statement]:
    """The sentences for a setting or, where it has none of its own, for the nearest entry that holds it."""
    place, steps = _split(written)
    if steps == ("like",):
        row = str(_written(variant)[written])
        liked = _written(variant)["by_players", row]
        return list(_sample(variant, place, liked).statements)
    if steps[-1] in PLACEMENTS:
        steps = steps[:-2]
    said, path = _statements(variant, place), ".".join(steps)
    found = [statement for statement in said if statement.key == path]
    found = found or [statement for statement in said if statement.concerns(path)]
    for depth in range(len(steps) - 1, 0, -1):
        found = found or [statement for statement in said if statement.key == ".".join(steps[:depth])]
    return found
