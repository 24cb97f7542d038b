"""Problems as the page shows them: in the file's words beside the text, and in the forms' beside a field."""

from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import Any

from tarokk.loading.sources import shown
from tarokk.studio.editing.editor import ROWS
from tarokk.studio.editing.writing import find_shape
from tarokk.studio.loading import Loaded
from tarokk.syntax.containers import Record
from tarokk.syntax.formula import Arithmetic
from tarokk.syntax.shapes import Shape
from tarokk.text.language import Language
from tarokk.text.message import Message, Sayable, msg
from tarokk.text.problems import Problem

# The values of each kind of problem that are a setting's dotted key.
_SETTINGS_NAMED = {
    "missing_key": ("key",),
    "missing_in_child": ("key",),
    "entry_gone": ("key",),
    "needs": ("what", "needed"),
    "idle_setting": ("key", "other"),
    "no_effect": ("key",),
    "no_legal_move": ("key",),
}


def problems_json(problems: Iterable[Problem], loaded: Loaded, language: Language) -> list[dict[str, Any]]:
    """A problem in another file has no line in this one."""
    own = shown(loaded.path)
    return [
        {
            "severity": problem.severity,
            "message": language.say(problem.message),
            "in_forms": language.say(_in_forms(problem, language)),
            "setting": _without_row(problem.setting),
            "line": problem.line if problem.file == own else 0,
            "column": problem.column,
            "elsewhere": "" if problem.file == own else f"{PurePosixPath(problem.file).name}:{problem.line}",
        }
        for problem in problems
    ]


def _without_row(dotted: str) -> str:
    steps = dotted.split(".")
    return ".".join(steps[2:] if steps[0] == ROWS else steps)


def _in_forms(problem: Problem, language: Language) -> Message:
    """A message that says what to write in the file has a twin for the forms."""
    code = problem.code
    if code in ("misspelt_word", "unknown_word") and isinstance(_shape(problem.setting), Arithmetic):
        code = "formula_unexpected"
    twin, named = f"form_problem.{code}", _SETTINGS_NAMED.get(code, ())
    values = tuple(
        (name, _label(str(value), language) if name in named else value) for name, value in problem.values
    )
    return Message(twin if language.has(twin) else problem.message.id, values)


def _shape(dotted: str) -> Shape | None:
    return find_shape(tuple(filter(None, dotted.split("."))))


def _label(dotted: str, language: Language) -> Sayable:
    """The label of a setting, which may come with a value: `teams: by_auction`."""
    path, _, word = dotted.partition(": ")
    outer, _, key = _without_row(path).rpartition(".")
    holder = _shape(outer)
    if not isinstance(holder, Record) or not language.has(label := f"label.{holder.name}.{key}"):
        return dotted
    choice = f"word.{holder.name}.{key}.{word}"
    if not language.has(choice):
        return msg(label)
    return msg("form_label.with_value", setting=msg(label), value=msg(choice))
