"""`tarokk serve`: the studio."""

from pathlib import Path
from typing import Annotated

import typer

from tarokk.cli import common
from tarokk.text.language import Language


def register(app: typer.Typer, language: Language) -> None:
    @app.command(help=language.text("serve.about"))
    def serve(
        context: typer.Context,
        port: Annotated[
            int | None,
            typer.Option("--port", metavar="N", min=0, max=65535, help=language.text("serve.port")),
        ] = None,
        no_browser: Annotated[
            bool, typer.Option("--no-browser", help=language.text("serve.no_browser"))
        ] = False,
    ) -> None:
        import threading
        import webbrowser

        from tarokk.studio.server import Server

        server = Server(Path.cwd(), port, language.code, is_asked_for=bool(context.obj.languages))
        common.echo(language.text("serve.running", address=server.address, folder=str(Path.cwd())))
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.run()
