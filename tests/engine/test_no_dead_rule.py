"""Every key and word of the rule language changes what the engine allows or scores.

A case is a key with two or more values, between bars. No two of them may give the same game.
"""

import json
from itertools import combinations
from pathlib import Path
from random import Random

import pytest
import yaml

from tarokk import RuleError, Rules
from tarokk.loading.variant import load_variant
from tarokk.mechanisms.setup import RULE_FILE
from tarokk.model.expressions import QUANTITIES, ROLES
from tarokk.syntax.card_shapes import CardsItem
from tarokk.syntax.containers import Named, Record, SectionShape, Shared
from tarokk.syntax.lists import PLACEMENTS, ListOf
from tarokk.syntax.overrides import Overrides
from tests.games.table import lively_move

SMALL_GAMES = yaml.safe_load(Path(__file__).with_name("small_games.yaml").read_text(encoding="utf-8"))
CASES = Path(__file__).with_name("live_rules.txt").read_text(encoding="utf-8")
MOST_MATCHES = 1500

# Seats are numbered in order of play, so `direction` matters only at a real table.
BOOK_ONLY = {
    *("format", "id", "name", "family", "about", "direction", "numerals", "names", "glossary"),
    *("choices", "answers", "open_questions", "table_rules", "examples"),
}
# These change only what the players see.
SEEN_ONLY = {
    "in_secret",
    "stock_shown",
    "shown",
    "counted",
    "turn_up",
    "show",
    "shown_to",
    "open_hand",
    "shows_side",
}
# These change a picture, the book or which files load.
UNPLAYED = {"extra_suit.symbol", "variation.about", "variation.not_with"}

# These blocks share their keys with another, and one piece of code compiles them all.
SAME_KEYS = {
    **dict.fromkeys(("unless", "named_condition"), "condition"),
    **dict.fromkeys(("option", "consequence"), "step"),
    "named_quantity": "quantity",
}


def read_cases():
    """Each case as (small game, the settings that it rests on, key, values)."""
    for line in CASES.splitlines():
        if line.startswith("#"):
            continue
        subject, *settings = line.strip().split(" + ")
        if not line.startswith(" "):
            game, shared = subject, settings
            continue
        key, values = subject.split(": ", 1)
        yield pytest.param(game, [*shared, *settings], key, values.split(" | "), id=subject)


def changed(game, settings):
    written = json.loads(json.dumps(SMALL_GAMES[game]))
    for setting in settings:
        path, value = setting.split(": ", 1)
        *steps, last = path.split(".")
        section = written
        for step in steps:
            if not isinstance(section.get(step), dict):
                section[step] = (
                    {} if section.get(step) is None else {shape_at(steps).shorthand: section[step]}
                )
            section = section[step]
        section[last] = yaml.safe_load(value)
    return Rules(load_variant("small.yaml", text=yaml.safe_dump(written, sort_keys=False)))


def course_of_a_match(rules, seed, with_views):
    try:
        match, chance, course = rules.new_match(seed=seed), Random(seed), []
    except RuleError as refused:
        return [problem.code for problem in refused.problems]
    while not match.finished:
        deal = match.next_deal()
        while not deal.finished:
            course.append((deal.to_move, deal.legal_moves(), with_views and deal.view(deal.to_move)))
            deal.play(lively_move(deal, chance))
        course.append(deal.result().scores)
    return course, match.totals, match.winners, match.stakes


@pytest.mark.parametrize(("game", "settings", "key", "values"), list(read_cases()))
def test_each_value_gives_another_game(game, settings, key, values):
    games = {value: changed(game, [*settings, f"{key}: {value}"]) for value in values}
    alike = list(combinations(values, 2))
    assert alike
    is_seen_only = key.rpartition(".")[2] in SEEN_ONLY and key != "declarations.shown"
    for seed in range(MOST_MATCHES):
        needed = {value for pair in alike for value in pair}
        courses = {value: course_of_a_match(games[value], seed, is_seen_only) for value in needed}
        alike = [(one, other) for one, other in alike if courses[one] == courses[other]]
        if not alike:
            break
    assert alike == []


def test_the_same_rules_give_the_same_course():
    one, other = changed("auction", []), changed("auction", ["direction: counterclockwise"])
    assert all(course_of_a_match(one, s, True) == course_of_a_match(other, s, True) for s in range(20))


def unshared(shape):
    return shape.record if isinstance(shape, Shared) else shape


def shape_at(steps):
    shape = RULE_FILE
    for step in steps:
        shape = shape.shape_of(step)
    return unshared(shape)


def label(section, key):
    """A block that is used in several places has its keys tried once."""
    if isinstance(section, Overrides):
        return (
            f"{'row' if section.own_keys else 'variation' if 'players' in section.keys else 'changes'}.{key}"
        )
    return f"entry.{key}" if key in PLACEMENTS else f"{SAME_KEYS.get(section.name, section.name)}.{key}"


def words_of(shape):
    """Roles mean the same wherever they stand, and are tried once."""
    words = words_of(shape.item) if isinstance(shape, ListOf) else getattr(shape, "words", ())
    return () if words == ROLES else words


def language(shape, seen):
    """Every key under the shape that the engine should act on, and every word that such a key takes."""
    shape = unshared(shape)
    if isinstance(shape, Named):
        yield from language(shape.entry, seen)
    elif isinstance(shape, Overrides):
        # A table size's row or a variation is laid over the file by one piece of code, whatever it holds.
        if "players" not in shape.keys:
            yield from (label(shape, key) for key in shape.own_keys or shape.keys)
    elif isinstance(shape, Record) and shape.name not in seen:
        seen.add(shape.name)
        for key, inner in shape.shapes.items():
            if key != "name" and not (shape is RULE_FILE and key in BOOK_ONLY):
                yield label(shape, key)
                yield from (f"{label(shape, key)} = {word}" for word in words_of(inner))
                yield from language(inner, seen)


def tried(key, values):
    steps = key.split(".")
    for depth, step in enumerate(steps):
        section = shape_at(steps[:depth])
        if isinstance(section, SectionShape) and not isinstance(section, Named):
            yield (name := label(section, step))
    for word in " ".join(values).translate(str.maketrans("[]{},:", "      ")).split():
        yield from (f"{name} = {word}", word)


def test_every_key_and_word_has_a_case():
    covered = {name for case in read_cases() for name in tried(*case.values[2:])}
    wanted = {
        *language(RULE_FILE, set()),
        *QUANTITIES,
        *ROLES,
        *unshared(CardsItem.selection).shapes,
    }
    assert wanted - covered == UNPLAYED
    assert set(RULE_FILE.shapes) >= BOOK_ONLY
