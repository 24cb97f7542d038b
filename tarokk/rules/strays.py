"""Keys that their section does not have: misspelt, wrongly indented or unknown."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from tarokk.message import any_of
from tarokk.reading.words import loose
from tarokk.rules.cards import card_spelling
from tarokk.rules.containers import Entries, Record
from tarokk.rules.guessing import meant
from tarokk.rules.spoken import spoken_sets
from tarokk.rules.tree import Log, Setting

Path = tuple[str, ...]
# In a path, a key of the author's choosing.
_ANY = "…"
_CARD_VALUES = ("scoring", "cards")


def without_strays(section: Setting, path: Path, known: list[str], shape: Record, log: Log) -> Setting:
    """The section at `path`, less the keys that are not `known`, each of which is reported."""
    entries = {name: value for name, value in section.entries.items() if name in known}
    for name, value in section.entries.items():
        if name in known:
            continue
        label, home = replace(value, origin=value.key_origin), _home(name, value, path, shape)
        if home is None:
            if suggestion := meant(name, known):
                log.error("misspelt_key", label, key=name, suggestion=suggestion)
                # The key that was meant must not be reported as missing too.
                entries.setdefault(suggestion, replace(value, broken=True))
            elif heading := _empty_heading_above(value, section, known, log):
                log.error("misplaced_key", label, key=name, section=heading)
            else:
                log.error("unknown_key", label, key=name, choices=any_of(known))
        elif not home:
            log.error("indented_key", label, key=name)
        elif _shared(home, path) == len(home):
            log.error("overindented_key", label, key=name, neighbour=path[len(home)])
        else:
            log.error("misplaced_key", label, key=name, section=".".join(home).rpartition(f"{_ANY}.")[2])
    return replace(section, data=entries)


def _home(name: str, value: Setting, path: Path, shape: Record) -> Path | None:
    """The section that has such a key and is the fewest steps from `path`."""
    homes = [home[:-1] for home in _keys(shape) if home[-1] == name]
    if not homes and str(value.data).lstrip("-")[:1].isdigit() and _CARD_VALUES in _keys(shape):
        words = loose(name).split("_")
        names_cards = (
            name == "others" or card_spelling(name).isupper() or not spoken_sets().keys().isdisjoint(words)
        )
        return _CARD_VALUES if names_cards else None
    return min(homes, key=lambda home: len(home) + len(path) - 2 * _shared(home, path), default=None)


def _shared(home: Path, path: Sequence[str]) -> int:
    differences = (
        at for at, (one, other) in enumerate(zip(home, path, strict=False)) if one not in (other, _ANY)
    )
    return next(differences, min(len(home), len(path)))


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
def _keys(shape: Record) -> tuple[Path, ...]:
    """Every fixed key's path, the shallowest first."""

    def paths(record: Record, prefix: Path) -> Iterator[Path]:
        for name, inner in record.shapes.items():
            yield (*prefix, name)
            if isinstance(inner, Record):
                yield from paths(inner, (*prefix, name))
            elif isinstance(inner, Entries):
                yield from paths(inner.record, (*prefix, name, _ANY))

    return tuple(sorted(paths(shape, ()), key=len))
