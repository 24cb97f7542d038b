from random import Random

import pytest

from tests.games.table import Table, play_randomly, playable, rules, taker, tricks_of

SCART = "1C 2C"
NO_TRUMPS = "3C..10C 1H..10H JH"


def table(*hands, stock=SCART, **more):
    return Table("troccas", *hands, stock=stock, **more)


def leading(*hands, **more):
    """D deals, and puts away the two cards left over."""
    return table(*hands, **more).until("tricks")


def test_case_1_the_fool_may_always_be_played():
    assert playable("troccas", "5H", "9H T4 FOOL KS") == {"9H", "FOOL"}
    assert playable("troccas", "5H", "T4 FOOL KS") == {"T4", "FOOL"}


def test_case_2_after_the_fool_the_second_card_is_the_lead():
    assert taker("troccas", "FOOL 7D 2D KS") == "2D"


def test_everyones_last_card_is_shown():
    game = table("* KS", "* KC", "* KH", "* KD", stock="T5 T6")
    seen = {code for event in game.deal.events(0) for code in event.cards if event.seat}
    assert seen - {"?"} - set(game.hands[0]) == {"KC", "KH", "T6"}


def test_a_deal_is_thrown_in_if_all_four_agree():
    assert table().play("annul, annul, annul, annul").deal.result().void
    assert table().play("annul, annul, annul, pass").deal.phase == "discard"


def test_the_first_refusal_leaves_it_to_a_dealer_without_trumps():
    game = table().play("annul, pass")
    assert (game.deal.to_move, game.legal) == (3, {"pass"})
    assert table("", "", "", NO_TRUMPS).play("pass, annul").deal.result().void


def test_anything_but_an_honour_may_go_in_the_scart():
    game = table("", "", "", "KS T21 T1 FOOL T20 QS").until("discard")
    kept = {code for code in game.deal.hand(3) if f"discard {code}" not in game.legal}
    assert kept == {"KS", "T21", "T1", "FOOL"} | {"KC", "KH", "KD"} & set(game.hands[3])


ONE_TRICK_FOR_THE_DEALER = ("4S T21..T4", "KS", "QS JS T3 T2 T1 FOOL", "9S")


@pytest.mark.parametrize(("call", "kept", "points"), [("buob", "QS", 6), ("buob_sche", "JS", 8)])
def test_case_3_calling_the_jack(call, kept, points):
    game = leading(*ONE_TRICK_FOR_THE_DEALER).play("4S KS QS 9S")
    assert (game.deal.to_move, game.legal) == (1, {"pass", "announce buob", "announce buob_sche"})
    game.play(f"announce {call}")
    assert {"QS", "JS"} & set(game.deal.hand(2)) == {kept}
    scart = 1
    assert game.play_out().card_points[1] == points + scart


def test_buob_sche_takes_the_jack_for_a_numeral():
    game = leading("4S", "KS", "5S JS", "9S").play("4S KS 5S 9S, announce buob_sche")
    assert {"5S", "JS"} & set(game.deal.hand(2)) == {"5S"}


def test_nothing_moves_if_the_holder_played_the_fool():
    game = leading("4S", "KS", "FOOL JS", "9S").play("4S KS FOOL 9S, announce buob")
    assert "JS" in game.deal.hand(2)


@pytest.mark.parametrize("first_trick", ["1S 2S 3S 5S", "FOOL 2S 3S 5S"])
def test_the_jack_is_called_only_in_the_first_trick_of_its_suit(first_trick):
    game = leading("1S 4S FOOL", "2S KS", "3S QS JS", "5S 9S").play(first_trick).play("9S 4S KS QS")
    assert game.deal.phase == "tricks"


def test_a_winner_with_king_and_jack_may_trade_the_jack_for_a_numeral():
    game = leading("4S", "KS JS", "QS", "9S").play("4S KS QS 9S, announce own_buob")
    assert game.legal == {"take 4S", "take 9S"}
    assert {"9S", "JS"} & set(game.play("take 9S").deal.hand(1)) == {"9S"}


def test_case_4_counting_a_trick_and_the_scart():
    game = leading("KS", "NS T1 FOOL", "T21 1H..10H 1D..8D", "T15 T20..T16 T14..T2")
    assert game.play("KS NS T21 T15").play_out().card_points[0] == 11
    game = leading(*ONE_TRICK_FOR_THE_DEALER, stock="NC QC").play("4S KS QS 9S")
    assert game.play_out().card_points[3] == 8 + 6


def test_case_5_a_whole_count():
    game = leading(
        "KS 10S JH NC T17 T4 6H 3H 2H 7S 8C 9H T15 5S T1 2S T14 NH 6S",
        "T21 FOOL QS NS 1D 3C JC ND 5H QD 8D KD JD 2D T11 T2 T9 4S 5C",
        "9S 8S 1H KC T16 4H T13 T7 10C 8H QC 7H QH T18 4C 4D 10H T10 6D",
        "9D T3 3S JS 7D T12 1S 9C KH T5 6C 5D T19 10D T8 7C 3D T20 T6",
    )
    result = game.play_out()
    assert (tricks_of(game.deal, 1, 3), result.card_points[:2], result.scores) == (
        10,
        (34, 38),
        (-2, 2, -2, 2),
    )


def test_a_side_without_a_trick_forfeits_the_fool_and_the_scart():
    result = leading("T21..T3", "FOOL").play_out()
    assert (result.card_points, result.scores) == ((72, 0, 72, 0), (36, -36, 36, -36))


def test_no_throwing_in():
    assert table(changes="with: [no_throwing_in]").deal.phase == "discard"


def test_three_players_cannot_call_the_jack():
    game = leading("4S", "KS JS", "QS", stock="1C 2C 3C", changes="with: [three_players]").play("4S KS QS")
    assert game.legal == {"pass", "announce own_buob"}


@pytest.mark.parametrize(("changes", "total"), [("", 2 * 72), ("with: [three_players]", 78)])
def test_every_point_is_counted_once(changes, total):
    chance = Random(0)
    for seed in range(15):
        result = play_randomly(rules("troccas", None, changes).new_deal(seed=seed), chance)
        assert result.void or (sum(result.card_points), sum(result.scores)) == (total, 0)


def test_six_players_sit_alternately_and_count_in_fours():
    chance = Random(0)
    for dealer in range(6):
        deal = rules("troccas", None, "with: [six_players]").new_deal(seed=dealer, dealer=dealer)
        first, second, *others = play_randomly(deal, chance).scores
        assert (len(deal.tricks), first + second, others) == (13, 0, [first, second] * 2)
    game = table(
        "4S T21..T10", "KS", "QS T9..T1 FOOL", "9S", "8S", "7S", stock="", changes="with: [six_players]"
    )
    # A king and a queen among six cards count 5 + 4 + 4, less 3 for the four and 1 for the two over.
    assert game.play("4S KS QS 9S 8S 7S").play_out().scores[1] == 9 - 36
