"""Leaves one problem for each mistake, and notes the key that each is under."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tarokk.problems import Problem, in_order
from tarokk.rules.sources import Layer
from tarokk.rules.tree import Setting

Place = tuple[str, int, int]


def sifted(problems: Sequence[Problem], layers: Sequence[Layer]) -> tuple[Problem, ...]:
    """A mistake shows at every table size, and a misplaced key is also missing from its right place."""
    strays = [
        dict(problem.values) for problem in problems if problem.code in ("misplaced_key", "indented_key")
    ]
    found = {str(word) for stray in strays for word in stray.values()}
    first: dict[object, Problem] = {}
    for problem in problems:
        missing = str(dict(problem.values)["key"]) if problem.code == "missing_key" else ""
        if not missing or missing.rpartition(".")[2] not in found:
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
