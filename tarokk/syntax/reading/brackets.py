"""Scans what is written between `[ ]` and `{ }`."""

import re

from tarokk.syntax.reading.limits import MAX_DEPTH, too_deep
from tarokk.syntax.reading.scanning import (
    CONTENT,
    ENTRY,
    LINE_END,
    OPENING_QUOTES,
    SIGNS,
    SPACES,
    Mistake,
    Scan,
)

_CLOSER = {"[": "]", "{": "}"}
_ENTRY = re.compile(ENTRY)
_PLAIN_END = re.compile(rf"[,\[\]{{}}]|:(?![^\s,\[\]{{}}])| #|\n *(?:#|{ENTRY})|\n(?:---|\.\.\.)(?!\S)")
_TIGHT_KEY = re.compile(r"\w[\w .-]*(?=:(?!//)\S)")
_DECIMAL_COMMA = re.compile(r"[-+−–]?[0-9]+,[0-9]+(?= *(?:[,}]|$)| +#)", re.M)
_SPLIT_DECIMAL = re.compile(r"([-+−–]?[0-9]+) *, *([0-9]+)")
_PLACEHOLDER = re.compile(r"\{[^\W\d][\w.]*\}")
_LONE_SIGN = re.compile(r"[-?](?!\S)|:(?![^\s,\[\]{}])")


class BracketScanner:
    """`indent` is that of the setting or list item which the brackets belong to."""

    def __init__(self, scan: Scan, indent: int) -> None:
        self.scan = scan
        self.text = scan.text
        self.indent = indent
        self.opened: list[int] = []

    def collection(self, start: int) -> int:
        """Passes over the brackets that open at `start`."""
        if placeholder := _PLACEHOLDER.match(self.text, start):
            raise self.scan.mistake("starts_with_brace", *placeholder.span())
        self.opened.append(start)
        if len(self.opened) > MAX_DEPTH:
            raise too_deep(self.scan.source.in_clean(start, start))
        closer = _CLOSER[self.text[start]]
        position = self._next(start + 1)
        last_value = None
        while self.text[position] not in "]}":
            if self.text[position] == ",":
                raise self.scan.mistake("extra_comma", position)
            end, last_value = self._entry(position, closer == "}", last_value)
            position = self._next(end)
            if self.text[position] == ",":
                position = self._next(position + 1)
            elif self.text[position] not in "]}":
                raise self._no_comma(end, position)
        if self.text[position] != closer:
            raise self._unclosed()
        self.opened.pop()
        return position + 1

    def _entry(self, start: int, in_braces: bool, last_value: int | None) -> tuple[int, int | None]:
        """Where the entry ends, and where its value starts if that is unquoted text."""
        scan, text = self.scan, self.text
        if in_braces and (tight := _TIGHT_KEY.match(text, start)):
            scan.count(start)
            end = tight.end()
        else:
            end = self._value(start)
        colon = scan.skip(SPACES, end)
        if not text.startswith(":", colon):
            if in_braces:
                raise self._no_colon(start, end, last_value)
            return end, None
        if text[colon + 1 : colon + 2] not in " \n":
            scan.edits.append((colon + 1, colon + 1, " "))
        value = self._next(colon + 1)
        if text[value] in ",]}":
            return value, None
        if in_braces and (number := _DECIMAL_COMMA.match(text, value)):
            scan.count(value)
            scan.add_quotes(*number.span())
            return number.end(), value
        return self._value(value), None if text[value] in "[{\"'*" else value

    def _value(self, start: int) -> int:
        scan, text = self.scan, self.text
        scan.count(start)
        if text[start] == "&":
            start = self._next(scan.anchor(start))
        first = text[start]
        if first in "[{":
            return self.collection(start)
        if first == "*":
            return scan.alias(start)
        if first in OPENING_QUOTES and (end := scan.quoted(start, self.indent, True)):
            return end
        if first in SIGNS or (first in "-?:" and _LONE_SIGN.match(text, start)):
            raise scan.bad_start(start)
        words = text[start : scan.find(_PLAIN_END, start)].rstrip()
        end = start + len(words)
        scan.check_quote_closes(start, end)
        # YAML parsers disagree about these two inside brackets.
        if "?" in words or first == ":":
            scan.add_quotes(start, end)
        return end

    def _next(self, position: int) -> int:
        """The next character that is not blank or a comment."""
        if self.text[position : position + 1] not in " \n#":
            return position
        position = self.scan.skip(SPACES, position)
        if self.text[position : position + 1] not in "\n#":
            return position
        found = CONTENT.search(self.text, self.scan.end_of_line(position))
        if not found:
            raise self._unclosed()
        return found.end()

    def _unclosed(self) -> Mistake:
        opener = self.text[self.opened[-1]]
        return self.scan.mistake("unclosed_bracket", self.opened[-1], opener=opener, closer=_CLOSER[opener])

    def _no_comma(self, end: int, position: int) -> Mistake:
        if LINE_END.match(self.text, end):
            column = position - self.text.rfind("\n", 0, position) - 1
            is_listed = self.text[self.opened[-1]] == "[" and _ENTRY.match(self.text, position)
            if column <= self.indent or is_listed:
                return self._unclosed()
        elif self.text[position] == ":":
            return self.scan.mistake("colon_in_brackets", position)
        elif self.text[position] in "[{" and self.text[end - 1] not in "]}":
            return self.scan.mistake("bracket_in_text", position, sign=self.text[position])
        return self.scan.mistake("missing_comma", position)

    def _no_colon(self, start: int, end: int, last_value: int | None) -> Mistake:
        if (equals := self.text.find("=", start, end)) >= 0:
            return self.scan.mistake("equals_for_colon", equals)
        if self.text[self._next(end)] not in ",}[{":
            return self._unclosed()
        if last_value is None:
            return self.scan.mistake("braces_without_colon", start, end)
        if number := _SPLIT_DECIMAL.fullmatch(self.text, last_value, end):
            return self.scan.mistake("split_decimal", last_value, end, number=f"{number[1]},{number[2]}")
        return self.scan.mistake("comma_in_text", last_value, end)
