from dataclasses import replace

import pytest

from tarokk.book.rulebook import rulebook
from tarokk.checking import check, play_trials
from tarokk.loading.games import LoadedGame
from tarokk.loading.variant import load_variant
from tarokk.mechanisms.compiling import compile_plan
from tarokk.model.card_sets import CardSet
from tarokk.syntax.settings import Log
from tests.book.books import SHIPPED, column, shipped_book


@pytest.mark.parametrize("id", SHIPPED)
def test_every_shipped_game_has_examples_and_passes_check(id):
    checked = check(id)
    assert checked.problems == ()
    assert checked.variant.setup.examples


def test_an_example_with_a_removed_card_points_at_the_line_that_removes_it():
    (problem,) = check(
        "club.yaml", text="extends: italian\nexamples:\n  slip: {trick: [3S, 5S, 6S, 7S], winner: 7S}\n"
    ).problems
    assert (problem.code, problem.file, problem.line) == ("removed_card", "club.yaml", 3)
    assert "suits: [swords, wands], ranks: [1, 2, 3, 4]" in problem.related.excerpt


@pytest.mark.parametrize("change", ["ranking: {reversed_pips: []}", "removed: {add: [3H]}"])
def test_an_inherited_example_that_a_house_rule_overturns_is_left_out(change):
    checked = check("club.yaml", text=f"extends: italian\n{change}\n")
    assert {(problem.code, problem.severity) for problem in checked.problems} == {
        ("example_left_out", "note")
    }
    assert "reversed_cups" in checked.problems[0].origin.excerpt
    sentence = "South leads the 3 of Cups.\nEast plays the 6 of Cups, North the Fool"
    assert sentence in column(shipped_book("italian"), "en")
    assert sentence not in column(rulebook(checked.variant, ["en"]), "en")


def test_trial_deals_find_a_position_with_no_legal_move():
    table = load_variant("hungarian").table(None)
    nothing_to_call = replace(table.setup.call, cards=(CardSet(),), free=None)
    log = Log()
    play_trials(LoadedGame(compile_plan(replace(table.setup, call=nothing_to_call), {}), table), log)
    (problem,) = log.problems
    assert (problem.code, problem.origin.excerpt) == ("no_legal_move", "announcements:")
