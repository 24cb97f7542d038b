"""Keys that their section does not have: misspelt, wrongly indented or unknown.

A key is sent elsewhere only if it would there mean what its author meant. So it never goes to a neighbouring
section, nor out of the contract, row or entry that it was written for, nor to one of several places.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from tarokk.model.cards import card_spelling
from tarokk.syntax.card_names import spoken_sets
from tarokk.syntax.containers import Named, Record, SectionShape, Shared
from tarokk.syntax.guessing import meant
from tarokk.syntax.lists import ListOf
from tarokk.syntax.overrides import Overrides
from tarokk.syntax.settings import Log, Setting
from tarokk.syntax.shapes import Amount, Shape, Word, Words
from tarokk.text.message import any_of
from tarokk.text.words import closest, loose

Path = tuple[str, ...]
_CARD_VALUES = ("scoring", "cards")


class _Home(NamedTuple):
    """The section at `path` takes the key, with that shape."""

    path: Path
    shape: Shape
    is_shared: bool = False


def without_strays(
    root: Setting, steps: list[str | int], known: list[str], shape: Record, log: Log
) -> Setting:
    """The section that `steps` lead to, less the keys that are not `known`, each of which is reported."""
    path = tuple(step for step in steps if isinstance(step, str))
    *outer, (section, own_shape) = _trail(root, steps, shape)
    entries = {name: value for name, value in section.entries.items() if name in known}
    for name, value in section.entries.items():
        if name in known:
            continue
        label = replace(value, origin=value.key_origin)
        heading = _empty_heading_above(value, section, known, log)
        home = _home_outside(name, value, path, outer) or _home_inside(name, value, heading, path, own_shape)
        home = home or _home_of_a_card_value(name, value, path, own_shape)
        suggestion = meant(name, known)
        if name.partition(".")[0] in known:
            log.error("dotted_key", label, key=name, section=name.partition(".")[0])
        elif suggestion and (home is None or _is_slip(name, value, known, home)):
            log.error("misspelt_key", label, key=name, suggestion=suggestion)
            # The key that was meant must not be reported as missing too.
            entries.setdefault(suggestion, replace(value, broken=True))
        elif home is None and heading and isinstance(_inner(own_shape, heading), Named):
            log.error("misplaced_key", label, key=name, section=heading)
        elif home is None:
            log.error("unknown_key", label, key=name, choices=any_of(known))
        elif not home.path:
            log.error("indented_key", label, key=name)
        elif len(home.path) < len(path):
            log.error("overindented_key", label, key=name, neighbour=path[len(home.path)])
        else:
            log.error("misplaced_key", label, key=name, section=".".join(home.path[len(path) :]))
            # Nor must the heading that it belongs under.
            entries.setdefault(home.path[len(path)], replace(value, broken=True))
    return replace(section, data=entries)


def _trail(
    setting: Setting, steps: list[str | int], shape: Shape | None
) -> Iterator[tuple[Setting, Shape | None]]:
    """Each section on the way, with its shape."""
    for step in steps:
        yield setting, shape
        if isinstance(step, int):
            setting, shape = setting.items[step], getattr(shape, "item", None)
        else:
            setting, shape = setting.entries[step], _inner(shape, step)
    yield setting, shape


def _inner(shape: Shape | None, name: str) -> Shape | None:
    """Under a list, a key is `add` or `drop`, and holds a list again."""
    return (
        shape.shape_of(name)
        if isinstance(shape, SectionShape)
        else shape
        if isinstance(shape, ListOf)
        else None
    )


def _is_slip(name: str, value: Setting, known: list[str], home: _Home) -> bool:
    """A near miss of a key here is likelier than a key from elsewhere, unless it is a whole top section."""
    is_top_section = not home.path and isinstance(home.shape, SectionShape) and value.is_section
    return closest(name, known) is not None and not is_top_section


def _home_outside(
    name: str, value: Setting, path: Path, outer: list[tuple[Setting, Shape | None]]
) -> _Home | None:
    """For a key that is indented too far, which one in braces cannot be."""
    place = value.key_origin
    if place.excerpt[: place.column - 1].strip():
        return None
    for levels, (section, shape) in enumerate(reversed(outer), 1):
        if not isinstance(shape, Record | Shared | Overrides):
            return None
        if found := shape.shape_of(name):
            is_home = name not in section.entries and _fits(value, found) and not isinstance(found, Words)
            return _Home(path[:-levels], found) if is_home else None
        if isinstance(shape, Overrides):
            return None
    return None


def _home_inside(
    name: str, value: Setting, heading: str | None, path: Path, shape: Shape | None
) -> _Home | None:
    """For a key whose heading is missing, or that is not indented under it."""
    homes = [home for home in _homes_under(shape).get(name, ()) if _fits(value, home.shape)]

    def unlikelihood(home: _Home) -> tuple[bool, ...]:
        is_odd_kind = isinstance(home.shape, SectionShape) != value.is_section
        return heading not in home.path, is_odd_kind, home.is_shared, home.path != ("when",)

    least = min(map(unlikelihood, homes), default=None)
    likeliest = [home for home in homes if unlikelihood(home) == least]
    return likeliest[0]._replace(path=path + likeliest[0].path) if len(likeliest) == 1 else None


def _home_of_a_card_value(name: str, value: Setting, path: Path, shape: Shape | None) -> _Home | None:
    names_cards = (
        name == "others" or card_spelling(name).isupper() or spoken_sets().keys() & loose(name).split("_")
    )
    if not (names_cards and _is_number(value)):
        return None
    if path[-1:] == _CARD_VALUES[:1]:
        return _Home((*path, *_CARD_VALUES[1:]), Amount())
    return _Home((*path, *_CARD_VALUES), Amount()) if _inner(shape, _CARD_VALUES[0]) else None


def _is_number(value: Setting) -> bool:
    return str(value.data).lstrip("-")[:1].isdigit()


def _fits(value: Setting, shape: Shape) -> bool:
    """As far as can be told of a value that has not been read."""
    if isinstance(shape, Word):
        return isinstance(value.data, str) and closest(value.data, shape.words) is not None
    return _is_number(value) if isinstance(shape, Amount) else True


@cache
def _homes_under(shape: Shape | None) -> dict[str, list[_Home]]:
    """By key, the sections under this one that have it. Of shared blocks, only the outermost is entered."""
    homes: dict[str, list[_Home]] = {}

    def visit(section: Shape | None, path: Path, in_shared: bool) -> None:
        if isinstance(section, Shared) and not in_shared:
            section, in_shared = section.record, bool(path)
        for name, inner in section.shapes.items() if isinstance(section, Record | Overrides) else ():
            if path:
                homes.setdefault(name, []).append(_Home(path, inner, in_shared))
            if not (path and isinstance(section, Overrides)):
                visit(inner, (*path, name), in_shared)

    visit(shape, (), False)
    return homes


def _empty_heading_above(stray: Setting, section: Setting, known: list[str], log: Log) -> str | None:
    """A key with nothing under it, level with the stray and with only other strays between them."""
    place = stray.key_origin
    lines = (value.key_origin.line for name, value in section.entries.items() if name in known)
    after = max((line for line in lines if line < place.line), default=section.key_origin.line - 1)
    for problem in reversed(log.problems):
        is_level = (problem.code, problem.file, problem.column) == ("empty_key", place.file, place.column)
        if is_level and after < problem.line < place.line:
            return str(dict(problem.values)["key"])
    return None
