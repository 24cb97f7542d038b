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
    r"|k[ae]m[aâ]l|cem[aâ]l|cel[aâ]l|[bh]il[aâ]l|nihal|iclal|zuhal|ikbal|istikl[aâ]l|istikbal|hay[aâ]l|emsal"
    r"|ideal|metal|moral|normal|misal|sual|mahsul|meşgul|meçhul|ampul|alkol|petrol|futbol|kalp|harp|alp"
    r"|vaat|kanaat|menfaat|sadakat|hakikat|şefkat|seyahat|itaat|cemaat|amiral|general|kardinal|mareşal|kristal"
)
# A final t, and the last letter of a single syllable, soften only in these.
_SOFTENING = re.compile(
    r"k[aâ]ğıt|dört|çeşit|kanat|kilit|senet|umut|geçit|kurt|grup|kulüp|çok|dip|kap|uç|güç|taç|borç"
    r"|kalp|harp|cep|gök|yurt|dert|tat|öç|öğüt|armut|yiğit|şehit|simit|tehdit|ümit|vücut|metot|adet|vaat"
)
_NEVER_SOFTENING = re.compile(r"hukuk|ahlak|merak|ittifak|tebrik|tarok|bank|tank|idrak|evrak|iştirak")
# These drop their last vowel, or double their last consonant.
_STEMS_BEFORE_VOWEL = {"kayıp": "kayb", "kutup": "kutb", "ret": "redd", "zıt": "zıdd"}
_STEMS_BEFORE_VOWEL |= {word: word + word[-1] for word in ("hak", "his", "sır", "af", "hat", "zam", "şık")}
_STEMS_BEFORE_VOWEL |= {
    word: word[:-2] + word[-1]
    for word in re.findall(
        r"\w+",
        "isim resim metin bahis akıl fikir şehir nehir ağız burun oğul gönül ömür vakit devir emir sabır "
        "hüküm kısım şekil nesil asıl asır keşif zihin beyin boyun karın alın göğüs sihir zehir hapis fasıl",
    )
}

# Nouns and adjectives that only look as if they ended in a possessive.
_NOT_POSSESSIVE = re.compile(
    r".{2,}(?<!kontro)(?<!sembo)(?<!kura)(?<!kra)[lcç][ıiuü]|.*ki"
    r"|altı|yedi|yirmi|sayı|yarı|kişi|çağrı|dizi|seri|parti|sarı|kırmızı|yeni|eksi|artı|çeri|ölü|kutu|soru"
    r"|kedi|gemi|peri|cadı|ayı|dayı|arı|kuzu|kapı|köprü|sürü|hindi|tanrı|gazi|efendi|sürücü|kirpi|yavru|ordu"
    r"|korku|duygu|örtü|batı|doğu|vergi|bilgi|sevgi|baskı|çizgi|kuyu|boru|mavi|gri|kumru|kuğu|yazı|koşu|suşi"
)
# What follows one of these is a plain noun: Kara Kedi, beside Maça Kızı.
ADJECTIVE = re.compile(
    r"kara|ak|siyah|beyaz|kırmızı|kızıl|sarı|yeşil|mavi|mor|büyük|küçük|koca|yaşlı|genç|eski|yeni|çılgın|kör"
)
# How a word that can be said begins and ends. Any other in capitals is spelt out, as ABD is.
_ONSET = re.compile(r".?|[bcfgkpst][lr]|s[kpt]r?|[cstw]h|[sş][lmnw]")
_CODA = re.compile(r".?|[lnr].|[fksşy]t|[cs]k|mp|ks|[cs]h|ss")
_SHORT_WORDS = re.compile(r"a[çdklstyz]|e[klnstvş]|i[çklpşz]|o[kn]|ön|u[çn]|üç")


def ends_in_vowel(word: str) -> bool:
    return word[-1] in _VOWELS


def has_vowel(word: str) -> bool:
    return any(letter in _VOWELS for letter in word)


def is_spelt_out(word: str, *, in_capitals: bool) -> bool:
    """Whether it is an abbreviation that is read letter by letter."""
    if not has_vowel(word):
        return True
    if not in_capitals or not word.isalpha() or len(word) > 5 or ends_in_vowel(word):
        return False
    if len(word) == 2:
        return not _SHORT_WORDS.fullmatch(word)
    onset, *_, coda = re.split(f"[{_VOWELS}]", word)
    return not (_ONSET.fullmatch(onset) and _CODA.fullmatch(coda))


def suffix_for(word: str, pattern: str) -> str:
    """In a pattern, A is a/e, I is ı/i/u/ü, D is d/t, and a bracketed letter keeps like sounds apart."""
    high = next((_HIGH_VOWEL[letter] for letter in reversed(word) if letter in _VOWELS), "i")
    if _FRONT.fullmatch(word):
        high = {"ı": "i", "u": "ü"}.get(high, high)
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
    # "borcu" is of "borç", though it ends like "oyuncu".
    if stem.endswith("c") and _SOFTENING.fullmatch(f"{stem[:-1]}ç"):
        return word[-1] == suffix_for(stem, "I")
    if not has_vowel(stem) or ends_in_vowel(stem) or _NOT_POSSESSIVE.fullmatch(word):
        return False
    return word[-1] == suffix_for(without_possessive(word), "I") or word[-1] == suffix_for(stem, "I")


def without_possessive(word: str) -> str:
    if len(word) > 4 and word[-2] == "s" and word[-3] in _VOWELS:
        return word[:-2]
    stem = word[:-1]
    hardened = (*_STEMS_BEFORE_VOWEL, *(stem[:-1] + letter for letter in _SOFTER))
    return next((plain for plain in hardened if before_vowel(plain) == stem), stem)
