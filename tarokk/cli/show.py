"""`tarokk show`: the merged rules, with the origin of each value."""

from typing import Annotated

import typer

from tarokk.authoring.merged import merged_settings, merged_yaml
from tarokk.cli import common
from tarokk.text.language import Language


def register(app: typer.Typer, language: Language) -> None:
    @app.command("show", help=language.text("cli.show"))
    def show(
        reference: Annotated[str, common.variant_argument(language)],
        players: Annotated[int | None, common.players_option(language)] = None,
        as_json: Annotated[bool, common.json_option(language)] = False,
    ) -> None:
        variant = common.load(reference, language, players)
        if not as_json:
            common.echo(merged_yaml(variant, language, players))
            return
        settings = merged_settings(variant, players)
        origins = {
            key: {"file": leaf.origin.file, "line": leaf.origin.line, "column": leaf.origin.column}
            for key, leaf in settings.leaves()
        }
        seats = variant.table(players).setup.seats
        common.print_json({"id": variant.id, "players": seats, "rules": settings.plain(), "origins": origins})
