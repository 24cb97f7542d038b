"""Which languages there are, and which one the reader wants."""

import locale
import os
import re
import sys

from tarokk.text.language.catalogues import catalogue_files, user_folders
from tarokk.text.language.codes import lineage, standard_code
from tarokk.text.language.language import Language
from tarokk.text.language.shipped import ENGLISH, shipped_codes
from tarokk.text.message import all_of
from tarokk.text.problems import NOT_A_FILE, Origin, RuleError, error


def available_languages() -> tuple[str, ...]:
    """The codes of the shipped languages, then of those that people's own catalogues add."""
    return tuple(dict.fromkeys((*shipped_codes(), *sorted(catalogue_files(user_folders())))))


def get_language(code: str) -> Language:
    """`TR`, `tr-TR` and `tr_TR.UTF-8` all find `tr`. Raises RuleError for a language that is not there."""
    found = _available(code)
    if found is None:
        known = all_of(available_languages())
        raise RuleError([error("unknown_language", Origin("--lang", NOT_A_FILE), code=code, known=known)])
    return Language(found, user_folders())


def system_language() -> str:
    """The code of the language that the reader's system asks for, if it is available; else English."""
    environment = os.environ
    posix = environment.get("LC_ALL") or environment.get("LC_MESSAGES") or environment.get("LANG")
    wishes = [
        environment.get("TAROKK_LANG", ""),
        *environment.get("LANGUAGE", "").split(":"),
        posix or locale.windows_locale.get(_windows_language(), ""),
    ]
    return next((code for wish in wishes if wish and (code := _available(wish))), ENGLISH)


def _available(written: str) -> str | None:
    code = standard_code(re.sub(r"\.[^@]*", "", written)) or ""
    available = available_languages()
    return next((c for c in lineage(code) if c in available), None)


def _windows_language() -> int:
    if sys.platform == "win32":
        import ctypes

        return int(ctypes.windll.kernel32.GetUserDefaultUILanguage())
    return 0
