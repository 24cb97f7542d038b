"""Follows the indentation of a file, and notices a line that does not fit it."""

from typing import Literal, NamedTuple, TypeAlias

from tarokk.syntax.reading.limits import MAX_DEPTH, too_deep
from tarokk.syntax.reading.source import Source
from tarokk.text.problems import Problem, error

Kind: TypeAlias = Literal["key", "item"]


class Level(NamedTuple):
    indent: int
    kind: Kind
    position: int


class LineOutline:
    def __init__(self, source: Source, problems: list[Problem]) -> None:
        self._source = source
        self._problems = problems
        self._levels: list[Level] = []
        # After one misplaced line, those around it cannot be judged until the next section.
        self._lost = False
        self.awaits_value = True

    @property
    def indent(self) -> int:
        return self._levels[-1].indent if self._levels else -1

    def opens_value(self, column: int) -> bool:
        return self.awaits_value and column > self.indent

    def kind_at(self, column: int) -> Kind | None:
        for level in reversed(self._levels):
            if level.indent == column:
                return level.kind
        return None

    def enter(self, column: int, kind: Kind, position: int) -> None:
        """Records a key or a list item's dash."""
        levels = self._levels
        new = Level(column, kind, position)
        awaited, self.awaits_value = self.awaits_value, True
        closed = None
        while levels and levels[-1].indent > column:
            closed, awaited = levels.pop(), False
        if kind == "key" and len(levels) > 1 and levels[-2].indent == column:
            levels.pop()
        if not levels:
            if closed:
                self._report("indented_start", closed.position)
        elif levels[-1].indent < column:
            if not awaited:
                self._report("uneven_indent" if closed else "extra_indent", position, closed or levels[-1])
        elif levels[-1].kind == kind:
            levels.pop()
            self._lost = self._lost and bool(levels)
        elif kind == "key":
            self._report("missing_dash", position)
            return
        elif not awaited:
            self._report("stray_dash", position)
        levels.append(new)
        if len(levels) > MAX_DEPTH:
            raise too_deep(self._source.in_clean(position, position))

    def misplaced(self, column: int, position: int) -> None:
        """Records a value that stands where a key or a dash should."""
        if self.kind_at(column) == "item":
            self._report("missing_dash", position)
        elif self.kind_at(column) == "key":
            end = self._source.clean.find("\n", position)
            origin = self._source.in_clean(position, end if end > 0 else len(self._source.clean))
            self._problems.append(error("missing_colon", origin))
            self.enter(column, "key", position)
        else:
            self._report("stray_text", position)

    def _report(self, code: str, position: int, other: Level | None = None) -> None:
        if not self._lost:
            related = self._source.in_clean(other.position, other.position) if other else None
            self._problems.append(error(code, self._source.in_clean(position, position), related))
        self._lost = True
