"""What `extends` means."""

from dataclasses import FrozenInstanceError
from fractions import Fraction
from pathlib import Path

import pytest

import tarokk
from tarokk.text.language import get_language
from tests.rules.files import ITALIAN, PLAIN, codes, places, problems, setup, values, variant, words, write

FRENCH = "extends: french\n"


def ids(entries):
    return [entry.id for entry in entries]


def test_a_house_rule_changes_only_what_it_says():
    rules = setup(ITALIAN + "tricks:\n  must: [follow, trump, overtrump]\nscoring:\n  cards:\n    T21: 10\n")
    assert rules.tricks.must == ("follow", "trump", "overtrump")
    assert (rules.tricks.first_lead, rules.tricks.fool.role, rules.deal.hand) == (
        "after_dealer",
        "excuse",
        (15,),
    )
    assert [values(rules)[code] for code in ("T21", "T1", "QS")] == [10, Fraction(9, 2), Fraction(7, 2)]


def test_a_path_is_relative_to_the_file_that_holds_it():
    write(ITALIAN + "match: {deals: 6}", "a/base.yaml")
    write(ITALIAN + "match: {deals: 99}", "base.yaml")
    write("extends: ../base.yaml\ndirection: clockwise", "a/b/middle.yaml")
    rules = setup("extends: a/b/middle.yaml")
    assert (rules.match.deals, rules.direction) == (6, "clockwise")
    assert setup("extends: a\\b\\middle.yaml").match.deals == 6


def test_an_inherited_deck_is_found_beside_the_file_that_names_it():
    write("name: tiny\nsuits: [cups]\nranks: [K, Q, J, 1]", "a/tiny.yaml")
    write(PLAIN.replace("standard", "tiny.yaml").replace("13", "1"), "a/base.yaml")
    assert tarokk.load(write("extends: a/base.yaml")).cards == ("KH", "QH", "JH", "1H")


def test_keys_merge_after_their_spelling_is_normalised():
    write(ITALIAN + "scoring: {cards: {t21: 10}}", "base.yaml")
    assert values(setup("extends: base.yaml\nSCORING: {Cards: {T21: 7, KİNGS: 6}}"))["T21"] == 7
    assert places("extends: base.yaml\nSCORING: {Cards: {T21: 7, KİNGS: 6}}") == []


@pytest.mark.parametrize(
    ("written", "must"),
    [
        ("[trump]", ("trump",)),
        ("follow", ("follow",)),
        ("[]", ()),
        ("{add: [overtrump]}", ("follow", "trump", "overtrump")),
        ("{add: overtrump}", ("follow", "trump", "overtrump")),
        ("{drop: [trump]}", ("follow",)),
        ("{Drop: [TRUMP]}", ("follow",)),
        ("{add: [beat], drop: [trump]}", ("follow", "beat")),
        ("{add: [beat], before: trump}", ("follow", "beat", "trump")),
        ("{add: [beat, overtrump], after: follow}", ("follow", "beat", "overtrump", "trump")),
    ],
)
def test_a_list_is_replaced_unless_it_is_edited(written, must):
    assert setup(ITALIAN + f"tricks:\n  must: {written}").tricks.must == must


def test_edits_add_up_along_a_chain():
    write(ITALIAN + "discard: {never: {add: [kings]}}", "one.yaml")
    write("extends: one.yaml\ndiscard: {never: {add: [T1, T21]}}", "two.yaml")
    rules = setup("extends: two.yaml\ndiscard: {never: {drop: [t1]}}")
    assert codes(rules, rules.discard.never) == {"KS", "KC", "KH", "KD", "T21"}


def test_edits_for_one_table_size_add_up_along_a_chain():
    write(FRENCH + "by_players: {5: {discard: {never: {add: [QS]}}}}", "one.yaml")
    rules = setup("extends: one.yaml\nby_players: {5: {discard: {never: {add: [QH]}}}}", 5)
    assert {"QS", "QH", "KS"} <= codes(rules, rules.discard.never)


def test_edits_within_a_contract_add_up_along_a_chain():
    change = "auction: {{contracts: {{garde: {{changes: {{discard: {{never: {}}}}}}}}}}}"
    write(FRENCH + change.format("[QS]"), "one.yaml")
    rules = variant("extends: one.yaml\n" + change.format("{add: [QH]}")).table().contracts["garde"]
    assert codes(rules, rules.discard.never) == {"QS", "QH"}


def test_a_selection_is_dropped_as_it_was_written():
    text = ITALIAN + "removed: {drop: [{suits: [cups, coins], ranks: [7, 8, 9, 10]}]}"
    assert len(tarokk.load(write(text)).cards) == 70


