"""Words and numbers as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction

_PIECE = re.compile(r".{1,200}(?![\u0300-\u036f])|.{1,200}", re.DOTALL)

_LONGEST_GUESS = 64
_LONGEST_NUMBER = 40
_NEGATIONS = frozenset(("no", "not", "non", "never", "without", "degil", "yok", "hic", "tersine"))
_NEGATING_PREFIXES = ("un", "anti", "counter")

_PLAIN = str.maketrans(
    {"İ": "i", "ı": "i"}
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff", "")
)
_WORD = re.compile(r"[^\W_]+")
_GAP = re.compile(r"(?<=[^\s-])[\s-]+(?=[^\s-])")
_PRINTED_FRACTION = re.compile("[¼-¾⅐-⅞]")
_DECIMAL = re.compile(r"[0-9]+|[0-9]*[.,][0-9]+")
_AMBIGUOUS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([.,])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]+))?")
_FRACTION = re.compile(r"(?:([0-9]+)\s+)?([0-9]+)\s*[/⁄]\s*([0-9]+)")


class AmbiguousNumber(ValueError):
    """`1.000` is one to an English reader and a thousand to a Turkish one."""

    def __init__(self, small: Fraction, large: Fraction) -> None:
        super().__init__(small, large)
        self.small = small
        self.large = large


def composed(text: str) -> str:
    if text.isascii():
        return text
    # In pieces, because normalising one long run of accents takes quadratic time.
    return _PIECE.sub(lambda piece: unicodedata.normalize("NFC", piece[0]), text)


def fold(text: str) -> str:
    """The one spelling of a key or word: `First Lead` and `FİRST-LEAD` are `first_lead`."""
    if not text.isascii():
        # Lower-casing İ outside Turkish leaves an i with a second dot.
        text = composed(text).translate(_PLAIN).casefold().replace("i\u0307", "i")
    return _GAP.sub("_", text.lower().strip())


def loose(text: str) -> str:
    """As `fold`, and without accents, for names typed on any keyboard."""
    if text.isascii():
        return fold(text)
    parts = (part for letter in fold(text) for part in unicodedata.normalize("NFD", letter))
    return "".join(part for part in parts if not unicodedata.combining(part))


def closest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is probably a slip for, spelt as in `choices`."""
    if len(word) > _LONGEST_GUESS:
        return None
    spellings: dict[str, str] = {}
    for choice in choices:
        if len(choice) <= _LONGEST_GUESS:
            spellings.setdefault(loose(choice), choice)
    near = difflib.get_close_matches(loose(word), spellings, n=3, cutoff=0.7)
    return next((spellings[one] for one in near if not _says_otherwise(loose(word), one)), None)


def _says_otherwise(typed: str, choice: str) -> bool:
    """A slip changes a few letters. `at_most` for `at_least`, or a `not` more or less, is no slip."""
    if typed.startswith(_NEGATING_PREFIXES) and not choice.startswith(_NEGATING_PREFIXES):
        return True
    own, others = _WORD.findall(typed), _WORD.findall(choice)
    added = [word for word in own if not difflib.get_close_matches(word, others, cutoff=0.75)]
    lacking = [word for word in others if not difflib.get_close_matches(word, own, cutoff=0.75)]
    if added and lacking:
        return difflib.SequenceMatcher(None, "".join(added), "".join(lacking)).ratio() < 0.5
    # Words may also be run together, as in `notrick`.
    return any(word not in choice for word in _NEGATIONS.intersection(added)) or any(
        word not in typed for word in _NEGATIONS.intersection(lacking)
    )


def parse_number(text: str) -> Fraction | None:
    """The exact number, or None if `text` is not one. Raises `AmbiguousNumber` rather than guess."""
    text = text.strip()
    if len(text) > _LONGEST_NUMBER:
        return None
    text = text.translate(_PLAIN)
    text = _PRINTED_FRACTION.sub(lambda found: " " + unicodedata.normalize("NFKC", found[0]), text)
    sign = -1 if text.startswith("-") else 1
    digits = (text[1:] if text.startswith(("+", "-")) else text).strip()
    if _DECIMAL.fullmatch(digits):
        number = sign * Fraction(digits.replace(",", "."))
        if _AMBIGUOUS.fullmatch(digits):
            raise AmbiguousNumber(number, number * 1000)
        return number
    if found := _GROUPED.fullmatch(digits):
        return sign * Fraction(f"{found[1].replace(found[2], '')}.{found[3] or 0}")
    if (found := _FRACTION.fullmatch(digits)) and int(found[3]):
        return sign * (int(found[1] or 0) + Fraction(int(found[2]), int(found[3])))
    return None
