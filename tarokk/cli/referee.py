"""`tarokk referee`: checks and scores a recorded deal or match."""

from pathlib import Path
from typing import Annotated

import typer

from tarokk.cli import common
from tarokk.text.language import Language


def register(app: typer.Typer, language: Language) -> None:
    text = language.text

    @app.command("referee", help=text("table.cli.referee"))
    def referee(
        record: Annotated[
            str, typer.Argument(metavar=text("table.meta.record"), help=text("table.cli.referee.record"))
        ],
        game: Annotated[
            str | None,
            typer.Option("--game", metavar=text("cli.meta.variant"), help=text("table.cli.referee.game")),
        ] = None,
        as_json: Annotated[bool, common.json_option(language)] = False,
    ) -> int:
        from tarokk.book.voice import voice
        from tarokk.records.record import read_record
        from tarokk.records.replay import replay
        from tarokk.records.verdict import foul_problem, verdict_data, verdict_words

        replayed = replay(read_record(Path(record), variant=common.load(game, language) if game else None))
        spoken = voice(replayed.series.lineup.variant, language.code)
        fouls = [foul] if (foul := foul_problem(replayed, spoken)) else []
        if as_json:
            problems = common.problems_as_json([*replayed.warnings, *fouls], spoken)
            common.print_json({**verdict_data(replayed, spoken), "problems": problems})
        else:
            common.echo("\n".join(map(spoken.say, verdict_words(replayed))))
            common.warn([*replayed.warnings, *fouls], spoken)
        return len(fouls)
