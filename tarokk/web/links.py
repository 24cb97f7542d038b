"""A rule file, packed into the fragment of a link. Old links live on, so the form never changes."""

import base64
import re
import zlib

from tarokk.studio.refusals import RefusedError
from tarokk.syntax.reading.limits import MAX_BYTES

# Forums leave a closing `-` or `_` out of a link, so it ends in a letter.
_END = "z"
_PACKED = re.compile(rf"([A-Za-z0-9_-]+){_END}")
_LONGEST_NAME = 100


def packed(name: str, text: str) -> str:
    first_line = " ".join(name.split())[:_LONGEST_NAME]
    compressed = zlib.compress(f"{first_line}\n{text}".encode(), 9)
    return base64.urlsafe_b64encode(compressed).decode().rstrip("=") + _END


def unpacked(fragment: str) -> tuple[str, str]:
    """The name and the text. Unpacking stops at the size that a rule file may have."""
    # A sentence's full stop or bracket is often taken for part of a link.
    found = _PACKED.fullmatch(fragment.rstrip(".,;:!?)]'\""))
    unpacker, most = zlib.decompressobj(), MAX_BYTES + 4 * _LONGEST_NAME + 1
    try:
        content = unpacker.decompress(base64.urlsafe_b64decode(found[1] + "==") if found else b"", most + 1)
        if len(content) > most:
            raise RefusedError("too_large", 413, megabytes=MAX_BYTES // 1_000_000)
        name, _, text = content.decode().partition("\n")
    except (ValueError, zlib.error):
        raise RefusedError("broken_link") from None
    if not unpacker.eof:
        raise RefusedError("broken_link")
    return name[:_LONGEST_NAME], text
