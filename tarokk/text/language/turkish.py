"""Turkish letter case, alphabetical order and suffixes."""

import re
from dataclasses import replace
from fractions import Fraction

from tarokk.text.language import turkish_sounds as sounds
from tarokk.text.language.grammar import Grammar, Phrase, without_accents
from tarokk.text.language.turkish_numbers import ROMAN_NUMERAL, in_words, last_spoken_word

_SUFFIXES = {
    "dative": "(y)A",
    "accusative": "(y)I",
    "locative": "DA",
    "ablative": "DAn",
    "genitive": "(n)In",
    "instrumental": "(y)lA",
    "possessive": "(s)I",
    "of": "(s)I",
    "many": "lAr",
    "ordinal": "(I)ncI",
    "distributive": "(ş)Ar",
}
_AFTER_POSSESSIVE = {"dative": "nA", "accusative": "nI", "locative": "ndA", "ablative": "ndAn"}
# These make a new word of a name, so no apostrophe sets them apart.
_JOINED_TO_NAMES = ("of", "many", "ordinal", "distributive")
POSSESSIVES = ("possessive", "of")

_ALPHABET = "abcçdefgğhıijklmnoöpqrsştuüvwxyz"
_LAST_WORD = re.compile(r"([0-9][0-9.,/]*[0-9](?:['’]\w+)?|\w+(?:['’]\w+)?)(\W*)$")
_APOSTROPHE = re.compile("['’]")


class Turkish(Grammar):
    forms = Grammar.forms | {*_SUFFIXES, "words"}
    closing_forms = frozenset({*_AFTER_POSSESSIVE, "genitive", "instrumental", "possessive"})

    def lower(self, text: str) -> str:
        text = ROMAN_NUMERAL.sub(lambda numeral: numeral[0].lower(), text)
        return text.replace("İ", "i").replace("I", "ı").lower()

    def upper(self, text: str) -> str:
        return text.replace("i", "İ").upper()

    def sort_key(self, text: str) -> tuple[tuple[int, ...], str]:
        letters = "".join(c if c in _ALPHABET else without_accents(c) for c in self.lower(text))
        ranks = (ord("a") + _ALPHABET.index(c) if c in _ALPHABET else _rank_of_other(c) for c in letters)
        return tuple(ranks), text

    def forms_after(self, n: Fraction) -> tuple[str, ...]:
        return ()

    def inflect(self, phrase: Phrase, form: str) -> Phrase:
        if form == "words":
            return _spelt_out(phrase)
        if form == "distributive" and phrase.number is not None:
            return self._distributive(phrase, phrase.number)
        if form in _SUFFIXES:
            return self._suffixed(phrase, form)
        return super().inflect(phrase, form)

    def _distributive(self, phrase: Phrase, n: Fraction) -> Phrase:
        if n == Fraction(1, 2):
            return replace(phrase.reworded("yarımşar"), number=None)
        if n > 0 and n.denominator == 2:
            whole = replace(phrase.reworded(self.number(int(n))), number=Fraction(int(n)))
            return self._distributive(whole, Fraction(int(n))).extended(" buçuk")
        return self._suffixed(_spelt_out(phrase), "distributive")

    def _suffixed(self, phrase: Phrase, form: str) -> Phrase:
        text = phrase.text
        tail = text[-80:]
        last = _LAST_WORD.search(tail)
        if not last:
            return phrase
        written, punctuation = last.groups()
        word = self.lower(written)
        numeral = last_spoken_word(written)
        before = self.lower(tail[: last.start()])
        is_compound = " " in before and not sounds.ADJECTIVE.fullmatch(before.strip())
        possessed = phrase.possessed or (is_compound and not numeral and sounds.looks_possessed(word))
        if possessed and form in POSSESSIVES:
            return phrase
        if form == "many" and re.search(r"..l(ar|er)$", word[:-1] if possessed else word):
            return phrase
        if possessed and form == "many" and not punctuation:
            return self._suffixed(self._suffixed(self._unpossessed(phrase, written), "many"), "of")

        # An abbreviation is read letter by letter, and the name of every consonant ends in e.
        spoken = numeral or (word + "e" if sounds.is_spelt_out(word, in_capitals=written.isupper()) else word)
        pattern = _AFTER_POSSESSIVE.get(form, _SUFFIXES[form]) if possessed else _SUFFIXES[form]
        suffix = sounds.suffix_for(spoken, pattern)
        is_name = written[0].isupper() and not phrase.common
        if _APOSTROPHE.search(written):
            result = phrase.extended(suffix)
        elif spoken != word or punctuation or (is_name and form not in _JOINED_TO_NAMES):
            result = phrase.extended("'" + suffix)
        else:
            stem = sounds.before_vowel(word) if sounds.ends_in_vowel(suffix[0]) else word
            result = self._with_last_word(phrase, written, stem + suffix)
        return Phrase(result.spans, possessed=form in POSSESSIVES, common=phrase.common or form == "many")

    def _unpossessed(self, phrase: Phrase, written: str) -> Phrase:
        word = self.lower(written)
        plain = _APOSTROPHE.split(word)[0] if _APOSTROPHE.search(word) else sounds.without_possessive(word)
        return replace(self._with_last_word(phrase, written, plain), possessed=False)

    def _with_last_word(self, phrase: Phrase, written: str, new: str) -> Phrase:
        """The letters that do not change keep their case."""
        old = self.lower(written)
        kept = max(n for n in range(len(old) + 1) if new.startswith(old[:n]))
        end = len(phrase.text)
        return phrase.spliced(end - len(written) + kept, end, new[kept:])


def _spelt_out(phrase: Phrase) -> Phrase:
    words = None if phrase.number is None else in_words(phrase.number)
    return phrase.reworded(words) if words else phrase


def _rank_of_other(character: str) -> int:
    return ord(character) + (len(_ALPHABET) if character > "z" else 0)
