import os
from importlib.util import find_spec

import pytest

from benchmarks import crosscheck_bridge, crosscheck_euchre, crosscheck_schnapsen, crosscheck_skat
from benchmarks.lockstep import differences, report

COMPARISONS = {
    "euchre": crosscheck_euchre.COMPARISONS,
    "bridge": crosscheck_bridge.COMPARISONS,
    "skat": crosscheck_skat.COMPARISONS,
    "schnapsen": crosscheck_schnapsen.COMPARISONS,
}


def comparisons_of(game):
    package = "schnapsen" if game == "schnapsen" else "pyspiel"
    if find_spec(package) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{package} is not installed")
    return COMPARISONS[game]


@pytest.mark.parametrize(
    ("game", "changes"), [(game, one) for game in COMPARISONS for one in COMPARISONS[game]]
)
def test_every_turn_and_score_agrees(game, changes):
    assert list(differences(comparisons_of(game)[changes], game, 300, seed=1, changes=changes)) == []


@pytest.mark.parametrize(
    ("game", "wrong_rule", "subject"),
    [
        ("euchre", "ranking: {trump_order: [jack of trumps, rest]}", "legal moves"),
        ("euchre", "with: [no_sticking]", "legal moves"),
        ("euchre", "tricks: {first_lead: after_declarer}", "seat to move"),
        ("euchre", "scoring: {lines: {lone_march: {worth: 2}}}", "scores"),
        ("bridge", "auction: {declarer: last_bidder}", "seat to move"),
        ("bridge", "with: [dealer_not_vulnerable]", "scores"),
        ("bridge", "scoring: {lines: {small_slam: {worth: 500}}}", "scores"),
        ("bridge", "scoring: {lines: {grand_slam: {worth: 1000}}}", "scores"),
        ("bridge", "scoring: {lines: {insult: {worth: 50}}}", "scores"),
        ("skat", "ranking: {trump_order: [JS, JC, JH, JD, rest]}", "seat to move"),
        ("skat", "contracts: {null_game: {changes: {tricks: {until: null}}}}", "seat to move"),
        ("skat", "discard: {counts_for: opponents}", "card points"),
        ("schnapsen", "tricks: {duties: {win: null}}", "legal moves"),
        ("schnapsen", "scoring: {lines: {last_trick: {worth: 2}}}", "game points"),
        ("schnapsen", "combinations: {marriage: {in_trumps: 20}}", "seat to move"),
    ],
)
def test_a_wrong_rule_is_caught(game, wrong_rule, subject):
    found = differences(comparisons_of(game)[""], game, 2000, changes=wrong_rule)
    assert subject in (one.subject for one in found)


def test_the_command_reports_each_comparison_and_fails_on_a_difference(capsys):
    compare = comparisons_of("euchre")[""]
    assert report("euchre", {"": compare}, ["--deals", "4"]) == 0
    assert capsys.readouterr().out == "euchre: 4 deals, 0 with a difference\n"
    assert report("euchre", {"tricks: {first_lead: dealer}": compare}, ["--deals", "4"]) == 1
