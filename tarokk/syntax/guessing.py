"""What an author probably meant: a slip in a key or word, or its meaning written in their own language."""

from collections.abc import Iterable, Mapping
from functools import cache

from tarokk.syntax.settings import Setting
from tarokk.text.language.shipped import shipped_codes, shipped_messages
from tarokk.text.message import Listing, any_of, msg
from tarokk.text.words import closest, loose

SHIPPED_LANGUAGES = ("en", "tr")
# Guessing is slow, so a huge section is searched only this far.
_MOST_CANDIDATES = 60


def meant(word: str, known: Iterable[str], names: Mapping[str, Iterable[str]] | None = None) -> str | None:
    """`names` has other things that each known word is called; by default, its labels in the manual."""
    known = list(known)
    if slip := closest(word, known):
        return slip
    names = _labels() if names is None else names
    called = {name: choice for choice in reversed(known) for name in names.get(choice, ())}
    return called.get(closest(word, called) or "")


def explained(key: str, words: Iterable[str]) -> Listing:
    """The words that a key takes, each with its meaning."""
    words = list(words)
    ids = [id for id in shipped_messages("en") if id.startswith("word.") and id.split(".")[2] == key]
    for owner in dict.fromkeys(id.rpartition(".")[0] for id in ids):
        if all(f"{owner}.{word}" in ids for word in words):
            return any_of(
                msg("choice.explained", word=word, meaning=msg(f"{owner}.{word}")) for word in words
            )
    return any_of(words)


def wordings_of(text: Setting | None) -> set[str]:
    """An author's text in all its languages and forms, loosely spelt."""
    return {loose(str(words.data)) for _, words in text.leaves()} if text else set()


class InheritedEntries:
    """A child that mistypes the key of an entry adds a second entry, where it meant to change the first."""

    def __init__(self, section: Setting) -> None:
        self._entries = section.entries
        older = [
            name
            for name, entry in (section.entries.items() if section.layer else ())
            if any(leaf.layer < section.layer for _, leaf in entry.leaves())
        ]
        self._older = set(older)
        self._names = {
            name: wordings_of(self._entries[name].find("name")) for name in older[:_MOST_CANDIDATES]
        }

    def twin_of(self, key: str, *, or_like_its_key: bool) -> str | None:
        """For a new entry, the inherited one that has the same name."""
        if key in self._older or not self._names:
            return None
        own = wordings_of(self._entries[key].find("name"))
        same = next((name for name, wordings in self._names.items() if wordings & own), None)
        return same or (meant(key, self._names, self._names) if or_like_its_key else None)


@cache
def _labels() -> dict[str, list[str]]:
    labels: dict[str, list[str]] = {}
    for messages in map(shipped_messages, shipped_codes()):
        for id in messages:
            if id.startswith(("label.", "word.")):
                labels.setdefault(id.rpartition(".")[2], []).append(messages[id])
    return labels
