"""Settings in their standard spelling, each still knowing where it was written."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import TypeAlias

from tarokk.model.numbers import Number
from tarokk.text.message import Sayable
from tarokk.text.problems import Origin, Problem, RuleError, Severity
from tarokk.text.words import fold

Plain: TypeAlias = "str | int | float | bool | list[Plain] | dict[str, Plain] | None"

# A file with more mistakes than this is not read any further.
MOST_MISTAKES = 200


class UnusableError(Exception):
    """The setting's problem is in the log; its default stands in for it."""


def steps_of(path: str) -> list[str]:
    """The keys in a dotted path. The two dots of a range such as `T2..T5` are part of its key."""
    return re.split(r"(?<!\.)\.(?!\.)", path) if ".." in path else path.split(".")


@dataclass(frozen=True, eq=False)
class Setting:
    """`data` is None for a written `null`. `layer` counts files from the oldest ancestor, and `owner` is
    that file's id. A `broken` setting has been reported already, so nothing more is said of it."""

    data: "str | Number | bool | tuple[Setting, ...] | Mapping[str, Setting] | None"
    origin: Origin
    key_origin: Origin
    layer: int = 0
    owner: str = ""
    broken: bool = False
    # The `null`s that took keys out of this section, so that what they break is blamed on them.
    removals: Mapping[str, "Setting"] = field(default_factory=dict)
    # Set on a section that stands in for a key which nobody wrote.
    stands_in: bool = False

    @property
    def typed(self) -> str:
        """A word as its author spelt it."""
        start = self.origin.column - 1
        written = self.origin.excerpt[start : start + self.origin.length].strip("\"'“”")
        return written if fold(written) == fold(str(self.data)) else str(self.data)

    @property
    def entries(self) -> Mapping[str, "Setting"]:
        return self.data if isinstance(self.data, dict) else {}

    @property
    def items(self) -> tuple["Setting", ...]:
        return self.data if isinstance(self.data, tuple) else ()

    @property
    def is_section(self) -> bool:
        return isinstance(self.data, dict)

    @property
    def place(self) -> Origin:
        """Where a message about the whole setting points."""
        return self.key_origin if isinstance(self.data, dict | tuple) else self.origin

    def find(self, path: str) -> "Setting | None":
        found: Setting | None = self
        for step in steps_of(path):
            found = found.entries.get(step) if found else None
        return found

    def nearest(self, path: str) -> "Setting":
        """The setting at `path` or else the `null` that removed it, or the section that would hold it."""
        found = self
        for step in steps_of(path):
            if step not in found.entries:
                return found.removals.get(step) or replace(found, stands_in=True)
            found = found.entries[step]
        return found

    def without(self, *keys: str) -> "Setting":
        return replace(self, data={key: value for key, value in self.entries.items() if key not in keys})

    def changed_at(self, path: Sequence[str | int], new: "Setting") -> "Setting":
        if not path:
            return new
        step, rest = path[0], path[1:]
        if isinstance(step, int):
            changed = self.items[step].changed_at(rest, new)
            return replace(self, data=(*self.items[:step], changed, *self.items[step + 1 :]))
        return replace(self, data={**self.entries, step: self.entries[step].changed_at(rest, new)})

    def leaves(self, path: str = "") -> Iterator[tuple[str, "Setting"]]:
        """Every single value and list, under its dotted key."""
        if not self.entries:
            yield path, self
        for key, value in self.entries.items():
            yield from value.leaves(f"{path}.{key}" if path else key)

    def plain(self) -> Plain:
        """As JSON would hold it."""
        if self.broken:
            return None
        if isinstance(self.data, Mapping):
            return {key: value.plain() for key, value in self.data.items()}
        if isinstance(self.data, tuple):
            return [item.plain() for item in self.data]
        return float(self.data) if isinstance(self.data, Fraction) else self.data


@dataclass
class Log:
    """Collects problems. Each points at the youngest of the settings involved and names an older one."""

    problems: list[Problem] = field(default_factory=list)
    _wrong_places: set[Origin] = field(default_factory=set, init=False)

    def error(self, code: str, /, *involved: Setting, **values: Sayable) -> None:
        self._add("error", code, involved, values)

    def warn(self, code: str, /, *involved: Setting, **values: Sayable) -> None:
        self._add("warning", code, involved, values)

    def note(self, code: str, /, *involved: Setting, **values: Sayable) -> None:
        self._add("note", code, involved, values)

    def _add(
        self, severity: Severity, code: str, involved: Sequence[Setting], values: dict[str, Sayable]
    ) -> None:
        involved = [setting for setting in involved if not setting.stands_in] or involved[:1]
        youngest = max(involved, key=lambda setting: setting.layer)
        related = next((other.place for other in involved if other.place != youngest.place), None)
        self.problems.append(Problem(code, youngest.place, severity, tuple(values.items()), related))
        if severity == "error":
            self._wrong_places.add(youngest.place)
        if len(self._wrong_places) > MOST_MISTAKES:
            raise RuleError(self.problems)
