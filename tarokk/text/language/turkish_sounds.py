"""Vowel harmony and consonant changes, on single words in lower case."""

import re

_VOWELS = "aeıioöuüâîûáàäéèêíóőúű"
_HIGH_VOWEL = {
    vowel: high
    for high, vowels in {"ı": "aıâáà", "i": "eiîäéèêí", "u": "ouûóú", "ü": "öüőű"}.items()
    for vowel in vowels
}
_VOICELESS = "çfhkpsştqx"
_SOFTER = {"k": "ğ", "p": "b", "ç": "c", "t": "d"}

# Loanwords whose last vowel is written back but takes front suffixes.
_FRONT = re.compile(
    r"kontrol|rol|gol|sembol|protokol|saat|dikkat|harf|h[aâ]l|ihl[aâ]l|ihtimal|iptal|final|usul|kabul"
)
# A final t, and the last letter of a single syllable, soften only in these.
_SOFTENING = re.compile(
    r"k[aâ]ğıt|dört|çeşit|kanat|kilit|senet|umut|geçit|kurt|grup|kulüp|çok|dip|kap|uç|güç|taç|borç"
)
_NEVER_SOFTENING = re.compile(r"hukuk|ahlak|merak|ittifak|tebrik|tarok|bank|tank")
_STEMS_BEFORE_VOWEL = {"hak": "hakk", "isim": "ism", "resim": "resm", "kayıp": "kayb", "metin": "metn"}

# Nouns and adjectives that only look as if they ended in a possessive.
_NOT_POSSESSIVE = re.compile(
    r".{2,}(?<!kontro)(?<!sembo)(?<!kura)(?<!kra)[lcç][ıiuü]|.*ki"
    r"|altı|yedi|yirmi|sayı|yarı|kişi|çağrı|dizi|seri|parti|sarı|kırmızı|yeni|eksi|artı|çeri|ölü|kutu|soru"
)


def ends_in_vowel(word: str) -> bool:
    return word[-1] in _VOWELS


def has_vowel(word: str) -> bool:
    return any(letter in _VOWELS for letter in word)


def suffix_for(word: str, pattern: str) -> str:
    """In a pattern, A is a/e, I is ı/i/u/ü, D is d/t, and a bracketed letter keeps like sounds apart."""
    high = next((_HIGH_VOWEL[letter] for letter in reversed(word) if letter in _VOWELS), "i")
    if _FRONT.fullmatch(word):
        high = {"ı": "i", "u": "ü"}[high]
    if pattern.startswith("("):
        wanted = ends_in_vowel(word) != (pattern[1] == "I")
        pattern = pattern[1] * wanted + pattern[3:]
    letters = {"A": "a" if high in "ıu" else "e", "I": high, "D": "t" if word[-1] in _VOICELESS else "d"}
    return "".join(letters.get(letter, letter) for letter in pattern)


def before_vowel(word: str) -> str:
    """The stem to which a vowel is added: renk → reng, ortak → ortağ, but kontrat."""
    if word in _STEMS_BEFORE_VOWEL:
        return _STEMS_BEFORE_VOWEL[word]
    if word[-1] not in _SOFTER or _NEVER_SOFTENING.fullmatch(word):
        return word
    if word.endswith("nk"):
        return word[:-1] + "g"
    is_long = sum(letter in _VOWELS for letter in word) > 1
    softens = is_long and word[-1] != "t" and (word[-1] != "k" or word[-2] in _VOWELS)
    return word[:-1] + _SOFTER[word[-1]] if softens or _SOFTENING.fullmatch(word) else word


def looks_possessed(word: str) -> bool:
    """Whether the last word of a compound, such as "kâğıt puanı", ends in a possessive."""
    stem = word[:-1]
    if not has_vowel(stem) or ends_in_vowel(stem) or _NOT_POSSESSIVE.fullmatch(word):
        return False
    return word[-1] == suffix_for(stem, "I")


def without_possessive(word: str) -> str:
    if len(word) > 4 and word[-2] == "s" and word[-3] in _VOWELS:
        return word[:-2]
    stem = word[:-1]
    hardened = (*_STEMS_BEFORE_VOWEL, *(stem[:-1] + letter for letter in _SOFTER))
    return next((plain for plain in hardened if before_vowel(plain) == stem), stem)
