"""`tarokk completion`: the script that lets a shell complete commands, options and variants' ids."""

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
        from typer._completion_shared import get_completion_script

        variable = common.COMPLETION_VARIABLE
        common.echo(get_completion_script(prog_name=common.PROGRAM, complete_var=variable, shell=shell))
