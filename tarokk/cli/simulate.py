"""`tarokk simulate`: what the rules lead to, over many deals between bots."""

import re
import signal
import sys
import textwrap
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from tarokk.cli import common
from tarokk.cli.terminal import screen_width
from tarokk.text.language import Language
from tarokk.text.message import Sayable, any_of, msg

if TYPE_CHECKING:
    from tarokk.simulation import Report

_INTERRUPTED = 130
_USUAL_DEALS = 1000
_USUAL_MATCHES = 200
_PAGE_LANGUAGES = ("tr", "en")


class _MatchesMayStandAlone(TyperCommand):
    """Typer has no option whose value can be left out."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        words = [
            f"--matches={_USUAL_MATCHES}"
            if word == "--matches" and not re.match(r"-?\d+$", following)
            else word
            for word, following in zip(args, [*args[1:], ""], strict=False)
        ]
        return super().parse_args(ctx, words)


def register(app: typer.Typer, language: Language) -> None:
    def option(name: str, metavar: str, **more: Any) -> Any:
        return typer.Option(
            f"--{name}", metavar=metavar, help=language.text(f"simulation.cli.{name}"), **more
        )

    other = option("against", language.text("cli.meta.variant"), autocompletion=common.complete_variant)

    @app.command("simulate", help=language.text("simulation.cli"), cls=_MatchesMayStandAlone)
    def simulate_deals(
        context: typer.Context,
        variant: Annotated[str, common.variant_argument(language)],
        against: Annotated[str | None, other] = None,
        players: Annotated[int | None, common.players_option(language)] = None,
        deals: Annotated[int | None, option("deals", "N")] = None,
        matches: Annotated[int | None, option("matches", "[N]")] = None,
        seed: Annotated[str, option("seed", language.text("simulation.cli.meta.seed"))] = "1",
        bots: Annotated[str, option("bots", language.text("simulation.cli.meta.bots"))] = "heuristic",
        workers: Annotated[int | None, option("workers", "N")] = None,
        as_json: Annotated[bool, common.json_option(language)] = False,
        output: Annotated[str | None, common.output_option(language, "simulation.cli.output")] = None,
        force: Annotated[bool, common.force_option(language)] = False,
    ) -> None:
        from tarokk.simulation import simulate

        page_languages = context.obj.languages or _PAGE_LANGUAGES
        _check_call(deals, matches, workers, bots)
        requested = matches or deals or _USUAL_DEALS
        if output is not None:
            _check_output(output, page_languages, as_json=as_json, force=force)
        rules = common.load(variant, language, players)
        others = None if against is None else common.load(against, language, players or rules.usual_players)
        with _interruption() as interrupted, _progress_bar(requested, language) as progress:
            report = simulate(
                rules,
                players,
                deals=None if matches else requested,
                matches=matches,
                seed=seed,
                against=others,
                bots=bots,
                workers=workers,
                progress=progress,
                cancelled=interrupted.is_set,
            )
        is_saved = output not in (None, common.STANDARD_OUTPUT) and report.deals > 0
        if output is not None and report.deals:
            from tarokk.simulation.page import page

            common.write_output(output, page(report, page_languages), force=force)
        with common.already_saved() if is_saved else nullcontext():
            if as_json:
                common.print_json(report.as_json())
            elif output != common.STANDARD_OUTPUT:
                _print_report(report, language, with_tables=output is None)
        if output is not None and is_saved and not as_json:
            common.say_written(output, language)
        if not report.complete:
            raise typer.Exit(_INTERRUPTED)


def _check_call(deals: int | None, matches: int | None, workers: int | None, bots: str) -> None:
    from tarokk.bots import KINDS

    if deals is not None and matches is not None:
        raise common.WrongCall(msg("simulation.cli.deals_or_matches"))
    for option, number in (("--deals", deals), ("--matches", matches), ("--workers", workers)):
        if number is not None and number < 1:
            raise common.WrongCall(msg("simulation.cli.at_least_one", option=option))
    if bots not in KINDS:
        raise common.WrongCall(msg("simulation.cli.unknown_bots", word=bots, choices=any_of(KINDS)))


def _check_output(output: str, languages: tuple[str, ...], *, as_json: bool, force: bool) -> None:
    """Before the deals are played, so that a long run is not wasted."""
    from tarokk.writers import format_of

    if len(languages) > len(_PAGE_LANGUAGES):
        raise common.WrongCall(msg("simulation.cli.two_languages"))
    if output == common.STANDARD_OUTPUT:
        if as_json:
            raise common.WrongCall(msg("simulation.cli.json_and_page"))
    elif format_of(output) != "html":
        raise common.WrongCall(msg("simulation.cli.not_html", file=output))
    else:
        common.check_replaceable(Path(output), force=force)


@contextmanager
def _interruption() -> Iterator[threading.Event]:
    """Ctrl-C sets the event instead of raising."""
    interrupted = threading.Event()
    before = signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def _progress_bar(total: int, language: Language) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    hint = TextColumn("{task.description}", markup=False)
    columns = (BarColumn(bar_width=24), MofNCompleteColumn(), TimeRemainingColumn(), hint)
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(language.text("simulation.cli.progress"), total=total)
        yield lambda done: bar.update(task, completed=done)


def _print_report(report: "Report", language: Language, *, with_tables: bool) -> None:
    from tarokk.book.voice import voice
    from tarokk.simulation import wording
    from tarokk.simulation.opening import opening

    say = voice(report.variant, language.code).say

    def paragraph(sentences: Iterable[Sayable], bullet: str = "") -> None:
        text = bullet + " ".join(map(say, sentences))
        if sys.stdout.isatty():
            text = textwrap.fill(text, screen_width(), subsequent_indent=" " * len(bullet))
        common.echo(text)

    paragraph([wording.title(report)])
    if change := opening(report):
        common.echo()
        paragraph([change.heading])
        for rule in change.changes:
            paragraph([voice(change.changed, language.code).say(rule)], "- ")
        paragraph([change.verdict])
        common.echo()
    paragraph(wording.summary(report))
    for table in wording.tables(report) if with_tables else ():
        common.echo()
        header = [say(table.title), *map(say, table.header[1:])]
        common.print_table(header, [list(map(say, row)) for row in table.rows], right=range(1, len(header)))
        paragraph([table.note])
    if findings := wording.findings(report):
        common.echo()
    for finding in findings:
        paragraph([finding], "- ")
    common.echo()
    paragraph(wording.caveats(report))
