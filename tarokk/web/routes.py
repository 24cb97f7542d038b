"""What only the web site offers: links that carry rules, and all of the reader's work in one file."""

from datetime import date
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from flask import Blueprint, Response, request, send_file

from tarokk.book.rulebook import rulebook
from tarokk.loading.registry import find_variants
from tarokk.loading.variant import load_variant
from tarokk.studio.loading import load
from tarokk.studio.refusals import RefusedError
from tarokk.studio.routes import asking
from tarokk.web import archive, links
from tarokk.writers import write

routes = Blueprint("web", __name__, url_prefix="/api/web")


@routes.get("/ready")
def ready() -> dict[str, Any]:
    return {}


@routes.get("/warm-up")
def warm_up() -> dict[str, Any]:
    """The first book costs several later ones, so it is made while the reader is still choosing a game."""
    first = next(iter(find_variants().shipped))
    write(rulebook(load_variant(first), asking.book_languages()), "html")
    return {}


@routes.post("/links")
def link() -> dict[str, str]:
    """Only for rules that will load where none of the reader's other files are."""
    name, text = Path(asking.given("name", str)).name, asking.given("text", str)
    with TemporaryDirectory() as elsewhere:
        folder = Path(elsewhere).resolve()
        if load(folder / name, text, folder).variant is None:
            raise RefusedError("needs_other_files" if asking.given("valid", bool) else "rules_invalid", 409)
    return {"packed": links.packed(name, text)}


@routes.post("/links/opened")
def opened_link() -> dict[str, str | None]:
    """The page uploads the text like any other file, unless a draft already holds just that."""
    name, text = links.unpacked(asking.given("packed", str))
    same = (draft.id for draft in asking.workshop().drafts.all() if draft.text == text)
    return {"name": name, "text": text, "draft": next(same, None)}


@routes.get("/work")
def download_work() -> Response:
    packed = BytesIO(archive.archived(asking.workshop()))
    return send_file(
        packed, "application/zip", as_attachment=True, download_name=f"tarokk-{date.today()}.zip"
    )


@routes.put("/work")
def restore_work() -> dict[str, str]:
    if (request.content_length or 0) > archive.MOST_BYTES:
        raise RefusedError("archive_too_large", 413)
    request.max_content_length = archive.MOST_BYTES
    added = archive.restore(asking.workshop(), request.get_data())
    language = asking.language()
    return {
        "message": language.text("web.restored", n=added) if added else language.text("web.restored_nothing")
    }
