"""Reading, changing and saving a draft."""

from dataclasses import replace
from typing import Any

from flask import Blueprint

from tarokk.book.voice import voice
from tarokk.checking import check
from tarokk.studio.complaints import problems_json
from tarokk.studio.drafts import Draft, acceptable
from tarokk.studio.editing.editor import Editor
from tarokk.studio.refusals import RefusedError
from tarokk.studio.routes import asking
from tarokk.studio.showing import draft_json

routes = Blueprint("editing", __name__, url_prefix="/api/drafts/<id>")
_EDITS_REMEMBERED = 20


@routes.get("")
def show(id: str) -> dict[str, Any]:
    workshop = asking.workshop()
    workshop.forget()
    return _shown(workshop.keep(lambda: workshop.drafts.refreshed(asking.draft(id))))


@routes.delete("")
def discard(id: str) -> dict[str, Any]:
    asking.workshop().drafts.discard(id)
    return {}


@routes.post("/edits")
def edit(id: str) -> dict[str, Any]:
    return _shown(asking.workshop().keep(lambda: _edited(asking.draft(id))))


@routes.post("/save")
def save(id: str) -> dict[str, Any]:
    workshop, name = asking.workshop(), asking.given("name", str)
    return _shown(workshop.keep(lambda: workshop.drafts.saved(asking.draft(id), name)))


@routes.post("/reload")
def reload(id: str) -> dict[str, Any]:
    workshop = asking.workshop()
    if not asking.given("sure", bool):
        raise RefusedError("bad_request")
    return _shown(workshop.keep(lambda: workshop.drafts.reloaded(asking.draft(id))))


@routes.get("/review")
def review(id: str) -> dict[str, Any]:
    """The slower half of checking: the file's examples, and trial deals."""
    workshop, draft = asking.workshop(), asking.draft(id)
    language, loaded = voice(workshop.valid(draft), asking.language().code), workshop.loaded(draft)
    checked = check(loaded.path, text=draft.text, within=workshop.folder.root)
    return {"revision": draft.revision, "problems": problems_json(checked.problems, loaded, language)}


def _shown(draft: Draft) -> dict[str, Any]:
    workshop = asking.workshop()
    return draft_json(
        draft, workshop.loaded(draft), workshop.last_good(draft), asking.wanted_players(), asking.language()
    )


def _edited(draft: Draft) -> Draft:
    ticket, applied = asking.given("ticket", str, "")[:40], draft.applied.split()
    if ticket in applied:
        return draft
    text = acceptable(_new_text(draft), draft.file)
    applied = [*applied, ticket][-_EDITS_REMEMBERED:]
    return replace(draft, text=text, revision=draft.revision + 1, applied=" ".join(applied))


def _new_text(draft: Draft) -> str:
    action = asking.given("action", str)
    if action == "text":
        # A whole text would wipe out whatever another window has changed meanwhile.
        if asking.given("revision", int) != draft.revision:
            raise RefusedError("edited_elsewhere", 409)
        return asking.given("text", str)
    loaded = asking.workshop().loaded(draft)
    if not loaded.layers:
        raise RefusedError("edit_in_text")
    players = loaded.table_size(asking.wanted_players())
    editor, keys = Editor(loaded, players, asking.given("this_size_only", bool, False)), asking.given_keys()
    match action:
        case "set":
            return editor.set(keys, asking.given_value())
        case "reset":
            return editor.reset(keys)
        case "remove":
            return editor.remove(keys)
        case "switch_on":
            return editor.switch_on(keys)
        case "pick":
            return editor.pick(keys, asking.given("card", str), asking.given("chosen", bool))
        case "add":
            return editor.add(keys, asking.given("name", str))
        case "move":
            return editor.move(keys, -1 if asking.given("up", bool) else 1)
    raise RefusedError("bad_request")
