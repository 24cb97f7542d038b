"""Scores under rules that an author might write, worked out by hand from those rules."""

import pytest

from tarokk.api import Rules
from tarokk.loading.variant import load_variant
from tarokk.scorepad import piles
from tarokk.text.problems import RuleError

PLAIN = "name: Test\nplayers: 4\ndeck: standard\ndeal: {hand: 13}\ntricks: {must: [follow]}\n"


@pytest.fixture
def rules(tmp_path):
    return lambda text: Rules(load_variant(tmp_path / "house.yaml", text=text))


def refusal(rules, **facts):
    with pytest.raises(RuleError) as refused:
        rules.score(**facts)
    [problem] = refused.value.problems
    return problem.code, dict(problem.values)["fact"]


@pytest.mark.parametrize(
    "condition",
    [
        "{last_trick_holds: [spades, clubs, hearts, diamonds]}",
        "{last_trick_holds: [{cards: [any_card], except: [2C, 3C, 4C]}]}",
        "{wins_last_trick_with: [any_card]}",
        "{trick: last}",
        "{trick: {number: 7}}",
        "{captures_all: [QS]}",
        "{pile_holds: {any: [QS]}}",
    ],
)
def test_what_somebody_must_have_done_is_never_left_to_nobody(rules, condition):
    lines = f"{{t: {{worth: tricks}}, last: {{when: {condition}, worth: 10}}}}"
    game = rules(f"{PLAIN}trumps: none\nteams: opposite\nscoring: {{lines: {lines}}}")
    assert refusal(game, tricks=7) == ("fact_missing", "last")
    assert refusal(game, tricks=7, last=None) == ("bad_fact", "last")
    assert game.score(tricks=7, last=2).scores == (7, 16, 7, 16)


@pytest.mark.parametrize("tricks", [10, [10, 3], [6, 1, 4], [6, 1, 4, 2]])
def test_tricks_may_be_given_by_player_where_only_the_teams_count(rules, tricks):
    game = rules(
        """extends: spades
scoring:
  lines:
    nil: null
    failed_nil: null
    bags: null
    ten: {name: ten for 200, when: {bids: 10, wins: bid}, worth: 100}
"""
    )
    assert game.score(bids=[5, 1, 5, 2], tricks=tricks).scores == (200, 30, 200, 30)


def test_the_search_for_impossible_answers_is_bounded(rules, monkeypatch):
    ranks = ["K", "Q", "N", "J", *range(1, 11)]
    lines = "".join(
        f"    four_{n}: {{when: {{captures_all: [{{ranks: [{n}]}}]}}, worth: 10}}\n" for n in ranks
    )
    game, searched, search = rules(f"extends: french\nscoring:\n  lines:\n{lines}"), [], piles.Piles._by_size

    def counted(self, pile, has, lacks):
        searched.append(2 ** (len(pile.not_all) + len(pile.some)))
        return search(self, pile, has, lacks)

    monkeypatch.setattr(piles.Piles, "_by_size", counted)
    # (25 + 8) × 2, and 10 more for the kings.
    assert game.score(contract="garde", bouts=2, card_points=49, four_k=1).scores == (228, -76, -76, -76)
    assert 0 < max(searched) <= 16
    # The four kings, two bouts and the rest of a discard come to more.
    assert refusal(game, contract="garde", bouts=2, card_points=20, four_k=1) == ("bad_fact", "four_k")


def test_only_a_player_who_has_a_turn_can_declare(rules):
    game = rules("extends: french\ndeclarations: {when: with_announcements}")
    facts = {"contract": "garde", "bouts": 2, "card_points": 49}
    assert game.score(**facts, single_poignee=1).scores == (258, -86, -86, -86)
    assert refusal(game, **facts, single_poignee=2) == ("bad_fact", "single_poignee")


def test_a_tally_below_zero_pays_nothing(rules):
    game = rules("extends: spades\nscoring: {lines: {bags: {tally: {counts: tricks - bid}}}}")
    assert game.score(bids=[4, 3, 3, 3], tricks=[3, 4, 3, 3]).scores[0] == -70


def test_a_play_that_did_not_end_early_has_all_its_tricks(rules):
    text = PLAIN.replace("[follow]", "[follow], until: {tricks_at_least: 7}")
    game = rules(text + "trumps: none\nscoring: {lines: {t: {worth: tricks}}}")
    assert game.score(tricks=[7, 1, 0, 0]).scores == (7, 1, 0, 0)
    assert game.score(tricks=[6, 3, 3, 1]).scores == (6, 3, 3, 1)
    assert refusal(game, tricks=[6, 1, 0, 0]) == ("bad_fact", "tricks")


def test_what_was_said_in_the_auction_can_be_scored(rules):
    game = rules("extends: batak\nscoring: {lines: {shy: {when: {said: [bid 5]}, worth: 100}}}")
    assert game.score(contract=6, tricks=[7, 2, 2, 2], shy=[2]).scores == (7, 102, 2, 2)


def test_a_run_that_two_rules_read_is_asked_for_once_and_cannot_also_be_a_gap(rules):
    game = rules(
        PLAIN
        + """trumps: hearts
teams: opposite
quantities:
  held: {run: [trumps], in: opening_hand}
  missing: {gap: [trumps], in: opening_hand}
  top: {is: held + missing}
  runners: {is: held + missing, when: {at_least: {top: 3}}}
scoring: {lines: {t: {when: {tricks_at_least: 7}, worth: 10 * runners}}}"""
    )
    assert game.score(tricks=7, held=[3, 0], missing=[0, 3]).scores == (30, 0, 30, 0)
    assert game.score(tricks=7, held=[2, 0], missing=[0, 2]).scores == (0, 0, 0, 0)
    assert refusal(game, tricks=7, held=[1, 0], missing=[2, 1]) == ("bad_fact", "missing")
