"""The JSON Schema of a rule file, as text for an editor."""

import json

from tarokk.language import Language
from tarokk.rules.setup import RULE_FILE
from tarokk.rules.validation import json_schema


def schema_text(language: Language) -> str:
    return json.dumps(json_schema(RULE_FILE, language.text), ensure_ascii=False, indent=1) + "\n"
