import os
from importlib.util import find_spec

import pytest

from benchmarks.crosscheck import NEVER_BROKEN, PAIRINGS, differences, main


@pytest.fixture(autouse=True)
def openspiel():
    if find_spec("pyspiel") is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("open_spiel is not installed")


@pytest.mark.parametrize("game", PAIRINGS)
def test_every_turn_and_score_agrees(game):
    assert list(differences(game, 300, seed=1)) == []


@pytest.mark.parametrize(
    ("game", "wrong_rule", "subject"),
    [
        ("hearts", "passing: {to: [previous, next, opposite, nobody]}", "seat to move"),
        ("hearts", "tricks: {held_back: {breaking_hearts: {until_played: [hearts]}}}", "legal moves"),
        ("hearts", "scoring: {cards: {QS: 12}}", "scores"),
        ("hearts", "scoring: {lines: {moon: {worth: 25}}}", "scores"),
        ("spades", "", "legal moves"),
        ("spades", NEVER_BROKEN + "\nscoring: {lines: {contract: {worth: 10 * bid}}}", "scores"),
        ("spades", NEVER_BROKEN + "\nscoring: {lines: {nil: {worth: 50}}}", "scores"),
        ("oh_hell", "bids: {total_may_match: true}", "legal moves"),
        ("oh_hell", "scoring: {lines: {exact: {worth: 5}}}", "scores"),
    ],
)
def test_a_wrong_rule_is_caught(game, wrong_rule, subject):
    assert subject in (found.subject for found in differences(game, 1000, house_rule=wrong_rule))


def test_the_command_reports_each_game(capsys):
    assert main(["--deals", "4"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        f"{game}: 4 deals, 0 with a difference" for game in PAIRINGS
    ]