@pytest.mark.parametrize(
    ("placing", "order"),
    [
        ("", ["prise", "garde", "garde_sans", "garde_contre", "pousse"]),
        (", after: prise", ["prise", "pousse", "garde", "garde_sans", "garde_contre"]),
        (", before: prise", ["pousse", "prise", "garde", "garde_sans", "garde_contre"]),
    ],
)
def test_a_new_entry_takes_its_place(placing, order):
    rules = setup(FRENCH + f"auction:\n  contracts:\n    pousse: {{name: pousse, value: 1.5{placing}}}")
    assert ids(rules.auction.contracts) == order


def test_a_changed_entry_keeps_its_place_and_its_other_keys():
    contracts = setup(FRENCH + "auction: {contracts: {garde: {value: 3}}}").auction.contracts
    assert [contract.value for contract in contracts] == [1, 3, 4, 6]
    assert get_language("en").say(contracts[1].title) == "garde"


@pytest.mark.parametrize("null", ["null", "NULL", "Null"])
def test_null_removes_a_value_an_entry_or_a_section(null):
    rules = setup(
        FRENCH
        + f"annul: {null}\nauction: {{contracts: {{prise: {null}}}}}\nscoring: {{cards: {{jacks: {null}}}}}"
    )
    assert rules.annul is None
    assert ids(rules.auction.contracts) == ["garde", "garde_sans", "garde_contre"]
    assert values(rules)["JS"] == Fraction(1, 2)


def test_null_removes_a_section_at_every_table_size():
    assert setup(FRENCH + "declarations: null", 3).declarations is None
    assert setup(FRENCH + "call: null", 5).call is None


def test_null_removes_an_inherited_row():
    write(PLAIN.replace("players: 4", "players: [3, 4]") + "by_players: {3: {deal: {hand: 17}}}", "base.yaml")
    assert setup("extends: base.yaml\nby_players: {3: null}", 3).deal.hand == (13,)
    assert setup("extends: base.yaml\nby_players: null", 3).deal.hand == (13,)


@pytest.mark.parametrize("text", ["discard: ~", 'discard: "null"', "discard: none"])
def test_nothing_but_the_word_null_removes(text):
    assert [(problem.severity, problem.line) for problem in problems(ITALIAN + text)] == [("error", 2)]


@pytest.mark.parametrize("text", ["scoring:", "scoring:\n  cards:", "scoring:\n  cards:\n    kings:"])
def test_a_key_with_nothing_after_it_changes_nothing(text):
    assert values(setup(ITALIAN + text))["KS"] == Fraction(9, 2)
    assert places(ITALIAN + text) == [("empty_key", 2 + text.count("\n"))]


def test_the_id_and_the_name_are_not_inherited():
    write(ITALIAN + "id: ours\nname: {en: Ours, tr: Bizimki}", "base.yaml")
    child = variant("extends: base.yaml", "tuesday.yaml")
    assert child.id == "tuesday"
    english, turkish = (get_language(code).say(child.title) for code in ("en", "tr"))
    assert "tuesday" in english and "based on Ours" in english
    assert "tuesday" in turkish and "Bizimki" in turkish


def test_a_name_in_one_language_does_not_borrow_the_parents_other():
    assert get_language("tr").say(variant(ITALIAN + "name: {en: Ours}").title) == "Ours"


def test_a_row_applies_at_its_table_size_only():
    french = variant(FRENCH)
    assert {size: table.setup.deal.hand for size, table in french.tables.items()} == {
        3: (24,),
        4: (18,),
        5: (15,),
        6: (15,),
    }
    assert french.usual_players == 4


def test_a_value_stated_outright_holds_at_every_table_size():
    child = variant(FRENCH + "declarations: {kinds: {single_poignee: {count: 9}}}")
    counts = {
        size: [kind.count for kind in table.setup.declarations.kinds] for size, table in child.tables.items()
    }
    assert counts == {3: [9, 15, 18], 4: [9, 13, 15], 5: [9, 10, 13], 6: [9, 10, 13]}


def test_a_childs_row_beats_its_own_outright_value():
    child = variant(FRENCH + "deal: {packet: 1}\nby_players: {3: {deal: {packet: 6}}}")
    assert [table.setup.deal.packet for table in child.tables.values()] == [(6,), (1,), (1,), (1,)]


def test_a_childs_row_reaches_the_rows_that_are_like_it():
    child = variant(FRENCH + "by_players: {5: {call: {suit_may_open: true}}}")
    assert [child.table(size).setup.call.suit_may_open for size in (5, 6)] == [True, True]


def test_a_size_keeps_its_own_row_whatever_a_child_says_of_the_size_that_it_is_like():
    write(FRENCH + "by_players: {6: {deal: {packet: 1}}}", "base.yaml")
    child = variant("extends: base.yaml\nby_players: {5: {deal: {packet: 5}}}")
    assert [child.table(size).setup.deal.packet for size in (5, 6)] == [(5,), (1,)]


