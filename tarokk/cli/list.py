"""`tarokk list`: the variants that can be found from here."""

from typing import Annotated

import typer

from tarokk.authoring.inventory import Found, inventory, shelved
from tarokk.cli import common
from tarokk.loading.sources import shown
from tarokk.loading.variant import Variant
from tarokk.text.language import Language

_COLUMNS = ("id", "name", "players", "status", "origin")


def register(app: typer.Typer, language: Language) -> None:
    @app.command("list", help=language.text("cli.list"))
    def list_variants(
        reference: Annotated[str | None, common.variant_argument(language, "cli.list.variant")] = None,
        as_json: Annotated[bool, common.json_option(language)] = False,
    ) -> None:
        if reference is not None:
            _list_variations(common.load(reference, language), language, as_json)
            return
        found, problems = inventory()
        if as_json:
            variants = [_as_json(entry, language) for entry in found]
            common.print_json({"variants": variants, "problems": common.problems_as_json(problems, language)})
            return
        header = [language.text(f"cli.list.{column}") for column in _COLUMNS]
        for title, entries in shelved(found):
            common.echo(language.say(title))
            common.print_table(header, [_row(entry, language) for entry in entries])
            common.echo("")
        common.echo(language.text("cli.list.see_variations"))
        common.warn(problems, language)


def _list_variations(variant: Variant, language: Language, as_json: bool) -> None:
    from tarokk.book.variations import variations_on_offer
    from tarokk.book.voice import voice

    say = voice(variant, language.code).say
    rows = [[one.id, say(one.title), say(one.about or "")] for one in variations_on_offer(variant)]
    if as_json:
        variations = [dict(zip(("id", "name", "about"), row, strict=True)) for row in rows]
        common.print_json({"id": variant.id, "variations": variations})
    elif rows:
        header = [language.text(f"cli.list.{column}") for column in ("id", "name", "about")]
        common.print_table(header, [[" ".join(cell.split()) for cell in row] for row in rows])
        common.echo(language.text("cli.list.switch_on", id=variant.id, word=rows[0][0]))
    else:
        common.echo(language.text("cli.list.no_variations", id=variant.id))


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
        "family": language.say(entry.variant.setup.family or "") if entry.variant else "",
        "players": entry.table_sizes,
        "status": entry.status,
        "origin": entry.listed.source,
        "file": shown(entry.listed.path),
    }


def _name(entry: Found, language: Language) -> str:
    from tarokk.book.voice import voice

    return voice(entry.variant, language.code).say(entry.variant.title) if entry.variant else ""
