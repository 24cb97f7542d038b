"""Words messages in a language: catalogues, placeholders, grammar and numbers."""

from tarokk.text.language.choosing import available_languages, get_language, system_language
from tarokk.text.language.language import Language
from tarokk.text.language.reports import report
from tarokk.text.problems import RuleError

__all__ = ["Language", "available_languages", "get_language", "system_language"]

RuleError.describe = lambda problem: report(problem, get_language("en"))
