import pytest

from tests.games.table import Table, cards, playable

TALON = "7S 8S 7C 8C 4H 4D"
SWEEP = ("FOOL T21..T7", "T1 T2", "T3")
# A takes the first fifteen tricks, and C the last with the king of spades.
ALL_BUT_LAST = ("FOOL T21..T8 9S", "T1 T2", "T3 * KS")
AUCTIONS = {
    "dreier": "bid dreier, pass, pass",
    "unterer": "bid dreier, bid unterer, pass, hold, pass",
    "oberer": "bid dreier, bid unterer, pass, bid oberer, pass",
    "solo": "bid solo",
}


def table(*hands, stock=TALON, **more):
    return Table("tapp", *hands, stock=stock, **more)


def playing(contract, *hands, **more):
    """A is the declarer."""
    return table(*hands, **more).play(AUCTIONS[contract])


def announcing(contract, *hands, **more):
    return playing(contract, *hands, **more).until("announcements")


def test_case_1_bids_go_up_one_level_and_a_senior_may_hold():
    game = table()
    assert game.legal == {"pass", "bid dreier", "bid solo"}
    game.play("bid dreier, bid unterer, pass, hold")
    assert game.legal == {"pass", "bid oberer", "bid solo"}
    game.play("bid oberer, pass")
    assert game.deal.to_move == 1
    assert set(game.deal.hand(1)) == {*game.hands[1], "7S", "8S", "7C"}


def test_the_half_is_free_in_a_dreier_and_the_lower_one_in_an_unterer():
    assert playing("dreier").legal == {"take 1", "take 2"}
    assert {"8C", "4H", "4D"} <= set(playing("unterer").deal.hand(0))


def test_a_solo_ends_the_auction_and_three_passes_void_the_deal():
    assert playing("solo").deal.phase == "announcements"
    assert table().play("pass, pass, pass").deal.result().void


def test_tarocks_are_put_away_only_when_no_suit_card_may_be():
    game = playing("oberer", "FOOL T21..T7", stock="KS KC 7S")
    assert game.legal == {"discard 7S"}
    assert game.play("discard 7S").legal == {f"discard {code}" for code in cards("T7..T20")}


def test_case_2_suit_then_any_tarock():
    assert playable("tapp", "QH", "KH 4H T9") == {"KH", "4H"}
    assert playable("tapp", "QH", "KS T1 T9") == {"T1", "T9"}


@pytest.mark.parametrize(("talon", "points"), [("KH QS FOOL", 12), ("T21 T1 KD", 13), ("JS JC JH", 4)])
def test_case_3_cards_are_counted_in_threes(talon, points):
    """The opponents take no trick, and so have only the half that the declarer leaves."""
    top = [code for code in cards("FOOL T21..T2") if code not in talon.split()]
    game = playing("oberer", " ".join(top[:16]), stock=f"7S 8S 7C {talon}")
    assert game.play_out().card_points == (70 - points, points, points)


def test_only_the_declarer_announces_and_only_in_the_first_turn():
    game = announcing("solo", "T1")
    assert game.legal == {"pass", "announce valat", "announce pagat_ultimo"}
    assert game.play("pass").legal == {"pass", "contra game"}
    assert game.play("contra game, pass, pass").legal == {"pass", "contra game"}
    assert game.play("contra game, pass, contra game, pass, pass").legal == {"pass"}


def test_an_announced_pagat_is_kept():
    assert "T1" not in announcing("solo", "T1").play("announce pagat_ultimo").until("tricks").legal


@pytest.mark.parametrize(
    ("hands", "said", "each"),
    [
        (SWEEP, "pass, contra game", 4 * 3 * 2),
        (SWEEP, "announce valat, pass, contra game", 8 * 3),
        (ALL_BUT_LAST, "announce valat", 3 - 8 * 3),
    ],
)
def test_a_valat_replaces_the_game_only_when_it_is_made(hands, said, each):
    two_of_the_trull = 1
    assert announcing("dreier", *hands).play(said).play_out().scores[1:] == (-each - two_of_the_trull,) * 2


def test_case_4_game_silent_ultimo_and_two_of_the_trull():
    hands = (
        "T14 KS T17 T19 T15 T20 T13 KH 3D FOOL T16 2H 9S T18 T1 9C",
        "T21 JC JH NC T8 1D 1H T5 T10 NS NH QH QC T7 3H JS",
        "10S T11 T12 KD T9 JD 2D QD 10C T6 ND T3 T2 QS KC T4",
    )
    result = announcing("dreier", *hands).play_out()
    assert (result.card_points[0], result.scores) == (39, (16, -8, -8))


def test_case_5_a_solo_won_with_its_announced_ultimo_lost():
    hands = (
        "T1 T7 2D KC QC KH NH 1H ND T20 KS T16 T17 T10 T5 T4",
        "FOOL QS JC JD 10C QH T18 T3 10S 1D 3H T15 T8 T9 JS KD",
        "T21 T6 9S NC 9C JH 2H QD 3D NS T13 T14 T11 T12 T19 T2",
    )
    result = announcing("solo", *hands).play("announce pagat_ultimo").play_out()
    assert (result.card_points[0], result.scores) == (41, (-16, 8, 8))


FOUR_KINGS = (
    "T1 T5 2H T13 T7 T19 T2 T11 1D JS T15 T12 T9 NS JD T6",
    "FOOL T3 ND T20 3D QD 9S 1H JC T18 3H NC JH T8 10S QH",
    "T14 KS KC T21 KD T17 2D T16 NH QS KH 9C QC 10C T4 T10",
)


def test_case_6_an_opponent_collects_for_four_kings_from_both_others():
    result = announcing("unterer", *FOUR_KINGS).play_out()
    assert (result.card_points[0], result.scores) == (37, (5, -7, 2))


def test_holdings_are_never_doubled():
    assert announcing("unterer", *FOUR_KINGS).play("pass, contra game").play_out().scores == (13, -11, -2)


def test_35_points_lose_and_a_silent_pagat_beaten_by_a_partner_costs_four():
    hands = (
        "JD T7 T11 9S QH 2H JH NH T6 FOOL T15 T10 KS T13 T12 9C",
        "T16 JC QS T3 3D KD T8 1H NS KC T4 T2 T19 T17 T1 QD",
        "KH 3H 2D T14 T9 10C T5 QC T20 NC 10S T18 JS ND 1D T21",
    )
    game = announcing("dreier", *hands)
    result = game.play_out()
    assert (result.card_points[0], game.winners[-1], result.scores) == (35, 2, (2, -1, -1))


def test_free_half():
    assert playing("oberer", changes="with: [free_half]").legal == {"take 1", "take 2"}


def test_flat_valat():
    game = announcing("solo", *SWEEP, changes="with: [flat_valat]")
    assert game.play("announce valat").play_out().scores == (50, -25, -25)


def test_card_points_count():
    game = announcing("unterer", *FOUR_KINGS, changes="with: [card_points_count]")
    assert game.play_out().scores == (5 + 4, -7 - 2, 2 - 2)
