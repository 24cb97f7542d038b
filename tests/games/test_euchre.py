from random import Random

import pytest

from tests.games.table import Table, play_randomly, playable, rules, taker, tricks_of

FOUR_PASSES = "pass, pass, pass, pass"


def table(changes=""):
    """Seat 0 deals."""
    hands = ("JD AS 9C 10C 9H", "AC KC 9S 10S 9D", "AD KS QC 10H QH", "JH AH KD QD QS")
    return Table("euchre", *hands, stock="10D", dealer=0, changes=changes)


def hearts_by_seat_3(changes=""):
    return table(changes).play(f"{FOUR_PASSES}, pass, pass, trump H")


def test_the_left_bower_is_a_trump_and_has_left_its_suit():
    assert playable("euchre", "AD", "JD 9D KS", trumps="hearts") == {"9D"}
    assert playable("euchre", "AD", "JD QC KS", trumps="hearts") == {"JD", "QC", "KS"}
    assert playable("euchre", "9H", "JD AD AC", trumps="hearts") == {"JD"}
    assert taker("euchre", "AS JC KS AH", "spades") == "JC"
    assert taker("euchre", "10C AC 9S JD", "spades") == "9S"
    assert taker("euchre", "JC JS AS KS", "spades") == "JS"


def test_the_dealer_is_stuck_with_the_other_three_suits():
    stuck = table().play(f"{FOUR_PASSES}, pass, pass, pass")
    assert (stuck.deal.to_move, stuck.legal) == (0, {"trump S", "trump C", "trump H"})
    assert stuck.play("trump C").legal == {"pass", "announce alone"}


def test_the_dealer_exchanges_but_never_the_turned_card():
    ordered = table()
    assert ordered.legal == {"pass", "trump D"}
    ordered.play("trump D")
    assert ordered.deal.to_move == 0
    assert ordered.legal == {f"discard {card}" for card in ordered.hands[0]}
    ordered.play("discard 9C")
    assert "10D" in ordered.deal.hand(0)
    assert (ordered.deal.to_move, ordered.legal) == (1, {"pass", "announce alone"})
    assert (0, "discard ?") in ordered.deal.view(2).history


def test_a_dealer_who_sits_out_has_still_exchanged():
    alone = table().play("pass, trump D, discard 9C, announce alone")
    assert alone.deal.view(1).sitting_out == (0,)
    assert "10D" in alone.deal.hand(0)


@pytest.mark.parametrize(
    ("move", "tricks", "scores"),
    [
        ("announce alone", 5, (0, 4, 0, 4)),
        ("announce alone", 4, (0, 1, 0, 1)),
        ("announce alone", 2, (2, 0, 2, 0)),
        ("pass", 5, (0, 2, 0, 2)),
        ("pass", 3, (0, 1, 0, 1)),
        ("pass", 2, (2, 0, 2, 0)),
    ],
)
def test_the_score(move, tricks, scores):
    hands = ("JD 9C 10C JC 9S", "KC QC 10S JS 9D", "10H KS QS QD KD", "JH AH AD AS 9H")
    game = Table("euchre", *hands, stock="10D", dealer=0)
    if tricks == 5:
        game = Table("euchre", "", "", "", "JH JD AH KH QH", stock="10D", dealer=0)
    game.play(f"{FOUR_PASSES}, pass, pass, trump H, {move}")
    assert game.deal.to_move == (1 if move == "pass" else 2)
    assert game.play_so_that(lambda deal: tricks_of(deal, 1, 3), tricks).scores == scores
    assert {len(trick.plays) for trick in game.deal.tricks} == {4 if move == "pass" else 3}


def test_a_match_ends_at_ten():
    match, chance = rules("euchre").new_match(seed=1), Random(1)
    while not match.finished:
        assert max(match.totals) < 10
        assert not play_randomly(match.next_deal(), chance).void
    assert match.winners in ((0, 2), (1, 3))
    assert match.totals[match.winners[0]] >= 10


def test_without_sticking_eight_passes_void_the_deal():
    assert table("with: [no_sticking]").play(f"{FOUR_PASSES}, {FOUR_PASSES}").deal.result().void
    assert not hearts_by_seat_3("with: [no_sticking]").deal.finished


def test_a_canadian_loner_is_the_dealers_partner_in_the_first_round():
    changes, free = "with: [canadian_loner]", {"pass", "announce alone"}
    assert table(changes).play("pass, trump D, discard 9C").legal == {"announce alone"}
    assert table(changes).play("trump D, discard 9C").legal == free
    assert table(changes).play(f"{FOUR_PASSES}, pass, trump H").legal == free


@pytest.mark.parametrize(("moves", "points"), [("announce alone", 4), ("pass, pass", 2)])
def test_a_lone_defender_scores_four_for_a_euchre(moves, points):
    game = hearts_by_seat_3("with: [defending_alone]").play(f"pass, {moves}")
    assert game.play_so_that(lambda deal: tricks_of(deal, 0, 2) >= 3).scores == (points, 0, points, 0)
