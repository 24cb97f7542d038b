"""Leaves one problem for each mistake, and notes the key that each is under."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tarokk.loading.sources import Layer
from tarokk.syntax.settings import Setting
from tarokk.text.problems import Problem, in_order

Place = tuple[str, int, int]
_STRAYS = ("misplaced_key", "indented_key", "overindented_key")
_EMPTIED = ("step_does_nothing", "one_of_keys")
_MISSING = ("missing_key", "missing_in_child")


def sifted(problems: Sequence[Problem], layers: Sequence[Layer]) -> tuple[Problem, ...]:
    """A mistake shows at every table size, and a misplaced key is also missing from its right place."""
    strays = [dict(problem.values) for problem in problems if problem.code in _STRAYS]
    found = {str(word) for stray in strays for word in stray.values()}
    headings = {step for stray in strays for step in str(stray.get("section", "")).split(".")}
    first: dict[object, Problem] = {}
    for problem in problems:
        key = str(dict(problem.values).get("key"))
        missing = key if problem.code in _MISSING else ""
        if strays and problem.code in _EMPTIED:
            continue
        if missing.rpartition(".")[2] not in found and not (problem.code == "empty_key" and key in headings):
            first.setdefault((problem.code, problem.origin, missing), replace(problem, setting=missing))
    keys = dict(pair for layer in layers for pair in _keys(layer.settings, "")) if first else {}
    places = sorted(keys)

    def setting_of(problem: Problem) -> str:
        index = bisect(places, (problem.file, problem.line, problem.column))
        return keys[places[index - 1]] if index and places[index - 1][0] == problem.file else ""

    return in_order(
        replace(problem, setting=problem.setting or setting_of(problem)) for problem in first.values()
    )


def _keys(section: Setting, prefix: str) -> Iterator[tuple[Place, str]]:
    for name, setting in section.entries.items():
        yield from _keys(setting, f"{prefix}{name}.")
        yield (setting.key_origin.file, setting.key_origin.line, setting.key_origin.column), prefix + name
