"""`tarokk completion`: the script that lets a shell complete commands, options and variants' ids."""

import os
from contextlib import suppress
from typing import Annotated, Literal

import typer

from tarokk.cli import common
from tarokk.text.language import Language


def register(app: typer.Typer, language: Language) -> None:
    shell_argument = typer.Argument(
        metavar=language.text("cli.meta.shell"), help=language.text("cli.completion.shell")
    )

    @app.command("completion", help=language.text("cli.completion"))
    def completion(shell: Annotated[Literal["bash", "zsh", "fish", "powershell"], shell_argument]) -> None:
        # Typer answers this request with the script, whatever the commands are, and then exits.
        os.environ[common.COMPLETION_VARIABLE] = f"source_{shell}"
        asked = typer.Typer()
        asked.command()(lambda: None)
        try:
            with suppress(SystemExit):
                typer.main.get_command(asked).main([], common.PROGRAM)
        finally:
            del os.environ[common.COMPLETION_VARIABLE]
