"""Scans a file line by line: dashes, keys, and the values after them."""

import re
from itertools import islice

from tarokk.syntax.reading.brackets import BracketScanner
from tarokk.syntax.reading.limits import MAX_MISTAKES, MAX_VALUES, ReadingStopped, too_many
from tarokk.syntax.reading.outline import LineOutline
from tarokk.syntax.reading.scanning import (
    CONTENT,
    LINE_END,
    OPENING_QUOTES,
    SIGNS,
    SPACES,
    Mistake,
    Scan,
    line_within,
)
from tarokk.syntax.reading.source import BULLETS
from tarokk.text.problems import Problem, warning

_MARKER = re.compile(r"(?:---+|\.\.\.)(?= *$| +#)|---(?= )", re.M)
_DIRECTIVE = re.compile(r"%YAML 1\.[12] *\n(?=---)")
_BULLET = re.compile(rf"[{BULLETS}*](?!\S)")
_NEGATIVE = re.compile(r"[-–−][0-9][0-9.,/]*(?= *$| +#| *(:))", re.M)
_NEXT_LINE = re.compile(r".*\n+( *)(?=\S)")
_TIGHT_KEY = re.compile(r"(?:\w[\w.-]*|<<) *:(?=[^\s\\])(?!//)")
_SPACED_TIGHT_KEY = re.compile(r"\w[\w .-]*:(?=\S)(?!//)")
_KEY_LIKE = re.compile(r"\w[\w.-]* *:")
_EQUALS = re.compile(r"\w[\w.-]* *=(?!=)")
_SPACED_EQUALS = re.compile(r"\w[\w .-]*=(?!=)")
_COLON = re.compile(r" *:")
_PLAIN_END = re.compile(r":(?!\S)| #|\n")
_PROSE_END = re.compile(r":(?!\S)|(?<!\S)#")
_DASHED_LINE = re.compile(rf"\n *([{BULLETS}]) ")
_LONE_SIGN = re.compile(r"[-?:](?!\S)")
_BLOCK_HEADER = re.compile(r"[|>][+-]?([1-9])?[+-]?(?: *| +#.*)$", re.M)
_ENTRY_LINE = re.compile(rf"^ *([{BULLETS}]|\w+:)", re.M)
_NUMBER_SIGN = re.compile(r"(?<=[^\W\d] )#[0-9]+")
_ANY_LINE = re.compile(r"^( *)[^ \n]", re.M)


def scan_lines(scan: Scan) -> list[Problem]:
    """Fills `scan` with the repairs that the text needs, and returns the mistakes that none can fix."""
    scanner = _LineScanner(scan)
    try:
        # Far quicker than scanning that many lines before giving up.
        if surplus := next(islice(_ENTRY_LINE.finditer(scan.text), MAX_VALUES, None), None):
            raise too_many(scan.source.in_clean(*surplus.span(1)))
        scanner.run()
    except ReadingStopped as refusal:
        scanner.problems.append(refusal.problem)
    return scanner.problems


