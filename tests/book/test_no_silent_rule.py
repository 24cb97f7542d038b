"""Change a rule value in a game to another valid one, and the book changes in both languages.

Every key is tried, with each of its words, in the quickest game that writes it.
"""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

from tarokk import RuleError
from tarokk.book.statements import statements
from tarokk.book.voice import voice
from tarokk.loading.sources import Sources
from tarokk.loading.variant import assembled, load_variant
from tarokk.mechanisms.conditions.references import Bid, MoveText, QuantityName, Who
from tarokk.mechanisms.conditions.settling import under_contract
from tarokk.mechanisms.scoring.usage import reads_piles
from tarokk.mechanisms.setup import RULE_FILE
from tarokk.syntax.card_shapes import OneCard, Rank, Suit
from tarokk.syntax.containers import Record, SectionShape, Shared
from tarokk.syntax.formula import Arithmetic
from tarokk.syntax.lists import ListOf
from tarokk.syntax.shapes import Amount, Reference, Word, YesNo
from tests.book.books import LANGUAGES, SHIPPED

SAMPLES = sorted(map(str, (Path(__file__).parents[2] / "docs/examples/reference").glob("*.yaml")))
NOT_RULES = (
    "format",
    "name",
    "about",
    "names",
    "glossary",
    "choices",
    "answers",
    "table_rules",
    "examples",
    "variations",
)
# The book's opening says these in a sentence of its own, tested in test_rulebook.py.
SAID_APART = ("players", "usual_players")
# How a move or a suit is typed is no rule of the game.
NOTATION = ("say", "letter", "symbol")
MOST_ATTEMPTS = 2


def alternatives(shape, setting, root):
    """Other values for one setting, of which at least one should be valid."""
    value = setting.data
    if isinstance(shape, Word):
        return list(shape.words)
    if isinstance(shape, YesNo):
        return [not value]
    if isinstance(shape, Who):
        return ["dealer" if value == "before_dealer" else "before_dealer"]
    if isinstance(shape, QuantityName):
        return ["tricks"]
    if isinstance(shape, MoveText):
        return ["hold"]
    if isinstance(shape, Bid | Reference):
        sections = (root.find(section) for section in (shape.section, *shape.also))
        return [id for section in sections if section for id in section.entries if id != value][:1]
    if isinstance(shape, Amount | Arithmetic) and isinstance(value, int | Fraction):
        return [value + 1, value - 1]
    if isinstance(shape, Amount | Arithmetic):
        return [f"{value} + 1"] if isinstance(shape, Arithmetic) else [2]
    if isinstance(shape, Suit):
        return [*shape.words, "hearts", "spades"]
    if isinstance(shape, Rank):
        return ["J"]
    if isinstance(shape, OneCard):
        return [*shape.words, "T7", "JD"]
    return ["french_tarot", "tarot"] if value in ("french_tarot", "tarot") else []


def changes(shape, setting, root, path=(), key=""):
    """Each (kind of change, path, new setting) that differs from the file in one value."""
    shape = shape.record if isinstance(shape, Shared) else shape
    if isinstance(shape, ListOf):
        for place, item in enumerate(setting.items):
            inner = getattr(shape.item, "selection", shape.item) if item.is_section else shape.item
            yield from changes(inner, item, root, (*path, place), key)
            shorter = replace(setting, data=setting.items[:place] + setting.items[place + 1 :])
            yield (key, "shorter"), path, shorter
    elif isinstance(shape, SectionShape):
        for name, value in setting.entries.items():
            own = f"{shape.owner(name)}.{name}" if isinstance(shape, Record) else key
            if (
                name not in NOT_RULES + SAID_APART + NOTATION
                and shape.shape_of(name)
                and value.data is not None
            ):
                yield from changes(shape.shape_of(name), value, root, (*path, name), own)
    else:
        for other in alternatives(shape, setting, root):
            if other != setting.data:
                is_word = other in getattr(shape, "words", ()) and not isinstance(shape, Who)
                yield (key, other if is_word else "other"), path, replace(setting, data=other)


