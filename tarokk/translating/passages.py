"""Everything there is to translate: tarokk's own messages, then the variants' texts."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from tarokk.text.language import Language
from tarokk.text.language.catalogues import shipped_wording
from tarokk.text.language.codes import lineage, standard_code
from tarokk.text.language.grammars import ALL_FORMS, grammar_for
from tarokk.text.language.reports import harmless
from tarokk.text.language.shipped import ENGLISH, shipped_messages
from tarokk.text.message import Message, Styled, Text
from tarokk.text.problems import Origin, RuleError, error


@dataclass(frozen=True)
class Passage:
    """`present` is the wording that the language has already. A passage with a `form` is optional.

    `counted` is a number after which that form stands.
    """

    id: str
    english: str
    present: str = ""
    form: str = ""
    text: Text | None = None
    counted: Fraction | None = None


def language_code(written: str) -> str:
    code = standard_code(written)
    if code is None:
        raise RuleError([error("language_code", Origin("tarokk locale"), code=written)])
    return code


def split_form(id: str) -> tuple[str, str]:
    """`term.trump.many` as (`term.trump`, `many`); any other id with an empty form. Forms may be chained."""
    stem, _, form = id.rpartition(".")
    if form in ALL_FORMS and (stem in shipped_messages(ENGLISH)):
        return stem, form
    if form in ALL_FORMS and (earlier := split_form(stem))[1]:
        return earlier[0], f"{earlier[1]}.{form}"
    return id, ""


def passages(code: str, texts: Iterable[Text]) -> dict[str, Passage]:
    found = {passage.id: passage for passage in _messages(code)}
    for text in texts:
        for passage in _wordings(text, code):
            found.setdefault(passage.id, passage)
    return found


def _messages(code: str) -> Iterable[Passage]:
    english, counted_forms = shipped_messages(ENGLISH), grammar_for(code).counted_forms
    for id, wording in english.items():
        if split_form(id)[1]:
            continue
        yield Passage(id, wording, shipped_wording(code, id))
        is_term = id.startswith("term.") and id.count(".") == 1
        for form in sorted(ALL_FORMS):
            form_id = f"{id}.{form}"
            present = shipped_wording(code, form_id)
            if present or (form == "many" and (is_term or form_id in english)):
                yield Passage(form_id, _english_form(id, form), present, form)
        for form, n in counted_forms.items() if is_term else ():
            yield Passage(f"{id}.{form}", _english_form(id, "many"), form=form, counted=n)


def _english_form(id: str, form: str) -> str:
    english = shipped_messages(ENGLISH)
    if "{" in english[id]:
        return english.get(f"{id}.{form}", english[id])
    return Language(ENGLISH).say(Styled(Message(id), (form,)))


def _wordings(text: Text, code: str) -> Iterable[Passage]:
    if not text.key or not text.wordings:
        return
    source = ENGLISH if ENGLISH in text.languages else text.wordings[0][0]
    written = next((each for each in lineage(code) if each in text.languages), None)
    present = {form: words for language, form, words in text.wordings if language == written}
    for language, form, words in text.wordings:
        if language == source and words.strip():
            id, optional_form = (text.key, "") if form == "one" else (f"{text.key}.{form}", form)
            yield Passage(id, harmless(words), present.get(form, ""), optional_form, text)