class _LineScanner:
    def __init__(self, scan: Scan) -> None:
        self.scan = scan
        self.text = scan.text
        self.problems: list[Problem] = []
        self.outline = LineOutline(scan.source, self.problems)

    def run(self) -> None:
        scan, text = self.scan, self.text
        position = 0
        started = False
        ended_at = None
        while len(self.problems) < MAX_MISTAKES and (line := CONTENT.search(text, position)):
            line_start, start = line.span()
            if marker := _MARKER.match(text, line_start) or _DIRECTIVE.match(text, line_start):
                scan.count(start)
                position = start + len(marker[0].rstrip())
                ended_at = start if started else None
                start = scan.skip(SPACES, position)
                if LINE_END.match(text, start):
                    scan.edits.append((line_start, start, ""))
                    continue
                scan.edits.append((line_start, position, "   "))
            if ended_at is not None:
                raise scan.mistake("several_documents", ended_at, ended_at + 3)
            started = True
            try:
                position = self._line(start, start - line_start)
            except Mistake as mistake:
                self.problems.append(mistake.problem)
                self.outline.awaits_value = False
                position = self._after_value(max(start, mistake.position))

    def _after_value(self, position: int) -> int:
        while True:
            position = self.scan.find(line_within(self.outline.indent), self.scan.end_of_line(position))
            if not self.text.startswith(("]", "}"), self.scan.skip(SPACES, position)):
                return position
            self.scan.count(position)

    def _line(self, start: int, column: int) -> int:
        """Passes over a line and whatever continues it; `column` is where `start` is once mended."""
        scan, text, outline = self.scan, self.text, self.outline
        after_dash = False
        while text[start] in BULLETS or text[start] == "*":
            is_spaced = _BULLET.match(text, start)
            if not is_spaced and (after_dash or not self._is_tight_item(start, column)):
                break
            if text[start] != "-" or not is_spaced:
                scan.edits.append((start, start + 1, "-" if is_spaced else "- "))
            outline.enter(column, "item", start)
            after_dash = True
            content = scan.skip(SPACES, start + 1)
            if LINE_END.match(text, content):
                scan.count(start)
                return content
            start, column = content, column + content - start + (not is_spaced)
        value = self._key(scan.anchor(start) if text[start] == "&" else start, column)
        if value is not None:
            return self._value(scan.skip(SPACES, value), "key")
        if outline.opens_value(column):
            return self._value(start, "item" if after_dash else "nothing")
        scan.count(start)
        if text[start] in "]}":
            raise scan.mistake("extra_bracket", start, sign=text[start])
        outline.misplaced(column, start)
        return scan.end_of_line(start)

    def _is_tight_item(self, start: int, column: int) -> bool:
        """Tells `-item` from a negative number."""
        if self.text[start] == "*" or self.text.startswith("--", start):
            return False
        number = _NEGATIVE.match(self.text, start)
        if not number:
            return True
        if number[1]:
            return False
        following = self._next_in_line_with(start, column)
        return not self.outline.opens_value(column) or bool(following and self.text[following] in BULLETS)

    def _next_in_line_with(self, start: int, column: int) -> int | None:
        found = _NEXT_LINE.match(self.text, start)
        return found.end() if found and len(found[1]) == column else None

    def _key(self, start: int, column: int) -> int | None:
        """Passes over a key and its colon, if one is there."""
        scan, text = self.scan, self.text
        first = text[start : start + 1]
        if first in "[{\n" or first in SIGNS or (first in "?:" and _LONE_SIGN.match(text, start)):
            return None
        if first in OPENING_QUOTES and (quoted := scan.find_quoted(start, self.outline.indent, False)):
            end = scan.skip(_COLON, quoted[0])
            if end == quoted[0]:
                return None
            scan.quoted(start, self.outline.indent, False)
        elif first in "\"'" or not (end := self._unquoted_key(start, column)):
            return None
        scan.count(start)
        self.outline.enter(column, "key", start)
        if text[end : end + 1] not in " \n":
            scan.edits.append((end, end, " "))
        return end

    def _unquoted_key(self, start: int, column: int) -> int:
        """The position after the colon, or 0."""
        text = self.text
        end = self.scan.find(_PLAIN_END, start)
        has_colon = text.startswith(":", end)
        if has_colon and text[start:end].isidentifier():
            return end + 1
        # Where a value could stand too, only a single word is taken for a key: the rest may be prose.
        must_be_key = not self.outline.opens_value(column)
        if equals := (_SPACED_EQUALS if must_be_key else _EQUALS).match(text, start):
            self.outline.enter(column, "key", start)
            raise self.scan.mistake("equals_for_colon", equals.end() - 1)
        if tight := (_SPACED_TIGHT_KEY if must_be_key else _TIGHT_KEY).match(text, start):
            is_ratio = text[start].isdigit() and text[tight.end()].isdigit()
            following = is_ratio and self._next_in_line_with(start, column)
            if must_be_key or not is_ratio or (following and _KEY_LIKE.match(text, following)):
                return tight.end()
        return end + 1 if has_colon else 0

    def _value(self, start: int, after: str) -> int:
        """`after` is what precedes the value on its line: a key, an item's dash, or nothing."""
        scan, text, indent = self.scan, self.text, self.outline.indent
        scan.count(start)
        if text.startswith("&", start):
            start = scan.anchor(start)
        first = text[start : start + 1]
        if first in "\n#":
            return start
        self.outline.awaits_value = False
        if first in "[{":
            return self._line_end(start, BracketScanner(scan, indent).collection(start))
        if first == "*":
            return self._line_end(start, scan.alias(start))
        if first in OPENING_QUOTES and (end := scan.quoted(start, indent, False)):
            return self._line_end(start, end)
        if first in "|>" and (header := _BLOCK_HEADER.match(text, start)):
            return self._block_text(header)
        if first in SIGNS or (first in "-?:" and _LONE_SIGN.match(text, start)):
            raise scan.bad_start(start)
        return self._plain(start, after)

    def _line_end(self, start: int, end: int) -> int:
        scan, text = self.scan, self.text
        if LINE_END.match(text, end):
            if text.startswith("#", end):
                scan.edits.append((end, end, " "))
            return end
        rest = scan.skip(SPACES, end)
        if text[start] == "*":
            raise scan.mistake("starts_with_star", start)
        if text[start] in OPENING_QUOTES:
            raise scan.mistake("text_after_quote", start, end)
        if text[rest] in "]}":
            raise scan.mistake("extra_bracket", rest, sign=text[rest])
        if text[rest] == "," and LINE_END.match(text, rest + 1):
            raise scan.mistake("extra_comma", rest)
        raise scan.mistake("text_after_bracket", rest, scan.end_of_line(rest))

    def _block_text(self, header: re.Match[str]) -> int:
        indent = max(self.outline.indent, 0)
        first = _ANY_LINE.search(self.text, header.end())
        if not first or len(first[1]) <= indent:
            return header.end()
        margin = indent + int(header[1]) if header[1] else len(first[1])
        end = self.scan.find(line_within(margin - 1), header.end())
        if end < self.scan.find(line_within(indent), end):
            raise self.scan.mistake("uneven_text", self.scan.skip(SPACES, end))
        return end

    def _plain(self, start: int, after: str) -> int:
        """Unquoted text, which goes on through the lines indented under it."""
        scan, text = self.scan, self.text
        limit = scan.find(line_within(self.outline.indent), start + 1)
        stop = _PROSE_END.search(text, start, limit)
        end = stop.start() if stop else limit
        if after == "item" and (dashed := _DASHED_LINE.search(text, start, end)):
            raise scan.mistake("extra_indent", dashed.start(1))
        if not stop or stop[0] == "#":
            scan.check_quote_closes(start, end)
            if len(scan.warnings) < MAX_MISTAKES and (number := _NUMBER_SIGN.match(text, end)):
                scan.warnings.append(warning("hash_in_text", scan.source.in_clean(*number.span())))
            return end
        line_start = text.rfind("\n", start, end) + 1
        if not line_start or " " in text[line_start:end].strip().removeprefix("- "):
            raise scan.mistake("colon_in_text", end)
        if after == "key":
            # The line is a setting, and the outline will find it too far in.
            return line_start
        raise scan.mistake("missing_colon", start, scan.end_of_line(start))
