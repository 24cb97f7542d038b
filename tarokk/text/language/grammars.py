"""Which grammar a language has."""

from functools import cache

from tarokk.text.language.codes import base_language
from tarokk.text.language.english import English
from tarokk.text.language.grammar import Grammar
from tarokk.text.language.turkish import Turkish

ALL_FORMS = English.forms | Turkish.forms


@cache
def grammar_for(code: str) -> Grammar:
    grammars = {"en": English, "tr": Turkish}
    # The shipped English is British, and so are its lists.
    return grammars.get(base_language(code), Grammar)("en_GB" if code == "en" else code)
