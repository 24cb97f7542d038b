"""What every language can do to a phrase: letter case, numbers, plurals and lists."""

import unicodedata
from dataclasses import dataclass, replace
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from tarokk.text.language.codes import base_language, language_tag
from tarokk.text.message import Span

if TYPE_CHECKING:
    from babel import Locale

MINUS = "−"
_OPENING_MARKS = " “‘«\"'("
LETTER_CASES = ("cap", "lower")
_PLURAL_ORDER = ("zero", "one", "two", "few", "many", "other")
# Begins the form that a noun takes after the numbers of one plural category, as in `count_few`.
COUNTED = "count_"
# These have plurals, but leave a noun singular after a number.
_SINGULAR_AFTER_NUMBERS = "az ba ckb cv cy eu fa hu hy ka kk ky mn tk tr tt ug uz"


@dataclass(frozen=True)
class Phrase:
    """Worded text, with what a later form must know about how it ends.

    `number` is set while the phrase is just a number. `possessed`: it ends in a possessive.
    `common`: its last word is no name, whatever its first letter.
    """

    spans: tuple[Span, ...] = ()
    number: Fraction | None = None
    possessed: bool = False
    common: bool = False

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)

    def spliced(self, start: int, end: int, new: str) -> "Phrase":
        """With `text[start:end]` replaced. New letters take the style of the letter before them."""
        spans, offset, pending = [], 0, new
        for span in self.spans:
            before, after = span.text[: max(start - offset, 0)], span.text[max(end - offset, 0) :]
            offset += len(span.text)
            inserted, pending = (pending, "") if offset >= start else ("", pending)
            spans.append(replace(span, text=before + inserted + after))
        return replace(self, spans=tuple(span for span in spans if span.text))

    def extended(self, ending: str) -> "Phrase":
        return self.spliced(len(self.text), len(self.text), ending)

    def reworded(self, text: str) -> "Phrase":
        return self.spliced(0, len(self.text), text)