def rules_text(variant):
    rules = [rule for size in variant.tables for rule in statements(variant, size)]
    return [(rule.topic, *rule.scope, rule.says) for rule in rules]


def differ(before, after, original, changed, code):
    if len(before) == len(after):
        pairs = [(one, other) for one, other in zip(before, after, strict=True) if one != other]
        before, after = [one for one, _ in pairs], [other for _, other in pairs]
    was, now = voice(original, code), voice(changed, code)
    return [list(map(was.say, rule)) for rule in before] != [list(map(now.say, rule)) for rule in after]


def meaning(variant):
    """The rules, whatever words name their cards, and without what can make no difference."""
    return [
        plainly(setup, id)
        for table in variant.tables.values()
        for id, setup in {"": table.setup, **table.contracts}.items()
    ]


def plainly(setup, contract):
    has_trumps = any(map(setup.trump_cards, setup.trump_suits))
    return replace(
        setup,
        like=None,
        auction=setup.auction and plain_auction(setup.auction),
        contracts=unchanging(setup.contracts),
        trumps=under_contract(setup, contract, has_partners=False).trumps if has_trumps else "none",
        discard=setup.discard if reads_piles(setup) else replace(setup.discard, counts_for="nobody"),
    )


def plain_auction(auction):
    highest = auction.up_to and max(auction.all_numbers)
    return replace(auction, contracts=unchanging(auction.contracts), up_to=highest)


def unchanging(contracts):
    return tuple(replace(contract, changes=None) for contract in contracts)


@cache
def game(reference):
    """The game without its examples, which a changed rule would break."""
    *parents, layer = load_variant(reference).layers
    layers = [
        replace(one, settings=one.settings.without("examples", "choices", "answers"))
        for one in (*parents, layer)
    ]
    return assembled(tuple(layers), Sources())


@cache
def meaning_of(reference):
    return meaning(game(reference))


@cache
def text_of(reference):
    return rules_text(game(reference))


@cache
def trials():
    """For each kind of change, where it can be made, the games with the fewest setups first."""

    def cost(reference):
        tables = game(reference).tables.values()
        return sum(1 + len(table.contracts) for table in tables) * len(game(reference).setup.blocks)

    found = {}
    for reference in sorted([*SHIPPED, *SAMPLES], key=cost):
        settings = game(reference).layers[-1].settings
        for kind, path, new in changes(RULE_FILE, settings, game(reference).setup.source):
            found.setdefault(kind, {}).setdefault(reference, (path, new))
    return found


def changed_game(reference, path, new):
    """None where the change is refused or warned of, or means nothing."""
    original = game(reference)
    *parents, layer = original.layers
    try:
        changed = assembled(
            (*parents, replace(layer, settings=layer.settings.changed_at(path, new))), Sources()
        )
    except RuleError:
        return None
    return None if changed.problems or meaning(changed) == meaning_of(reference) else changed


def test_every_rule_value_shows_in_both_languages():
    silent, tried = [], set()
    for (key, change), places in trials().items():
        if change == "shorter" and key in tried:
            continue
        for reference, (path, new) in list(places.items())[: 1 if key in tried else MOST_ATTEMPTS]:
            if changed := changed_game(reference, path, new):
                tried.add(key)
                before, after = text_of(reference), rules_text(changed)
                if not all(differ(before, after, game(reference), changed, code) for code in LANGUAGES):
                    silent.append((Path(reference).stem, path, new.plain()))
                break
    assert not silent, "\n".join(map(str, silent))
    assert len(tried) > 200


@pytest.mark.parametrize("reference", [*SHIPPED, *SAMPLES], ids=lambda reference: Path(reference).stem)
def test_every_entry_of_a_game_is_stated_under_its_key(reference):
    setup, said = game(reference).setup, statements(game(reference), game(reference).usual_players)
    sections = ("steps", "combinations", "remember", "tricks.duties", "tricks.upsets", "scoring.lines")
    keys = [
        f"{section}.{id}" for section in sections for id in setup.at(section).entries if setup.states(section)
    ]
    assert [key for key in keys if not any(statement.concerns(key) for statement in said)] == []
