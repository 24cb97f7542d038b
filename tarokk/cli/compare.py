"""`tarokk compare`: several variants in one table."""

from collections.abc import Iterable, Iterator
from typing import Annotated

import typer

from tarokk.book.document import Block, Passage, Section, Table, plain
from tarokk.cli import common
from tarokk.cli.publishing import FormatName, PaperName, Publisher, chosen_format, format_option, paper_option
from tarokk.text.language import Language
from tarokk.text.message import msg


def register(app: typer.Typer, language: Language) -> None:
    @app.command("compare", help=language.text("cli.compare"))
    def compare(
        context: typer.Context,
        references: Annotated[list[str], common.variant_argument(language, "cli.compare.variants")],
        output: Annotated[str | None, common.output_option(language, "cli.compare.output")] = None,
        format: Annotated[FormatName | None, format_option(language)] = None,
        players: Annotated[int | None, common.players_option(language)] = None,
        paper: Annotated[PaperName, paper_option(language)] = "a4",
        as_json: Annotated[bool, common.json_option(language)] = False,
        force: Annotated[bool, common.force_option(language)] = False,
    ) -> None:
        from tarokk.book.comparison import comparison

        if len(references) < 2:
            raise common.WrongCall(msg("cli.wrong.one_variant"))
        if as_json and (output or format):
            raise common.WrongCall(msg("cli.wrong.json_and_file"))
        variants = [common.load(reference, language) for reference in references]
        if output or format:
            publisher = Publisher(context.obj, language, chosen_format(output, format), paper, force)
            document = comparison(variants, publisher.languages, players)
            publisher.publish(document, output or publisher.file_name("comparison"))
            return
        tables = [
            (_cells(table.header), [_cells(row.cells) for row in table.rows])
            for table in _tables(comparison(variants, [language.code], players).sections)
        ]
        if as_json:
            common.print_json({"tables": [{"header": header, "rows": rows} for header, rows in tables]})
            return
        for position, (header, rows) in enumerate(tables):
            if position:
                common.echo()
            common.print_table(header, rows)


def _tables(blocks: Iterable[Block]) -> Iterator[Table]:
    for block in blocks:
        if isinstance(block, Table):
            yield block
        elif isinstance(block, Section):
            yield from _tables(block.blocks)


def _cells(passages: Iterable[Passage]) -> list[str]:
    return [plain(passage[0]) for passage in passages]
