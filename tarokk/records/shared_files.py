"""Writes records and evenings so that programs running at once take turns, and none undoes another's work."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tarokk.files import write_atomically
from tarokk.loading.sources import shown
from tarokk.syntax.reading.limits import MAX_BYTES, MAX_VALUES
from tarokk.text.problems import Origin, RuleError, error

# One of each to a folder, so whatever a killed program leaves is cleared away by the next save there.
_LOCK, _PARTIAL = ".tarokk.lock", ".tarokk.partial"
_SECONDS_TO_WAIT = 60


@contextmanager
def turn_to_write(path: Path) -> Iterator[None]:
    """Meanwhile no other tarokk writes a record or an evening in the file's folder. Raises OSError."""
    if sys.platform == "emscripten":
        # A browser's files belong to one program.
        yield
        return
    from filelock import FileLock

    lock = path.resolve().with_name(_LOCK)
    lock.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(lock, timeout=_SECONDS_TO_WAIT):
        try:
            yield
        finally:
            # Whoever waits notices that it is gone, and makes another. Windows removes it on release.
            with suppress(OSError):
                lock.unlink()


def content_of(path: Path) -> bytes | None:
    """None where there is no file to read. Take it before parsing, so that no change can slip in unseen."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(MAX_BYTES + 1)
    return None


def write_in_turn(path: Path, text: str) -> bytes:
    """Gives what it wrote. Raises RuleError rather than write more than could be read back."""
    content = text.encode()
    most_values = 2 * text.count(":") + text.count(",") + text.count("[") + text.count("- ") + 1
    if len(content) > MAX_BYTES or most_values > MAX_VALUES:
        raise RuleError([error("file_full", Origin(shown(path)))])
    write_atomically(path, content, partial_name=_PARTIAL)
    return content
