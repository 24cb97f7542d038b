"""`tarokk locale`: start, update and check a translation."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated

import typer

from tarokk.cli import common
from tarokk.loading.variant import Variant
from tarokk.text.language import Language
from tarokk.text.language.reports import report
from tarokk.text.message import Sayable, Text
from tarokk.text.problems import has_errors


def register(app: typer.Typer, language: Language) -> None:
    group = typer.Typer(help=language.text("cli.locale"))
    app.add_typer(group, name="locale")
    code_argument = typer.Argument(
        metavar=language.text("cli.meta.language"), help=language.text("cli.locale.code")
    )

    @group.command("init", help=language.text("cli.locale.init"))
    def init(
        code: Annotated[str, code_argument],
        force: Annotated[bool, typer.Option("--force", help=language.text("cli.locale.force"))] = False,
    ) -> None:
        from tarokk import translating

        variants = _variants(language)
        changes = translating.init(code, _texts(variants), _samples(variants), language=language, force=force)
        with common.already_saved():
            common.echo(language.say(changes.summary))

    @group.command("update", help=language.text("cli.locale.update"))
    def update(code: Annotated[str, code_argument]) -> None:
        from tarokk import translating

        variants = _variants(language)
        changes = translating.update(code, _texts(variants), _samples(variants), language=language)
        with common.already_saved():
            common.echo(language.say(changes.summary))

    @group.command("check", help=language.text("cli.locale.check"))
    def check(
        code: Annotated[str, code_argument], as_json: Annotated[bool, common.json_option(language)] = False
    ) -> None:
        from tarokk import translating

        variants = _variants(language)
        plugins = [variant.path.parent for variant in variants]
        coverage = translating.check(code, _texts(variants), plugins=plugins)
        if as_json:
            counts = {"language": coverage.code, "total": coverage.total, "translated": coverage.translated}
            gaps = {"missing": coverage.missing, "fuzzy": coverage.fuzzy}
            common.print_json(
                {**counts, **gaps, "problems": common.problems_as_json(coverage.problems, language)}
            )
        else:
            for problem in coverage.problems:
                common.echo(report(problem, language))
            common.echo(language.say(coverage.summary))
        if has_errors(coverage.problems):
            raise typer.Exit(1)


def _variants(language: Language) -> list[Variant]:
    from tarokk.authoring.inventory import inventory

    found, problems = inventory()
    common.warn(problems, language)
    return [entry.variant for entry in found if entry.variant]


def _texts(variants: list[Variant]) -> list[Text]:
    return [text for variant in variants for text in variant.texts]


def _samples(variants: list[Variant]) -> Iterator[Sayable]:
    """The rules of every game. A whole book takes long to make, so one game of each family gives the rest."""
    from tarokk.book.differences import differences
    from tarokk.book.rulebook import sentences_of
    from tarokk.book.shelves import shelves
    from tarokk.book.statements import statements

    few = [shelf.variants[0] for shelf in shelves([], variants)]
    for variant in few:
        yield from sentences_of(variant)
    for old, new in pairwise(few):
        yield from (change.says for change in differences(old, new))
    for variant in variants:
        yield from (statement.says for statement in statements(variant))
