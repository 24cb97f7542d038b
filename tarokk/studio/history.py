"""A draft's latest changes, kept so that an edit can be judged against the revision that its author saw."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, takewhile
from os.path import commonprefix

from tarokk.studio.editing.edit import Edit

_MOST_STEPS = 400
_MOST_CHARACTERS = 2_000_000


@dataclass(frozen=True)
class Revision:
    """It made `revision` by putting `length` characters at `start`, in place of `removed`.

    `inverse` takes it back whatever has happened since, where there is such an edit.
    """

    revision: int
    ticket: str
    author: str
    start: int
    length: int
    removed: str
    inverse: Edit | None = None


@dataclass(frozen=True)
class Change:
    """Steps that followed one another, with the text before and after them."""

    before: str
    after: str
    steps: tuple[Revision, ...]


def splice(old: str, new: str) -> tuple[int, int, str]:
    """A step's `start`, `length` and `removed`."""
    head = len(commonprefix([old, new]))  # noqa: RUF071 (of texts, not of paths)
    tail = len(commonprefix([old[head:][::-1], new[head:][::-1]]))  # noqa: RUF071
    return head, len(new) - head - tail, old[head : len(old) - tail]


def latest(steps: Sequence[Revision]) -> tuple[Revision, ...]:
    """As many as are worth their room on disk."""
    sizes = accumulate(len(step.removed) for step in reversed(steps[-_MOST_STEPS:]))
    count = len(list(takewhile(lambda size: size <= _MOST_CHARACTERS, sizes)))
    return tuple(steps[len(steps) - count :])


def changes(text: str, steps: Sequence[Revision], tickets: set[str]) -> Iterator[Change]:
    """What the steps with these tickets did, the latest first. `text` is the text after all of `steps`."""
    for is_wanted, grouped in groupby(reversed(steps), key=lambda step: step.ticket in tickets):
        run, after = tuple(grouped), text
        for step in run:
            text = text[: step.start] + step.removed + text[step.start + step.length :]
        if is_wanted:
            yield Change(text, after, run)
