"""Settings written back as the YAML that an author would type."""

import json
import re
from decimal import Decimal
from fractions import Fraction

from tarokk.syntax.settings import Setting

_NEEDS_NO_QUOTES = re.compile(r"[\w(]([\w .*()+/-]*[\w).])?")
_READ_AS_SOMETHING_ELSE = {"null", "true", "false", "yes", "no", "on", "off"}


def written(setting: Setting) -> str:
    """On one line."""
    data = setting.data
    if isinstance(data, tuple):
        if len(data) == 1 and data[0].origin == setting.origin:
            return written(data[0])
        return f"[{', '.join(map(written, data))}]"
    if setting.is_section:
        pairs = (f"{quoted(key)}: {written(value)}" for key, value in setting.entries.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(data, Fraction):
        return _fraction(data)
    return quoted(data) if isinstance(data, str) else json.dumps(data)


def quoted(text: str) -> str:
    """Between quotation marks only where it needs them."""
    if _NEEDS_NO_QUOTES.fullmatch(text) and text.lower() not in _READ_AS_SOMETHING_ELSE:
        return text
    escaped = json.dumps(text, ensure_ascii=False)
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in escaped)


def _fraction(number: Fraction) -> str:
    # With three decimals, a Turkish reader would take it for thousands.
    if 100 % number.denominator:
        return str(number)
    return str(Decimal(number.numerator) / number.denominator)
