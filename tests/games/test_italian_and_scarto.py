from itertools import pairwise

import pytest

from tarokk import Rules
from tarokk.loading.variant import load_variant
from tests.games.table import Table, cards, playable, rules, taker

# The Italian dealer puts these away, for half a point each.
STOCK = "5S 6S"


def test_the_italian_pack_lacks_the_four_lowest_cards_of_each_suit():
    courts = [rank + suit for rank in "KQNJ" for suit in "SCHD"]
    assert set(rules("italian").cards) == {*courts, *cards("5S..10S 5C..10C 1H..6H 1D..6D T1..T21 FOOL")}


@pytest.mark.parametrize(
    ("name", "highest_first"),
    [
        ("italian", "KS QS NS JS 10S..5S"),
        ("italian", "KC QC NC JC 10C..5C"),
        ("italian", "KH QH NH JH 1H..6H"),
        ("italian", "T21..T1 KD QD ND JD 1D..6D"),
        ("scarto", "T20 T21 T19..T1 KS QS NS JS 10S..1S"),
        ("scarto", "KC QC NC JC 10C..1C"),
        ("scarto", "KH QH NH JH 1H..10H"),
        ("scarto", "KD QD ND JD 1D..10D"),
    ],
)
def test_ranking(name, highest_first):
    for higher, lower in pairwise(cards(highest_first)):
        blanks = ["FOOL", "5C" if "C" not in lower else "5S"][: rules(name).players - 2]
        assert taker(name, " ".join([lower, higher, *blanks])) == higher
        assert taker(name, " ".join([higher, lower, *blanks])) == higher


@pytest.mark.parametrize("name", ["italian", "scarto"])
@pytest.mark.parametrize(
    ("trick", "hand", "legal"),
    [
        ("", "KS 1H T4 FOOL", "KS 1H T4 FOOL"),
        ("9S", "5S KS 1H T4 FOOL", "5S KS FOOL"),
        ("9S", "1H T4 FOOL", "T4 FOOL"),
        ("9S", "1H 2D FOOL", "1H 2D FOOL"),
        ("9S T10", "T4 T17 1H", "T4 T17"),
        ("T10", "1H FOOL", "1H FOOL"),
        ("FOOL", "5S 1H T4", "5S 1H T4"),
        ("FOOL 9S", "5S 1H T4", "5S"),
    ],
)
def test_which_cards_may_be_played(name, trick, hand, legal):
    assert playable(name, trick, hand) == set(cards(legal))


def test_the_italian_dealer_puts_away_any_two_cards_and_the_next_player_leads():
    game = Table("italian", "", "", "", "KS T21 FOOL", stock=STOCK)
    assert (game.deal.to_move, len(game.legal)) == (3, 17)
    game.play("discard KS T21")
    assert (game.deal.phase, game.deal.to_move) == ("tricks", 0)
    assert {len(game.deal.hand(seat)) for seat in range(4)} == {15}


@pytest.mark.parametrize(("fool", "points"), [(("FOOL",), 5.5), (("* FOOL",), 5.5), (("", "FOOL"), 1)])
def test_the_italian_fool_stays_with_its_team_for_nothing_even_in_the_last_trick(fool, points):
    result = Table("italian", "T21..T7", *fool, stock=STOCK).play_out()
    assert result.scores == result.card_points == (83 - points, points) * 2


def test_the_fool_led_to_the_last_trick_does_not_win_it():
    game = Table("italian", "T21..T8 FOOL", stock=STOCK)
    game.play_out()
    assert game.winners[:14] == [0] * 14
    assert game.winners[14] != 0


def test_the_scarto_dealer_keeps_kings_the_angel_and_the_fool():
    game = Table("scarto", "", "", "KS T20 FOOL T1 T21 QS", stock="2S..4S")
    assert {game.refusal(f"discard {code}") for code in ("KS", "T20", "FOOL")} == {"discard.never"}
    assert {"discard T21", "discard QS"} <= game.legal
    assert len(game.play("discard 2S..4S").deal.hand(2)) == 25
    assert game.deal.to_move == 0


@pytest.mark.parametrize(("other", "may"), [("QD", True), ("FOOL", False), ("T2", False)])
def test_the_bagatto_is_discarded_only_as_the_sole_trump(other, may):
    game = Table("scarto", "", "", f"T1 {other} 1S..10S 1C..10C 1H..3H", stock="4H..6H")
    assert ("discard T1" in game.legal) == may


def test_discarding_the_other_trump_first_does_not_free_the_bagatto():
    game = Table("scarto", "", "", "T1 T2 1S..10S 1C..10C 1H..3H", stock="4H..6H").play("discard T2")
    assert game.refusal("discard T1") == "discard.only_if"


def test_scarto_scores_the_points_less_26():
    result = Table("scarto", "T21..T1 KS KC KH KD", "FOOL", stock="2S..4S").play_out()
    assert (result.card_points, result.scores) == ((73, 4, 1), (47, -22, -25))


def test_an_excuse_that_is_the_opening_card_must_be_led():
    text = "extends: italian\ndiscard: {never: FOOL}\ntricks: {first_lead: FOOL}"
    deal = Rules(load_variant("club.yaml", text=text)).new_deal(seed=1)
    while deal.phase == "discard":
        deal.play(deal.legal_moves()[0])
    assert deal.legal_moves() == ("FOOL",)
    deal.play("FOOL")
    assert len(deal.legal_moves()) == 15
