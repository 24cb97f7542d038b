"""A rule that can never apply gets a warning and is left out of the book. Each is planted in a small game."""

from pathlib import Path

import pytest

from tarokk.checking import check
from tarokk.loading.dead_rules import dead_rules
from tarokk.loading.variant import load_variant
from tarokk.text.language import get_language
from tests.book.books import LANGUAGES, SHIPPED, rules_in
from tests.generated.planted import BIDDING, PLAIN, PLANTED, aces_when, line, merged, step

AT_THREE = "scoring: {lines: {base: {when: {tricks_at_least: 3}, otherwise: -1}}}"


@pytest.mark.parametrize("case", PLANTED, ids=lambda case: case[1])
def test_a_planted_rule_gets_a_warning_and_leaves_the_book_as_it_was(case):
    code, rule, *besides = case
    before = load_variant("club.yaml", text=merged(PLAIN, *besides))
    after = check("club.yaml", text=merged(PLAIN, *besides, rule))
    assert not dead_rules(before)
    assert [(problem.severity, problem.code) for problem in after.problems] == [("warning", code)]
    for language in LANGUAGES:
        assert code not in get_language(language).say(after.problems[0].message)
        assert rules_in(after.variant, language) == rules_in(before, language)


@pytest.mark.parametrize(
    "texts",
    [
        (step("{at: after_auction, by: declarer, open_hand: true}"), BIDDING),
        (
            step("{at: before_card, when: {did: later}, open_hand: true}"),
            "steps: {later: {at: after_trick, leads: true}}",
        ),
        (step("{choose: {several: true, options: {high: {name: h, when: {did: low}}, low: {name: l}}}}"),),
        (aces_when("{leading: false, led: [kings]}"),),
        (aces_when("{deal_in: 5}"), "match: {ties: play_on}"),
        (aces_when("{trumps: none}"), BIDDING, "auction: {contracts: {high: {changes: {trumps: none}}}}"),
        (aces_when("{stock_holds: {any: [kings]}}"), "{players: [3, 4]}"),
        (line("when: {holds: {any: [aces]}}, worth: 5"), "tricks: {until: {tricks_at_least: 2}}"),
        (line("when: {catches: AH}, worth: 5"), "tricks: {trumps_win: false}"),
        (line("when: {is: dealer, all_of: [{is: before_dealer}]}, worth: 5"), BIDDING),
    ],
)
def test_a_rule_that_can_just_apply_is_left_alone(texts):
    assert check("club.yaml", text=merged(PLAIN, *texts)).problems == ()


def test_a_part_that_never_holds_goes_and_the_rest_of_its_rule_stays():
    text = merged(PLAIN, aces_when("{any_of: [{deal_in: [2, 9]}, {trumps: clubs}]}"))
    checked, plain = check("club.yaml", text=text), merged(PLAIN, aces_when("{deal_in: 2}"))
    assert [problem.code for problem in checked.problems] == ["never_true"] * 2
    assert rules_in(checked.variant, "en") == rules_in(load_variant("club.yaml", text=plain), "en")


def test_a_rule_that_is_dead_only_as_a_contract_changes_it():
    def changing(changes):
        return merged(PLAIN, BIDDING, f"auction: {{contracts: {{high: {{changes: {changes}}}}}}}", AT_THREE)

    checked = check("club.yaml", text=changing("{scoring: {lines: {base: {when: {trumps: clubs}}}}}"))
    plain = changing("{scoring: {lines: {base: {when: null, worth: -1, otherwise: null}}}}")
    assert [problem.code for problem in checked.problems] == ["never_true"]
    assert rules_in(checked.variant, "en") == rules_in(load_variant("club.yaml", text=plain), "en")


def test_a_house_rule_is_told_of_the_inherited_rules_that_it_kills():
    text = "extends: euchre\nsteps: {going_alone: {when: {tricks_at_least: 1}}}"
    words = [get_language("en").say(one.message) for one in check("club.yaml", text=text).problems]
    assert [one for one in words if "scoring.lines.lone_march" in one]


@pytest.mark.parametrize(
    "name", [*SHIPPED, *map(str, sorted(Path(__file__).parents[2].glob("examples/*.yaml")))]
)
def test_no_shipped_game_has_a_dead_rule(name):
    assert dead_rules(load_variant(name)) == {}
