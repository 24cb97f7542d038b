"""Values as the forms hold them, and as they are written into a file. A number is its text."""

import json
import re
from fractions import Fraction
from typing import TypeAlias

from tarokk.model.numbers import Number
from tarokk.syntax.settings import Setting
from tarokk.text.words import AmbiguousNumber, parse_number

Value: TypeAlias = "str | bool | list[Value] | dict[str, Value] | None"
Keys: TypeAlias = tuple[str, ...]

_NEEDS_NO_QUOTES = re.compile(r"(?:-?\d|[^\W\d]|\()(?:[\w ./*+()-]*[\w.)])?")
_LONGEST_INLINE = 72


def value_of(setting: Setting | None) -> Value:
    """Unlike `Setting.plain`, this keeps a faulty value, so that its author can mend it."""
    if setting is None or setting.data is None or isinstance(setting.data, str | bool):
        return setting.data if setting else None  # type: ignore[return-value]
    if isinstance(setting.data, int | Fraction):
        return number_text(setting.data)
    if setting.is_section:
        return {key: value_of(inner) for key, inner in setting.entries.items()}
    return [value_of(item) for item in setting.items]


def setting_at(setting: Setting | None, keys: Keys) -> Setting | None:
    """Keys may hold dots of their own, as those under `choices` do."""
    for key in keys:
        setting = setting.entries.get(key) if setting else None
    return setting


def without_setting(setting: Setting, keys: Keys) -> Setting:
    if keys[0] not in setting.entries:
        return setting
    if not keys[1:]:
        return setting.without(keys[0])
    return setting.changed_at(keys[:1], without_setting(setting.entries[keys[0]], keys[1:]))


def emptied(setting: Setting, keys: Keys, kept: int = 0) -> Keys:
    """The outermost section that holds nothing but `keys`, below the first `kept` of them."""
    while len(keys) > kept + 1 and (outer := setting_at(setting, keys[:-1])) and len(outer.entries) == 1:
        keys = keys[:-1]
    return keys


def number_text(number: Number) -> str:
    """Text that reads back as exactly this number, in any language."""
    if number.denominator == 1:
        return str(number)
    decimal = f"{float(number):.6f}".rstrip("0")
    try:
        return decimal if parse_number(decimal) == number else str(number)
    except AmbiguousNumber:
        return str(number)


def inline(value: Value) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(key)}: {inline(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    if isinstance(value, str) and _NEEDS_NO_QUOTES.fullmatch(value) and value.lower() != "null":
        return value
    return json.dumps(value, ensure_ascii=False)


def nested(keys: Keys, value: Value) -> Value:
    return {keys[0]: nested(keys[1:], value)} if keys else value


def after_colon(keys: Keys, value: Value, indent: int) -> str:
    """What follows the colon of a key at `indent`, with a line of its own for each of `keys`."""
    below = "\n" + " " * (indent + 2)
    if keys:
        return f"{below}{inline(keys[0])}:{after_colon(keys[1:], value, indent + 2)}"
    if isinstance(value, dict) and len(inline(value)) > _LONGEST_INLINE:
        return "".join(after_colon((key,), inner, indent) for key, inner in value.items())
    return f" {inline(value)}"
