"""The rulebook: beside the forms, and as a download."""

from io import BytesIO

from flask import Blueprint, Response, abort, request, send_file

from tarokk.api import Rules
from tarokk.loading.registry import default_id
from tarokk.studio.guard import DOCUMENT_POLICY
from tarokk.studio.refusals import RefusedError
from tarokk.studio.routes import asking
from tarokk.text.language import available_languages
from tarokk.writers import FORMATS, PAPERS

routes = Blueprint("book", __name__, url_prefix=asking.RULES)


@routes.get("/book")
def preview(id: str) -> Response:
    variant = asking.variant(id) if asking.is_game() else asking.workshop().last_good(asking.draft(id))
    if variant is None:
        raise RefusedError("rules_invalid", 409)
    page = Rules(variant, asking.players(variant)).render("html", languages=asking.book_languages())
    # Relative, like every address in the studio, so that it works under any path.
    style = "../" * (request.path.count("/") - 1) + "static/css/book.css"
    page = page.replace(b"</head>", f'<link rel="stylesheet" href="{style}"></head>'.encode(), 1)
    return Response(page, mimetype="text/html", headers={"Content-Security-Policy": DOCUMENT_POLICY})


@routes.get("/book/<format>")
def download(id: str, format: str) -> Response:
    variant = asking.variant(id)
    alone = request.args.get("only", "")
    paper = next((name for name in PAPERS if name == request.args.get("paper", "a4")), None)
    if format not in FORMATS or paper is None or (alone and alone not in available_languages()):
        abort(404)
    rules, languages = Rules(variant, asking.players(variant)), (alone,) if alone else asking.book_languages()
    return send_file(
        BytesIO(
            rules.render(format, languages=languages, sheet=bool(request.args.get("sheet")), paper=paper)
        ),
        FORMATS[format].media_type,
        as_attachment=True,
        download_name=default_id(variant.path) + FORMATS[format].extension,
    )
