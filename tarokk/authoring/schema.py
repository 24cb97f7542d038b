"""The JSON Schema for editors: described in a language, and with each repeated part stated once."""

import json
from collections import deque
from collections.abc import Iterator

from tarokk.language import Language
from tarokk.rules.containers import Record
from tarokk.rules.shapes import Schema
from tarokk.rules.validation import json_schema

_OWN_WORDS = ("title", "description", "default")
_WORTH_A_REFERENCE = 300


def editor_schema(shape: Record, language: Language) -> Schema:
    """Contracts and table sizes repeat most of the keys, which in full would take megabytes."""
    root: Schema = json.loads(json.dumps(json_schema(shape, language.text)))
    first: dict[str, str] = {}
    # Shallowest first, so that a key is spelt out where people look for it.
    waiting = deque(_parts(root, "#"))
    while waiting:
        pointer, part = waiting.popleft()
        own = {word: part[word] for word in _OWN_WORDS if word in part}
        body = json.dumps({word: value for word, value in part.items() if word not in own})
        if len(body) >= _WORTH_A_REFERENCE and first.setdefault(body, pointer) != pointer:
            part.clear()
            part.update({**own, "$ref": first[body]})
        else:
            waiting += _parts(part, pointer)
    return root


def _parts(schema: Schema, pointer: str) -> Iterator[tuple[str, Schema]]:
    for name, part in schema.get("properties", {}).items():
        yield f"{pointer}/properties/{name}", part
    for word in ("additionalProperties", "items", "then", "else"):
        if isinstance(schema.get(word), dict):
            yield f"{pointer}/{word}", schema[word]
