"""Scoring deals that were played with real cards: one by itself, or an evening's."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, request

from tarokk.book.voice import voice
from tarokk.loading.games import LoadedStandings
from tarokk.records.evening import EntryError, Evening, EveningEntry
from tarokk.records.evening_file import EveningFile
from tarokk.scorepad import MissingAnswer
from tarokk.studio.evenings import evening_json, renamed
from tarokk.studio.refusals import RefusedError
from tarokk.studio.routes import asking
from tarokk.studio.score_form import ScoreForm
from tarokk.table.lineup import Lineup

routes = Blueprint("score", __name__)
_LAST_DEAL = 10_000


@routes.post(f"{asking.RULES}/score")
def score(id: str) -> dict[str, Any]:
    variant = asking.variant(id)
    players = asking.players(variant)
    form = _form(Lineup(variant, players, ()), LoadedStandings.opening(variant.table(players).setup))
    return form.json(voice(variant, asking.language().code))


@routes.post(f"{asking.RULES}/evenings")
def start(id: str) -> dict[str, str]:
    """An evening names its rules by their file, so a draft must be saved first."""
    workshop, variant, names = asking.workshop(), asking.variant(id), asking.given_words("names")
    if not asking.is_game() and not workshop.drafts.is_saved(asking.draft(id)):
        raise RefusedError("save_first", 409)
    if len(names) != asking.players(variant):
        raise RefusedError("bad_request")
    return {"file": workshop.evenings.started(variant, names, 0, asking.language())}


@routes.get("/api/evening")
def show() -> dict[str, Any]:
    return _shown(asking.workshop().evenings.opened(_file()))


@routes.post("/api/evening/form")
def ask() -> dict[str, Any]:
    evening = asking.workshop().evenings.opened(_file(), afresh=False).evening
    return _form_in(evening).json(voice(evening.lineup.variant, asking.language().code))


@routes.post("/api/evening/entries")
def enter() -> dict[str, Any]:
    """Adds a deal or, with an `index`, corrects or removes one."""
    later: list[object] = []

    def entered(evening: Evening) -> Evening:
        index, form = _index(evening), _form_in(evening)
        entry = EveningEntry(form.place.dealer, form.found.answers, form.place.number) if form.found else None
        if asking.given("remove", bool, False) and index is not None:
            entry = None
        elif entry is None:
            raise RefusedError("deal_incomplete")
        elif index is None:
            return evening.added(entry)
        later.extend(row.result.scores for row in evening.rows[index + 1 :])
        try:
            return evening.changed(index, entry)
        except EntryError as failure:
            cause = failure.cause
            words = cause.question.prompt if isinstance(cause, MissingAnswer) else cause.message
            why = voice(evening.lineup.variant, asking.language().code).say(words)
            raise RefusedError(
                "later_deal", 409, number=failure.index + 1 + (entry is None), why=why
            ) from None

    opened = asking.workshop().evenings.changed(_file(), asking.given("revision", str), entered)
    now = [row.result.scores for row in opened.evening.rows]
    return _shown(opened) | {"later_changed": later != now[len(now) - len(later) :]}


@routes.post("/api/evening/names")
def rename() -> dict[str, Any]:
    def with_names(evening: Evening) -> Evening:
        names = asking.given_words("names")
        if len(names) != evening.lineup.seats:
            raise RefusedError("bad_request")
        return renamed(evening, names)

    return _shown(asking.workshop().evenings.changed(_file(), asking.given("revision", str), with_names))


def _file() -> str:
    return request.args.get("file", "")


def _shown(opened: EveningFile) -> dict[str, Any]:
    return evening_json(opened, asking.workshop().folder.root, asking.language())


def _index(evening: Evening) -> int | None:
    index = asking.given("index", int, -1)
    if index >= len(evening.rows):
        raise RefusedError("evening_changed", 409)
    return index if index >= 0 else None


def _form_in(evening: Evening) -> ScoreForm:
    index = _index(evening)
    return _form(evening.lineup, evening.due if index is None else evening.before(index))


def _form(lineup: Lineup, due: LoadedStandings) -> ScoreForm:
    dealer, number = asking.given("dealer", int, due.dealer), asking.given("number", int, due.number)
    given = asking.given("answers", dict, {})
    are_words = all(
        isinstance(one, list) and all(isinstance(word, str) for word in one) for one in given.values()
    )
    if not are_words or not 1 <= number <= _LAST_DEAL:
        raise RefusedError("bad_request")
    place = replace(due, dealer=dealer % lineup.seats, number=number)
    return ScoreForm(lineup, place, {id: tuple(words) for id, words in given.items()}, bool(lineup.names))
