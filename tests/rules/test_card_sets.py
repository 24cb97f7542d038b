"""Sets of cards, and the one value that each card gets from them."""

from fractions import Fraction
from itertools import permutations

import pytest

from tests.rules.files import ITALIAN, PLAIN, codes, places, problems, setup, values, words, write

NUMBERED = {f"T{number}" for number in range(1, 22)}
TAROT = (
    PLAIN.replace("standard", "tarot").replace("trumps: none\n", "").replace("scoring: {per_trick: 1}\n", "")
)


def cards(written, game=ITALIAN):
    rules = setup(f"{game}groups:\n  chosen: {written}")
    return codes(rules, dict(rules.groups)["chosen"])


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("[KS, 10c, t3, Fool]", {"KS", "10C", "T3", "FOOL"}),
        ("KS", {"KS"}),
        ("[knights]", {"NS", "NC", "NH", "ND"}),
        ("[cups]", {"KH", "QH", "NH", "JH", "1H", "2H", "3H", "4H", "5H", "6H"}),
        ("[bouts, KD]", {"T1", "T21", "FOOL", "KD"}),
        ("[{suits: [swords, cups], ranks: [K, 5]}]", {"KS", "5S", "KH", "5H"}),
        ("[{ranks: [1]}]", {"1H", "1D"}),
        ("[{suits: coins, ranks: queens}, T2]", {"QD", "T2"}),
        ("[T2..T4]", {"T2", "T3", "T4"}),
        ("[T4..T2]", {"T2", "T3", "T4"}),
        ("[king of cups, Kılıç Kızı]", {"KH", "QS"}),
        ("[trumps]", NUMBERED),
        ("[numbered_trumps]", NUMBERED),
    ],
)
def test_ways_to_name_cards(written, expected):
    assert cards(written) == expected


def test_trumps_include_the_fool_only_as_the_highest_trump():
    game = ITALIAN + "tricks: {fool: {role: highest_trump}}\n"
    assert cards("[trumps]", game) == NUMBERED | {"FOOL"}
    assert cards("[numbered_trumps]", game) == NUMBERED


def test_trumps_are_the_trump_suit_of_a_plain_deck():
    assert cards("[trumps]", "extends: spades\n") == {f"{rank}S" for rank in [*"AKQJ", *range(2, 11)]}


def test_trumps_follow_the_deal_where_they_change():
    rules = setup("extends: batak\ngroups: {chosen: [trumps, AS]}")
    chosen = dict(rules.groups)["chosen"].under(rules.trump_cards("hearts"))
    assert {card.code for card in rules.pack.among(chosen)} == {"AS"} | {
        f"{rank}H" for rank in [*"AKQJ", *range(2, 11)]
    }


def test_a_group_may_use_one_written_after_it():
    assert cards("[later, KS]\n  later: [T5]") == {"KS", "T5"}


def test_a_changed_group_changes_every_rule_that_uses_it():
    assert values(setup(ITALIAN + "groups: {bouts: {add: [T20]}}"))["T20"] == Fraction(9, 2)


@pytest.mark.parametrize("entries", list(permutations(["T21: 10", "top: 5", "trumps: 2", "others: 1"])))
def test_the_smaller_set_wins_in_any_order(entries):
    worth = values(
        setup(TAROT + f"groups: {{top: [T20, T21]}}\nscoring: {{cards: {{{', '.join(entries)}}}}}")
    )
    assert [worth[code] for code in ("T21", "T20", "T19", "FOOL")] == [10, 5, 2, 1]


def test_any_other_overlap_with_different_values_is_an_error():
    (problem,) = problems(ITALIAN + "scoring:\n  cards:\n    trumps: 1")
    assert (problem.code, problem.line) == ("two_values", 4)
    assert "“bouts”" in words(problem) and "“trumps”" in words(problem)


def test_an_overlap_with_one_value_is_no_error():
    assert values(setup(TAROT + "scoring: {cards: {kings: 2, cups: 2, others: 0}}"))["KH"] == 2


def test_a_line_for_the_shared_card_settles_an_overlap():
    worth = values(setup(TAROT + "scoring: {cards: {kings: 5, cups: 2, KH: 7, others: 0}}"))
    assert [worth[code] for code in ("KH", "KS", "QH", "QS")] == [7, 5, 2, 0]


def test_containment_is_judged_in_the_full_deck():
    text = TAROT + "removed: [KS, KC, KD]\nscoring: {cards: {kings: 5, cups: 2, others: 0}}"
    assert places(text) == [("two_values", 6)]


def test_two_names_for_the_same_cards_cannot_differ_in_one_file():
    assert places(
        TAROT + "groups: {royals: [kings]}\nscoring: {cards: {kings: 5, royals: 2, others: 0}}"
    ) == [("two_values", 6)]


@pytest.mark.parametrize("name", ["Kupa Papazı", "king of cups", "kh"])
def test_a_child_overrides_a_card_under_any_of_its_names(name):
    write(ITALIAN + "scoring: {cards: {KH: 9}}", "base.yaml")
    assert values(setup(f"extends: base.yaml\nscoring: {{cards: {{{name}: 7}}}}"))["KH"] == 7


def test_without_others_every_card_needs_a_value():
    assert places(ITALIAN + "scoring:\n  cards:\n    others: null")[0][0] == "no_value"


def test_values_are_exact():
    worth = values(setup(TAROT + "scoring: {cards: {kings: 0.1, queens: 0.2, jacks: 1/3, others: 0}}"))
    assert (worth["KS"] + worth["QS"], worth["JS"] * 3) == (Fraction(3, 10), 1)
