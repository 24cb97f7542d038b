"""The `{name:form}` notation of messages. Nothing in a message is ever evaluated."""

import re
from dataclasses import dataclass
from functools import lru_cache

_PLACEHOLDER = r"\{(?P<name>\w+(?:[.-]\w+)*)(?::(?P<details>[^{}]*))?\}"
_IN_MESSAGE = re.compile(r"\{\{|\}\}|" + _PLACEHOLDER)
_IN_TEXT = re.compile(_PLACEHOLDER)


@dataclass(frozen=True)
class Placeholder:
    """`{name:form,form}` has forms; `{name:card|cards}` has choices. The form `#n` agrees with `n`."""

    written: str
    name: str
    forms: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *(form[1:] for form in self.forms if form.startswith("#")))


@lru_cache(maxsize=8192)
def parse(wording: str, *, escapes: bool = True) -> tuple[str | Placeholder, ...]:
    """Literal runs and placeholders, in order. An author's own text is read without `{{` escapes."""
    parts: list[str | Placeholder] = []
    position = 0
    for match in (_IN_MESSAGE if escapes else _IN_TEXT).finditer(wording):
        parts += [wording[position : match.start()], _placeholder(match) if match["name"] else match[0][0]]
        position = match.end()
    return tuple(part for part in (*parts, wording[position:]) if part)


def placeholders(wording: str, *, escapes: bool = True) -> list[Placeholder]:
    return [part for part in parse(wording, escapes=escapes) if isinstance(part, Placeholder)]


def names_in(wording: str, *, escapes: bool = True) -> list[str]:
    """Every name that the wording needs, once each, in order."""
    found = placeholders(wording, escapes=escapes)
    return list(dict.fromkeys(name for placeholder in found for name in placeholder.names))


def has_stray_brace(wording: str) -> bool:
    return any(brace in _IN_MESSAGE.sub("", wording) for brace in "{}")


def _placeholder(match: re.Match[str]) -> Placeholder:
    details = match["details"] or ""
    if "|" in details:
        return Placeholder(match[0], match["name"], choices=tuple(details.split("|")))
    forms = (form.strip() for form in details.split(","))
    return Placeholder(match[0], match["name"], forms=tuple(form for form in forms if form))
