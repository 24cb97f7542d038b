"""Serves the studio to this computer alone."""

import gc
import logging
import socket
from pathlib import Path

from waitress.server import create_server

from tarokk.studio.app import COLLECTION_THRESHOLD, LARGEST_REQUEST, create_app
from tarokk.studio.refusals import RefusedError

LOOPBACK = "127.0.0.1"
# The same address from run to run lets a page that was left open carry on.
USUAL_PORT = 8078


class Server:
    """Listens from the moment it is made. With no port named, it takes the usual one or else any free one."""

    def __init__(
        self, folder: Path, port: int | None = None, language: str = "en", *, is_asked_for: bool = False
    ) -> None:
        try:
            listener = socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
        except OSError:
            if port is not None:
                raise RefusedError("port_taken", port=str(port)) from None
            listener = socket.create_server((LOOPBACK, 0))
        self.address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        self._app = create_app(folder, language, is_asked_for=is_asked_for)
        # A page asks for a deck's pictures all at once, which is no cause for alarm.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        # Somewhat over the application's limit, so that an ordinary oversized file is refused in words.
        self._server = create_server(
            self._app, sockets=[listener], threads=8, max_request_body_size=4 * LARGEST_REQUEST
        )

    def run(self) -> None:
        """Returns on Ctrl-C."""
        gc.set_threshold(COLLECTION_THRESHOLD)
        try:
            self._server.run()
        finally:
            self._app.extensions["workshop"].simulations.stop()
