"""`tarokk render`: a rulebook or a table card, once or on each save, or a site of them all."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

import typer

from tarokk.cli import common
from tarokk.cli.publishing import (
    FormatName,
    PaperName,
    Publisher,
    chosen_format,
    file_stem,
    format_option,
    paper_option,
)
from tarokk.loading.variant import Variant
from tarokk.text.language import Language
from tarokk.text.message import msg
from tarokk.text.problems import RuleError, has_errors

if TYPE_CHECKING:
    from tarokk.book.document import Document

_SHORTEST_POST = 2000


def register(app: typer.Typer, language: Language) -> None:
    post_length_option = typer.Option(
        "--post-length", metavar="N", min=_SHORTEST_POST, help=language.text("cli.render.post_length")
    )

    @app.command("render", help=language.text("cli.render"))
    def render(
        context: typer.Context,
        reference: Annotated[str | None, common.variant_argument(language)] = None,
        output: Annotated[str | None, common.output_option(language, "cli.render.output")] = None,
        format: Annotated[FormatName | None, format_option(language)] = None,
        players: Annotated[int | None, common.players_option(language)] = None,
        paper: Annotated[PaperName, paper_option(language)] = "a4",
        sheet: Annotated[bool, typer.Option("--sheet", help=language.text("cli.render.sheet"))] = False,
        post_length: Annotated[int | None, post_length_option] = None,
        watch: Annotated[bool, typer.Option("--watch", help=language.text("cli.render.watch"))] = False,
        everything: Annotated[bool, typer.Option("--all", help=language.text("cli.render.all"))] = False,
        force: Annotated[bool, common.force_option(language)] = False,
    ) -> None:
        if post_length and (format if everything else chosen_format(output, format)) != "bbcode":
            raise common.WrongCall(msg("cli.wrong.post_length"))
        if everything:
            if reference or watch or players is not None or not output or output == common.STANDARD_OUTPUT:
                raise common.WrongCall(msg("cli.wrong.site"))
            _site(
                Publisher(context.obj, language, format or "html", paper, force, post_length),
                Path(output),
                sheet,
            )
            return
        if reference is None:
            raise common.WrongCall(msg("cli.wrong.missing", option=msg("cli.meta.variant")))
        if watch and output == common.STANDARD_OUTPUT:
            raise common.WrongCall(msg("cli.wrong.watch"))
        publisher = Publisher(context.obj, language, chosen_format(output, format), paper, force, post_length)
        (_keep_rendering if watch else _render)(publisher, reference, output, players, sheet)


def _render(
    publisher: Publisher, reference: str, output: str | None, players: int | None, sheet: bool
) -> None:
    variant = common.load(reference, publisher.language, players)
    output = output or publisher.file_name(file_stem(variant.id) + "-sheet" * sheet)
    publisher.publish_book(variant, players, output, sheet=sheet)


def _keep_rendering(
    publisher: Publisher, reference: str, output: str | None, players: int | None, sheet: bool
) -> None:
    from tarokk.authoring.watching import saves

    language = publisher.language
    try:
        for _ in saves(reference):
            try:
                _render(publisher, reference, output, players, sheet)
            except RuleError as failure:
                common.warn(failure.problems, language)
            common.echo(language.text("cli.render.waiting"))
    except KeyboardInterrupt:
        # Ctrl-C is the usual way to finish.
        return


def _site(publisher: Publisher, folder: Path, sheet: bool) -> None:
    from tarokk.authoring.inventory import inventory, shelved
    from tarokk.book.voice import Chorus
    from tarokk.text.language import get_language
    from tarokk.writers.site import index_page

    language, index = publisher.language, folder / "index.html"
    common.check_replaceable(index, force=publisher.force)
    folder.mkdir(parents=True, exist_ok=True)
    found, problems = inventory()
    common.warn(problems, language)
    books, stems, skipped = [], {index.stem}, [entry.listed.id for entry in found if not entry.variant]
    headings = {}
    in_order = [
        (title, entry.variant) for title, entries in shelved(found) for entry in entries if entry.variant
    ]
    for title, variant in in_order:
        stem = file_stem(variant.id)
        while stem.casefold() in stems:
            stem += "_"
        stems.add(stem.casefold())
        try:
            document = _document(publisher, variant, None, sheet)
            publisher.publish(document, str(folder / publisher.file_name(stem)))
            books.append((quote(publisher.file_name(stem)), document))
            headings[books[-1][0]] = Chorus([get_language(code) for code in document.languages])(title)
        except RuleError as failure:
            common.warn(failure.problems, language)
            skipped.append(variant.id)
    common.write_output(index, index_page(books, headings), force=publisher.force)
    common.say_written(index, language)
    for id in skipped:
        common.echo(language.text("cli.render.skipped", id=id), err=True)
    if skipped or has_errors(problems):
        raise typer.Exit(1)


def _document(publisher: Publisher, variant: Variant, players: int | None, sheet: bool) -> "Document":
    from tarokk.book.rulebook import rulebook
    from tarokk.book.sheet import sheet as table_card

    publisher.warn_of_translations(variant)
    return (table_card if sheet else rulebook)(variant, publisher.languages, players)
