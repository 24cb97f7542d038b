"""Files in which `check` once found nothing, misled, or took minutes."""

import pytest

from tarokk import load
from tarokk.loading.variant import load_variant
from tarokk.mechanisms import checks
from tarokk.text.language import get_language
from tests.rules.files import PLAIN, problems, write

TRICKS = """name: Test
players: 4
deck: standard
deal: {hand: 13}
tricks: {must: [follow]}
"""


def codes(text):
    return [(problem.severity, problem.code) for problem in problems(text)]


@pytest.mark.parametrize(
    ("word", "rank"), [("tens", "10"), ("sevens", "7"), ("twos", "2"), ("onlular", "10"), ("Yedililer", "7")]
)
def test_every_rank_has_a_plural(word, rank):
    rules = load(write(f"{PLAIN}\nremoved: [{word}]".replace("13", "12")))
    assert len(rules.cards) == 48
    assert not [code for code in rules.cards if code[:-1] == rank]


def test_an_authors_own_group_wins_over_a_new_word():
    rules = load(write(f"{PLAIN}\ngroups: {{tens: [2S, 2C, 2H, 2D]}}\nremoved: [tens]".replace("13", "12")))
    assert ("10S" in rules.cards, "2S" in rules.cards) == (True, False)


def test_a_contract_whose_condition_merges_into_an_impossible_one():
    text = """teams: by_auction
auction:
  contracts:
    play: {name: play}
    bettel: {name: Bettel, changes: {scoring: {lines: {game: {when: {wins: no_trick}}}}}}
scoring: {lines: {game: {name: game, for: declarer, when: {tricks_at_least: 3}, worth: 1, otherwise: -1}}}
"""
    assert codes(TRICKS + text) == [("warning", "never_earned")]


@pytest.mark.parametrize(
    ("worth", "until", "is_endless"),
    [
        ("tricks", -100, True),
        ("-2 * tricks", 100, True),
        ("tricks - 3", -100, False),
        ("-tricks", -100, False),
    ],
)
def test_a_match_that_can_never_end(worth, until, is_endless):
    text = f"scoring: {{lines: {{t: {{name: t, worth: {worth}}}}}}}\nmatch: {{until: {until}}}"
    assert codes(TRICKS + text) == [("warning", "endless_match")] * is_endless


def test_an_inherited_rule_that_is_left_dead():
    assert ("warning", "idle_setting") in codes("extends: hungarian\nauction: {rounds: one}")


@pytest.mark.parametrize(
    ("text", "ways"),
    [
        ("trumps: named\nscoring: {lines: {t: {name: t, worth: tricks}}}", ["auction", "becomes: declarer"]),
        (
            "auction: {contracts: {a: {name: a}}}\n"
            "scoring: {lines: {t: {name: t, when: {wins: bid}, worth: 1}}}",
            ["bids", "auction.tricks", "auction.numbers"],
        ),
    ],
)
def test_advice_names_every_way_to_get_what_is_needed(text, ways):
    (problem,) = problems(TRICKS + text)
    words = get_language("en").say(problem.message)
    assert [way for way in ways if way not in words] == []


def many_contracts(last_worth):
    def contract(n, worth):
        return f"    c{n}: {{name: c, changes: {{scoring: {{lines: {{l{n}: {{worth: {worth}}}}}}}}}}}\n"

    contracts = "".join(contract(n, 1) for n in range(19)) + contract(19, last_worth)
    lines = "".join(f"    l{n}: {{name: l{n}, worth: {n} * tricks}}\n" for n in range(100))
    return f"{TRICKS}teams: by_auction\nauction:\n  contracts:\n{contracts}scoring:\n  lines:\n{lines}"


def test_a_line_that_no_contract_changes_is_built_and_checked_once(monkeypatch):
    checked = []
    monkeypatch.setattr(
        "tarokk.mechanisms.scoring.checks._check_line", lambda _, line, *others: checked.append(line)
    )
    table = load_variant("many.yaml", text=many_contracts(2)).table()
    assert len(checked) == 100 + 20
    assert table.contracts["c3"].scoring.lines[50] is table.setup.scoring.lines[50]
    assert table.contracts["c3"].scoring.lines[3].worth == 1


def test_a_mistake_in_the_last_contract_is_found_without_checking_the_others(monkeypatch):
    checked = []
    monkeypatch.setattr(
        "tarokk.loading.variant.check_rules", lambda *given: checked.append(checks.check_rules(*given))
    )
    assert codes(many_contracts("1+" * 1500 + "1")) == [("error", "formula_too_long")]
    assert len(checked) == 2
