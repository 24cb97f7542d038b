"""Mistakes in somebody's input: a code plus data, worded later."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from tarokk.text.message import Message, Sayable, msg

Severity = Literal["error", "warning", "note"]
# As the line of an origin that is a command or an option.
NOT_A_FILE = -1


@dataclass(frozen=True)
class Origin:
    """A place in a file. Lines and columns count from 1; line 0 means the file as a whole."""

    file: str
    line: int = 0
    column: int = 0
    length: int = field(default=1, compare=False)
    excerpt: str = field(default="", compare=False, repr=False)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line > 0 else self.file


@dataclass(frozen=True)
class Problem:
    """`related` is the other place involved, and `setting` the dotted key at fault, where known."""

    code: str
    origin: Origin
    severity: Severity = "error"
    values: tuple[tuple[str, Sayable], ...] = ()
    related: Origin | None = None
    setting: str = field(default="", compare=False)

    @property
    def file(self) -> str:
        return self.origin.file

    @property
    def line(self) -> int:
        return self.origin.line

    @property
    def column(self) -> int:
        return self.origin.column

    @property
    def message(self) -> Message:
        return msg(f"problem.{self.code}", **dict(self.values))


def error(code: str, origin: Origin, /, related: Origin | None = None, **values: Sayable) -> Problem:
    return Problem(code, origin, "error", tuple(values.items()), related)


def warning(code: str, origin: Origin, /, related: Origin | None = None, **values: Sayable) -> Problem:
    return Problem(code, origin, "warning", tuple(values.items()), related)


def in_order(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Each problem once, by file and position."""
    return tuple(sorted(dict.fromkeys(problems), key=lambda p: (p.file, p.line, p.column)))


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


class RuleError(Exception):
    """The input cannot be used. `problems` lists everything found, warnings included."""

    # `tarokk.text.language` puts English here. It cannot be imported, since catalogues have problems too.
    describe: ClassVar[Callable[[Problem], str]] = repr

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = in_order(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(RuleError.describe, self.problems))
