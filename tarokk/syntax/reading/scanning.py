"""What the two scanners share: the record of repairs, and values that read alike in and out of brackets.

The scanners walk the clean text ahead of the YAML parser. They know whether a character is prose or
punctuation, so they can repair the one and leave the other, and name a mistake by its cause.
"""

import re
from functools import lru_cache

from tarokk.syntax.reading.limits import MAX_VALUES, ReadingStopped, too_many
from tarokk.syntax.reading.source import BULLETS, Edit, Source
from tarokk.text.problems import Problem, error

CONTENT = re.compile(r"^ *(?=[^ #\n])", re.M)
SPACES = re.compile(" *")
LINE_END = re.compile(r" *(?:#.*)?$", re.M)
# How a line begins when it is a setting or a list item rather than more of a sentence.
ENTRY = rf"(?:\w[\w.-]*|<<) *:(?!\S)|[{BULLETS}] "
OPENING_QUOTES = "\"'“”„‘"
SIGNS = "%@`|>&!*,]}#"

_ENTRY_LINE = re.compile(rf"\n( *)(?:{ENTRY})|\n(?:---|\.\.\.)(?!\S)")
_STRAIGHT = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|' r"'[^']*(?:''[^']*)*'(?!')", re.S)
_WORDS = '[^“”„"]*'
_AFTER_IN_LINE = r"(?= *$| +#| *:)"
_AFTER_IN_BRACKETS = r"(?= *$| +#| *[:,\]}])"
_ODD_ESCAPE = re.compile(r'\\(?:[nt"\\/ \n_LP]|x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U000[0-9a-fA-F]{5})|(\\)')
_NEEDS_ESCAPE = re.compile(r'["\\]')
_CLOSING_QUOTE = re.compile("[“”\"’']")
_ANCHOR = re.compile(r"&([A-Za-z0-9_-]+)(?: +|$)", re.M)
_ALIAS = re.compile(rf"\*([A-Za-z0-9_-]+){_AFTER_IN_BRACKETS}", re.M)
_TAG = re.compile(r"![!<\w]\S*")


def _quoting(after: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    curly = rf"""(?:“{_WORDS}(?:“{_WORDS}”{_WORDS})*[”“"]|[”„"]{_WORDS}[”“"]|[‘'][^‘\n]*?’|‘[^‘\n]*?')"""
    return re.compile(after, re.M), re.compile(curly + after, re.M)


_QUOTING = {False: _quoting(_AFTER_IN_LINE), True: _quoting(_AFTER_IN_BRACKETS)}


@lru_cache(maxsize=128)
def line_within(indent: int) -> re.Pattern[str]:
    """Finds a line, other than a comment, that is indented by `indent` at most."""
    return re.compile(rf"^ {{0,{indent}}}[^ #\n]" if indent >= 0 else r"\Z", re.M)


class Mistake(ReadingStopped):
    """Spoils one value. Scanning can go on after the lines that belong to it."""

    position = 0


class Scan:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.text = source.clean
        self.edits: list[Edit] = []
        self.warnings: list[Problem] = []
        # Which quoted values, counted in order, the author wrote without quotes.
        self.added_quotes: set[int] = set()
        self._quotes = 0
        self._values = 0
        self._anchors: set[str] = set()

    def mistake(self, code: str, start: int, end: int = 0, /, **values: str) -> Mistake:
        mistake = Mistake(error(code, self.source.in_clean(start, end or start + 1), None, **values))
        mistake.position = start
        return mistake

    def count(self, position: int) -> None:
        """Stops a huge file early. The exact count is made once aliases are expanded."""
        self._values += 1
        if self._values > MAX_VALUES:
            raise too_many(self.source.in_clean(position, position))

    def end_of_line(self, position: int) -> int:
        end = self.text.find("\n", position)
        return len(self.text) if end < 0 else end

    def find(self, pattern: re.Pattern[str], position: int) -> int:
        found = pattern.search(self.text, position)
        return found.start() if found else len(self.text)

    def skip(self, pattern: re.Pattern[str], position: int) -> int:
        found = pattern.match(self.text, position)
        return found.end() if found else position

    def anchor(self, position: int) -> int:
        """Passes over `&name`, if it is there."""
        if found := _ANCHOR.match(self.text, position):
            self._anchors.add(found[1])
            return found.end()
        return position

    def alias(self, position: int) -> int:
        found = _ALIAS.match(self.text, position)
        if not found:
            raise self.mistake("starts_with_star", position)
        if found[1] not in self._anchors:
            raise self.mistake("unknown_alias", *found.span(), name=found[1])
        return found.end()

    def bad_start(self, position: int) -> Mistake:
        if tag := _TAG.match(self.text, position):
            return self.mistake("yaml_tag", *tag.span())
        return self.mistake("starts_with_sign", position, sign=self.text[position])

    def find_quoted(self, start: int, indent: int, in_brackets: bool) -> tuple[int, bool] | None:
        """Where a wholly quoted value ends, and whether its quotes are curly."""
        after, curly = _QUOTING[in_brackets]
        found = _STRAIGHT.match(self.text, start)
        if found and after.match(self.text, found.end()) and not self._runs_on(found, indent):
            return found.end(), False
        found = curly.match(self.text, start)
        if found and not self._runs_on(found, indent):
            return found.end(), True
        return None

    def quoted(self, start: int, indent: int, in_brackets: bool) -> int | None:
        """Passes over a quoted value. None means prose that merely begins with a curly quote."""
        found = self.find_quoted(start, indent, in_brackets)
        if found is None:
            if self.text[start] not in "\"'":
                return None
            closed = _STRAIGHT.match(self.text, start, self.end_of_line(start))
            if closed and not self.text[: closed.end() - 1].endswith((": ", ", ")):
                raise self.mistake("text_after_quote", start, closed.end())
            raise self.mistake("unclosed_quote", start)
        end, is_curly = found
        if is_curly:
            self._requote(start, end, 1)
        elif self.text[start] == '"':
            for escape in _ODD_ESCAPE.finditer(self.text, start, end):
                if escape[1]:
                    raise self.mistake("backslash_in_quotes", escape.start())
        self._quotes += 1
        return end

    def check_quote_closes(self, start: int, end: int) -> None:
        if self.text[start] in OPENING_QUOTES and not _CLOSING_QUOTE.search(self.text, start + 1, end):
            raise self.mistake("unclosed_quote", start)

    def add_quotes(self, start: int, end: int) -> None:
        self._requote(start, end, 0)
        self.added_quotes.add(self._quotes)
        self._quotes += 1

    def _requote(self, start: int, end: int, width: int) -> None:
        self.edits.append((start, start + width, '"'))
        for found in _NEEDS_ESCAPE.finditer(self.text, start + width, end - width):
            self.count(start)
            self.edits.append((found.start(), found.start(), "\\"))
        self.edits.append((end - width, end, '"'))

    def _runs_on(self, quoted: re.Match[str], indent: int) -> bool:
        """An unclosed quote would swallow the settings below it, up to the next quote."""
        lines = _ENTRY_LINE.finditer(self.text, *quoted.span())
        return any(line[1] is None or len(line[1]) <= indent for line in lines)
