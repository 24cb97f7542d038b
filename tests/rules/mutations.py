"""Strategies that change a shipped rule file, as values or as raw text."""

from contextlib import suppress

import yaml
from hypothesis import strategies as st

from tarokk.loading.registry import find_variants
from tarokk.loading.variant import load_variant
from tarokk.manual.keys import ANY_KEY, keys_of
from tarokk.mechanisms.setup import RULE_FILE
from tarokk.model.expressions import QUANTITIES
from tarokk.syntax.containers import Named, Record, Shared
from tarokk.syntax.lists import ListOf
from tarokk.syntax.overrides import Overrides
from tarokk.text.problems import RuleError

TEXTS = {id: listed.path.read_text(encoding="utf-8") for id, listed in find_variants().shipped.items()}
KEYS = [key for key in keys_of(RULE_FILE, shared_depth=1) if key.path not in ("extends", "id", "format")]

games = st.sampled_from(sorted(TEXTS))
cards = st.sampled_from(["KS", "QS", "KH", "JD", "10C", "2C", "AS", "1H", "T1", "T2", "T20", "T21", "FOOL"])
sets = st.sampled_from(
    ["kings", "queens", "jacks", "hearts", "spades", "trumps", "numbered_trumps", "T2..T20"]
)
small = st.sampled_from([0, 1, 1, 2, 2, 3, 4, 5, 6, 9, 12, 13, 15])
names = st.sampled_from(["extra", "game", "cards", "slam", "ultimo", "garde", "three", "two", "contract"])
texts = st.sampled_from(["Ours", "İĞ ış", "<b>&amp; *x* #[y]", "{deal.hand} {x} {", "0"])
formulas = st.recursive(
    st.sampled_from(QUANTITIES) | small.map(str),
    lambda inner: st.tuples(inner, st.sampled_from("+-*/"), inner).map(
        lambda parts: "({} {} {})".format(*parts)
    ),
    max_leaves=3,
)
junk = st.sampled_from(
    [None, True, -1, 0.5, 10**9, "", "x", [], {}, [[]], [None], {"add": []}, {"x": {"y": 1}}]
)

_BY_KIND = {
    "yes_no": st.booleans(),
    "number": small | st.sampled_from([0.5, -3, 26, 48, 100]),
    "formula": small | formulas,
    "text": texts,
    "reference": names,
    "line": names,
    "who": names,
    "quantity": st.sampled_from(QUANTITIES),
    "move": st.sampled_from(["pass", "bid", "bid 1", "announce slam"]),
    "rank": st.sampled_from(["A", "K", "Q", "N", "J", 10, 5, 1]),
    "suit": st.sampled_from(["spades", "hearts"]),
    "card": cards,
    "cards_item": cards | sets | st.just({"suits": ["hearts"], "ranks": ["K", "Q"]}),
}


@st.composite
def values(draw, shape):
    """A value of the right kind, so that most files get past the first checks."""
    if isinstance(shape, Shared):
        shape = shape.record
    if isinstance(shape, Record):
        required = [name for name, field in shape.fields.items() if field.metadata["required"]]
        chosen = required + draw(st.lists(st.sampled_from(list(shape.fields)), max_size=2))
        return {name: draw(values(shape.shapes[name])) for name in chosen}
    if isinstance(shape, Overrides):
        key = draw(st.sampled_from([key for key in KEYS if key.path.split(".")[0] in shape.keys]))
        return draw(settings(key, {}))
    if shape.kind == "comparisons":
        return {draw(st.sampled_from(QUANTITIES)): draw(small)}
    if isinstance(shape, Named):
        labels = small if isinstance(shape.entry, Overrides) else names | cards | sets
        return {
            draw(names if isinstance(shape.entry, Record | Shared) else labels): draw(values(shape.entry))
        }
    if isinstance(shape, ListOf):
        items = draw(st.lists(values(shape.item), min_size=shape.least, max_size=3))
        return draw(st.sampled_from([items, items, {"add": items}, {"drop": items}]))
    if shape.kind == "whole":
        return min(max(draw(small), shape.least), shape.most)
    words = [st.sampled_from(shape.words)] if getattr(shape, "words", ()) else []
    return draw(st.one_of(*words, _BY_KIND.get(shape.kind, st.nothing())))


