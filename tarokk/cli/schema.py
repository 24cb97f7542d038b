"""`tarokk schema`: the JSON Schema that editors use for help while typing."""

import json
from typing import Annotated

import typer

from tarokk.cli import common
from tarokk.loading.sources import DECK_FILE
from tarokk.manual.schema import schema_text
from tarokk.mechanisms.setup import RULE_FILE
from tarokk.syntax.containers import Record
from tarokk.text.language import Language


def register(app: typer.Typer, language: Language) -> None:
    @app.command("schema", help=language.text("cli.schema"))
    def schema(
        deck: Annotated[bool, typer.Option("--deck", help=language.text("cli.schema.deck"))] = False,
        output: Annotated[str, common.output_option(language, "cli.schema.output")] = common.STANDARD_OUTPUT,
        force: Annotated[bool, common.force_option(language)] = False,
        as_json: Annotated[bool, typer.Option("--json", hidden=True)] = False,
    ) -> None:
        common.write_output(output, schema_file(DECK_FILE if deck else RULE_FILE, language), force=force)
        common.say_written(output, language)


def schema_file(shape: Record, language: Language) -> bytes:
    """With the generator mark, so that a later run may replace it."""
    from tarokk.writers.seal import BLANK, sealed

    described = {**json.loads(schema_text(language, shape)), "$comment": BLANK}
    return sealed(f"{json.dumps(described, ensure_ascii=False, indent=1)}\n".encode())
