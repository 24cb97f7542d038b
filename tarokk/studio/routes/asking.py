"""What a request says, checked for its kind and size before anything is done with it."""

from typing import Any, TypeVar

from flask import current_app, g, request

from tarokk.loading.variant import Variant
from tarokk.studio.drafts import Draft
from tarokk.studio.editing.values import Keys, Value
from tarokk.studio.refusals import RefusedError
from tarokk.studio.workshop import Workshop
from tarokk.syntax.reading.limits import MAX_DEPTH, MAX_VALUES
from tarokk.syntax.shapes import Words
from tarokk.text.language import Language, available_languages, get_language

T = TypeVar("T")
# Where rules are asked for: a draft, or a game in the gallery as it is.
RULES = "/api/<any(drafts, games):shelf>/<id>"


def workshop() -> Workshop:
    found: Workshop = current_app.extensions["workshop"]
    return found


def draft(id: str) -> Draft:
    return workshop().drafts.get(id)


def note_shelf(endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.is_game = (values or {}).pop("shelf", "") == "games"


def is_game() -> bool:
    return bool(g.is_game)


def variant(id: str) -> Variant:
    """Refuses a draft that has an error."""
    return workshop().game(id) if is_game() else workshop().valid(draft(id))


def language() -> Language:
    code = request.args.get("lang", "")
    return get_language(code if code in available_languages() else current_app.config["LANGUAGE"])


def book_languages() -> tuple[str, ...]:
    """The reader's own, and another beside it."""
    return tuple(dict.fromkeys((language().code, *Words.SHIPPED_LANGUAGES)))[:2]


def wanted_players() -> int | None:
    return request.args.get("players", type=int)


def players(variant: Variant) -> int:
    wanted = wanted_players()
    return wanted if wanted is not None and wanted in variant.tables else variant.usual_players


def given(name: str, kind: type[T], default: T | None = None) -> T:
    value = _body().get(name, default)
    if type(value) is not kind:
        raise RefusedError("bad_request")
    return value


def given_words(name: str, default: list[str] | None = None) -> list[str]:
    words = given(name, list, default)
    if not all(isinstance(word, str) for word in words):
        raise RefusedError("bad_request")
    return words


def given_keys() -> Keys:
    keys = given_words("path")
    if not 0 < len(keys) <= MAX_DEPTH or not all(keys):
        raise RefusedError("bad_request")
    return tuple(keys)


def given_value() -> Value:
    value: Value = _body().get("value")
    return value


def _body() -> dict[str, Any]:
    try:
        body = request.get_json()
    except RecursionError:
        body = None
    if not isinstance(body, dict) or not _is_modest(body):
        raise RefusedError("bad_request")
    return body


def _is_modest(body: dict[str, Any]) -> bool:
    """Within the limits of a rule file, and with no half of a character, which no file can hold."""
    level: list[Any] = [body]
    values = 0
    for _ in range(MAX_DEPTH):
        values += len(level)
        texts = "".join(value for value in level if isinstance(value, str))
        if values > MAX_VALUES or texts.encode(errors="ignore").decode() != texts:
            return False
        inner = ([*one, *one.values()] if isinstance(one, dict) else one for one in level)
        level = [value for one in inner if isinstance(one, list) for value in one]
    return not level
