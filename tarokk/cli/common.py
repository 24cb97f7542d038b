"""What the commands share: options, loading, reporting and the overwrite rule.

An option is used as `players: Annotated[int | None, common.players_option(language)] = None`. `main` gives
every command `--lang` and `--help`. A command fails by raising RuleError (status 1) or WrongCall (status 2);
`main` words either, as JSON if `--json` was given. Give each option that takes a value a `metavar`.
"""

import errno
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import typer

from tarokk.cli.terminal import abandon_output
from tarokk.cli.terminal import echo as echo
from tarokk.cli.terminal import print_json as print_json
from tarokk.cli.terminal import print_table as print_table
from tarokk.files import write_atomically
from tarokk.loading.registry import find_variants
from tarokk.loading.variant import Variant, load_variant
from tarokk.text.language import Language
from tarokk.text.language.reports import as_json, report
from tarokk.text.message import Sayable
from tarokk.text.problems import Origin, Problem, RuleError, error

PROGRAM = "tarokk"
COMPLETION_VARIABLE = "_TAROKK_COMPLETE"
STANDARD_OUTPUT = "-"
_SYSTEM_REFUSALS = {
    errno.EACCES: "no_permission",
    errno.EPERM: "no_permission",
    errno.EROFS: "no_permission",
    errno.EISDIR: "output_is_folder",
    errno.ENOTDIR: "not_a_folder",
    errno.EEXIST: "not_a_folder",
    errno.ENOSPC: "disk_full",
    errno.ENAMETOOLONG: "name_too_long",
}


@dataclass(frozen=True)
class Invocation:
    """A command finds this in its context's `obj`. `languages` holds the codes after `--lang`, if any."""

    languages: tuple[str, ...]


class WrongCall(Exception):
    """Arguments that do not go together, or a value that an option does not take."""

    def __init__(self, says: Sayable) -> None:
        super().__init__(says)
        self.says = says


def variant_argument(language: Language, help: str = "cli.variant", metavar: str = "cli.meta.variant") -> Any:
    """For `str`, or for `list[str]` to take several."""
    return typer.Argument(
        help=language.text(help), metavar=language.text(metavar), autocompletion=complete_variant
    )


def players_option(language: Language) -> Any:
    return typer.Option("--players", metavar="N", help=language.text("cli.players"))


def json_option(language: Language) -> Any:
    return typer.Option("--json", help=language.text("cli.json"))


def force_option(language: Language) -> Any:
    return typer.Option("--force", help=language.text("cli.force"))


def output_option(language: Language, help: str = "cli.output") -> Any:
    """For `str | None`, to be handed to `write_output`."""
    return typer.Option("-o", "--output", metavar=language.text("cli.meta.file"), help=language.text(help))


def complete_variant(incomplete: str) -> list[str]:
    return [id for id in find_variants().variants if id.startswith(incomplete)]


def load(reference: str, language: Language, players: int | None = None) -> Variant:
    """The variant, with its warnings shown. Raises RuleError, also for a table size that it lacks."""
    variant = load_variant(reference)
    variant.table(players)
    warn((problem for problem in variant.problems if problem.severity != "note"), language)
    return variant


def warn(problems: Iterable[Problem], language: Language) -> None:
    """On standard error, so that standard output holds the command's result alone."""
    for problem in problems:
        echo(report(problem, language), err=True)


def problems_as_json(problems: Iterable[Problem], language: Language) -> list[dict[str, str | int]]:
    return [as_json(problem, language) for problem in problems]


def system_problem(failure: OSError, path: Path | None = None) -> Problem:
    code = _SYSTEM_REFUSALS.get(failure.errno or 0, "system_refused")
    place = Origin(str(path or failure.filename or PROGRAM))
    return error(code, place, code=errno.errorcode.get(failure.errno or 0, type(failure).__name__))


def check_replaceable(path: Path, *, force: bool) -> None:
    """The overwrite rule: tarokk's own untouched output may be replaced, and any other file only by force."""
    from tarokk.writers import is_generated

    if os.path.isdir(path):  # noqa: PTH112 (never raises)
        raise RuleError([error("output_is_folder", Origin(str(path)))])
    if os.path.isfile(path) and not force and not is_generated(path):  # noqa: PTH113
        raise RuleError([error("output_exists", Origin(str(path)))])


def write_output(output: str | Path, content: str | bytes, *, force: bool = False) -> None:
    """To a file under the overwrite rule, or for `-` to standard output. Text is written as UTF-8."""
    data = content.encode("utf-8") if isinstance(content, str) else content
    if output == STANDARD_OUTPUT:
        sys.stdout.flush()
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
        return
    path = Path(output)
    if str(output).endswith(("/", os.sep)):
        raise RuleError([error("output_is_folder", Origin(str(output)))])
    check_replaceable(path, force=force)
    try:
        if path.exists() and not path.is_file():
            # A device or a pipe is written to, never replaced.
            path.write_bytes(data)
        else:
            write_atomically(path, data)
    except OSError as failure:
        raise RuleError([system_problem(failure, path)]) from failure


@contextmanager
def already_saved() -> Iterator[None]:
    """Failing to say so does not fail a command whose file is written: a retry would do the work twice."""
    try:
        yield
    except OSError:
        abandon_output()
    except KeyboardInterrupt:
        pass


def say_written(output: str | Path, language: Language) -> None:
    if output != STANDARD_OUTPUT:
        with already_saved():
            echo(language.text("cli.written", file=str(output)))
