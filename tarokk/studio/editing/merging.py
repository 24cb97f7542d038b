"""Brings together two changes that were made to one text, by its lines and by its settings."""

from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from typing import NamedTuple

from tarokk.studio.editing.values import Keys, Value
from tarokk.studio.editing.writing import meaning_of, with_value, without_value
from tarokk.studio.refusals import RefusedError

_ABSENT = object()


class ClashError(Exception):
    """One of the two changes would be lost."""


class Hunk(NamedTuple):
    """`lines` take the place of the old ones from `start` up to `end`."""

    start: int
    end: int
    lines: tuple[str, ...]

    @property
    def indent(self) -> int:
        return next((len(line) - len(line.lstrip()) for line in self.lines if line.strip()), 0)

    def upsets(self, other: "Hunk") -> bool:
        """An indented line belongs to the lines above it, so it cannot follow lines that are taken out."""
        takes_out = len(self.lines) < self.end - self.start
        return (self.start < other.end and other.start < self.end) or (
            takes_out and other.start == self.end and other.indent > 0
        )


def hunks(old: str, new: str) -> list[Hunk]:
    lines = _lines(new)
    steps = SequenceMatcher(None, _lines(old), lines).get_opcodes()
    return [
        Hunk(start, end, tuple(lines[low:high])) for kind, start, end, low, high in steps if kind != "equal"
    ]


def _lines(text: str) -> list[str]:
    return text.removesuffix("\n").split("\n")


def merged_lines(base: str, mine: str, theirs: str, *, insist: bool = False) -> str:
    """Where both changed the same lines, this raises ClashError or, with `insist`, takes mine."""
    if theirs in (base, mine):
        return mine
    own = hunks(base, mine)
    others = [hunk for hunk in hunks(base, theirs) if hunk not in own]
    kept = [hunk for hunk in others if not any(hunk.upsets(one) or one.upsets(hunk) for one in own)]
    if kept != others and not insist:
        raise ClashError
    lines = _lines(base)
    # Of two insertions at one place, the deeper carries on the section above.
    in_order = sorted([*kept, *own], key=lambda hunk: (hunk.start, hunk.end, -hunk.indent))
    for hunk in reversed(in_order):
        lines[hunk.start : hunk.end] = hunk.lines
    return "\n".join(lines) + "\n"


def settings_in(text: str) -> dict[Keys, Value]:
    """Every single value, list and empty section. Raises ClashError for a text that cannot be read."""
    try:
        return dict(_leaves(meaning_of(text), ()))
    except RefusedError:
        raise ClashError from None


def _leaves(value: Value, keys: Keys) -> Iterator[tuple[Keys, Value]]:
    if isinstance(value, dict) and value:
        for key, inner in value.items():
            yield from _leaves(inner, (*keys, key))
    else:
        yield keys, value


def differing(one: dict[Keys, Value], other: dict[Keys, Value]) -> list[Keys]:
    return [keys for keys in one | other if one.get(keys, _ABSENT) != other.get(keys, _ABSENT)]


def reverted(text: str, before: str, after: str) -> str:
    """`text` without the change from `before` to `after`, and with all that came later."""
    if text == after:
        return before
    try:
        now, old, new = map(settings_in, (text, before, after))
    except ClashError:
        return merged_lines(after, before, text)
    changed = differing(old, new)
    if set(changed) & set(differing(new, now)):
        raise ClashError
    wanted = {keys: value for keys, value in now.items() if keys not in changed}
    wanted |= {keys: old[keys] for keys in changed if keys in old}
    with suppress(ClashError):
        if settings_in(by_lines := merged_lines(after, before, text)) == wanted:
            return by_lines
    with suppress(RefusedError):
        if changed and settings_in(by_settings := _rewritten(text, changed, wanted)) == wanted:
            return by_settings
    raise ClashError


def _rewritten(text: str, changed: list[Keys], wanted: dict[Keys, Value]) -> str:
    for keys in changed:
        if keys in wanted:
            text = with_value(text, keys, wanted[keys])
    for keys in changed:
        outer = (keys[:depth] for depth in range(1, len(keys) + 1))
        if idle := next((one for one in outer if all(kept[: len(one)] != one for kept in wanted)), None):
            text = without_value(text, idle)
    return text
