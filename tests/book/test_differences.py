import pytest

from tarokk.book.differences import differences
from tarokk.book.voice import voice
from tarokk.loading.variant import load_variant
from tests.book.books import SHIPPED, house_rule


def said(text, code="en"):
    child = house_rule(text)
    return [voice(child, code).say(difference.says) for difference in differences(child.parent, child)]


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
