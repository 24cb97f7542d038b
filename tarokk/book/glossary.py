"""The glossary: the terms that the book used, with whatever the author adds."""

from collections.abc import Iterator

from tarokk.book.document import Glossary, GlossaryEntry, plain
from tarokk.book.voice import Chorus
from tarokk.mechanisms.setup import TERMS, Setup
from tarokk.mechanisms.wording.phrases import cards_phrase, named_groups
from tarokk.text.message import Sayable, capitalised, in_a_row, msg

# Terms that no variant renames.
_FIXED_TERMS = ("trick", "lead", "follow_suit", "margin", "auction", "contract", "match")


def glossary(setup: Setup, say: Chorus) -> Glossary:
    notes = dict(setup.glossary)
    entries = []
    for id, term, meaning in _terms(setup, set(say.terms)):
        parts = [*meaning, *([notes.pop(id)] if id in notes else [])]
        entries.append(GlossaryEntry(id, say(capitalised(term)), say(in_a_row(parts))))
    return Glossary(tuple(sorted(entries, key=lambda entry: say.languages[0].sort_key(plain(entry.term[0])))))


def _meaning(setup: Setup, term: str) -> Sayable:
    is_reworded = term in ("declarer", "opponent", "contract") and not setup.auction
    return msg(f"glossary.{term}.chosen" if is_reworded else f"glossary.{term}")


def _terms(setup: Setup, used: set[str]) -> Iterator[tuple[str, Sayable, list[Sayable]]]:
    noted = dict(setup.glossary)
    for term in (*TERMS, *_FIXED_TERMS):
        if term in used or term in noted:
            yield term, msg(f"term.{term}"), [_meaning(setup, term)]
    groups = {id: (cards, name) for id, cards, name in named_groups(setup)}
    for id, (cards, name) in groups.items():
        yield id, name, [msg("glossary.group", cards=cards_phrase(setup, cards, groups=False))]
    for id in noted:
        if id in setup.pack.by_code:
            yield id, setup.card_name(setup.pack.by_code[id]), []
        elif id not in (*TERMS, *groups):
            yield from ((id, msg(name), []) for name in setup.named_by(id) if not name.startswith("group."))
