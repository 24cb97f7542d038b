"""Problems as the page shows them: in the file's words beside the text, and in the forms' beside a field."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import Any

from tarokk.loading.sources import shown
from tarokk.studio.editing.editor import ROWS
from tarokk.studio.editing.values import Keys, setting_at, value_of
from tarokk.studio.editing.writing import find_shape, record_at
from tarokk.studio.loading import Loaded
from tarokk.syntax.containers import Entries
from tarokk.syntax.formula import Arithmetic
from tarokk.syntax.settings import Setting, steps_of
from tarokk.text.language import Language
from tarokk.text.language.shipped import ENGLISH, shipped_messages
from tarokk.text.message import Listing, Message, Sayable, msg
from tarokk.text.problems import Origin, Problem

# The placeholders that hold a setting's key.
_KEYS = ("key", "what", "needed", "other")
# An author who changes one of these means it, and the setting that no longer fits has to follow.
_GIVENS = ("players", "deck", "removed")
_MENDED_AT_A_GIVEN = ("pack_too_small",)
# A quoted key or line, a position, or a word of how a file is laid out.
_OF_THE_FILE = re.compile(
    r"“[^{”]|\{\{|\{(place|line|file|choices|suggestion|section)\}"
    r"|\bindent|\bcolon|\bbracket|\bquot|the line|a line"
)


def problems_json(problems: Iterable[Problem], loaded: Loaded, language: Language) -> list[dict[str, Any]]:
    """A problem in another file has no line in this one."""
    own, found = shown(loaded.path), []
    for problem in problems:
        setting, cause = _to_mend(problem, loaded)
        found.append(
            {
                "severity": problem.severity,
                "message": language.say(problem.message),
                "in_forms": _Wording(loaded, language).in_forms(problem),
                "setting": setting,
                "cause": cause,
                "line": problem.line if problem.file == own else 0,
                "column": problem.column,
                "elsewhere": ""
                if problem.file == own
                else f"{PurePosixPath(problem.file).name}:{problem.line}",
            }
        )
    return found


def _to_mend(problem: Problem, loaded: Loaded) -> tuple[str, str]:
    """The setting to mend, and the one whose change made that necessary, if it is another."""
    setting = _without_row(problem.setting)
    if setting.partition(".")[0] in _GIVENS and problem.related and problem.code not in _MENDED_AT_A_GIVEN:
        places = (found for layer in loaded.layers for found in _keys_at(layer.settings, problem.related, ()))
        other = _without_row(".".join(next(places, ())))
        if other and other.partition(".")[0] not in _GIVENS:
            return other, setting
    return setting, ""


def _keys_at(setting: Setting, place: Origin, keys: Keys) -> Iterator[Keys]:
    for key, inner in setting.entries.items():
        yield from _keys_at(inner, place, (*keys, key))
    if place in (setting.place, *(item.place for item in setting.items)):
        yield keys


def _without_row(dotted: str) -> str:
    steps = dotted.split(".")
    return ".".join(steps[2:] if steps[0] == ROWS else steps)


def _steps(dotted: str) -> Keys:
    return tuple(filter(None, steps_of(_without_row(dotted))))


@dataclass(frozen=True)
class _Wording:
    loaded: Loaded
    language: Language

    def in_forms(self, problem: Problem) -> str:
        """A message that says what to write in the file has a twin for the forms, or is cut short."""
        code, language = problem.code, self.language
        if code == "variations_conflict":
            names = tuple(
                (name, self._own_name(("variations", str(id))) or id) for name, id in problem.values
            )
            return language.say(Message(problem.message.id, names))
        is_formula = isinstance(find_shape(_steps(problem.setting)), Arithmetic)
        if code in ("misspelt_word", "unknown_word") and is_formula:
            code = "formula_unexpected"
        values = tuple(
            (name, self._labels(value, problem.setting) if name in _KEYS else value)
            for name, value in problem.values
        )
        if language.has(twin := f"form_problem.{code}"):
            return language.say(Message(twin, values))
        english = shipped_messages(ENGLISH).get(problem.message.id, "")
        words = language.say(Message(problem.message.id, values))
        names_a_key = any(name in _KEYS and (name, value) in problem.values for name, value in values)
        if not self.loaded.layers or names_a_key or _OF_THE_FILE.search(english.partition(". ")[0]):
            return language.text("form_advice.only_in_text")
        if not _OF_THE_FILE.search(english):
            return words
        return language.text("form_advice.more_in_text", problem=words.partition(". ")[0] + ".")

    def _label(self, written: str, at: str) -> Sayable:
        """`written` is a whole key or a step of the key `at`, and may have a value: `teams: by_auction`."""
        path, _, word = written.partition(": ")
        steps = _steps(at)
        keys = steps[: steps.index(path) + 1] if path in steps else _steps(path)
        if find_shape(keys) is None:
            nearby = ((*steps[:depth], *keys) for depth in range(len(steps), 0, -1))
            keys = next((one for one in nearby if record_at(one[:-1]) and find_shape(one)), keys)
        holder = record_at(keys[:-1])
        if not keys:
            return written
        if holder is None:
            return self._own_name(keys) or written
        id = f"{holder.owner(keys[-1])}.{keys[-1]}"
        if not self.language.has(label := f"label.{id}"):
            return written
        choice = {"true": "studio.form.yes", "false": "studio.form.no"}.get(word, f"word.{id}.{word}")
        if not self.language.has(choice):
            return msg(label)
        return msg("form_label.with_value", setting=msg(label), value=msg(choice))

    def _own_name(self, keys: Keys) -> str:
        if not self.loaded.layers:
            return ""
        name = value_of(setting_at(self.loaded.settings(None), (*keys, "name", self.language.code)))
        name = name.get("one") if isinstance(name, dict) else name
        return name if isinstance(name, str) else self._number_of(keys)

    def _number_of(self, keys: Keys) -> str:
        """What the forms call a step or a duty that has no name."""
        shape, fellows = find_shape(keys[:-1]), setting_at(self.loaded.settings(None), keys[:-1])
        if not (isinstance(shape, Entries) and fellows and keys[-1] in fellows.entries):
            return ""
        id, place = f"form_numbered.{shape.record.name}", list(fellows.entries).index(keys[-1])
        return self.language.text(id, n=place + 1) if self.language.has(id) else ""

    def _labels(self, written: Sayable, at: str) -> Sayable:
        """Of several ways, those that the forms have a label for."""
        if not isinstance(written, Listing):
            return self._label(written, at) if isinstance(written, str) else written
        labels = tuple(label for way in written.items if (label := self._labels(way, at)) != way)
        return replace(written, items=labels) if labels else written
