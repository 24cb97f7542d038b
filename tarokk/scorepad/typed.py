"""Words and numbers as people type them in answer to a question."""

import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from math import isfinite

from tarokk.mechanisms.setup import Setup
from tarokk.model.numbers import Number, exact
from tarokk.scorepad.question import NO, NOBODY, YES, AnswerError
from tarokk.syntax.shapes import Words
from tarokk.text.language import Language, get_language
from tarokk.text.message import Sayable, Text, msg
from tarokk.text.words import AmbiguousNumber, loose, parse_number


class Spellings:
    """How a thing may be typed: loosely, in any shipped language, and by the variant's own names."""

    def __init__(self, setup: Setup) -> None:
        self._languages = _languages(tuple(setup.renamings.items()))

    def of(self, *names: Sayable) -> frozenset[str]:
        return frozenset().union(*(_spelt(self._languages, name) for name in names))

    def listed(self, id: str) -> frozenset[str]:
        """The words of a catalogue entry that lists them with commas."""
        return _listed(self._languages, id)


@lru_cache(maxsize=4096)
def _spelt(languages: tuple[Language, ...], name: Sayable) -> frozenset[str]:
    return frozenset(loose(language.say(name)) for language in languages)


@lru_cache(maxsize=1024)
def _listed(languages: tuple[Language, ...], id: str) -> frozenset[str]:
    return frozenset(loose(word) for language in languages for word in language.say(msg(id)).split(","))


@lru_cache(maxsize=32)
def _languages(renamings: tuple[tuple[str, Text], ...]) -> tuple[Language, ...]:
    return tuple(get_language(code).renamed(dict(renamings)) for code in Words.SHIPPED_LANGUAGES)


def as_typed(value: object) -> tuple[str, ...]:
    """A program's value as the words that a person would give for it."""
    match value:
        case None:
            return (NOBODY,)
        case bool():
            return (YES if value else NO,)
        case float() if isfinite(value):
            return (written(Fraction(str(value))),)
        case list() | tuple():
            return tuple(word for item in value for word in as_typed(item))
    return (str(value),)


def items_in(words: Iterable[str]) -> Iterator[str]:
    for text in words:
        yield from filter(None, map(str.strip, re.split(r"[,;]", text.strip("[] "))))


def numbers_in(fact: str, words: Sequence[str], *, several: bool, whole: bool) -> list[Number]:
    """A comma between digits is a decimal comma, unless nothing else could separate several numbers."""
    text = "; ".join(words).strip("[] ")
    is_one = not several and _number(fact, text) is not None and not (whole and "," in text)
    pieces = [text] if is_one else [piece for piece in re.split(r",?[\s;]+", text) if piece]
    if whole or (several and len(pieces) == 1):
        pieces = list(items_in(pieces))
    numbers = []
    for piece in pieces or [text]:
        number = _number(fact, piece)
        if number is None:
            raise AnswerError(fact, msg("scorepad.not_a_number", text=piece))
        if whole and number.denominator != 1:
            raise AnswerError(fact, msg("scorepad.not_whole", text=piece))
        numbers.append(number)
    return numbers


def _number(fact: str, text: str) -> Number | None:
    try:
        number = parse_number(text)
    except AmbiguousNumber:
        raise AnswerError(fact, msg("scorepad.ambiguous_number", text=text)) from None
    return None if number is None else exact(number)


def written(number: Number) -> str:
    """Exactly, in a form that is read back as the same number in any language."""
    for places in range(3):
        if (number * 10**places).denominator == 1:
            whole, rest = divmod(int(abs(number) * 10**places), 10**places)
            return "-" * (number < 0) + (f"{whole}.{rest:0{places}}" if places else str(whole))
    return str(number)
