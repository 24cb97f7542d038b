"""`tarokk list`: the variants that can be found from here."""

from typing import Annotated

import typer

from tarokk.authoring.inventory import Found, inventory
from tarokk.cli import common
from tarokk.loading.sources import shown
from tarokk.text.language import Language

_COLUMNS = ("id", "name", "players", "status", "origin")


def register(app: typer.Typer, language: Language) -> None:
    @app.command("list", help=language.text("cli.list"))
    def list_variants(as_json: Annotated[bool, common.json_option(language)] = False) -> None:
        found, problems = inventory()
        if as_json:
            variants = [_as_json(entry, language) for entry in found]
            common.print_json({"variants": variants, "problems": common.problems_as_json(problems, language)})
            return
        header = [language.text(f"cli.list.{column}") for column in _COLUMNS]
        common.print_table(header, [_row(entry, language) for entry in found])
        common.warn(problems, language)


def _row(entry: Found, language: Language) -> list[str]:
    cells = (
        entry.listed.id,
        _name(entry, language),
        ", ".join(map(str, entry.table_sizes)),
        language.text(f"cli.list.status.{entry.status}"),
        language.text(f"cli.list.origin.{entry.listed.source}", folder=shown(entry.listed.path.parent)),
    )
    return [" ".join(cell.split()) for cell in cells]


def _as_json(entry: Found, language: Language) -> dict[str, object]:
    return {
        "id": entry.listed.id,
        "name": _name(entry, language),
        "players": entry.table_sizes,
        "status": entry.status,
        "origin": entry.listed.source,
        "file": shown(entry.listed.path),
    }


def _name(entry: Found, language: Language) -> str:
    from tarokk.book.voice import voice

    return voice(entry.variant, language.code).say(entry.variant.title) if entry.variant else ""
