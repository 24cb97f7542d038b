"""Holds one file against the JSON Schema, and words each failure from its data."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from tarokk.message import any_of
from tarokk.reading.words import closest
from tarokk.rules.containers import Entries, Record
from tarokk.rules.shapes import Describe, Schema, refuse_word
from tarokk.rules.tree import MOST_MISTAKES, Log, Setting


def json_schema(shape: Record, describe: Describe = None) -> Schema:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **shape.schema(describe)}


@cache
def _validator(shape: Record) -> Draft202012Validator:
    return Draft202012Validator(json_schema(shape))


def validated(root: Setting, shape: Record, log: Log) -> Setting:
    """The file's settings, with each one that fails reported and marked as broken."""
    failures = list(islice(_validator(shape).iter_errors(root.plain()), MOST_MISTAKES))
    # Deepest first, since mending a key's spelling moves what is under it.
    for failure in sorted(failures, key=lambda failure: -len(failure.absolute_path)):
        path = list(failure.absolute_path)
        setting = root
        for step in path:
            setting = setting.items[step] if isinstance(step, int) else setting.entries[step]
        name = next((step for step in reversed(path) if isinstance(step, str)), "")
        root = root.changed_at(path, _reported(failure, setting, name, shape, log))
    return replace(root, broken=True) if len(failures) == MOST_MISTAKES else root


def _reported(failure: ValidationError, setting: Setting, name: str, shape: Record, log: Log) -> Setting:
    schema: Any = failure.schema
    if failure.validator == "additionalProperties":
        return _without_unknown_keys(setting, list(schema["properties"]), shape, log)
    if failure.validator == "pattern":
        bad = str(failure.instance)
        log.error(f"bad_{schema['x-kind']}", _label(setting.entries[bad]), key=bad)
        return replace(setting, data={**setting.entries, bad: replace(setting.entries[bad], broken=True)})
    if failure.validator == "enum":
        words = [word for word in schema["enum"] if word]
        if isinstance(setting.data, str):
            refuse_word(setting.data, words, log, setting)
        else:
            log.error("expected_word", setting, key=name, choices=any_of(words))
    elif failure.validator in ("minimum", "maximum"):
        if not setting.broken:
            log.error("out_of_range", setting, key=name, least=schema["minimum"], most=schema["maximum"])
    elif "properties" in schema and schema["x-kind"] != "text":
        log.error("expected_section", setting, key=name, choices=any_of(list(schema["properties"])[:8]))
    else:
        log.error(f"expected_{schema['x-kind']}", setting, key=name)
    return replace(setting, broken=True)


def _label(setting: Setting) -> Setting:
    return replace(setting, origin=setting.key_origin)


def _without_unknown_keys(section: Setting, known: list[str], shape: Record, log: Log) -> Setting:
    entries = {name: value for name, value in section.entries.items() if name in known}
    unknown = [(name, value) for name, value in section.entries.items() if name not in known]
    for name, value in unknown:
        homes = [path for path in _homes(shape) if path.rpartition(".")[2] == name]
        home = next((path for path in homes if path.split(".")[-2:][0] in known), homes[0] if homes else None)
        if (suggestion := closest(name, known)) and not home:
            log.error("misspelt_key", _label(value), key=name, suggestion=suggestion)
            # The key that was meant must not be reported as missing too.
            entries.setdefault(suggestion, replace(value, broken=True))
        elif home and "." in home:
            log.error(
                "misplaced_key", _label(value), key=name, section=home.rpartition(".")[0].rpartition("….")[2]
            )
        elif home:
            log.error("indented_key", _label(value), key=name)
        else:
            log.error("unknown_key", _label(value), key=name, choices=any_of(known))
    return replace(section, data=entries)


@cache
def _homes(shape: Record) -> tuple[str, ...]:
    """Every fixed key's dotted path, the shallowest first."""

    def paths(record: Record, prefix: str) -> Iterator[str]:
        for name, inner in record.shapes.items():
            yield prefix + name
            if isinstance(inner, Record):
                yield from paths(inner, f"{prefix}{name}.")
            elif isinstance(inner, Entries):
                yield from paths(inner.record, f"{prefix}{name}.….")

    return tuple(sorted(paths(shape, ""), key=lambda path: path.count(".")))
