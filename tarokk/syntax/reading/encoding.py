"""From bytes to text."""

import codecs
import re

from tarokk.text.words import composed

LEGACY = "windows-1254"

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SIGNATURES = (
    (b"PK\x03\x04", "file_is_word"),
    (b"\xd0\xcf\x11\xe0", "file_is_word"),
    (b"{\\rtf", "file_is_rtf"),
    (b"%PDF-", "file_is_pdf"),
)
_UTF8_TURKISH = re.compile(b"|".join(letter.encode() for letter in "çğıöşüâÇĞİÖŞÜ"))

CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


def decode(data: bytes) -> tuple[str, str]:
    """The text, as `standard` leaves it, and its encoding. Bytes that fit no letter become U+FFFD."""
    encoding = _encoding_of(data)
    return standard(data.decode(encoding, errors="replace")), encoding


def is_intact(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def standard(text: str) -> str:
    """With `\\n` line ends and composed letters, and without a byte-order or end-of-file mark."""
    text = text.removeprefix("\ufeff").removesuffix("\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n")
    for line_end in "\r\x0b\x85\u2028\u2029":
        text = text.replace(line_end, "\n")
    return composed(text)


def document_kind(data: bytes) -> str | None:
    """The problem code for a word processor's or a printer's format."""
    return next((code for signature, code in _SIGNATURES if data.startswith(signature)), None)


def is_binary(text: str) -> bool:
    sample = text[:4000]
    return "\x00" in text or len(CONTROL.findall(sample)) > 2 + len(sample) // 50


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if b"\x00" in data:
        for encoding in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
            sample = data[:4000].decode(encoding, errors="replace")
            if 2 * len(sample.encode("ascii", errors="ignore")) > len(sample):
                return encoding
    # UTF-8 with a few stray bytes is damaged; read as Windows text, all its letters would be garbled.
    return "utf-8" if is_intact(data, "utf-8") or _UTF8_TURKISH.search(data) else LEGACY
