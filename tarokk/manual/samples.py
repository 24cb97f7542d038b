"""For each key, an excerpt of a real rule file and the rulebook's sentences for it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import yaml

from tarokk.book.statements import statements, statements_of
from tarokk.loading.variant import Variant
from tarokk.manual.keys import ANY_KEY, Key
from tarokk.mechanisms.wording.statement import Statement
from tarokk.syntax.lists import PLACEMENTS
from tarokk.text.message import any_of, msg

_WIDEST = 100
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
        return "\n".join(lines) + " " + re.sub(r"'(\d+)':", r"\1:", inline(self.value))


def inline(value: Any) -> str:
    listed = yaml.safe_dump(
        [value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**6
    )
    return listed.strip()[1:-1]


def sample_of(key: Key, variants: Sequence[Variant]) -> Sample | None:
    """The first that has a sentence and, where there is such a one, differs from the default."""
    samples = (
        _sample(variant, steps, _shortened(value))
        for variant in variants
        for steps, value in _written(variant)
        if _is_at(steps, key.path) or _is_at(_split(steps)[1], key.path)
    )
    return min(
        samples,
        key=lambda sample: (
            not sample.statements,
            sample.value == key.default or sample.value == [],
            len(inline(sample.value)) > _WIDEST,
        ),
        default=None,
    )


def _is_at(steps: Steps, path: str) -> bool:
    return len(steps) == path.count(".") + 1 and all(
        wanted in (step, ANY_KEY) for step, wanted in zip(steps, path.split("."), strict=True)
    )


@cache
def _written(variant: Variant) -> list[tuple[Steps, Any]]:
    return list(_walk((), _as_typed(variant.layers[-1].settings.plain())))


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
        case ("auction", "contracts", contract, "changes"):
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
        row = str(dict(_written(variant))[written])
        liked = dict(_written(variant))["by_players", row]
        return list(_sample(variant, place, liked).statements)
    if steps[-1] in PLACEMENTS:
        steps = steps[:-2]
    said, path = _statements(variant, place), ".".join(steps)
    found = [statement for statement in said if statement.key == path]
    found = found or [statement for statement in said if statement.concerns(path)]
    for depth in range(len(steps) - 1, 0, -1):
        found = found or [statement for statement in said if statement.key == ".".join(steps[:depth])]
    return found
