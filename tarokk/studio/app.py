"""Puts the routes together, and answers every failure in words."""

import errno
import mimetypes
from pathlib import Path

from flask import Flask, Response, jsonify
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from tarokk.studio import guard
from tarokk.studio.refusals import RefusedError
from tarokk.studio.routes import asking, book, compare, editing, play, score, start
from tarokk.studio.workshop import Workshop
from tarokk.syntax.reading.limits import MAX_BYTES
from tarokk.text.problems import RuleError

# A file of the largest size before and after an edit, with room for what JSON adds to it.
LARGEST_REQUEST = 4 * MAX_BYTES + 10_000
# An edit builds many short-lived objects, and looking for cycles among them took a fifth of its time.
COLLECTION_THRESHOLD = 50_000


def create_app(folder: Path, language: str = "en", *, is_asked_for: bool = False) -> Flask:
    """`language` comes after the browser's own, unless it `is_asked_for`. The reader can choose another."""
    # Windows may know scripts as plain text, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_REQUEST, LANGUAGE=language, IS_ASKED_FOR=is_asked_for)
    app.extensions["workshop"] = Workshop(folder)
    app.url_value_preprocessor(asking.note_shelf)
    app.before_request(guard.refuse_strangers)
    app.after_request(guard.protected)
    for part in (start, editing, book, play, compare, score):
        app.register_blueprint(part.routes)
    app.register_blueprint(editing.games)
    app.register_error_handler(RuleError, _refusal)
    app.register_error_handler(OSError, _system_refusal)
    app.register_error_handler(HTTPException, _bad_request)
    return app


def _refusal(failure: RuleError) -> tuple[Response, int]:
    problem = next((one for one in failure.problems if one.severity == "error"), failure.problems[0])
    status = failure.status if isinstance(failure, RefusedError) else 400
    return jsonify(code=problem.code, message=asking.language().say(problem.message)), status


def _system_refusal(failure: OSError) -> tuple[Response, int]:
    return _refusal(RefusedError("disk", 507, reason=errno.errorcode.get(failure.errno or 0, "?")))


def _bad_request(failure: HTTPException) -> tuple[Response, int]:
    if isinstance(failure, RequestEntityTooLarge):
        return _refusal(RefusedError("too_large", 413, megabytes=MAX_BYTES // 1_000_000))
    status = failure.code or 400
    return _refusal(RefusedError("failed" if status >= 500 else "bad_request", status))
