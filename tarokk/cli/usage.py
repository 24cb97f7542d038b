"""Help pages and wrong calls, worded from the catalogue: Typer's own words are English only."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import Any, Literal, get_args, get_origin, get_type_hints

from typer import BadParameter, TyperException

from tarokk.cli.terminal import echo, screen_width
from tarokk.text.language import Language
from tarokk.text.message import Sayable, any_of, msg
from tarokk.text.words import closest

_WIDEST_PAGE = 100
_WIDEST_LABEL = 26


def print_help(command: Any, path: str, language: Language) -> None:
    width = min(screen_width(), _WIDEST_PAGE)
    shown = [param for param in command.params if not param.hidden]
    sections = {
        "cli.help.commands": [
            (name, (inner.help or "").partition("\n")[0]) for name, inner in _commands(command).items()
        ],
        "cli.help.arguments": [(_name(p), p.help or "") for p in shown if _is_argument(p)],
        "cli.help.options": [(_label(p, language), p.help or "") for p in shown if not _is_argument(p)],
    }
    blocks = [usage_line(command, path, language), _wrapped(command.help or "", width)]
    blocks += [f"{language.text(id)}\n{_rows(rows, width)}" for id, rows in sections.items() if rows]
    echo("\n\n".join(filter(None, [*blocks, _wrapped(command.epilog or "", width)])))


def usage_line(command: Any, path: str, language: Language) -> str:
    pieces = [path]
    for param in filter(_is_argument, command.params):
        name = _name(param) + "..." * (param.nargs == -1)
        pieces.append(name if param.required else f"[{name}]")
    if _commands(command):
        pieces.append(language.text("cli.meta.command"))
    return language.text("cli.help.usage", text=" ".join(pieces))


def complaint(failure: TyperException, command: Any, words: list[str], arguments: list[str]) -> Sayable:
    """What is wrong with a call that Typer has refused.

    `arguments` are all but the command's name, and `words` those of them that are no options.
    """
    if option := getattr(failure, "option_name", None):
        return _option_complaint(option, command)
    if isinstance(failure, BadParameter) and (param := failure.param):
        return _refusal(param, command) if failure.message else msg("cli.wrong.missing", option=_name(param))
    if commands := list(_commands(command)):
        return _command_complaint(commands, words)
    if extra := command.make_context(command.name, arguments, resilient_parsing=True).args:
        return msg("cli.wrong.extra", word=" ".join(extra))
    return msg("cli.wrong.other")


def called(root: Any, arguments: Sequence[str]) -> tuple[Any, list[str], list[str]]:
    """The command that the arguments name, its names from the top down, and the words left over."""
    command, names, words = root, [], plain_words(arguments)
    while words and words[0] in _commands(command):
        names.append(words.pop(0))
        command = command.commands[names[-1]]
    return command, names, words


def plain_words(arguments: Sequence[str]) -> list[str]:
    pairs = zip(["", *arguments], arguments, strict=False)
    return [word for before, word in pairs if not word.startswith("-") and before != "--lang"]


def _option_complaint(option: str, command: Any) -> Sayable:
    known = {name: p for p in command.params if not _is_argument(p) for name in (*p.opts, *p.secondary_opts)}
    if option in known:
        return msg(
            "cli.wrong.takes_no_value" if known[option].is_flag else "cli.wrong.no_value", option=option
        )
    if suggestion := closest(option, list(known)):
        return msg("cli.wrong.misspelt_option", word=option, suggestion=suggestion)
    return msg("cli.wrong.unknown_option", word=option)


def _command_complaint(commands: list[str], words: list[str]) -> Sayable:
    if not words:
        return msg("cli.wrong.no_command", choices=any_of(commands))
    if suggestion := closest(words[0], commands):
        return msg("cli.wrong.misspelt_command", word=words[0], suggestion=suggestion)
    return msg("cli.wrong.unknown_command", word=words[0], choices=any_of(commands))


def _refusal(param: Any, command: Any) -> Sayable:
    """Worded from the parameter as our own function declares it: `Annotated[type, typer.Option(...)]`."""
    name = _name(param)
    annotation, declared = get_args(get_type_hints(command.callback, include_extras=True)[param.name])
    types = list(_types_in(annotation))
    if choices := [str(choice) for each in types if get_origin(each) is Literal for choice in get_args(each)]:
        return msg("cli.wrong.choice", option=name, choices=any_of(choices))
    if declared.min is not None and declared.max is not None:
        return msg("cli.wrong.range", option=name, least=str(declared.min), most=str(declared.max))
    if declared.min is not None:
        return msg("cli.wrong.least", option=name, least=str(declared.min))
    return msg("cli.wrong.whole" if int in types else "cli.wrong.value", option=name)


def _types_in(annotation: Any) -> Iterator[Any]:
    yield annotation
    for inner in get_args(annotation):
        yield from _types_in(inner)


def _commands(command: Any) -> dict[str, Any]:
    return {name: inner for name, inner in getattr(command, "commands", {}).items() if not inner.hidden}


def _is_argument(param: Any) -> bool:
    return bool(param.param_type_name == "argument")


def _name(param: Any) -> str:
    return str(param.metavar or param.name.upper() if _is_argument(param) else max(param.opts, key=len))


def _label(option: Any, language: Language) -> str:
    names = ", ".join([*sorted(option.opts, key=len), *option.secondary_opts])
    return names if option.is_flag else f"{names} {option.metavar or language.text('cli.meta.value')}"


def _wrapped(text: str, width: int) -> str:
    return "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in text.split("\n"))


def _rows(rows: list[tuple[str, str]], width: int) -> str:
    column = min(max(len(label) for label, _ in rows), _WIDEST_LABEL)
    lines = []
    for label, words in rows:
        wrapped = textwrap.wrap(words, max(width - column - 4, 20), break_on_hyphens=False) or [""]
        first = "" if len(label) > column else wrapped.pop(0)
        lines += [f"  {label:<{column}}  {first}".rstrip(), *(" " * (column + 4) + line for line in wrapped)]
    return "\n".join(lines)
