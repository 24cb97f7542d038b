import os
from importlib.util import find_spec

import pytest

from benchmarks.crosscheck_tarok import compare, main


@pytest.fixture(autouse=True)
def openspiel():
    if find_spec("pyspiel") is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("open_spiel is not installed")


@pytest.mark.parametrize(("players", "contracts"), [(4, 12), (3, 9)])
def test_every_turn_and_score_agrees_in_every_contract(players, contracts):
    report = compare(players, 200, seed=1)
    assert (report.differences, len(report.contracts)) == ([], contracts)


@pytest.mark.parametrize(
    ("wrong_rule", "subject"),
    [
        ("tricks: {first_lead: dealer}", "seat to move"),
        ("tricks: {duties: {pagat_last: null}}", "legal moves"),
        ("scoring: {lines: {mond: {worth: -21}}}", "scores"),
    ],
)
def test_a_wrong_rule_is_caught(wrong_rule, subject):
    assert subject in (found.subject for found in compare(4, 40, wrong_rule=wrong_rule).differences)


def test_the_command_reports_each_table(capsys):
    assert main(["--deals", "2"]) == 0
    reports = [line for line in capsys.readouterr().out.splitlines() if not line.startswith(" ")]
    assert reports == [f"{players} players: 2 deals, 0 with a difference" for players in (4, 3)]
