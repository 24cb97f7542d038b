"""Chooses the language, builds the commands in it, and turns every failure into words and a status."""

import atexit
import gc
import glob
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from typing import Annotated, Any

import typer

from tarokk import __version__
from tarokk.cli import common, usage
from tarokk.cli.common import PROGRAM
from tarokk.cli.terminal import abandon_output, echo, prepare_streams, print_json
from tarokk.text.language import Language, available_languages, get_language, system_language
from tarokk.text.problems import Origin, Problem, RuleError, error

COMMANDS = (
    *("list", "check", "render", "new", "diff", "show", "compare", "schema"),
    *("score", "play", "referee", "simulate", "locale", "serve", "completion"),
)
_BAD_INPUT, _WRONG_CALL, _INTERRUPTED = 1, 2, 130
_IS_WINDOWS = sys.platform == "win32"


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None:
        _spare_the_collector()
    prepare_streams()
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        return _run(_with_wildcards_expanded(words) if _IS_WINDOWS else words)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        abandon_output()
        return _BAD_INPUT


def _spare_the_collector() -> None:
    """Most objects last as long as the process. Searching them for garbage takes a tenth of a short run."""
    gc.freeze()
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


def _with_wildcards_expanded(arguments: list[str]) -> list[str]:
    """Windows' shells leave this to the program. A pattern that fits no file stays as it is."""
    expanded = []
    for word in arguments:
        is_pattern = not word.startswith("-") and ("*" in word or "?" in word)
        expanded += (is_pattern and sorted(glob.glob(word.replace("[", "[[]")))) or [word]  # noqa: PTH207
    return expanded


def _run(arguments: list[str]) -> int:
    options = arguments[: arguments.index("--")] if "--" in arguments else arguments
    language = get_language(system_language())
    try:
        languages = {chosen.code: chosen for chosen in map(get_language, _written_languages(options))}
        language = next(iter(languages.values()), language)
        if common.COMPLETION_VARIABLE not in os.environ and usage.plain_words(options)[:1] != ["locale"]:
            faults = (fault for chosen in languages.values() or [language] for fault in chosen.problems)
            common.warn((replace(fault, severity="warning") for fault in faults), language)
        return _dispatch(
            arguments, language, common.Invocation(tuple(languages)), as_json="--json" in options
        )
    except RuleError as failure:
        problems = failure.problems
    except BrokenPipeError:
        raise
    except OSError as failure:
        problems = (common.system_problem(failure),)
        _drop_unwritable_output()
    _report(problems, language, as_json="--json" in options)
    return _BAD_INPUT


def _written_languages(arguments: Sequence[str]) -> list[str]:
    """The codes after the last `--lang`, wherever it stands: help and errors need them before parsing."""
    written = ""
    for word, following in zip(arguments, [*arguments[1:], ""], strict=False):
        if word == "--lang" and not following.startswith("-"):
            written = following
        elif word.startswith("--lang="):
            written = word.partition("=")[2]
    return written.replace(",", " ").split()


def _dispatch(arguments: list[str], language: Language, call: common.Invocation, *, as_json: bool) -> int:
    words = usage.plain_words(arguments)
    # Only the command that is called is built, which keeps start-up short.
    alone = words and words[0] in COMMANDS and arguments[0] == words[0]
    root = build(language, words[:1] if alone else COMMANDS)
    try:
        status = root.main(arguments, PROGRAM, standalone_mode=False, obj=call)
    except typer.Abort:
        return _INTERRUPTED
    except (typer.TyperException, common.WrongCall) as failure:
        command, names, rest = usage.called(root, arguments)
        if isinstance(failure, common.WrongCall):
            says = failure.says
        else:
            says = usage.complaint(failure, command, rest, _without(arguments, names))
        path = " ".join([PROGRAM, *names])
        if as_json:
            _report([error("wrong_call", Origin(path), text=says)], language, as_json=True)
        echo(f"{path}: {language.text('severity.error')}: {language.say(says)}", err=True)
        echo(usage.usage_line(command, path, language), err=True)
        echo(language.text("cli.wrong.hint", text=f"{path} --help"), err=True)
        return _WRONG_CALL
    return status if isinstance(status, int) else 0


def _without(arguments: list[str], names: list[str]) -> list[str]:
    left = list(arguments)
    for name in names:
        left.remove(name)
    return left


def build(language: Language, names: Sequence[str] = COMMANDS) -> Any:
    """The tree of commands, worded in one language."""
    app = typer.Typer(
        add_completion=common.COMPLETION_VARIABLE in os.environ,
        rich_markup_mode=None,
        context_settings={"help_option_names": []},
    )

    def show_help(context: typer.Context, wanted: bool) -> None:
        if wanted and not context.resilient_parsing:
            names = [word for word in context.command_path.split() if word.islower() and word.isalpha()]
            usage.print_help(context.command, " ".join(names), language)
            raise typer.Exit

    def show_version(context: typer.Context, wanted: bool) -> None:
        if wanted and not context.resilient_parsing:
            echo(f"{PROGRAM} {__version__}")
            raise typer.Exit

    def flag(*names: str, help: str, callback: Any) -> Any:
        return typer.Option(
            *names, help=language.text(help), callback=callback, is_eager=True, expose_value=False
        )

    lang_option = typer.Option(
        "--lang",
        metavar=language.text("cli.meta.language"),
        help=language.text("cli.lang"),
        autocompletion=lambda: list(available_languages()),
        expose_value=False,
    )

    @app.callback(
        help=language.text("cli.about"), epilog=language.text("cli.epilog"), invoke_without_command=True
    )
    def top(
        context: typer.Context,
        version: Annotated[bool, flag("--version", help="cli.version", callback=show_version)] = False,
        lang: Annotated[str | None, lang_option] = None,
        help: Annotated[bool, flag("-h", "--help", help="cli.help", callback=show_help)] = False,
    ) -> None:
        show_help(context, context.invoked_subcommand is None)

    for name in names:
        import_module(f"tarokk.cli.{name}").register(app, language)
    root: Any = typer.main.get_command(app)
    root.commands = {name: root.commands[name] for name in names}
    # Typer's own options for completion are English only; `tarokk completion` does their work.
    root.params = [param for param in root.params if param.name in ("version", "lang", "help")]
    _share([param for param in root.params if param.name in ("lang", "help")], root)
    return root


def _share(options: list[Any], group: Any) -> None:
    for command in getattr(group, "commands", {}).values():
        command.params += options
        _share(options, command)


def _report(problems: Sequence[Problem], language: Language, *, as_json: bool) -> None:
    if as_json:
        print_json({"problems": common.problems_as_json(problems, language)})
    else:
        common.warn(problems, language)


def _drop_unwritable_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        abandon_output()
