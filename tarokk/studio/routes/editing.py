"""Reading, changing and saving a draft."""

from typing import Any

from flask import Blueprint

from tarokk.book.voice import voice
from tarokk.checking import check
from tarokk.studio.complaints import problems_json
from tarokk.studio.drafts import Draft, acceptable, new_id
from tarokk.studio.editing.edit import Edit
from tarokk.studio.refusals import RefusedError
from tarokk.studio.routes import asking
from tarokk.studio.showing import draft_json, game_json, stamp

routes = Blueprint("editing", __name__, url_prefix="/api/drafts/<id>")
games = Blueprint("games", __name__, url_prefix="/api/games/<id>")
_PATHLESS = ("text", "undo", "insist", "dismiss")
_LONGEST_NAME = 40


@games.get("")
def show_game(id: str) -> dict[str, Any]:
    return game_json(asking.workshop(), id, asking.wanted_players(), asking.language())


@routes.get("")
def show(id: str) -> dict[str, Any]:
    workshop = asking.workshop()
    workshop.forget()
    return _shown(workshop.keep(lambda: workshop.drafts.refreshed(asking.draft(id))))


@routes.get("/stamp")
def glance(id: str) -> dict[str, str]:
    return {"stamp": stamp(asking.workshop(), asking.draft(id))}


@routes.delete("")
def discard(id: str) -> dict[str, Any]:
    asking.workshop().drafts.discard(id)
    return {}


@routes.post("/edits")
def edit(id: str) -> dict[str, Any]:
    """The first edit of a game from the gallery names that game, and begins the draft."""
    workshop, wanted, game = asking.workshop(), _edit(), asking.given("game", str, "")

    def edited() -> Draft:
        is_first = game and workshop.drafts.find(id) is None
        draft = workshop.begun(game, id, asking.language()) if is_first else asking.draft(id)
        return workshop.revised(draft, wanted)

    draft = workshop.keep(edited)
    return _shown(draft) | {"is_changed": any(step.ticket == wanted.ticket for step in draft.steps)}


@routes.post("/save")
def save(id: str) -> dict[str, Any]:
    workshop, name, revision = asking.workshop(), asking.given("name", str), asking.given("revision", int)

    def saved() -> Draft:
        draft = asking.draft(id)
        if draft.revision != revision:
            raise RefusedError("unseen_changes", 409)
        return workshop.drafts.saved(draft, name)

    return _shown(workshop.keep(saved))


@routes.post("/reload")
def reload(id: str) -> dict[str, Any]:
    workshop, wanted = asking.workshop(), Edit("reload", _name("ticket"), _name("author"), 0)
    return _shown(workshop.keep(lambda: workshop.drafts.reloaded(asking.draft(id), wanted)))


@routes.get("/review")
def review(id: str) -> dict[str, Any]:
    """The slower half of checking: the file's examples, and trial deals."""
    workshop, draft = asking.workshop(), asking.draft(id)
    language, loaded = voice(workshop.valid(draft), asking.language().code), workshop.loaded(draft)
    checked = check(loaded.path, text=draft.text, within=workshop.folder.root)
    return {"revision": draft.revision, "problems": problems_json(checked.problems, loaded, language)}


def _shown(draft: Draft) -> dict[str, Any]:
    return draft_json(asking.workshop(), draft, asking.wanted_players(), asking.language())


def _name(field: str) -> str:
    return "".join(asking.given(field, str, "").split())[:_LONGEST_NAME] or new_id()


def _edit() -> Edit:
    action, given = asking.given("action", str), asking.given
    texts = {name: acceptable(given(name, str), "") for name in ("text", "was") if action == "text"}
    return Edit(
        action,
        _name("ticket"),
        _name("author"),
        given("revision", int),
        path=() if action in _PATHLESS else asking.given_keys(),
        players=asking.wanted_players(),
        this_size_only=given("this_size_only", bool, False),
        value=asking.given_value(),
        chosen=given("chosen", bool, False),
        at=given("at", int, -1),
        up=given("up", bool, False),
        text=texts.get("text", ""),
        was=texts.get("was", ""),
        tickets=tuple(asking.given_words("tickets", [])),
    )
