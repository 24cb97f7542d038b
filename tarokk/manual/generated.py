"""The files of the checkout that are generated, and what each should hold."""

from pathlib import Path

from tarokk.files import shipped
from tarokk.loading.registry import find_variants
from tarokk.loading.variant import Variant, load_variant
from tarokk.manual.reference import reference_text
from tarokk.manual.schema import schema_text
from tarokk.text.language import get_language

DOCS = shipped("rules").parent / "docs"
EXAMPLES = DOCS / "examples"


def sample_variants() -> list[Variant]:
    """A fixed list of shipped games, so that a new game changes no page; then the manual's own files."""
    games = find_variants().shipped
    listed = (EXAMPLES / "reference" / "games.txt").read_text(encoding="utf-8").split()
    return [load_variant(path) for path in (*(games[id].path for id in listed), *sample_files())]


def sample_files() -> list[Path]:
    return [*sorted(EXAMPLES.glob("*.yaml")), *sorted(EXAMPLES.glob("reference/*.yaml"))]


def generated_files() -> dict[Path, str]:
    variants = sample_variants()
    return {
        shipped("rules") / "schema.json": schema_text(get_language("en")),
        DOCS / "reference.md": reference_text(get_language("en"), variants),
        DOCS / "tr" / "reference.md": reference_text(get_language("tr"), variants),
    }
