"""A variant's rules after inheritance, each value beside the place where it was written."""

from collections.abc import Iterator

from tarokk.authoring.notation import quoted, written
from tarokk.loading.variant import Variant
from tarokk.mechanisms.setup import RULE_FILE
from tarokk.syntax.settings import Setting
from tarokk.text.language import Language
from tarokk.text.message import Listing

_ORIGIN_COLUMN = 48


def merged_settings(variant: Variant, players: int | None = None) -> Setting:
    """In the order of the rule language, whichever file stated what."""
    source = variant.table(players).setup.source.without("extends")
    entries = {key: source.entries[key] for key in RULE_FILE.shapes if key in source.entries}
    return Setting(entries, source.origin, source.key_origin)


def merged_yaml(variant: Variant, language: Language, players: int | None = None) -> str:
    heading = language.text(
        "cli.show.heading",
        n=variant.table(players).setup.seats,
        names=Listing(tuple(quoted(layer.id) for layer in reversed(variant.layers))),
    )
    return "\n".join([f"# {heading}", *_lines(merged_settings(variant, players), "")])


def _lines(section: Setting, indent: str) -> Iterator[str]:
    for key, setting in section.entries.items():
        label = f"{indent}{quoted(key)}:"
        if setting.entries:
            yield label
            yield from _lines(setting, indent + "  ")
        elif any(item.is_section or item.layer != setting.layer for item in setting.items):
            yield label
            yield from (_with_origin(f"{indent}  - {written(item)}", item) for item in setting.items)
        else:
            yield _with_origin(f"{label} {written(setting)}", setting)


def _with_origin(line: str, setting: Setting) -> str:
    file = " ".join(setting.origin.file.splitlines())
    return f"{line:<{_ORIGIN_COLUMN}}  # {file}:{setting.origin.line}"
