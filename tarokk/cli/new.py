"""`tarokk new`: start a plugin in ./plugins."""

from typing import Annotated

import typer

from tarokk.cli import common
from tarokk.cli.schema import schema_file
from tarokk.mechanisms.setup import RULE_FILE
from tarokk.text.language import Language


def register(app: typer.Typer, language: Language) -> None:
    parent_option = typer.Option(
        "--from",
        metavar=language.text("cli.meta.variant"),
        help=language.text("cli.new.from"),
        autocompletion=common.complete_variant,
    )

    @app.command("new", help=language.text("cli.new"))
    def new(
        id: Annotated[
            str, typer.Argument(metavar=language.text("cli.meta.id"), help=language.text("cli.new.id"))
        ],
        reference: Annotated[str | None, parent_option] = None,
    ) -> None:
        from tarokk.authoring.starting import start_plugin
        from tarokk.authoring.templates import as_argument

        parent = None if reference is None else common.load(reference, language)
        path = start_plugin(id, parent, language, schema_file(RULE_FILE, language))
        with common.already_saved():
            common.echo(language.text("cli.new.written", file=str(path), id=as_argument(path.parent.name)))
