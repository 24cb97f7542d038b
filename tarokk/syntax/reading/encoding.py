"""Tells plain text from other files, and gives it one standard form."""

import re

from tarokk.text.words import composed

_SIGNATURES = (
    (b"PK\x03\x04", "file_is_word"),
    (b"\xd0\xcf\x11\xe0", "file_is_word"),
    (b"{\\rtf", "file_is_rtf"),
    (b"%PDF-", "file_is_pdf"),
)

CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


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
