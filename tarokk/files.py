"""Where the shipped data lives, and how files are written without losing any."""

import os
import secrets
import shutil
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def shipped(folder: str) -> Path:
    """The shipped `rules`, `locales` or `plugins`: the checkout's when there is one, so edits show."""
    in_checkout = (_PACKAGE.parent / "pyproject.toml").is_file() and not (_PACKAGE / "data").is_dir()
    return (_PACKAGE.parent if in_checkout else _PACKAGE / "data") / folder


def write_atomically(path: Path, content: str | bytes) -> None:
    """Afterwards `path` holds all of its old content or all of the new, whatever happens."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{secrets.token_hex(8)}.partial")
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
