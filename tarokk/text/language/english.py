"""English plurals, articles, genitives and small numbers."""

import re
from dataclasses import replace
from fractions import Fraction

from tarokk.text.language.grammar import Grammar, Phrase

_CARDINALS = (
    *("zero", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)
_ORDINALS = (
    *("zeroth", "first", "second", "third", "fourth", "fifth", "sixth"),
    *("seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth"),
)
_VOWEL_SOUND = re.compile(
    r"\W*(?:(?!one\b|once\b|eu|uni[^dmn]|us[aeu])[aeiouàâäéèêîöü]|hour|hono|honest|heir|8|1[18](?![0-9]))",
    re.IGNORECASE,
)
_AFTER_HEAD_NOUN = re.compile(r" (?:of|in|on|for|with|without) | \(|$")
_PLURAL_WORD = re.compile(r"(?:[a-hj-rtv-z]s|\b(?:wo)?men)\b(?!')")


class English(Grammar):
    forms = Grammar.forms | {"many", "a", "words", "ordinal", "genitive", "be"}
    closing_forms = frozenset({"genitive"})

    def forms_after(self, n: Fraction) -> tuple[str, ...]:
        return () if abs(n) == 1 else ("many",)

    def inflect(self, phrase: Phrase, form: str) -> Phrase:
        if form == "many":
            return _plural(phrase)
        if form == "a":
            article = "an " if _VOWEL_SOUND.match(phrase.text) else "a "
            return Phrase((replace(phrase.spans[0], text=article, term=""), *phrase.spans))
        if form == "be":
            head = _AFTER_HEAD_NOUN.split(phrase.text, maxsplit=1)[0]
            verb = " are" if _PLURAL_WORD.search(head) else " is"
            return Phrase((*phrase.spans, replace(phrase.spans[-1], text=verb, term="")))
        if form == "genitive":
            return phrase.extended("'" if re.search(r"[^su]s$", phrase.text) else "'s")
        if form in ("words", "ordinal") and phrase.number is not None and phrase.number.denominator == 1:
            n = phrase.number.numerator
            if 0 <= n < len(_CARDINALS):
                return phrase.reworded((_CARDINALS if form == "words" else _ORDINALS)[n])
            return phrase if form == "words" else phrase.extended(_ordinal_ending(abs(n)))
        return super().inflect(phrase, form)


def _plural(phrase: Phrase) -> Phrase:
    head = _AFTER_HEAD_NOUN.split(phrase.text, maxsplit=1)[0]
    if re.search(r"[^aeiou]y$", head):
        return phrase.spliced(len(head) - 1, len(head), "ies")
    return phrase.spliced(len(head), len(head), "es" if head.endswith(("s", "x", "z", "ch", "sh")) else "s")


def _ordinal_ending(n: int) -> str:
    return "th" if 11 <= n % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(n % 10, "th")
