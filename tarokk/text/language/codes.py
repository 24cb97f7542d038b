"""Language codes, as gettext writes them: `tr`, `pt_BR`, `sr@latin`."""

import re
from functools import lru_cache

_CODE = re.compile(
    r"([a-z]{2,3})(?:[_-]([a-z]{4}))?(?:[_-]([a-z]{2}|[0-9]{3}))?(@[a-z]{2,16})?", re.IGNORECASE | re.ASCII
)
_SCRIPTS = {"latin": "Latn", "latn": "Latn", "cyrillic": "Cyrl", "devanagari": "Deva", "arabic": "Arab"}


def standard_code(written: str) -> str | None:
    """`PT-br` as `pt_BR`; None for anything that is no language code."""
    match = _CODE.fullmatch(written.strip())
    if not match:
        return None
    language, script, region, modifier = match.groups("")
    return "_".join(filter(None, (language.lower(), script.title(), region.upper()))) + modifier.lower()


@lru_cache(maxsize=256)
def lineage(code: str) -> tuple[str, ...]:
    """The code, then each that stands in for it: `sr_RS@latin`, `sr@latin`, `sr_RS`, `sr`."""
    name, at, modifier = code.partition("@")
    parts = name.split("_")
    names = ["_".join(parts[:count]) for count in range(len(parts), 0, -1)]
    return tuple(dict.fromkeys([*(each + at + modifier for each in names), *names]))


def base_language(code: str) -> str:
    return lineage(code)[-1]


def language_tag(code: str) -> str:
    """As web pages and word processors write it: `pt-BR`, `sr-Latn`, `ca-valencia`."""
    name, _, modifier = code.partition("@")
    language, *rest = name.split("_")
    if modifier in _SCRIPTS:
        return "-".join([language, _SCRIPTS[modifier], *(part for part in rest if len(part) != 4)])
    return "-".join([language, *rest, *[modifier] * (5 <= len(modifier) <= 8)])
