"""The scorepad as one form: every question that the answers so far lead to, and then the result."""

from typing import Any

from flask import Blueprint

from tarokk.book.explaining import result_words
from tarokk.book.voice import voice
from tarokk.mechanisms.wording.phrases import seat_names
from tarokk.scorepad import AnswerError, Question, next_question, score_answers
from tarokk.studio.refusals import RefusedError
from tarokk.studio.routes import asking
from tarokk.text.language import Language
from tarokk.text.message import Styled, capitalised

routes = Blueprint("score", __name__, url_prefix=asking.RULES)
_LAST_DEAL = 10_000


@routes.post("/score")
def score(id: str) -> dict[str, Any]:
    variant = asking.variant(id)
    players, language = asking.players(variant), voice(variant, asking.language().code)
    setup = variant.table(players).setup
    names, given = seat_names(setup), asking.given("answers", dict)
    dealer, number = asking.given("dealer", int, 0) % players, asking.given("number", int, 1)
    if not 1 <= number <= _LAST_DEAL:
        raise RefusedError("bad_request")
    sheet: dict[str, Any] = {
        "names": [language.say(name) for name in names],
        "hands": len(setup.deal.hand),
        "questions": [],
    }
    answers: dict[str, tuple[str, ...]] = {}
    try:
        while question := next_question(variant, players, answers, names, dealer, number):
            words = _answer(question, given.get(question.id))
            sheet["questions"].append(_question(question, words, language))
            if words is None:
                return sheet
            answers[question.id] = words
        result = score_answers(variant, players, answers, names=names, dealer=dealer, number=number)
    except AnswerError as mistake:
        return sheet | {"mistake": {"id": mistake.fact, "message": language.say(mistake.message)}}
    forms = ("signed",) if setup.scoring.settlement != "none" else ()
    return sheet | {
        "scores": [language.say(Styled(points, forms)) for points in result.scores],
        "result": [language.say(line) for line in result_words(variant, players, result, names)],
    }


def _answer(question: Question, given: object) -> tuple[str, ...] | None:
    """A choice that an earlier answer has since ruled out gives way to the default."""
    if not isinstance(given, list) or not all(isinstance(word, str) for word in given):
        return question.default
    if not question.choices:
        words = tuple(word.strip() for word in given)
        is_last_implied = question.kind == "numbers" and question.total is not None and words[-1:] == ("",)
        words = words[:-1] if is_last_implied else words
        return words if words and all(words) else question.default
    words = tuple(word for word in given if word in dict(question.choices))
    return words if words or question.kind == "choices" else question.default


def _question(question: Question, words: tuple[str, ...] | None, language: Language) -> dict[str, Any]:
    least, most = question.bounds or (None, None)
    return {
        "id": question.id,
        "kind": question.kind,
        "prompt": language.say(question.prompt),
        "choices": [
            {"word": word, "label": language.say(capitalised(label))} for word, label in question.choices
        ],
        "parts": [language.say(capitalised(part)) for part in question.parts],
        "range": ""
        if least is None or most is None
        else language.text("score.range", least=least, most=most),
        "answer": words or (),
    }
