"""Problems, worded for a terminal or for a program."""

import re
import unicodedata

from tarokk.text.language.language import Language
from tarokk.text.problems import NOT_A_FILE, Origin, Problem

# Control characters, marks that reorder or break a line, and halves of characters that cannot be printed.
_HARMFUL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_WINDOW = 100


def harmless(text: str) -> str:
    """Without anything that a terminal would obey. Line breaks and tabs stay."""
    return _HARMFUL.sub("", text)


def report(problem: Problem, language: Language) -> str:
    severity = language.text(f"severity.{problem.severity}")
    # Indented, a message's later lines cannot be taken for new problems.
    message = harmless(language.say(problem.message)).replace("\n", "\n  ")
    lines = [f"{_place(problem.origin)}: {severity}: {message} [{problem.code}]", *_excerpt(problem.origin)]
    if problem.related:
        note = harmless(f"{language.text('severity.note')}: {language.text('report.related')}")
        lines += [f"  {_place(problem.related)}: {note}", *_excerpt(problem.related)]
    return harmless("\n".join(lines))


def as_json(problem: Problem, language: Language) -> dict[str, str | int]:
    return {
        "file": problem.file,
        "line": max(problem.line, 1),
        "column": max(problem.column, 1),
        "severity": problem.severity,
        "code": problem.code,
        "message": language.say(problem.message),
    }


def _place(origin: Origin) -> str:
    if origin.line == NOT_A_FILE:
        return _visible(origin.file)
    return f"{_visible(origin.file)}:{max(origin.line, 1)}:{max(origin.column, 1)}"


def _excerpt(origin: Origin) -> list[str]:
    line = _visible(origin.excerpt.rstrip("\r\n"))
    if not origin.line or not line.strip():
        return []
    column = min(max(origin.column - 1, 0), len(line))
    start = max(min(column - _WINDOW // 3, len(line) - _WINDOW), 0)
    end = start + _WINDOW
    before = "…" * (start > 0) + line[start:column]
    marked = line[column : min(column + origin.length, end)]
    gutter = f"{origin.line:>5}"
    return [
        f"{gutter} | {before}{line[column:end]}{'…' * (end < len(line))}".rstrip(),
        f"{' ' * len(gutter)} | {' ' * _width(before)}{'^' * max(_width(marked), 1)}",
    ]


def _visible(text: str) -> str:
    """One character for each, so that columns stay true."""
    return _HARMFUL.sub("?", text).replace("\t", " ").replace("\n", " ")


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text if not unicodedata.combining(c))
