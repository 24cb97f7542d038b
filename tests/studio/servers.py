"""The studio on loopback, for the tests that need a socket."""

import os
import re
import subprocess
import sys
from threading import Thread

import pytest
from flask import request
from werkzeug.serving import WSGIRequestHandler, make_server

from tarokk.studio.app import create_app
from tarokk.studio.routes.start import gallery

_GALLERIES = {}


class StudioProcess:
    """`tarokk serve`, as a process of its own."""

    def __init__(self, folder):
        self.folder, self.port = folder, "0"

    def start(self):
        program = "import sys; from tarokk.cli.main import main; sys.exit(main())"
        self.process = subprocess.Popen(
            [sys.executable, "-c", program, "serve", "--no-browser", "--port", self.port],
            cwd=self.folder,
            env=os.environ | {"TAROKK_LANG": "en"},
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.address, self.port = re.search(
            r"http://127\.0\.0\.1:(\d+)/", self.process.stdout.readline()
        ).group(0, 1)

    def stop(self):
        self.process.kill()
        self.process.communicate()


REAL_SERVER = pytest.mark.parametrize("studio", [StudioProcess], indirect=True, ids=["served"])


class _Quiet(WSGIRequestHandler):
    def log_request(self, *_):
        pass


def _shipped_gallery():
    """To load every game takes longer than most tests, and none of these has a plugin of its own."""
    if request.query_string not in _GALLERIES:
        _GALLERIES[request.query_string] = gallery()
    return _GALLERIES[request.query_string]


class StudioThread:
    """The same application in this process, where the code and the catalogues are loaded already."""

    def __init__(self, folder):
        self.app = create_app(folder)
        self.app.view_functions["start.gallery"] = _shipped_gallery

    def start(self):
        self.server = make_server("127.0.0.1", 0, self.app, threaded=True, request_handler=_Quiet)
        self.address = f"http://127.0.0.1:{self.server.port}/"
        Thread(target=self.server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self.server.shutdown()
        self.app.extensions["workshop"].simulations.stop()
