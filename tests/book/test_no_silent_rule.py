"""Change any rule value in a shipped file to another valid one, and the book changes in both languages."""

from dataclasses import replace
from fractions import Fraction

import pytest

from tarokk import RuleError
from tarokk.book.statements import statements
from tarokk.book.voice import voice
from tarokk.loading.sources import Sources
from tarokk.loading.variant import assembled, load_variant
from tarokk.mechanisms.setup import RULE_FILE
from tarokk.syntax.card_shapes import OneCard, Rank, Suit
from tarokk.syntax.containers import Section
from tarokk.syntax.formula import Arithmetic
from tarokk.syntax.lists import ListOf
from tarokk.syntax.shapes import Amount, Reference, Word, YesNo
from tests.book.books import LANGUAGES, SHIPPED

NOT_RULES = ("format", "name", "about", "names", "glossary", "choices", "table_rules", "examples")
# The book's opening says these in a sentence of its own, tested in test_rulebook.py.
SAID_APART = ("players", "usual_players")


def alternatives(shape, setting, root):
    """Other values for one setting, of which at least one should be valid."""
    value = setting.data
    if isinstance(shape, Word):
        return [word for word in shape.words if word != value]
    if isinstance(shape, YesNo):
        return [not value]
    if isinstance(shape, Reference):
        return [id for id in root.find(shape.section).entries if id != value]
    if isinstance(shape, Amount | Arithmetic):
        return [value - 1, value + 1] if isinstance(value, int | Fraction) else [f"{value} + 1"]
    if isinstance(shape, Suit):
        return [word for word in (*shape.words, "hearts", "spades") if word != value]
    if isinstance(shape, Rank):
        return ["J"]
    if isinstance(shape, OneCard):
        return [word for word in (*shape.words, "T7", "JD") if word != value]
    return ["french_tarot", "tarot"] if value in ("french_tarot", "tarot") else []


def changes(shape, setting, root, path=()):
    """Each (path, new setting) that differs from the file in one value."""
    if isinstance(shape, ListOf):
        for place, item in enumerate(setting.items):
            inner = shape.item.selection if item.is_section else shape.item
            yield from changes(inner, item, root, (*path, place))
            yield path, replace(setting, data=setting.items[:place] + setting.items[place + 1 :])
    elif isinstance(shape, Section):
        for name, value in setting.entries.items():
            if name not in NOT_RULES + SAID_APART:
                yield from changes(shape.shape_of(name), value, root, (*path, name))
    else:
        others = [other for other in alternatives(shape, setting, root) if other != setting.data]
        yield from ((path, replace(setting, data=other)) for other in others)


def rules_text(variant):
    rules = [rule for size in variant.tables for rule in statements(variant, size)]
    return [(rule.scope, rule.says) for rule in rules]


def worded(variant, sayings, code):
    language = voice(variant, code)
    return [language.say(words) for scope, says in sayings for words in (*scope, says)]


def meaning(variant):
    """The rules, whatever words name their cards; `numbered` trumps in a deck without any are none."""
    for table in variant.tables.values():
        for setup in (table.setup, *table.contracts.values()):
            auction = setup.auction
            if auction:
                auction = replace(
                    auction, contracts=tuple(replace(one, changes=None) for one in auction.contracts)
                )
            has_trumps = any(map(setup.trump_cards, setup.trump_suits))
            yield replace(setup, auction=auction, trumps=setup.trumps if has_trumps else "none")


@pytest.mark.parametrize("id", SHIPPED)
def test_every_rule_value_shows_in_both_languages(id):
    original = load_variant(id)
    (layer,) = original.layers
    settings = layer.settings.without("examples", "choices")
    original = assembled((replace(layer, settings=settings),), Sources())
    before = rules_text(original)
    silent, tried = [], 0
    for path, new in changes(RULE_FILE, settings, settings):
        try:
            changed = assembled((replace(layer, settings=settings.changed_at(path, new)),), Sources())
        except RuleError:
            continue
        if changed.problems or list(meaning(changed)) == list(meaning(original)):
            continue
        tried += 1
        after = rules_text(changed)
        if len(after) == len(before):
            pairs = [(one, other) for one, other in zip(before, after, strict=True) if one != other]
            was, now = [one for one, _ in pairs], [other for _, other in pairs]
        else:
            was, now = before, after
        silent += [
            (path, new.plain(), code)
            for code in LANGUAGES
            if worded(original, was, code) == worded(changed, now, code)
        ]
    assert silent == []
    assert tried > 10
