"""`tarokk diff`: how two variants differ, in sentences."""

from typing import Annotated

import typer

from tarokk.cli import common
from tarokk.text.language import Language


def register(app: typer.Typer, language: Language) -> None:
    @app.command("diff", help=language.text("cli.diff"))
    def diff(
        first: Annotated[str, common.variant_argument(language, "cli.diff.old", "cli.meta.old")],
        second: Annotated[str, common.variant_argument(language, "cli.diff.new", "cli.meta.new")],
        players: Annotated[int | None, common.players_option(language)] = None,
        as_json: Annotated[bool, common.json_option(language)] = False,
    ) -> None:
        from tarokk.book.differences import differences
        from tarokk.book.voice import voice

        old, new = common.load(first, language), common.load(second, language, players)
        say, found = voice(new, language.code).say, differences(old, new, players, [language.code])
        if as_json:
            common.print_json({"differences": [{"settings": d.settings, "text": say(d.says)} for d in found]})
            return
        common.echo(language.text("cli.diff.heading" if found else "cli.diff.same", base=first, name=second))
        for difference in found:
            common.echo(f"- {say(difference.says)}")
