"""Advice is given only where following it does what the author meant. Otherwise the choices are listed."""

import pytest

from tarokk.text.words import closest
from tests.rules.files import PLAIN, problems, words

LINE = "extends: hearts\nscoring:\n  lines:\n    few:\n      name: few\n      worth: 1\n      "
GARDE = "extends: french\nauction:\n  contracts:\n    garde:\n      "


@pytest.mark.parametrize(
    ("text", "possible"),
    [
        pytest.param("extends: hearts\npassing:\n  last_resort: [AS]", "never", id="a neighbour's key"),
        pytest.param("extends: hearts\npassing:\n  direction: left", "to", id="another kind of value"),
        pytest.param("extends: hearts\npassing: {direction: clockwise}", "to", id="in braces"),
        pytest.param("extends: french\ndiscard:\n  name: chien", "shown", id="a name"),
        pytest.param(PLAIN + "match:\n  players: 3", "winner", id="already there"),
        pytest.param(GARDE + "direction: clockwise", "changes", id="out of a contract"),
        pytest.param(GARDE + "changes:\n        direction: clockwise", "tricks", id="out of its changes"),
        pytest.param("extends: french\nby_players:\n  5:\n    deck: tarot", "deal", id="out of a row"),
        pytest.param(LINE + "per_trick: 1", "otherwise", id="out of a score line"),
        pytest.param(LINE + "kings: 5", "otherwise", id="a card value in a score line"),
        pytest.param("extends: hearts\nnever: [AS]", "passing", id="two sections have it"),
        pytest.param(LINE + "when: {any: [kings]}", "holds", id="six holdings have it"),
        pytest.param("extends: hearts\ndeal:\nwibble: 3", "players", id="under a heading that lacks it"),
        pytest.param(LINE + "when: {tricks_at_most: 2}", "at_most", id="most for least"),
        pytest.param("extends: french\ndiscard: {stock_not_shown: true}", "stock_shown", id="a negation"),
    ],
)
def test_where_the_meaning_would_change_the_choices_are_listed(text, possible):
    (problem,) = [problem for problem in problems(text) if problem.severity == "error"]
    assert problem.code == "unknown_key"
    assert possible in words(problem).partition("You can write")[2]


@pytest.mark.parametrize(
    ("text", "code", "advice"),
    [
        (LINE + "wins: no_trick", "misplaced_key", "when"),
        (LINE + "unless:\n      wins: no_trick", "misplaced_key", "unless"),
        (LINE + "when:\n        wins: no_trick\n        otherwise: 2", "overindented_key", "when"),
        (GARDE + "trumps: none", "misplaced_key", "changes"),
        ("extends: hearts\npassing:\nnever: [AS]", "misplaced_key", "passing"),
        ("extends: french\nby_players:\n  5:\n    first_lead: dealer", "misplaced_key", "tricks"),
        ("extends: french\nby_players:\n  5:\n    deal:\n      teams: none", "overindented_key", "deal"),
        (PLAIN + "steps:\n  ask:\n    may_pass: false", "misplaced_key", "choose"),
        (PLAIN + "steps:\n  draw:\n    which: [kings]", "misplaced_key", "move"),
        (LINE + "when: {any_of: [{not: {leadng: true}}]}", "misspelt_key", "leading"),
        (LINE + "when: {is: dağıtıcı}", "misspelt_word", "dealer"),
    ],
)
def test_a_slip_is_still_put_right(text, code, advice):
    (problem,) = [problem for problem in problems(text) if problem.severity == "error"]
    assert (problem.code, f"“{advice}”" in words(problem)) == (code, True)


@pytest.mark.parametrize(
    ("typed", "opposite"),
    [
        ("points_at_most", "points_at_least"),
        ("tricks_at_most", "Tricks, at least"),
        ("trick_at_most", "tricks_at_least"),
        ("lowest_trumps", "highest_trumps"),
        ("wins_first_trick_with", "wins_last_trick_with"),
        ("before_discard_of", "after_discard_of"),
        ("may_not_pass", "may_pass"),
        ("trick", "no_trick"),
        ("unannounced", "announced"),
        ("anticlokwise", "clockwise"),
        ("en çok şu kadar el", "En az şu kadar el"),
    ],
)
def test_the_opposite_is_never_suggested(typed, opposite):
    assert closest(typed, [opposite]) is None


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("tricks_at_laest", "tricks_at_least"),
        ("tricks_least", "tricks_at_least"),
        ("notrick", "no_trick"),
        ("no_tricks", "no_trick"),
        ("conterclockwise", "counterclockwise"),
        ("frist_lead", "first_lead"),
    ],
)
def test_a_few_wrong_letters_are_a_slip(typed, meant):
    assert closest(typed, [meant, "clockwise", "every_trick"]) == meant
