"""The page itself, its words, and the ways to begin."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, Response, abort, current_app, request

from tarokk.book.document import Face
from tarokk.book.shelves import shelves
from tarokk.book.voice import voice
from tarokk.loading.registry import find_variants
from tarokk.loading.variant import Variant, load_variant
from tarokk.studio.drafts import Draft, new_id
from tarokk.studio.new_game import QUESTIONS, new_game_text, questions
from tarokk.studio.outline import blocks, chapters, vocabulary
from tarokk.studio.pictures import card_json
from tarokk.studio.routes import asking
from tarokk.syntax.reading.encoding import CONTROL
from tarokk.text.language import Language, available_languages, get_language
from tarokk.text.language.placeholders import names_in
from tarokk.text.language.reports import harmless
from tarokk.text.language.shipped import ENGLISH, shipped_messages
from tarokk.text.message import Span, any_of
from tarokk.text.problems import RuleError
from tarokk.text.words import loose
from tarokk.writers import FORMATS
from tarokk.writers.cards import card_svg
from tarokk.writers.emblems import SUITS

routes = Blueprint("start", __name__)
_PAGE_WORDS = "studio."
_FAN = 5


@routes.get("/")
def page() -> Response:
    return current_app.send_static_file("index.html")


@routes.get("/cards/<suit>-<rank>.svg")
@routes.get("/cards/<suit>-.svg", defaults={"rank": ""})
def picture(suit: str, rank: str) -> Response:
    letter, symbol, name = (request.args.get(key, "") for key in ("letter", "symbol", "name"))
    is_drawable = suit in (*SUITS, "trump", "fool", "odd") or symbol
    if (
        not is_drawable
        or max(map(len, (rank, letter, symbol))) > 40
        or not (rank + letter + symbol).isprintable()
    ):
        abort(404)
    face = Face(suit, rank, ((Span(harmless(name)),),), symbol=symbol, letters=(letter,))
    return Response(card_svg(face), mimetype="image/svg+xml", headers={"Cache-Control": "max-age=3600"})


@routes.get("/api/languages")
def languages() -> dict[str, Any]:
    config = current_app.config
    return {
        "available": available_languages(),
        "asked_for": config["LANGUAGE"] if config["IS_ASKED_FOR"] else None,
        "usual": config["LANGUAGE"],
    }


@routes.get("/api/interface")
def interface() -> dict[str, Any]:
    """The page fills its own placeholders, so they are sent as they are."""
    language, english = asking.language(), shipped_messages(ENGLISH)
    words = {
        id.removeprefix(_PAGE_WORDS): language.text(
            id, **{name: f"{{{name}}}" for name in names_in(english[id])}
        )
        for id in english
        if id.startswith(_PAGE_WORDS)
    }
    return {
        "language": language.code,
        "languages": [{"code": code, "name": get_language(code).name} for code in available_languages()],
        "book_languages": asking.book_languages(),
        "words": words,
        "chapters": chapters(language),
        "blocks": blocks(language),
        "vocabulary": vocabulary(language),
        "questions": questions(language),
        "formats": list(FORMATS),
    }


@routes.get("/api/gallery")
def gallery() -> dict[str, Any]:
    workshop, code = asking.workshop(), asking.language().code
    ids: dict[Variant, str] = {}
    shipped = []
    for id, listed in find_variants(workshop.folder.root).variants.items():
        with suppress(RuleError):
            ids[variant := load_variant(id, within=workshop.folder.root)] = id
            shipped += [variant] if listed.source == "shipped" else []
    return {
        "variants": [
            {
                "id": ids[variant],
                "is_shipped": variant in shipped,
                "shelf": asking.language().say(shelf.title),
            }
            | _cover(variant, voice(variant, code))
            for shelf in shelves([variant for variant in ids if variant not in shipped], shipped)
            for variant in shelf.variants
        ]
    }


@routes.get("/api/folder")
def folder() -> dict[str, Any]:
    workshop = asking.workshop()
    headings = {file: workshop.evenings.heading(file) for file in workshop.folder.rule_files()}
    return {
        "files": [file for file, heading in headings.items() if heading is None],
        "evenings": sorted(filter(None, headings.values()), key=lambda heading: -heading["changed"]),
        "folder": str(workshop.folder.root),
        "drafts": [
            {"id": draft.id, "title": _title(draft), "changed": draft.changed}
            for draft in workshop.drafts.all()
            if draft.changed and (draft.is_unsaved or draft.waiting)
        ],
    }


@routes.post("/api/drafts")
def begin() -> dict[str, str]:
    workshop = asking.workshop()
    if file := asking.given("file", str, ""):
        return {"id": workshop.keep(lambda: _opened(file)).id}
    game = asking.given("variant", str)
    return {"id": workshop.keep(lambda: workshop.begun(game, new_id(), asking.language())).id}


@routes.post("/api/new-games")
def make() -> dict[str, str]:
    workshop, name = asking.workshop(), " ".join(CONTROL.sub(" ", asking.given("name", str, "")).split())
    text = new_game_text({key: asking.given(key, str) for key in QUESTIONS}, name)
    file = loose(name or asking.language().text("studio.new_game.title"))
    return {"id": workshop.keep(lambda: workshop.drafts.made(file, text)).id}


@routes.put("/api/uploads")
def upload() -> dict[str, str]:
    workshop, data = asking.workshop(), request.get_data()
    name = request.args.get("name", "")
    return {"id": workshop.keep(lambda: _if_rules(workshop.drafts.uploaded(name, data))).id}


def _title(draft: Draft) -> str:
    with suppress(RuleError):
        if variant := asking.workshop().last_good(draft):
            return voice(variant, asking.language().code).say(variant.title)
    return draft.file


def _opened(file: str) -> Draft:
    """Other programs' YAML files may hold secrets, and are not shown."""
    draft = asking.workshop().drafts.opened(file)
    return draft if draft.is_unsaved else _if_rules(draft)


def _if_rules(draft: Draft) -> Draft:
    problems = asking.workshop().loaded(draft).problems
    if foreign := [one for one in problems if one.code == "not_a_rule_file" and not one.line]:
        raise RuleError(foreign)
    return draft


def _cover(variant: Variant, language: Language) -> dict[str, Any]:
    setup = variant.setup
    best = [cards[0] for cards in setup.orders.values()]
    size = setup.in_play.bit_count()
    return {
        "title": language.say(variant.title),
        "about": language.say(setup.about or ""),
        "facts": language.text("gallery.facts", players=any_of(variant.tables), n=size),
        "cards": [card_json(card, setup, language) for card in best[-_FAN:]],
    }
