"""The terminal as the questions and the game use it: lines out, lines in."""

import io
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress

from rich.console import Console as RichConsole
from rich.text import Text

from tarokk.syntax.shapes import Words
from tarokk.text.language import Language, get_language
from tarokk.text.language.reports import harmless
from tarokk.text.message import Sayable, msg
from tarokk.text.words import loose

_LONGEST_LINE = 2000
_CLEAR_WITH_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"


def has_person() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def has_input() -> bool:
    """Whether anything is piped in. It waits for the first byte, or for the end."""
    if not isinstance(sys.stdin, io.TextIOWrapper) or not isinstance(sys.stdin.buffer, io.BufferedReader):
        return isinstance(sys.stdin, io.StringIO) and bool(sys.stdin.getvalue())
    return bool(sys.stdin.buffer.peek(1))


class _Output(RichConsole):
    def on_broken_pipe(self) -> None:
        """Rich would exit on the spot, before anything could be saved."""
        raise BrokenPipeError


class Console:
    def __init__(self, language: Language, *, stderr: bool = False) -> None:
        self.language = language
        self._out = _Output(stderr=stderr, highlight=False)
        self.has_person = has_person()
        if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
            with suppress(io.UnsupportedOperation):
                sys.stdin.reconfigure(errors="replace")

    def text(self, words: Sayable, style: str = "") -> Text:
        return Text(harmless(self.language.say(words)), style)

    def say(self, words: Sayable = "", style: str = "") -> None:
        self.show(self.text(words, style))

    def show(self, text: Text) -> None:
        self._out.print(text, soft_wrap=not self._out.is_terminal)

    def row(self, label: Text, cells: Iterable[Text]) -> None:
        """The cells after the label, over as many lines as they need, and none of them split."""
        line = label.copy()
        for cell in cells:
            if line.cell_len > label.cell_len and line.cell_len + 2 + cell.cell_len > self._out.width:
                self.show(line)
                line = Text(" " * label.cell_len)
            line = Text.assemble(line, "  ", cell)
        self.show(line)

    def ask(self, prompt: Sayable = "") -> str:
        """Raises EOFError when the input ends."""
        self._out.print(self.text(prompt) + Text(" > " if prompt else "> "), end="", soft_wrap=True)
        try:
            line = sys.stdin.readline() if sys.stdin else ""
        except KeyboardInterrupt:
            self.say()
            raise
        if not (line and self.has_person):
            self.say(line.strip()[:_LONGEST_LINE])
        if not line:
            raise EOFError
        return line.strip().lstrip("\ufeff")[:_LONGEST_LINE]

    def clear(self) -> None:
        if self._out.is_terminal and not self._out.legacy_windows:
            self._out.file.write(_CLEAR_WITH_SCROLLBACK)
        else:
            self._out.clear()

    def command(self, typed: str, commands: Sequence[str]) -> str | None:
        """Which of the commands was typed, in this language or a shipped one."""
        for command in commands:
            for language in (self.language, *map(get_language, Words.SHIPPED_LANGUAGES)):
                if loose(typed) in map(loose, language.say(msg(f"table.command.{command}")).split(",")):
                    return command
        return None
