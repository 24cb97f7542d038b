"""The main jobs from Python, which must agree with the commands."""

import json
import subprocess
import sys
from fractions import Fraction

import pytest

import tarokk
from tarokk.cli.main import main


def test_check_reports_what_the_command_does(tmp_path, capsys):
    path = tmp_path / "club.yaml"
    path.write_text("extends: spades\nexamples:\n  wrong: {trick: [AH, 2S, KH, QH], winner: AH}\n")
    problems = tarokk.check(path)
    assert main(["check", str(path), "--json"]) == 1
    reported = json.loads(capsys.readouterr().out)["problems"]
    assert [(one.code, one.line) for one in problems] == [(one["code"], one["line"]) for one in reported]
    assert [one.line for one in problems if one.severity == "error"] == [3]


def test_check_returns_the_errors_that_load_raises(tmp_path):
    with pytest.raises(tarokk.RuleError) as refusal:
        tarokk.load(tmp_path / "absent.yaml")
    assert tarokk.check(tmp_path / "absent.yaml") == refusal.value.problems


@pytest.mark.parametrize(
    ("options", "settings"),
    [("--format md", {"format": "md"}), ("--sheet --lang en", {"sheet": True, "languages": ["en"]})],
)
def test_render_gives_the_commands_file(tmp_path, options, settings):
    assert main(["render", "oh_hell", "-o", str(tmp_path / "book"), *options.split()]) == 0
    assert tarokk.load("oh_hell").render(**settings) == (tmp_path / "book").read_bytes()


@pytest.mark.parametrize("settings", [{"format": "rtf"}, {"paper": "a3"}, {"languages": []}])
def test_render_refuses_what_it_does_not_have(settings):
    with pytest.raises(ValueError, match=r"must be one of|at least one"):
        tarokk.load("oh_hell").render(**settings)


@pytest.mark.parametrize("points", [40.5, Fraction(81, 2), "40,5"])
def test_score_takes_numbers_as_a_program_has_them(points):
    result = tarokk.load("french", 3).score(contract="garde", declarer=2, bouts=2, card_points=points)
    assert result.scores == (52, -104, 52)


def test_score_takes_the_place_in_the_match():
    rules, facts = tarokk.load("spades"), {"bids": [2, 2, 2, 1], "tricks": [5, 2, 5, 1]}
    first = rules.score(facts)
    # Six bags in each deal: the second brings the tenth.
    second = rules.score(facts, dealer=1, number=2, carried=first.carried)
    assert (first.scores[0], second.scores[0]) == (46, -54)


def test_a_wrong_fact_is_a_rule_error_in_words():
    with pytest.raises(tarokk.RuleError, match="from 0 to 3, not 4") as refusal:
        tarokk.load("french").score(contract="garde", bouts=4, card_points=49)
    assert [problem.code for problem in refusal.value.problems] == ["bad_fact"]


@pytest.mark.parametrize("kind", ["random", "heuristic", "search"])
def test_a_bot_plays_a_deal_the_same_way_twice(kind):
    rules = tarokk.load("oh_hell")

    def history():
        bot, deal = rules.bot(kind, seed=1, effort=0.01), rules.new_deal(seed=3, number=9)
        while not deal.finished:
            deal.play(bot.choose(deal.view(deal.to_move), deal.legal_moves()))
        return deal.history

    assert history() == history()


def test_importing_loads_no_books_bots_or_scorepad():
    code = "import sys, tarokk; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    late = {f"tarokk.{name}" for name in ("book", "bots", "scorepad", "writers", "checking", "cli")}
    assert not late & set(loaded.split())
