from random import Random

import pytest

from tarokk.book.explaining import result_words
from tarokk.model.scoring import TOTAL
from tests.games.table import Table, play_randomly, rules, variant

TALON = "7S 8S 7C 8C 4H 4D"
# A leads taroks from the top and takes every trick. B, C and D each hold a tarok.
SWEEP = ("FOOL T21..T11", "KH T2", "T3", "T4")
# A takes the first eleven tricks, and D the last with the king of spades.
ALL_BUT_LAST = ("FOOL T21..T12 9S", "KH T2", "T3", "T4 * KS")
RADL = {("radli", 0): 1}


def table(*hands, stock=TALON, **more):
    return Table("slovenian", *hands, stock=stock, **more)


def playing(contract, *hands, **more):
    """A is forehand, and names the contract after three passes."""
    return table(*hands, **more).play(f"pass, pass, pass, bid {contract}")


def announcing(contract, *hands, king="KH", **more):
    game = playing(contract, *hands, **more)
    return game.play(f"call {king}" if game.deal.phase == "call" else "").until("announcements")


def bids(text):
    return {f"bid {word}" for word in text.split()}


def radli(result):
    return [result.carried["radli", seat] for seat in range(len(result.scores))]


def points(result):
    return [round(count) for count in result.card_points]


def earned(result):
    return {line.id: line.points for line in result.lines}


HIGH = bids("solo_without open_beggar colour_valat valat")
FROM_TWO = bids("two one solo_three solo_two solo_one beggar") | HIGH


def test_the_seat_after_forehand_opens_with_two_at_least():
    game = table()
    assert (game.deal.to_move, game.legal) == (1, {"pass"} | FROM_TWO)


def test_forehand_must_name_a_contract_after_three_passes():
    assert table().play("pass, pass, pass").legal == bids("klop three") | FROM_TWO


def test_only_a_senior_holds_and_the_survivor_may_raise():
    game = table().play("bid two")
    assert "hold" not in game.legal
    game.play("pass, pass, hold")
    assert "hold" not in game.legal
    game.play("bid one, pass")
    assert (game.deal.to_move, game.legal) == (1, FROM_TWO - {"bid two"})


def test_a_hand_without_taroks_brings_a_compulsory_klop():
    void = table("KS QS NS JS KC QC NC JC KH QH NH JH").deal.result()
    assert void.void
    game = table(carried=void.carried)
    assert game.legal == {"pass"} | HIGH
    assert game.play("pass, pass, pass").legal == {"bid klop"} | HIGH


def test_a_total_that_changes_to_zero_brings_a_compulsory_klop():
    def klop_follows(total):
        carried = {(TOTAL, 0): total}
        result = playing("valat", *SWEEP, carried=carried).play_out()
        return "bid two" not in table(carried=result.carried).legal

    assert klop_follows(-500)
    assert not klop_follows(-490)


def test_the_talon_is_taken_in_packets_and_five_point_cards_are_kept():
    game = playing("two", "KS T21 T5 9S").play("call KH")
    assert game.legal == {"take 1", "take 2", "take 3"}
    game.play("take 2")
    assert {"discard 7C", "discard 8C", "discard T5"} <= game.legal
    assert not {"discard KS", "discard T21", "discard 7S"} & game.legal


@pytest.mark.parametrize(("king", "talon_is_won"), [("KD", True), ("KH", False)])
def test_a_called_king_from_the_talon_wins_the_rest_of_it(king, talon_is_won):
    hands = ("FOOL T20..T10", "KH T2 1D", "T3 2D", "T4 3D")
    game = playing("three", *hands, stock="KD 7S 8S T21 7C 8C").play(f"call {king}, take 1")
    result = game.play("discard 7S 8S T10").until("tricks").play("KD 1D 2D 3D").play_out()
    assert (result.card_points[1 if king == "KH" else 0] == 70) == talon_is_won
    assert ("mond_left" in earned(result)) != talon_is_won


def test_a_solo_may_become_a_colour_valat_after_the_discard():
    game = playing("solo_one", *SWEEP).play("take 1, discard 7S")
    assert game.legal == {"pass", "bid colour_valat"}
    assert game.play("bid colour_valat").play_out().scores == (125, 0, 0, 0)


def test_ultimos_are_announced_only_by_the_holder_and_each_bonus_once():
    game = announcing("three", "T1", "KH").play("announce trula")
    assert game.legal == {"pass", "announce kings", "announce valat", "announce pagat_ultimo"}
    assert game.play("pass").legal == {"pass", "announce kings", "announce valat", "announce king_ultimo"}