class Grammar:
    """The grammar of a language that tarokk knows only through Babel's data."""

    forms = frozenset({*LETTER_CASES, "signed"})
    # In a list, only the last item takes these.
    closing_forms: frozenset[str] = frozenset()

    def __init__(self, locale_name: str) -> None:
        self._locale_name = locale_name

    @cached_property
    def known_locale(self) -> "Locale | None":
        from babel import Locale, UnknownLocaleError

        for name in (language_tag(self._locale_name), base_language(self._locale_name)):
            try:
                return Locale.parse(name, sep="-")
            except (UnknownLocaleError, ValueError):
                continue
        return None

    @cached_property
    def locale(self) -> "Locale":
        from babel import Locale

        return self.known_locale or Locale("en", "GB")

    def inflect(self, phrase: Phrase, form: str) -> Phrase:
        """A form that the language does not know changes nothing."""
        if form == "cap":
            return self._capitalised(phrase)
        if form == "lower":
            return replace(phrase, spans=tuple(replace(s, text=self.lower(s.text)) for s in phrase.spans))
        if form == "signed" and phrase.number is not None and phrase.number > 0:
            return phrase.spliced(0, 0, "+")
        return phrase

    def lower(self, text: str) -> str:
        return text.lower()

    def upper(self, text: str) -> str:
        return text.upper()

    def capitalise(self, text: str) -> str:
        return self._capitalised(Phrase((Span(text),))).text

    def _capitalised(self, phrase: Phrase) -> Phrase:
        text = phrase.text
        first = next((i for i, letter in enumerate(text) if letter not in _OPENING_MARKS), None)
        if first is None or not text[first].islower():
            return phrase
        spans, offset = [], 0
        for span in phrase.spans:
            i, offset = first - offset, offset + len(span.text)
            if 0 <= i < len(span.text):
                span = replace(span, text=span.text[:i] + self.upper(span.text[i]) + span.text[i + 1 :])
            spans.append(span)
        return replace(phrase, spans=tuple(spans), common=phrase.common or " " not in text)

    def sort_key(self, text: str) -> tuple[tuple[int, ...], str]:
        return tuple(map(ord, without_accents(text.casefold()))), text

    def number(self, n: int | Fraction) -> str:
        """Exact: a decimal where one exists, else a whole number and a fraction."""
        if n < 0:
            return MINUS + self.number(-n)
        whole, rest = divmod(n.numerator, n.denominator)
        if not rest:
            return self._whole_number(whole)
        if digits := decimal_digits(Fraction(n)):
            return self._whole_number(whole) + self.decimal_mark + digits
        return f"{self._whole_number(whole)} {rest}/{n.denominator}" if whole else f"{rest}/{n.denominator}"

    def _whole_number(self, n: int) -> str:
        if n < 1000:
            return str(n)
        from babel.numbers import format_decimal

        with localcontext(prec=n.bit_length()):
            return format_decimal(Decimal(n), locale=self.locale)

    @cached_property
    def decimal_mark(self) -> str:
        from babel.numbers import get_decimal_symbol

        return get_decimal_symbol(self.locale)

    def plural_category(self, n: Fraction) -> str:
        if n.denominator == 1:
            return self.locale.plural_form(n.numerator)
        return self.locale.plural_form(Decimal(n.numerator) / n.denominator)

    @cached_property
    def plural_categories(self) -> tuple[str, ...]:
        return tuple(c for c in _PLURAL_ORDER if c == "other" or c in self.locale.plural_form.tags)

    @cached_property
    def first_numbers(self) -> dict[str, Fraction]:
        """An example of each plural category, in their order."""
        tried = [*map(Fraction, (*range(1, 200), 0, 10**6)), Fraction(3, 2)]
        first = {self.plural_category(n): n for n in reversed(tried)}
        return {category: first[category] for category in self.plural_categories if category in first}

    @cached_property
    def everyday_categories(self) -> tuple[str, ...]:
        """Those of small whole numbers. Some languages have one more for millions, or for fractions."""
        met = {self.plural_category(Fraction(n)) for n in range(200)}
        return tuple(category for category in self.plural_categories if category in met)

    @property
    def counted_forms(self) -> dict[str, Fraction]:
        """Where one plural is not enough, the forms of a noun after numbers, each with such a number."""
        if len(self.everyday_categories) <= 2:
            return {}
        return {COUNTED + category: n for category, n in self.first_numbers.items() if category != "one"}

    def choose(self, n: Fraction, choices: tuple[str, ...]) -> str:
        return choices[min(self.plural_categories.index(self.plural_category(n)), len(choices) - 1)]

    def forms_after(self, n: Fraction) -> tuple[str, ...]:
        """What a noun takes after the number: a form of its own if it has one, or else any that follows."""
        category = self.plural_category(n)
        stays_singular = (
            category == "one"
            or len(self.plural_categories) == 1
            or base_language(self._locale_name) in _SINGULAR_AFTER_NUMBERS.split()
        )
        return (COUNTED + category,) if stays_singular else (COUNTED + category, "many")

    def separators(self, count: int, joint: Literal["and", "or", "comma", "space"]) -> list[str]:
        """What stands before, between and after `count` items."""
        if count < 2 or joint in ("comma", "space"):
            return ["", *[", " if joint == "comma" else " "] * (count - 1), ""]
        from babel.lists import format_list

        return format_list(["\0"] * count, "or" if joint == "or" else "standard", self.locale).split("\0")


def decimal_digits(n: Fraction) -> str | None:
    """The digits after the decimal mark; None if they never end."""
    places = n.denominator.bit_length()
    digits, rest = divmod(abs(n.numerator) % n.denominator * 10**places, n.denominator)
    return None if rest else str(digits).zfill(places).rstrip("0")


def without_accents(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
