"""The JSON Schema of a rule file, as text for an editor."""

import json
from collections import Counter

from tarokk.mechanisms.setup import RULE_FILE
from tarokk.syntax.containers import Record
from tarokk.syntax.shapes import Schema
from tarokk.syntax.validation import json_schema
from tarokk.text.language import Language

_ANNOTATIONS = ("title", "description", "default")
# To an editor, a number such as 1/3, 4⅓ or 4,5 is text.
_FRACTION = "^[-+]?[0-9 .,/¼-¾⅐-⅞]+$"
_SHARED_KINDS = ("cards", "choice", "list", "steps", "text")


def schema_text(language: Language, shape: Record = RULE_FILE) -> str:
    definitions = _Definitions()
    whole = json_schema(shape, language.text)
    blocks = {name: definitions.shortened(block) for name, block in whole.pop("$defs", {}).items()}
    schema = definitions.shortened(whole)
    return json.dumps({**schema, "$defs": blocks | definitions.named}, ensure_ascii=False, indent=1) + "\n"


class _Definitions:
    """Lists and texts recur under many keys; written out each time, they would fill megabytes."""

    def __init__(self) -> None:
        self.named: dict[str, Schema] = {}
        self._names: dict[str, str] = {}
        self._counts: Counter[str] = Counter()

    def shortened(self, schema: Schema) -> Schema:
        short = dict(schema)
        for keyword in ("then", "else", "items", "additionalProperties"):
            if isinstance(schema.get(keyword), dict):
                short[keyword] = self.shortened(schema[keyword])
        if "properties" in schema:
            short["properties"] = {key: self.shortened(inner) for key, inner in schema["properties"].items()}
        kind = schema.get("x-kind", "choice" if "if" in schema else "")
        if kind == "number":
            short |= {"type": [*short["type"], "string"], "pattern": _FRACTION}
        if kind not in _SHARED_KINDS:
            return short
        annotations = {keyword: short.pop(keyword) for keyword in _ANNOTATIONS if keyword in short}
        return {**annotations, "$ref": f"#/$defs/{self._name(kind, short)}"}

    def _name(self, kind: str, schema: Schema) -> str:
        content = json.dumps(schema)
        if content not in self._names:
            self._counts[kind] += 1
            self._names[content] = f"{kind}_{self._counts[kind]}"
            self.named[self._names[content]] = schema
        return self._names[content]
