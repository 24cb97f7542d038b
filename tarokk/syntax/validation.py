"""Holds one file against the JSON Schema, and words each failure from its data."""

import json
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from tarokk.syntax.containers import Record, Shared
from tarokk.syntax.guessing import explained
from tarokk.syntax.misplaced_keys import without_strays
from tarokk.syntax.settings import MOST_MISTAKES, Log, Setting
from tarokk.syntax.shapes import Describe, Schema, refuse_word
from tarokk.text.message import any_of


def json_schema(shape: Record, describe: Describe = None) -> Schema:
    schema = shape.schema(describe)
    if '"#/$defs/' in json.dumps(schema):
        schema["$defs"] = {name: shared.record.schema(describe) for name, shared in Shared.every.items()}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


@cache
def _validator(shape: Record) -> Draft202012Validator:
    return Draft202012Validator(json_schema(shape))


def validated(root: Setting, shape: Record, log: Log) -> Setting:
    """The file's settings, with each one that fails reported and marked as broken."""
    failures = list(islice(_validator(shape).iter_errors(root.plain()), MOST_MISTAKES))
    # Deepest first, since mending a key's spelling moves what is under it.
    for failure in sorted(failures, key=lambda failure: -len(failure.absolute_path)):
        path = list(failure.absolute_path)
        root = root.changed_at(path, _reported(failure, root, shape, log))
    return replace(root, broken=True) if len(failures) == MOST_MISTAKES else root


def _reported(failure: ValidationError, root: Setting, shape: Record, log: Log) -> Setting:
    schema: Any = failure.schema
    setting = root
    for step in failure.absolute_path:
        setting = setting.items[step] if isinstance(step, int) else setting.entries[step]
    keys = tuple(step for step in failure.absolute_path if isinstance(step, str))
    name = keys[-1] if keys else ""
    if failure.validator == "additionalProperties":
        return without_strays(root, list(failure.absolute_path), list(schema["properties"]), shape, log)
    if failure.validator == "pattern":
        bad = str(failure.instance)
        entry = setting.entries[bad]
        log.error(f"bad_{schema['x-kind']}", replace(entry, origin=entry.key_origin), key=bad)
        return replace(setting, data={**setting.entries, bad: replace(entry, broken=True)})
    if failure.validator == "enum":
        words = [word for word in schema["enum"] if word]
        if isinstance(setting.data, str):
            refuse_word(setting.data, words, log, setting, key=name)
        else:
            log.error("expected_word", setting, key=name, choices=explained(name, words))
    elif failure.validator in ("minimum", "maximum"):
        if not setting.broken:
            log.error("out_of_range", setting, key=name, least=schema["minimum"], most=schema["maximum"])
    elif "properties" in schema and schema["x-kind"] != "text":
        log.error("expected_section", setting, key=name, choices=any_of(list(schema["properties"])[:8]))
    else:
        log.error(f"expected_{schema['x-kind']}", setting, key=name)
    return replace(setting, broken=True)