def test_a_contracts_own_settings_apply_last():
    table = variant(FRENCH + "discard: {counts_for: nobody}\nscoring: {cards: {T21: 10}}").table()
    assert table.setup.discard.counts_for == "nobody"
    assert table.contracts["garde_sans"].discard.counts_for == "declarer"
    assert values(table.contracts["garde_sans"])["T21"] == 10


def test_null_removes_a_section_in_one_contract():
    child = variant("extends: hungarian\nauction: {contracts: {solo: {changes: {call: null}}}}")
    assert [setup.call is None for setup in child.table().contracts.values()] == [False, False, False, True]
    assert [problem.code for problem in child.problems if problem.severity != "note"] == []


def test_a_contracts_settings_beat_a_row():
    table = variant(FRENCH + "by_players: {3: {discard: {counts_for: nobody}}}").table(3)
    assert table.contracts["garde_contre"].discard.counts_for == "opponents"


@pytest.mark.parametrize(
    "text",
    [
        ITALIAN + "match: {deals: 4}",
        ITALIAN + "scoring: {cards: {kings: 4,5}}",
        ITALIAN + "tricks: {must: [follow, trump]}",
        ITALIAN + "tricks: {must: {add: [trump]}}",
        ITALIAN + "tricks: {must: {drop: [overtrump]}}",
        ITALIAN + "passing: null",
        ITALIAN + "scoring: {cards: {1S: 3}}",
        ITALIAN + "by_players: {5: {deal: {hand: 12}}}",
        ITALIAN + "tricks: {fool: {role: highest_trump, exchange: 1}}",
        FRENCH + "by_players: {3: {deal: {hand: 24}}}",
        "extends: hungarian\ndiscard: {shares: [3, 3, 0, 0]}",
        "extends: hearts\ndiscard: {by: nobody, never: [QS]}",
    ],
)
def test_a_value_with_no_effect_gets_a_warning(text):
    assert {(problem.severity, problem.line) for problem in problems(text)} == {("warning", 2)}


def test_a_new_removed_list_warns_of_the_cards_that_come_back():
    (warning,) = problems(ITALIAN + "removed: [5S]")
    assert (warning.code, warning.line, Path(warning.related.file).name) == (
        "removals_put_back",
        2,
        "italian.yaml",
    )
    assert "16" in words(warning) and "10H" in words(warning)
    assert places(ITALIAN + "removed: {add: [5S]}") == []


def test_a_clash_with_the_parent_points_at_the_child_and_names_the_parent():
    write(PLAIN, "base.yaml")
    (problem,) = problems("extends: base.yaml\n\nremoved: [2C]")
    assert (problem.code, problem.file, problem.line) == ("too_few_cards", "club.yaml", 3)
    assert (problem.related.file, problem.related.line) == ("base.yaml", 4)


def test_a_parents_mistake_is_shown_in_the_parent():
    write(PLAIN + "direction: up", "base.yaml")
    assert [(problem.file, problem.line) for problem in problems("extends: base.yaml")] == [("base.yaml", 7)]


def test_every_value_knows_where_it_was_written():
    write(PLAIN, "base.yaml")
    rules = tarokk.load(
        write("extends: base.yaml\nplayers: [3, 4]\nby_players:\n  3:\n    deal: {hand: 17}"), 3
    )
    assert str(rules.origin("deal.hand")) == "club.yaml:5:18"
    assert str(rules.origin("scoring.per_trick")) == "base.yaml:6:22"
    with pytest.raises(KeyError):
        rules.origin("passing.cards")


def test_loaded_rules_cannot_be_changed():
    rules = setup(ITALIAN)
    with pytest.raises(FrozenInstanceError):
        rules.deal.hand = (1,)
    with pytest.raises(AttributeError):
        tarokk.load("italian").cards = ()
    assert isinstance(rules.tricks.must, tuple) and isinstance(rules.scoring.lines, tuple)


def test_a_child_leaves_its_parent_as_it_was():
    child = variant(ITALIAN + "tricks: {must: {add: [overtrump]}}")
    assert child.parent.setup.tricks.must == setup(ITALIAN).tricks.must == ("follow", "trump")


def test_a_parent_follows_its_own_deck_file_when_the_child_has_another_deck():
    write(PLAIN.replace("standard", "tiny.yaml").replace("13", "1"), "base.yaml")
    child = "extends: base.yaml\ndeck: standard\ndeal: {hand: 13}"
    for ranks in (("K", "Q", "J", "1"), ("A", "K", "Q", "J")):
        write(f"name: tiny\nsuits: [cups]\nranks: [{', '.join(ranks)}]", "tiny.yaml")
        assert variant(child).parent.setup.pack.ranks == ranks


def test_a_draft_may_be_incomplete_but_is_not_played():
    draft = variant("draft: true\nplayers: 3\ndeck: tarot")
    assert set(draft.missing) == {"deal", "tricks", "scoring"}
    with pytest.raises(tarokk.RuleError):
        tarokk.load("club.yaml").new_deal(seed=1)
