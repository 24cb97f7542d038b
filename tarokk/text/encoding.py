"""From bytes to text."""

from contextlib import suppress
from math import inf

LEGACY = "windows-1254"

_WIDE = ["utf_16", "utf_32", "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"]


def decode(data: bytes, legacy: str = LEGACY) -> tuple[str, bool] | None:
    """The text, and whether it is in the `legacy` encoding rather than Unicode. None if it is in neither."""
    # Left to guess, the library takes some sound UTF-8 for Windows text, and short Windows text for UTF-16.
    is_wide = b"\0" in data
    if not is_wide:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig"), False
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=_WIDE if is_wide else [legacy], threshold=inf).best()
    return None if best is None else (str(best).removeprefix("\ufeff"), not is_wide)
