"""`tarokk check`: every problem in some rule files."""

from typing import TYPE_CHECKING, Annotated

import typer

from tarokk.cli import common
from tarokk.text.language import Language
from tarokk.text.language.reports import report
from tarokk.text.message import Sayable, all_of, msg
from tarokk.text.problems import has_errors

if TYPE_CHECKING:
    from tarokk.checking import Checked


def register(app: typer.Typer, language: Language) -> None:
    @app.command("check", help=language.text("cli.check"))
    def check_variants(
        references: Annotated[list[str], common.variant_argument(language)],
        players: Annotated[int | None, common.players_option(language)] = None,
        as_json: Annotated[bool, common.json_option(language)] = False,
    ) -> None:
        from tarokk.checking import check

        outcomes = {reference: check(reference, players=players) for reference in dict.fromkeys(references)}
        problems = dict.fromkeys(problem for checked in outcomes.values() for problem in checked.problems)
        if as_json:
            common.print_json({"problems": common.problems_as_json(problems, language)})
        else:
            for problem in problems:
                common.echo(report(problem, language))
            for reference, checked in outcomes.items():
                common.echo(language.say(_verdict(reference, checked)))
        if has_errors(problems):
            raise typer.Exit(1)


def _verdict(name: str, checked: "Checked") -> Sayable:
    severities = [problem.severity for problem in checked.problems]
    if checked.variant is None or "error" in severities:
        return msg("cli.check.errors", name=name, n=severities.count("error"))
    if checked.variant.missing:
        return msg("cli.check.incomplete", name=name, keys=all_of(checked.variant.missing))
    if checked.variant.setup.draft:
        return msg("cli.check.draft", name=name)
    if "warning" in severities:
        return msg("cli.check.warnings", name=name, n=severities.count("warning"))
    return msg("cli.check.fine", name=name)
