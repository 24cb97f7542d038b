import pytest

from tarokk.book.differences import differences
from tarokk.book.document import Table, plain
from tarokk.book.house_rules import change_marker
from tarokk.book.rulebook import rulebook
from tarokk.book.statements import statements
from tarokk.book.voice import Chorus, voice
from tarokk.loading.variant import load_variant
from tests.book.books import LANGUAGES, SHIPPED, column, house_rule, shipped_book


def said(text, code="en"):
    child = house_rule(text)
    return [voice(child, code).say(one.says) for one in differences(child.parent, child, None, [code])]


def marked(text, code="en"):
    child = house_rule(text)
    is_changed = change_marker(child, None, Chorus.of(child, [code]))
    return [statement.key for statement in statements(child) if is_changed(statement)]


def test_a_changed_value_is_one_plain_sentence():
    text = "extends: italian\nscoring: {cards: {kings: 5}}\n"
    assert said(text)[0] == "The Kings are worth 5 points instead of 4.5."
    assert said(text, "tr")[0] == "Papazlar artık 4,5 yerine 5 puan değerindedir."


def test_a_change_at_one_table_size_says_so():
    (sentence,) = said("extends: french\nby_players: {3: {deal: {packet: 3}}}\n")
    assert sentence.startswith("With 3 players.")
    assert "Cards dealt at a time: 3 instead of 4." in sentence


def test_a_new_value_is_said_once_though_its_neighbours_differ_by_table_size():
    assert said("extends: french\ndeclarations: {kinds: {double_poignee: {worth: 40}}}\n") == [
        "Points for a double poignée: 40 instead of 30."
    ]


def test_a_change_at_every_table_size_is_said_once():
    (sentence,) = said("extends: french\ndiscard: {stock_shown: false}\n")
    assert "no longer holds" in sentence
    assert "players" not in sentence


def test_only_the_row_of_the_changed_value_is_marked():
    rows = [key for key in marked("extends: italian\nscoring: {cards: {kings: 5}}") if ".cards." in key]
    assert rows == ["scoring.cards.worth_5"]


def test_a_new_contract_leaves_the_rules_that_it_shares_unlisted_and_unmarked():
    text = "extends: french\nauction: {contracts: {pousse: {name: pousse, value: 8}}}"
    assert marked(text) == ["auction.contracts", "auction.contracts.pousse"]
    ladder, value, likeness = said(text)
    assert "“garde contre” and “pousse”" in ladder
    assert value == "The multiplier of “pousse” is 8."
    assert likeness.endswith("it is played like “prise”.")


def test_a_rule_that_reaches_one_more_contract_is_a_difference_there_alone():
    text = "extends: french\nauction: {contracts: {garde: {changes: {discard: {stock_shown: false}}}}}"
    (sentence,) = said(text)
    assert sentence.startswith("In “garde”. This no longer holds: “The chien is shown")


def test_a_contract_that_is_taken_away_changes_no_other():
    assert marked("extends: french\nauction: {contracts: {prise: null}}\nexamples: null") == [
        "auction.contracts"
    ]


@pytest.mark.parametrize(
    ("names", "turkish"),
    [
        ("names: {kings: {tr: Kral}}", "“Papaz” yerine “Kral” denir."),
        ("names: {bouts: {en: bout, tr: uç}}", "“ana kâğıt” yerine “uç” denir."),
        ("names: {T1: {en: Petit, tr: Ufaklık}}", "“Petit” yerine “Ufaklık” denir."),
        ("scoring: {lines: {game: {name: {en: game, tr: parti}}}}", "“oyun” yerine “parti” denir."),
    ],
)
def test_a_name_in_one_language_is_one_difference_in_it_and_none_in_the_other(names, turkish):
    text = f"extends: french\nplayers: [3, 4, 5, 6]\n{names}"
    assert (said(text), marked(text)) == ([], [])
    assert said(text, "tr") == [turkish]


def test_a_house_rule_lists_its_differences_in_a_table_without_the_old_rules():
    text = "extends: hearts\ntricks: {first_lead: after_dealer}\nnames: {kings: {tr: Kral}}"
    book = rulebook(house_rule(text), LANGUAGES)
    (table,) = (block for block in book.sections[1].blocks if isinstance(block, Table))
    rows = [[plain(cell[0]) for cell in row.cells] for row in table.rows]
    assert rows[0][0] == "Play"
    assert "The player after the dealer plays the first card" in rows[0][1]
    assert "Clubs" not in rows[0][1]
    assert rows[-1] == ["Names", "–"]
    assert "“Kral” denir" in column(book, "tr", only="changes")


@pytest.mark.parametrize("id", ["esli_batak", "gommeli_batak", "koz_maca", "illustrated"])
def test_a_shipped_game_is_no_house_rule_of_the_one_that_it_extends(id):
    variant = load_variant(id)
    assert "changes" not in [section.id for section in shipped_book(id).sections]
    assert not any(map(change_marker(variant, None, Chorus.of(variant, ["en"])), statements(variant)))


def test_a_shipped_game_with_a_variation_is_a_house_rule():
    variant = load_variant("esli_batak").varied("king")
    assert "differ from Eşli Batak" in column(rulebook(variant, ["en"]), "en", only="changes")


@pytest.mark.parametrize("id", SHIPPED)
def test_an_editions_choices_have_short_answers(id):
    sections = [section for section in shipped_book(id).sections if section.id == "choices"]
    answers = [plain(row.cells[1][0]) for section in sections for row in section.blocks[1].rows]
    assert len(answers) == len(load_variant(id).setup.choices)
    assert [answer for answer in answers if len(answer) > 330] == []


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("match: {deals: 3}", "How low and how high can a bid be?\nFrom 5 to 13."),
        ("auction: {tricks: {lowest: 6}}", "can a bid be?\nA bid is the number of tricks"),
        ("with: [yan_batar]", "What does a successful declarer score?\nA declarer who"),
    ],
)
def test_a_written_answer_lasts_only_while_its_rule_does(change, words):
    assert words in column(rulebook(house_rule(f"extends: batak\n{change}"), ["en"]), "en", only="choices")


def test_a_definition_that_answers_a_choice_says_what_it_defines():
    book = rulebook(house_rule("extends: pitch\nanswers: null"), ["en"])
    assert "Who scores Low?\nPoint for Low (for a side). It is 1 if" in column(book, "en", only="choices")


def test_a_new_name_is_a_difference():
    assert said("extends: italian\nnames: {dealer: {en: banker, tr: kasa}}\n") == [
        "What was called “dealer” is called “banker”."
    ]


@pytest.mark.parametrize("id", SHIPPED)
def test_a_game_differs_from_others_but_not_from_itself(id):
    variant = load_variant(id)
    assert differences(variant, load_variant(id)) == ()
    for other in {"italian", SHIPPED[SHIPPED.index(id) - 1]} - {id}:
        found = differences(load_variant(other), variant)
        assert found
        assert all(voice(variant, "tr").say(one.says) for one in found)
