"""A made-up language with no plain letters, so that any English left in the code shows."""

import re
import string
from pathlib import Path

from babel.messages.pofile import escape

from tarokk.text.language.placeholders import parse
from tarokk.translating.passages import passages

# ISO 639 keeps this code for private use.
CODE = "qaa"

_DISGUISE = str.maketrans(string.ascii_letters, "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")


def disguised(wording, *, escapes=True):
    """Every letter accented. Placeholders keep their names, and the forms that this language has."""
    parts = []
    for part in parse(wording, escapes=escapes):
        if isinstance(part, str):
            literal = part.translate(_DISGUISE)
            parts.append(re.sub("[{}]", r"\g<0>\g<0>", literal) if escapes else literal)
        elif part.choices:
            parts.append(f"{{{part.name}:{'|'.join(part.choices).translate(_DISGUISE)}}}")
        else:
            forms = [f for f in part.forms if f in ("cap", "lower", "signed", "many") or f.startswith("#")]
            parts.append(f"{{{part.name}:{','.join(forms)}}}" if forms else f"{{{part.name}}}")
    return "".join(parts)


def write_pseudo_language(folder, texts=(), code=CODE):
    """Writes FOLDER/CODE.po with every message and text translated. Name FOLDER in TAROKK_LOCALES."""
    path = Path(folder) / f"{code}.po"
    path.parent.mkdir(parents=True, exist_ok=True)
    entries = (
        f"msgctxt {escape(p.id)}\nmsgid {escape(p.english)}\n"
        f"msgstr {escape(disguised(p.english, escapes=p.text is None))}\n"
        for p in passages(code, texts).values()
    )
    path.write_text("\n".join(entries), encoding="utf-8")
    return path


def plain_words(text):
    """The words that escaped translation, Roman numerals aside. Lists keep Babel's "and" and "or"."""
    words = re.findall(r"\b[A-Za-z]{2,}\b", text)
    return [word for word in words if word not in ("and", "or") and not re.fullmatch("[IVXL]+", word)]
