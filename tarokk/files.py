"""Where the shipped data lives, and how files are written without losing any."""

import os
import secrets
import shutil
import time
from contextlib import suppress
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# No writer that is still alive takes so long.
_SECONDS_UNTIL_ABANDONED = 600


def shipped(folder: str) -> Path:
    """The shipped `rules`, `locales` or `plugins`: the checkout's when there is one, so edits show."""
    in_checkout = (_PACKAGE.parent / "pyproject.toml").is_file() and not (_PACKAGE / "data").is_dir()
    return (_PACKAGE.parent if in_checkout else _PACKAGE / "data") / folder


def write_atomically(path: Path, content: str | bytes, *, partial_name: str | None = None) -> None:
    """Afterwards `path` holds all of its old content or all of the new, whatever happens.

    A caller that holds a lock may give a fixed `partial_name`, which replaces what a killed writer left.
    """
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    _clear_abandoned(path.parent)
    partial = path.with_name(partial_name or f".{secrets.token_hex(8)}.partial")
    partial.unlink(missing_ok=True)
    try:
        with partial.open("xb") as file:
            file.write(content.encode("utf-8") if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _clear_abandoned(folder: Path) -> None:
    for partial in folder.glob(f".{'[0-9a-f]' * 16}.partial"):
        with suppress(OSError):
            if time.time() - partial.stat().st_mtime > _SECONDS_UNTIL_ABANDONED:
                partial.unlink()
