"""A text being repaired, and the way back from any place in it to what the author sees.

There are three versions, all with the same lines: the original; the clean one, without invisible
characters, tabs and needless tags; and the mended one, which is plain YAML.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeAlias

from tarokk.text.problems import Origin

BULLETS = "-‐‑‒–—―−•·∙▪◦●○■‣⁃\uf0b7\uf0a7"

Edit: TypeAlias = tuple[int, int, str]
_Step: TypeAlias = tuple[re.Pattern[str], Callable[[re.Match[str]], str] | str]

_ODD_SPACE = re.compile("[\x0c\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")
# Joiners stay where they shape a script or an emoji.
_INVISIBLE = re.compile(
    "[\xad\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]+"
    "|(?<![\u0600-\u1fff\u2600-\U0010ffff])[\u200c\u200d]+"
)
_FORUM_TAG = re.compile(
    r"^(?:\[/?code(?:=[^\]\n]{0,20})?\][ \t]?|(?:`{3,9}|~{3,9})[ \t]?\w*[ \t]*$)", re.I | re.M
)
_OPENING_TAG = re.compile(r"^\[code[\]=]", re.I | re.M)
_LAST_TAG = re.compile(r"\[/code\](?=\s*\Z)", re.I)
# yq spells out the tag that `<<` has anyway.
_MERGE_TAG = re.compile(r"(?<![^\s{,])!!merge +(?=<< *:)")
_BLANK_LINE = re.compile(r"^[ \t]+$", re.M)
_TABBED_INDENT = re.compile(rf"^(?=[{BULLETS}* ]*\t)[{BULLETS}* \t]+", re.M)


def has_tabbed_indent(text: str) -> bool:
    return "\t" in text and bool(_TABBED_INDENT.search(_INVISIBLE.sub("", _ODD_SPACE.sub(" ", text))))


class _Shifts:
    """Takes a column of an edited line back to the line before the edits."""

    def __init__(self, edits: Iterable[Edit]) -> None:
        self._starts: list[int] = []
        self._spans: list[tuple[int, int, int]] = []
        gained = 0
        for start, end, new in edits:
            self._starts.append(start + gained)
            self._spans.append((start, end, start + gained + len(new)))
            gained += len(new) - (end - start)

    def back(self, column: int) -> int:
        index = bisect_right(self._starts, column) - 1
        if index < 0:
            return column
        start, end, new_end = self._spans[index]
        return start if column < new_end else end + column - new_end


class Source:
    def __init__(self, text: str, shown_as: str, tab_width: int) -> None:
        self.shown_as = shown_as
        self._lines = text.split("\n")
        self._steps: list[_Step] = []
        self._cleaning_shifts: dict[int, list[_Shifts]] = {}
        self._mending_shifts: dict[int, _Shifts] = {}
        steps: list[_Step] = [(_INVISIBLE, ""), (_FORUM_TAG, ""), (_MERGE_TAG, "")]
        if "\t" in text:
            steps.append((_TABBED_INDENT, lambda indent: indent[0].expandtabs(tab_width)))
        text = _ODD_SPACE.sub(" ", text)
        if _OPENING_TAG.search(text):
            text = _LAST_TAG.sub("", text)
        text = _BLANK_LINE.sub("", text)
        for pattern, replacement in steps:
            text, changes = pattern.subn(replacement, text)
            if changes:
                self._steps.append((pattern, replacement))
        self.clean = text.replace("\t", " ")

    def mend(self, edits: Iterable[Edit]) -> str:
        """The clean text with `edits` made. They come in order, and none spans a line end."""
        pieces: list[str] = []
        by_line: dict[int, list[Edit]] = defaultdict(list)
        done = line = line_start = 0
        for start, end, new in edits:
            kept = self.clean[done:start]
            if "\n" in kept:
                line += kept.count("\n")
                line_start = done + kept.rindex("\n") + 1
            by_line[line].append((start - line_start, end - line_start, new))
            pieces += (kept, new)
            done = end
        self._mending_shifts = {line: _Shifts(made) for line, made in by_line.items()}
        return "".join(pieces) + self.clean[done:]

    def in_clean(self, start: int, end: int) -> Origin:
        """The origin of a stretch of the clean text, given by offsets."""
        line_start = self.clean.rfind("\n", 0, start) + 1
        return self._origin(self.clean.count("\n", 0, start), start - line_start, end - line_start)

    def in_mended(self, line: int, start: int, end: int | None = None) -> Origin:
        """The origin of a stretch of a mended line, counted from 0; by default up to the line's end."""
        if shifts := self._mending_shifts.get(line):
            start = shifts.back(start)
            end = end and shifts.back(end)
        return self._origin(min(line, len(self._lines) - 1), start, end)

    def _origin(self, line: int, start: int, end: int | None) -> Origin:
        excerpt = self._lines[line]
        if self._steps:
            for shifts in self._cleaning_of(line):
                start = shifts.back(start)
                end = end and shifts.back(end - 1) + 1
        size = len(excerpt)
        if start > size:
            start = size
        if end is None or end > size:
            end = size
        return Origin(self.shown_as, line + 1, start + 1, end - start if end > start else 1, excerpt)

    def _cleaning_of(self, line: int) -> list[_Shifts]:
        if line not in self._cleaning_shifts:
            text = _ODD_SPACE.sub(" ", self._lines[line])
            shifts: list[_Shifts] = []
            for pattern, new in self._steps:
                edits = [(*m.span(), new if isinstance(new, str) else new(m)) for m in pattern.finditer(text)]
                if edits:
                    shifts.insert(0, _Shifts(edits))
                    text = pattern.sub(new, text)
            self._cleaning_shifts[line] = shifts
        return self._cleaning_shifts[line]