@st.composite
def settings(draw, key, game):
    """The key with a value, under the sections that hold it and what those require."""
    steps, section = [], game
    for step in key.path.split("."):
        if step == ANY_KEY:
            step = draw(st.sampled_from(list(section)) if section else names)
        steps.append((step, step in section))
        section = section.get(step) if isinstance(section.get(step), dict) else {}
    value = draw(junk if draw(st.integers(0, 9)) == 9 else values(key.shape))
    shapes = {key.path: key.shape for key in KEYS}
    paths = [".".join(key.path.split(".")[:depth]) for depth in range(len(steps))]
    for depth in reversed(range(len(steps))):
        value = {steps[depth][0]: value}
        holder = shapes.get(paths[depth])
        if isinstance(holder, Record | Shared) and not steps[depth - 1][1]:
            value = draw(values(holder)) | value
    return value


def _overlay(old, new):
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return old | {key: _overlay(old.get(key), value) for key, value in new.items()}


def _places(value):
    """Every (container, key) in a loaded file."""
    for key in (
        list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    ):
        yield value, key
        yield from _places(value[key])


def _dumped(value):
    return yaml.safe_dump(value, allow_unicode=True, sort_keys=False)


@st.composite
def house_rules(draw):
    id = draw(games)
    game, changes = yaml.safe_load(TEXTS[id]), {"extends": id}
    for key in draw(st.lists(st.sampled_from(KEYS), min_size=1, max_size=3)):
        changes = _overlay(changes, draw(settings(key, game)))
    return _dumped(changes)


@st.composite
def changed_values(draw):
    game = yaml.safe_load(TEXTS[draw(games)])
    if draw(st.booleans()):
        # Examples refuse many changes before the rules are tried.
        game.pop("examples")
    for _ in range(draw(st.integers(1, 2))):
        places = list(_places(game))
        (container, key), (other, other_key) = (places[draw(st.integers(0, len(places) - 1))] for _ in "ab")
        action = draw(st.sampled_from(["add", "add", "delete", "replace", "copy", "borrow"]))
        if action == "add":
            game = _overlay(game, draw(settings(draw(st.sampled_from(KEYS)), game)))
        elif action == "delete":
            del container[key]
        elif action == "borrow":
            lender = yaml.safe_load(TEXTS[draw(games)])
            section = draw(st.sampled_from(list(lender)))
            game[section] = lender[section]
        else:
            copied = yaml.safe_load(_dumped(other[other_key]))
            container[key] = draw(small | junk) if action == "replace" else copied
        game = yaml.safe_load(_dumped(game))
    return _dumped(game)


@st.composite
def changed_text(draw):
    lines = TEXTS[draw(games)].splitlines()
    signs = st.sampled_from([*" \t\n\r:,-#&*!|>?'\"[]{}“”–İı09\xa0\ufeff\0", "null", "  ", ": ", "- ", "---"])
    for _ in range(draw(st.integers(1, 2))):
        index = draw(st.integers(0, len(lines) - 1))
        line = lines[index]
        at = draw(st.integers(0, len(line)))
        replacements = [
            [line[:at] + draw(signs) + line[at:]],
            [line[:at] + line[at + 1 :]],
            [line[:at]],
            [],
            [line, line],
            ["  " + line],
            [line.removeprefix("  ")],
            ["# " + line],
            [line.upper()],
        ]
        lines[index : index + 1] = draw(st.sampled_from(replacements))
    return "\n".join(lines)


@st.composite
def drifted_games(draw):
    """Many changes, each kept only if the file still loads, to reach mixtures that no shipped game has."""
    game = yaml.safe_load(TEXTS[draw(games)])
    for section in ("examples", "choices", "answers", "glossary"):
        game.pop(section, None)
    rules = [key for key in KEYS if key.path.split(".")[0] in RULE_FILE.shapes["by_players"].entry.keys]
    for _ in range(12):
        lender = yaml.safe_load(TEXTS[draw(games)]) if draw(st.integers(0, 3)) == 3 else {}
        if lender:
            section = draw(st.sampled_from([name for name in lender if name in {key.path for key in rules}]))
            change = {section: lender[section]}
        else:
            change = draw(settings(draw(st.sampled_from(rules)), game))
        with suppress(RuleError):
            load_variant("club.yaml", text=_dumped(_overlay(game, change)))
            game = _overlay(game, change)
    return _dumped(game)
