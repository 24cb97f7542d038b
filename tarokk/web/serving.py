"""The studio's application, called by a worker in the browser instead of by a server."""

import gc
import json
import os
from pathlib import Path
from typing import Any

from flask import Flask, Response, request
from werkzeug.test import Client

from tarokk.studio.app import COLLECTION_THRESHOLD, create_app
from tarokk.web.comparing import SimulationsInTurn
from tarokk.web.routes import routes

_INSTEAD = "web.instead."


class Studio:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._simulations = SimulationsInTurn()
        self.app: Flask = create_app(folder)
        self.app.extensions["workshop"].simulations = self._simulations
        self.app.register_blueprint(routes)
        self.app.after_request(_reworded)
        self.client = Client(self.app, use_cookies=False)

    def answer(self, method: str, address: str, headers: str, body: Any) -> tuple[int, str, bytes]:
        """The headers are JSON, both ways, and the body is a JavaScript buffer."""
        response = self.client.open(
            address, method=method, headers=json.loads(headers), data=body.to_bytes(), buffered=True
        )
        return response.status_code, json.dumps(list(response.headers)), response.data

    def play_on(self) -> bool:
        return self._simulations.play_on()


def start(folder: str) -> Studio:
    gc.set_threshold(COLLECTION_THRESHOLD)
    os.chdir(folder)
    return Studio(Path(folder))


def _reworded(response: Response) -> Response:
    """What the studio says of folders and terminals has another wording in a browser."""
    if request.path == "/api/interface" and response.status_code == 200:
        interface = json.loads(response.data)
        words = interface["words"]
        words |= {id.removeprefix(_INSTEAD): words[id] for id in words if id.startswith(_INSTEAD)}
        response.set_data(json.dumps(interface))
    return response
