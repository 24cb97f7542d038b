"""The files of the checkout that are generated, and what each should hold."""

from pathlib import Path

from tarokk.files import shipped
from tarokk.loading.variant import Variant, load_variant
from tarokk.manual.reference import reference_text
from tarokk.manual.schema import schema_text
from tarokk.text.language import get_language

DOCS = shipped("rules").parent / "docs"


def sample_variants() -> list[Variant]:
    """The shipped games, the most fully described first, then the manual's own house rules."""
    games = sorted(shipped("rules").glob("*.yaml"), key=lambda path: (-len(path.read_text("utf-8")), path))
    plugins = sorted(shipped("plugins").glob("*/variant.yaml"))
    return [load_variant(path) for path in (*games, *plugins, *sorted((DOCS / "examples").glob("*.yaml")))]


def generated_files() -> dict[Path, str]:
    variants = sample_variants()
    return {
        shipped("rules") / "schema.json": schema_text(get_language("en")),
        DOCS / "reference.md": reference_text(get_language("en"), variants),
        DOCS / "tr" / "reference.md": reference_text(get_language("tr"), variants),
    }