def test_a_bonus_is_doubled_only_when_the_announcers_side_is_known():
    game = announcing("three", "", "KH").play("pass, announce trula, pass")
    assert "contra trula" not in game.legal
    game = announcing("three", "", "KH").play("pass, announce trula, announce king_ultimo, pass")
    assert "contra trula" in game.legal


def test_higher_contracts_have_kontras_but_no_bonuses():
    game = playing("solo_without", *SWEEP)
    assert game.legal == {"pass"}
    assert game.play("pass, contra game").play_out().scores == (160, 0, 0, 0)


def test_an_announced_ultimo_card_is_kept_unless_valat_is_announced():
    def may_lead_pagat(said):
        return "T1" in announcing("three", "T1", "KH").play(said).until("tricks").legal

    assert not may_lead_pagat("announce pagat_ultimo")
    assert may_lead_pagat("announce pagat_ultimo, announce valat")


def test_case_1_the_pagat_goes_on_the_trula_in_klop_unless_suit_can_be_followed():
    hands = ("8C 9C 10C JC NC KC", "T21", "FOOL")
    game = playing("klop", *hands, "T1 T9 4H", stock="7C QC").play("8C T21 FOOL")
    assert game.legal == {"T1"}
    assert game.play("T1").winners == [3]
    assert playing("klop", *hands, "T1 7C QC", stock="").play("8C T21 FOOL").legal == {"7C", "QC"}


def test_case_2_thirty_five_points_and_a_lost_pagat_ultimo():
    hands = (
        "2D T1 T4 QD 3H 10S T10 T5 T18 T3 NC T17",
        "NH T2 T13 1D T14 QC T12 T16 KS JC 10C T15",
        "KH T19 KC ND 2H KD 3D T21 JS 9S JH T7",
        "NS T9 T11 9C T8 QS 1H T6 FOOL T20 JD QH",
    )
    result = announcing("two", *hands).play("announce pagat_ultimo").play_out()
    assert (points(result)[0], result.scores) == (35, (-70, 0, -70, 0))


def test_case_3_a_solo_with_trula_under_a_radl():
    hands = (
        "FOOL T21 KS 9S NC KH QD JH 2D T18 T16 T10",
        "QS 10S T6 QH 3H T19 1D T17 T13 T9 T2 T3",
        "NH KC QC NS T11 9C T20 T5 T12 T8 T14 10C",
        "T15 JC JD 2H KD 3D ND JS 1H T7 T4 T1",
    )
    result = announcing("solo_three", *hands, carried=RADL).play("announce trula").play_out()
    assert (points(result)[0], result.scores, radli(result)) == (50, (150, 0, 0, 0), [0, 0, 0, 0])


def test_case_4_a_radl_doubles_the_side_but_not_the_captured_mond():
    hands = (
        "FOOL T14 10S 10C T18 JH T13 9C T17 QC T3 9S",
        "1H QS QD JC 1D NH 3H T21 KS T2 T20 T4",
        "KH NS KC NC T9 2H T7 T8 QH T11 KD T19",
        "T16 ND T1 T15 3D JS T5 2D T10 T6 T12 JD",
    )
    result = announcing("one", *hands, carried=RADL).play("pass, pass, announce king_ultimo").play_out()
    assert (points(result)[0], result.scores) == (45, (140, -20, 140, 0))


def test_case_5_each_loses_his_rounded_points_in_klop():
    hands = (
        "QS T3 NC T21 T10 JC 2H QH KH T1 10C T19",
        "T15 JS JD T12 KD ND T17 QD T9 NS FOOL 9C",
        "T8 JH KC 1D 1H T20 3H 3D NH KS 10S T2",
        "T16 T7 T4 2D 9S T14 T5 T18 QC T11 T13 T6",
    )
    result = playing("klop", *hands).play_out()
    assert (points(result), result.scores) == ([8, 17, 22, 23], (-10, -15, -20, -25))


def test_in_klop_each_doubles_his_own_radl_and_cancels_it_only_by_taking_no_trick():
    hands = (
        "T3 3D JC 10C KH 1H 10S T8 T19 3H 2D KD",
        "T17 T20 FOOL T13 9S JD T16 T18 T15 KS 2H QC",
        "NS T1 T11 T2 9C T9 T21 T5 NC T12 JS KC",
        "QS T7 ND QH JH NH T10 1D QD T4 T14 T6",
    )
    result = playing("klop", *hands, carried={("radli", 0): 1, ("radli", 2): 1}).play_out()
    assert (points(result)[:2], result.scores, radli(result)) == ([0, 36], (140, -70, 0, 0), [1, 1, 2, 1])


