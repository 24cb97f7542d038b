"""Keys that their section does not have: misspelt, wrongly indented or unknown."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from tarokk.model.cards import card_spelling
from tarokk.syntax.card_names import spoken_sets
from tarokk.syntax.containers import Entries, Record, Section
from tarokk.syntax.guessing import meant
from tarokk.syntax.overrides import Overrides
from tarokk.syntax.settings import Log, Setting
from tarokk.text.message import any_of
from tarokk.text.words import closest, loose

Path = tuple[str, ...]
# In a path, a key of the author's choosing.
_ANY = "…"
_CARD_VALUES = ("scoring", "cards")


class _Home(NamedTuple):
    """The section at `path` has the key."""

    path: Path
    key: str
    is_heading: bool


def without_strays(section: Setting, path: Path, known: list[str], shape: Record, log: Log) -> Setting:
    """The section at `path`, less the keys that are not `known`, each of which is reported."""
    entries = {name: value for name, value in section.entries.items() if name in known}
    for name, value in section.entries.items():
        if name in known:
            continue
        label = replace(value, origin=value.key_origin)
        heading = _empty_heading_above(value, section, known, log)
        home = _home(name, value, path, heading, shape)
        suggestion = meant(name, known)
        if name.partition(".")[0] in known:
            log.error("dotted_key", label, key=name, section=name.partition(".")[0])
        elif suggestion and (home is None or _is_slip(name, value, known, home)):
            log.error("misspelt_key", label, key=name, suggestion=suggestion)
            # The key that was meant must not be reported as missing too.
            entries.setdefault(suggestion, replace(value, broken=True))
        elif home is None and heading:
            log.error("misplaced_key", label, key=name, section=heading)
        elif home is None:
            log.error("unknown_key", label, key=name, choices=any_of(known))
        elif not home.path:
            log.error("indented_key", label, key=name)
        elif _shared(home.path, path) == len(home.path):
            log.error("overindented_key", label, key=name, neighbour=path[len(home.path)])
        else:
            log.error("misplaced_key", label, key=name, section=".".join(home.path).rpartition(f"{_ANY}.")[2])
    return replace(section, data=entries)


def _is_slip(name: str, value: Setting, known: list[str], home: _Home) -> bool:
    """A near miss of a key here is likelier than a key from elsewhere, unless it is a whole top section."""
    is_top_section = not home.path and home.is_heading and value.is_section
    return closest(name, known) is not None and not is_top_section


def _home(name: str, value: Setting, path: Path, heading: str | None, shape: Record) -> _Home | None:
    """The likeliest section to have such a key, other than in an entry that the author has not begun."""
    homes = [
        home
        for home in _homes(shape)
        if home.key == name and _ANY not in home.path[_shared(home.path, path) :]
    ]
    if not homes and str(value.data).lstrip("-")[:1].isdigit() and "scoring" in shape.shapes:
        words = loose(name).split("_")
        names_cards = name == "others" or card_spelling(name).isupper() or spoken_sets().keys() & words
        return _Home(_CARD_VALUES, name, False) if names_cards else None

    def unlikelihood(home: _Home) -> tuple[bool, bool, int]:
        steps = len(home.path) + len(path) - 2 * _shared(home.path, path)
        return home.path[-1:] != (heading,), home.is_heading != value.is_section, steps

    return min(homes, key=unlikelihood, default=None)


def _shared(home: Path, path: Path) -> int:
    """How many steps the two have in common, from the top."""
    for at, (one, other) in enumerate(zip(home, path, strict=False)):
        if one not in (other, _ANY):
            return at
    return min(len(home), len(path))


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


@cache
def _homes(shape: Record) -> tuple[_Home, ...]:
    """Every fixed key, the shallowest first."""

    def homes(section: Record | Overrides, path: Path) -> Iterator[_Home]:
        for name, inner in section.shapes.items():
            yield _Home(path, name, isinstance(inner, Section))
            if isinstance(section, Overrides):
                continue
            if isinstance(inner, Record | Overrides):
                yield from homes(inner, (*path, name))
            elif isinstance(inner, Entries):
                yield from homes(inner.record, (*path, name, _ANY))

    return tuple(sorted(homes(shape, ()), key=lambda home: len(home.path)))
