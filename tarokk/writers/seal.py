"""The generator mark. It holds a checksum, so a file that somebody has edited no longer counts as ours."""

import hashlib
import re
from os import PathLike
from pathlib import Path

# Each writer puts this near the end of its output, where its format hides it best.
BLANK = "tarokk:000000000000"
_MARK = re.compile(rb"tarokk:[0-9a-f]{12}")
_TAIL = 200


def sealed(content: bytes) -> bytes:
    before, _, after = content.rpartition(BLANK.encode())
    return before + _mark(before + after) + after


def is_generated(path: str | PathLike[str]) -> bool:
    """Whether the file is still just as tarokk wrote it, and so may be replaced without asking."""
    try:
        content = Path(path).read_bytes() if Path(path).is_file() else b""
    except OSError:
        return False
    return any(
        found[0] == _mark(content[: found.start()] + content[found.end() :])
        for found in _MARK.finditer(content, max(0, len(content) - _TAIL))
    )


def _mark(content: bytes) -> bytes:
    # Git may change the line endings on checkout, which is nobody's edit.
    return b"tarokk:" + hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:12].encode()