def test_three_players_round_nothing_to_five_and_the_mond_costs_21():
    hands = (
        "FOOL KS JS KC JC KH T3 1H ND 2D T19 T16 T14 T10 JD T4",
        "T21 QS QC 10S 10C QH T18 KD T11 1D 9C T15 T8 T9 T17 JH",
        "NS 9S NC 2H NH T7 QD 3D T20 T6 T13 3H T12 T5 T2 T1",
    )
    result = table(*hands, players=3).play("bid three, pass, pass, bid three").play_out()
    assert (points(result)[0], result.scores) == (43, (18, -21, 0))


def test_in_colour_valat_the_trula_goes_to_the_pagat_only_on_a_tarok_lead():
    hands = ("KC QC NC JC 10C 9C T2", "T21", "FOOL", "T1")
    assert playing("colour_valat", *hands).until("tricks").play("KC T21 FOOL T1").winners == [0]
    assert playing("colour_valat", *hands).until("tricks").play("T2 T21 FOOL T1").winners == [3]


def test_a_beggar_stops_once_lost_and_gives_everyone_a_radl():
    game = playing("beggar", *SWEEP)
    result = game.play_out()
    assert (game.winners, result.scores, radli(result)) == ([0], (-70, 0, 0, 0), [1, 1, 1, 1])


def test_an_open_beggar_is_shown_after_the_first_trick():
    game = playing("open_beggar", "T2", "T3", "T4", "T5").until("tricks")
    assert not any(game.deal.view(1).open_hands)
    while not game.deal.tricks:
        game.play("T2" if "T2" in game.legal else game.deal.legal_moves()[0])
    assert game.deal.view(1).open_hands == (game.deal.hand(0), None, None, None)


def test_a_valat_replaces_everything_and_takes_only_its_own_kontra():
    silent = announcing("three", *SWEEP).play("announce trula, pass, pass, contra game").play_out()
    assert (silent.scores, radli(silent)) == ((250, 250, 0, 0), [1, 1, 1, 1])
    lost = announcing("three", *ALL_BUT_LAST, carried=RADL).play("announce valat, pass, pass, contra valat")
    result = lost.play_out()
    assert (result.scores, radli(result)) == ((-2000, -2000, 0, 0), [2, 1, 1, 1])


def test_a_silent_ultimo_that_fails_costs_its_value():
    hands = ("FOOL T21..T12 9S", "T2 * KH", "T3", "T4 * KS")
    assert earned(announcing("three", *hands).play_out())["failed_king_ultimo"] == -10


def test_three_players_bid_five_contracts_and_three_passes_mean_klop():
    game = table(players=3)
    assert (game.deal.to_move, game.legal) == (0, {"pass"} | bids("three two one beggar solo_without"))
    assert game.play("pass, pass, pass").deal.view(0).contract == "klop"
    assert table(players=3, carried={("klop_due", 0): 1}).legal == {"pass", "bid solo_without"}


def test_each_radl_left_at_the_end_costs_100():
    match, chance = rules("slovenian").new_match(seed=1), Random(1)
    while not match.finished:
        last = play_randomly(match.next_deal(), chance)
    results = [deal.result() for deal in match.deals if not deal.result().void]
    assert len(results) == 12
    assert any(radli(last))
    written = [sum(result.scores[seat] for result in results) for seat in range(4)]
    assert list(match.totals) == [
        total - 100 * left for total, left in zip(written, radli(last), strict=True)
    ]


def test_no_raising():
    assert table(changes="with: [no_raising]").play("bid two, pass, pass, pass").deal.phase == "call"


def test_suits_first():
    game = playing("colour_valat", *ALL_BUT_LAST, changes="with: [suits_first]").until("tricks")
    assert game.legal == {"9S"}


def test_losers_pay():
    game = playing("solo_without", *SWEEP, changes="with: [losers_pay]", carried=RADL)
    assert game.play_out().scores == (480, -160, -160, -160)


def test_a_contract_may_switch_announcements_off_without_a_warning():
    assert not variant("slovenian").problems


@pytest.mark.parametrize(("changes", "is_paid"), [("", False), ("with: [losers_pay]", True)])
def test_the_calculation_says_that_opponents_pay_only_if_they_do(changes, is_paid):
    result = playing("solo_without", *SWEEP, changes=changes).play_out()
    words = result_words(variant("slovenian", changes), 4, result, "ABCD")
    assert ("result.opponents_pay" in [sentence.id for sentence in words]) == is_paid
