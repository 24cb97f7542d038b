"""What `render` and `compare` share: the languages, format and destination of a document."""

import re
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

import typer

from tarokk.api import Rules
from tarokk.cli import common
from tarokk.loading.variant import Variant
from tarokk.text.language import Language, get_language
from tarokk.text.message import any_of, msg

if TYPE_CHECKING:
    from tarokk.book.document import Document

FormatName: TypeAlias = Literal["html", "md", "pdf", "docx", "bbcode"]
PaperName: TypeAlias = Literal["a4", "letter"]

_BOTH_LANGUAGES = ("tr", "en")
_LONGEST_STEM = 80


def format_option(language: Language) -> Any:
    metavar = language.text("cli.meta.format")
    return typer.Option("--format", metavar=metavar, case_sensitive=False, help=language.text("cli.format"))


def paper_option(language: Language) -> Any:
    return typer.Option("--paper", metavar="a4|letter", case_sensitive=False, help=language.text("cli.paper"))


def file_stem(id: str) -> str:
    """An id is its author's own text, and must not lead out of the folder."""
    return re.sub(r"[^\w '’-]", "_", id[:_LONGEST_STEM]).strip() or "_"


def chosen_format(output: str | None, stated: str | None) -> str:
    """`--format`, else the one that the file's extension names, else HTML."""
    from tarokk.writers import FORMATS, format_of

    if stated or output is None or not Path(output).suffix or Path(output).is_dir():
        return stated or "html"
    if found := format_of(output):
        return found
    extensions = any_of(format.extension for format in FORMATS.values())
    raise common.WrongCall(msg("cli.wrong.extension", file=output, choices=extensions))


@dataclass(frozen=True)
class Publisher:
    """`language` is that of the terminal."""

    call: common.Invocation
    language: Language
    format: str
    paper: PaperName
    force: bool
    post_length: int | None = None

    @property
    def languages(self) -> tuple[str, ...]:
        return self.call.languages or _BOTH_LANGUAGES

    def file_name(self, stem: str) -> str:
        from tarokk.writers import FORMATS

        return stem + FORMATS[self.format].extension

    def warn_of_translations(self, variant: Variant) -> None:
        """The faults in the catalogues that this book draws on, other than those shown at the start."""
        from tarokk.book.voice import voice

        shown = {
            p for code in self.call.languages or [self.language.code] for p in get_language(code).problems
        }
        faults = (p for code in self.languages for p in voice(variant, code).problems if p not in shown)
        common.warn((replace(fault, severity="warning") for fault in faults), self.language)

    def publish(self, document: "Document", output: str) -> None:
        from tarokk.writers import write

        self._deliver(
            lambda: write(document, self.format, paper=self.paper, post_length=self.post_length), output
        )

    def publish_book(self, variant: Variant, players: int | None, output: str, *, sheet: bool) -> None:
        self.warn_of_translations(variant)
        render = partial(Rules(variant, players).render, self.format, languages=self.languages, sheet=sheet)
        self._deliver(lambda: render(paper=self.paper, post_length=self.post_length), output)

    def _deliver(self, content: Callable[[], bytes], output: str) -> None:
        from tarokk.writers import FORMATS

        to_screen = output == common.STANDARD_OUTPUT and sys.stdout.isatty()
        if to_screen and not FORMATS[self.format].media_type.startswith("text/"):
            raise common.WrongCall(msg("cli.wrong.binary"))
        common.write_output(output, content(), force=self.force)
        common.say_written(output, self.language)
