"""The checks that polib lacks.

It gives up at a file's first fault, cuts an unclosed string short, and knows neither numeric escapes nor
gettext's free layout. So each entry is checked here, and only the sound ones go on to it, plainly laid out.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from tarokk.text.problems import Origin, Problem, error

_KEYWORD = r"msgctxt|msgid_plural|msgid|msgstr(?:\s*\[\s*[0-9]{1,2}\s*\])?"
_TOKEN = re.compile(rf'(?P<keyword>{_KEYWORD})(?!\w)|(?P<string>"(?:[^"\\]++|\\.)*+")|#.*|(?P<fault>\S.*)')
_WHOLE_ENTRY = re.compile(r"(?:msgctxt )?msgid (?:msgstr |msgid_plural (?:msgstr\[[0-9]+\] )+)")
_NUMERIC_ESCAPES = re.compile(r"\\\\|((?:\\[0-3]?[0-7]{1,2}|\\x[0-9a-fA-F]{1,2})+)")
_LINE_BREAKS = re.compile("[\x0b\x0c\x1c-\x1e\x85\u2028\u2029]")


@dataclass
class EntryLines:
    """One entry's lines. `strings` has each keyword with its quoted pieces; `line` is the last one's."""

    comments: list[str] = field(default_factory=list)
    strings: list[tuple[str, list[str]]] = field(default_factory=list)
    line: int = 0
    obsolete: bool = False
    fault: tuple[str, int] | None = None

    def is_ended_by(self, keyword: str) -> bool:
        last = self.strings[-1][0] if self.strings else ""
        return bool(last) and (keyword == "msgctxt" or (keyword in ("msgid", "#") and "msgstr" in last))


def blocks(lines: list[str]) -> Iterator[EntryLines]:
    block = EntryLines()
    for number, line in enumerate(map(str.strip, lines), 1):
        obsolete = line.startswith("#~") and not line.startswith("#~|")
        line = line[2:].lstrip() if obsolete else line
        if line.startswith("#"):
            if block.is_ended_by("#"):
                yield block
                block = EntryLines()
            block.comments.append(line)
            continue
        for token in _TOKEN.finditer(line):
            if token["keyword"]:
                if block.is_ended_by(token[0]):
                    yield block
                    block = EntryLines()
                block.strings.append(("".join(token[0].split()), []))
                block.line = number
            elif token["string"] and block.strings:
                block.strings[-1][1].append(token[0])
            elif token.lastgroup:
                block.fault = block.fault or (_fault_in(line, token), number)
            block.obsolete |= obsolete
    yield block


def _fault_in(line: str, token: re.Match[str]) -> str:
    if '"' in line[: token.start()]:
        return "catalogue_inner_quote"
    return "catalogue_unclosed" if token["fault"] and token[0].startswith('"') else "catalogue_stray_line"


def origin_of(file: str, lines: list[str], number: int) -> Origin:
    line = lines[number - 1]
    return Origin(file, number, len(line) - len(line.lstrip()) + 1, len(line.strip()), line)


def problem_in(block: EntryLines, file: str, lines: list[str]) -> Problem | None:
    if block.fault:
        return error(block.fault[0], origin_of(file, lines, block.fault[1]))
    keywords = "".join(f"{keyword} " for keyword, _ in block.strings)
    if not _WHOLE_ENTRY.fullmatch(keywords) or not all(pieces for _, pieces in block.strings):
        return error("catalogue_incomplete", origin_of(file, lines, block.line))
    return None


def plain_lines(block: EntryLines, encoding: str) -> Iterator[str]:
    """A line for each keyword. `encoding` is that of the bytes which numeric escapes stand for."""

    def spelt_out(escapes: re.Match[str]) -> str:
        if not escapes[1]:
            return escapes[0]
        codes = (int(code[1:], 16) if code[0] == "x" else int(code, 8) for code in escapes[1].split("\\")[1:])
        return re.sub(r'["\\]', r"\\\g<0>", bytes(codes).decode(encoding, "replace"))

    for keyword, pieces in block.strings:
        text = "".join(_NUMERIC_ESCAPES.sub(spelt_out, piece[1:-1]) for piece in pieces)
        text = _LINE_BREAKS.sub("\n", text).replace("\n", "\\n").replace("\r", "\\r")
        yield f'{keyword} "{text}"'
