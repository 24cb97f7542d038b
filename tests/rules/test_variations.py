"""House rules with a name: switching them on, conflicts, their examples, and where they are listed."""

import pytest

from tarokk import load, writers
from tarokk.book.rulebook import rulebook
from tarokk.checking import check
from tarokk.loading.variant import load_variant
from tests.rules.files import problems, write

GAME = """name: Test
players: [3, 4]
deck: standard
deal: {hand: 13}
tricks: {must: [follow]}
scoring: {lines: {t: {name: tricks, worth: tricks}}}
match: {deals: 4}
variations:
  long: {name: {en: Long match, tr: Uzun parti}, about: Eight deals., changes: {match: {deals: 8}}}
  short: {name: Short match, changes: {match: {deals: 2}}}
  small: {name: Small hands, changes: {deal: {hand: 5}, by_players: {3: {deal: {hand: 7}}}}}
  rival: {name: Rival, not_with: [small], changes: {direction: counterclockwise}}
  beating:
    name: Beating
    changes:
      tricks: {must: {add: [beat]}}
      examples: {higher: {trick: [5H], hand: [9H, 2H], legal: [9H]}}
"""


def child(text, name="club.yaml"):
    write(GAME, "game.yaml")
    return write(f"extends: game.yaml\n{text}", name)


def test_variations_that_agree_apply_together():
    variant = load_variant(child("with: [long, small]"))
    assert (variant.setup.match.deals, [len(load("club.yaml", n).new_deal(1).hand(0)) for n in (3, 4)]) == (
        8,
        [7, 5],
    )


def test_a_files_own_setting_wins_over_its_variation():
    assert load_variant(child("with: [long]\nmatch: {deals: 3}")).setup.match.deals == 3


def test_a_variation_stays_on_in_a_grandchild():
    child("with: [long]")
    variant = load_variant(write("extends: club.yaml\nwith: [small]", "table.yaml"))
    assert (variant.setup.match.deals, variant.switched_on) == (8, ("long", "small"))


@pytest.mark.parametrize("both", ["long, short", "small, rival", "rival, small"])
def test_two_that_conflict_are_refused(both):
    write(GAME, "game.yaml")
    assert [problem.code for problem in problems(f"extends: game.yaml\nwith: [{both}]")] == [
        "variations_conflict"
    ]


def test_a_misspelt_variation_is_put_right():
    write(GAME, "game.yaml")
    (problem,) = problems("extends: game.yaml\nwith: [beatng]")
    assert (problem.code, dict(problem.values)["suggestion"]) == ("misspelt_word", "beating")


def test_a_variations_examples_are_checked():
    assert check(write(GAME)).problems == ()
    (problem,) = check(write(GAME.replace("legal: [9H]", "legal: [9H, 2H]"))).problems
    assert (problem.code, problem.severity, problem.line) == ("example_legal", "error", 17)


def test_a_variation_that_makes_no_game_is_reported_before_anyone_uses_it():
    assert [one.code for one in check(write(GAME.replace("hand: 5", "hand: 20"))).problems] == [
        "too_few_cards"
    ]


def test_the_book_lists_those_that_are_not_switched_on():
    book = writers.write(rulebook(load_variant(child("with: [short]")), ["en"]), "md").decode()
    listed = book[book.index("\n## Variations") :]
    assert ("Long match" in listed, "Eight deals." in listed, "Short match" in listed) == (True, True, False)
