"""A club's own games and translations: `plugins` and `locales` in one folder, as the commands find them."""

import os
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tarokk.checking import check
from tarokk.loading.registry import RULE_SUFFIXES, find_variants
from tarokk.text.language import available_languages, get_language
from tarokk.text.language.reports import report
from tarokk.text.problems import has_errors
from web.tools import BuildError, files_in, write_files

_PARTS = ("plugins", "locales")


def club_files(folder: Path | None) -> dict[str, bytes]:
    """Only rules and translations are published, whatever else lies among them."""
    if folder is None:
        return {}
    found = {
        f"{part}/{name}": content for part in _PARTS for name, content in files_in(folder / part).items()
    }
    wanted = {name: content for name, content in found.items() if _is_published(PurePosixPath(name))}
    if not wanted:
        raise BuildError(f"{folder} has no rule file under `plugins`, and no translation under `locales`.")
    return wanted


def _is_published(path: PurePosixPath) -> bool:
    is_hidden = any(part.startswith(".") for part in path.parts)
    return path.name.lower().endswith((*RULE_SUFFIXES, ".po")) and not is_hidden


@contextmanager
def as_in_the_browser(club: dict[str, bytes]) -> Iterator[Path]:
    """Gives an empty working folder, from which the club's files are found, and no others."""
    with TemporaryDirectory() as place, TemporaryDirectory() as empty:
        write_files(Path(place), club)
        places = {f"TAROKK_{part.upper()}": str(Path(place, part)) for part in _PARTS}
        with patch.dict(os.environ, places), chdir(empty):
            if faults := _faults():
                raise BuildError("\n".join(faults).replace(place + os.sep, ""))
            yield Path(empty)


def _faults() -> list[str]:
    registry = find_variants()
    problems = list(registry.problems)
    for listed in registry.variants.values():
        if listed.source == "package":
            return [f"The installed plugin {listed.id} would be missing from the site. Uninstall it first."]
        if listed.source != "shipped":
            problems += check(listed.path).problems
    for code in available_languages():
        problems += get_language(code).problems
    english = get_language("en")
    return [report(problem, english) for problem in problems if has_errors([problem])]
