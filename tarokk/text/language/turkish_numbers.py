"""How Turkish says numbers, which decides their suffixes."""

import re
from fractions import Fraction

from tarokk.text.language.grammar import decimal_digits

_ONES = ("", "bir", "iki", "üç", "dört", "beş", "altı", "yedi", "sekiz", "dokuz")
_TENS = ("", "on", "yirmi", "otuz", "kırk", "elli", "altmış", "yetmiş", "seksen", "doksan")
_THOUSANDS = ("", "bin", "milyon", "milyar", "trilyon", "katrilyon", "kentilyon")
_TOO_BIG = 1000 ** len(_THOUSANDS)

# 1/3 is said "üçte bir", so a fraction ends in its numerator.
_LAST_NUMERAL = re.compile(r"([0-9]+)(?=/[0-9]+$)|[0-9]{1,3}(?:\.[0-9]{3})+$|[0-9]+$")
ROMAN_NUMERAL = re.compile(r"\b(?=[IVXL])(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})\b")
_ROMAN_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50}


def in_words(n: Fraction) -> str | None:
    """None for a number that is better left in digits."""
    digits = decimal_digits(n)
    if digits is None or abs(n) >= _TOO_BIG or int(digits or 0) >= _TOO_BIG:
        return None
    words = ["eksi"] * (n < 0) + _whole_words(int(abs(n)))
    if digits:
        zeros = len(digits) - len(digits.lstrip("0"))
        words += ["virgül", *["sıfır"] * zeros, *_whole_words(int(digits))]
    return " ".join(words)


def last_spoken_word(written: str) -> str | None:
    """Of a word that ends in digits or is a Roman numeral; None for any other."""
    if ROMAN_NUMERAL.fullmatch(written):
        values = [_ROMAN_VALUES[letter] for letter in written]
        n = sum(-v if v < following else v for v, following in zip(values, [*values[1:], 0], strict=True))
        return _whole_words(n)[-1]
    numeral = _LAST_NUMERAL.search(written[-40:])
    if not numeral:
        return None
    n = int(numeral[0].replace(".", ""))
    # Every name for a number beyond these ends in -ilyon too.
    return _THOUSANDS[-1] if n and not n % _TOO_BIG else _whole_words(n % _TOO_BIG)[-1]


def _whole_words(n: int) -> list[str]:
    words: list[str] = []
    for name in _THOUSANDS:
        n, group = divmod(n, 1000)
        if group:
            hundreds, tens, ones = group // 100, group // 10 % 10, group % 10
            said = [_ONES[hundreds] * (hundreds > 1), "yüz" * (hundreds > 0), _TENS[tens], _ONES[ones]]
            words = [*([] if (group, name) == (1, "bin") else said), name, *words]
    return [word for word in words if word] or ["sıfır"]
