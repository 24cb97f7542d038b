import pytest

from tests.games.table import Table

TALON = "7S 8S 7C 8C 4H 4D"
# A leads tarocks from the top and takes every trick, the last with the Pagat. B holds the king of hearts.
SWEEP = ("FOOL T21..T12 T1", "KH")
# A takes the first eleven tricks, and D the last with the king of spades.
ALL_BUT_LAST = ("FOOL T21..T12 9S", "KH", "T1", "* KS")
FROM_PICCOLO = (
    "piccolo bettel solorufer besserrufer farbendreier dreier farbensolo "
    "piccolo_ouvert bettel_ouvert solodreier"
)


def table(*hands, stock=TALON, **more):
    return Table("koenigrufen", *hands, stock=stock, **more)


def playing(contract, *hands, **more):
    """A is forehand and declarer."""
    if contract in ("rufer", "trischaken"):
        return table(*hands, **more).play(f"bid vorhand, pass, pass, pass, bid {contract}")
    return table(*hands, **more).play(f"bid {contract}, pass, pass, pass")


def announcing(contract, *hands, **more):
    game = playing(contract, *hands, **more)
    return game.play("call KH" if game.deal.phase == "call" else "").until("announcements")


def bids(text):
    return {f"bid {word}" for word in text.split()}


def test_forehand_must_open_and_alone_may_open_a_sechserdreier():
    game = table("T1", "T2")
    assert game.legal == bids(f"vorhand sechserdreier {FROM_PICCOLO}")
    assert game.play("bid vorhand").legal == {"pass"} | bids(FROM_PICCOLO)
    assert game.play("pass, pass, pass").legal == bids(f"trischaken rufer {FROM_PICCOLO}")


def test_case_1_forehand_holds():
    view = table().play("bid sechserdreier, pass, bid dreier, pass, hold, pass").deal.view(0)
    assert (view.declarer, view.contract) == (0, "dreier")


def test_nobody_else_holds():
    assert "hold" not in table().play("bid vorhand, bid piccolo, bid bettel, pass, pass").legal


@pytest.mark.parametrize(
    ("hand", "contract"), [("KS KC KH KD T1", "solorufer"), ("FOOL T21..T11", "besserrufer")]
)
def test_a_call_needs_a_missing_king_and_a_besserrufer_a_bird(hand, contract):
    game = table(hand, "T2")
    assert f"bid {contract}" not in game.legal
    assert "hold" not in game.play(f"bid vorhand, bid {contract}, pass, pass").legal


def test_only_a_missing_king_is_called():
    assert playing("rufer", "KS KC", "KH KD").legal == {"call KH", "call KD"}


def test_a_besserrufer_keeps_and_announces_a_dealt_bird():
    game = playing("besserrufer", "FOOL T21..T12 T2", "KH", stock="T3 T5 T6").play("call KH, take 1")
    assert "discard T2" not in game.legal
    game.play("discard T5 T6 T12, announce kakadu")
    assert "pass" not in game.legal
    assert "pass" in game.play("announce uhu").legal


@pytest.mark.parametrize(("contract", "each"), [("rufer", 1), ("besserrufer", 1 + 4)])
def test_conceding_when_the_king_is_in_the_talon(contract, each):
    game = playing(contract, "T2 T4", "T1 FOOL T21", stock="KH").play("call KH")
    assert game.legal == {"pass", "announce concede"}
    assert game.play("announce concede").deal.result().scores == (-3 * each, each, each, each)


def test_a_solorufer_with_the_king_in_the_talon_gains_that_half_and_voids_kontras():
    game = announcing("solorufer", SWEEP[0], stock="7S 8S 7C KH 4H 4D").play("pass, contra game")
    result = game.play_out()
    assert (result.card_points[:2], result.scores) == ((69, 1), (24, -8, -8, -8))


def test_a_farbendreier_puts_tarocks_away_first_and_leads_them_last():
    game = playing("farbendreier", "T5 T6 KS QS NS JS KC QC NC JC KH T21").play("take 1")
    assert game.legal == {"discard T5", "discard T6"}
    game.play("discard T5 T6 7S")
    assert [move for _, move in game.deal.view(1).history[-3:]] == ["discard ?", "discard ?", "discard 7S"]
    assert game.legal == {"pass", "announce kings", "announce valat"}
    assert "T21" not in game.until("tricks").legal


def test_an_opponent_in_a_colour_game_may_kontra_or_announce_valat():
    assert "announce valat" not in announcing("farbensolo").play("pass, contra game").legal
    game = announcing("farbensolo").play("pass, announce valat")
    assert "contra game" not in game.legal
    assert "contra game" in game.play("pass").legal


def test_bonuses_are_announced_in_one_turn_only():
    game = announcing("dreier").play("announce kings, pass, contra game, pass, pass, pass")
    assert game.legal == {"pass", "contra game"}


def test_announced_birds_are_kept_and_forced_out_from_the_top():
    game = announcing("solodreier", "T1 T2 KS QS NS JS KC QC NC JC KD QD", "T21..T10")
    game.play("announce pagat, announce uhu").until("tricks")
    assert not {"T1", "T2"} & game.legal
    game.play("KS T21")
    while game.deal.to_move != 0:
        game.play(next(code for code in game.hands[game.deal.to_move] if code in game.legal))
    assert game.legal == {"T2"}


def test_case_2_the_pagat_is_the_last_tarock_in_a_negative_contract():
    hands = ("9S", "T12 KC QC NC JC 10C 9C", "T1 T5 KH QH NH JH 1H 2H 3H KD QD ND", "KS QS NS JS 10S")
    assert playing("bettel", *hands).until("tricks").play("9S T12").legal == {"T5"}


def test_case_3_a_besserrufer_with_its_pagat_made_under_kontra():
    hands = (
        "T21 T20 T19 T18 T17 T16 T15 T14 T1 KS 10S T5",
        "KH QS T12 ND QH 3H JD KD 1D 10C T10 T4",
        "FOOL 9S 2D T3 T9 2H JC 1H KC QC T7 NH",
        "JS T13 9C T6 NC QD NS T8 3D JH T11 T2",
    )
    game = announcing("besserrufer", *hands).play("announce pagat, pass, pass, contra pagat")
    assert game.play_out().scores == (5, 5, -5, -5)


def test_case_4_a_silent_valat_cancels_silent_bonuses():
    assert announcing("dreier", *SWEEP).play("announce trull").play_out().scores == (54, -18, -18, -18)


def test_a_valat_takes_the_games_kontras_and_doubles_against_a_sechserdreier():
    game = announcing("sechserdreier", *ALL_BUT_LAST)
    game.play("announce valat, pass, contra game, contra valat")
    assert game.play_out().scores[1] == 8 * 4 * 2 * 2 * 2


CHAINS = "contra game, contra game, pass, contra opposite, pass"


def test_case_5_each_opponent_has_a_chain_of_kontras():
    game = playing("bettel_ouvert", *SWEEP).play(CHAINS)
    assert (game.play_out().scores, game.winners) == ((-49, 14, 28, 7), [0])
    game = playing("bettel_ouvert", *SWEEP).play(f"{CHAINS}, contra game")
    assert game.play_out().scores == (-77, 14, 56, 7)


def test_a_piccolo_is_opened_after_one_trick_and_lost_after_two():
    game = playing("piccolo_ouvert", *SWEEP).until("tricks")
    assert not any(game.deal.view(1).open_hands)
    while not game.deal.tricks:
        game.play("FOOL" if "FOOL" in game.legal else game.deal.legal_moves()[0])
    assert all(game.deal.view(1).open_hands)
    assert (game.play_out().scores, game.winners) == ((-18, 6, 6, 6), [0, 0])


def test_the_declarer_leads_only_in_a_negative_contract():
    assert table().play("bid vorhand, pass, bid bettel, pass, pass").until("tricks").deal.to_move == 2
    assert table().play("bid vorhand, pass, bid dreier, pass, pass").until("tricks").deal.to_move == 0


def test_forehand_with_every_point_pays_fourfold_in_trischaken():
    assert playing("trischaken", *SWEEP).play_out().scores == (-12, 4, 4, 4)


def test_case_6_two_trickless_players_share_four_in_trischaken():
    hands = (
        "KS QC T1 T4 NH QD 2D JH T15 T11 T7 KD",
        "T16 9S FOOL ND T19 T21 9C 2H T14 NS T6 T2",
        "T20 KC 10C KH T12 T18 T17 T5 T13 T8 QH JC",
        "JS NC JD 10S QS T9 T3 3H 1H 3D T10 1D",
    )
    result = playing("trischaken", *hands).play_out()
    assert ([3 * points for points in result.card_points], result.scores) == ([0, 106, 104, 0], (2, -4, 0, 2))


def test_two_tied_losers_pay_two_each_in_trischaken():
    hands = (
        "T12 KD 3D NH T6 T15 T19 10S QD T11 T7 T2",
        "T20 9S T3 FOOL T17 ND KC QH JH T10 T18 2D",
        "NS T13 JS KH T21 QS NC 1H 9C QC T16 T5",
        "T9 JC T1 2H KS JD 10C 3H T14 T8 1D T4",
    )
    result = playing("trischaken", *hands).play_out()
    assert result.card_points[1] == result.card_points[2] == max(result.card_points)
    assert result.scores == (2, -2, -2, 2)


def test_forehand_loses_a_tie_alone_in_trischaken():
    hands = (
        "KS 10C T20 T9 JH JC T4 T14 T6 2D T8 1D",
        "QS NC 2H T1 JD KC T19 T2 T17 KD T11 QC",
        "QH NS KH FOOL 9C T10 ND T21 T18 10S T13 1H",
        "T3 T5 T15 NH T7 JS 3H T12 QD 9S T16 3D",
    )
    result = playing("trischaken", *hands).play_out()
    assert result.card_points[0] == result.card_points[2] == max(result.card_points)
    assert result.scores == (-6, 2, 2, 2)


def test_tournament():
    changes = "with: [tournament]"
    assert playing("bettel", *SWEEP, changes=changes).play(CHAINS).play_out().scores == (-6, 2, 2, 2)
    game = announcing("dreier", *SWEEP, changes=changes).play("pass, contra game")
    assert game.play_out().scores[1] == -16


def test_kaiserstich():
    game = playing("solodreier", "T21", "FOOL", "T1", "T9", changes="with: [kaiserstich]").until("tricks")
    assert game.play("T21 FOOL T1 T9").winners == [2]


def test_doubled_round():
    carried, scores = None, []
    for contract in ("trischaken", *["bettel"] * 5):
        result = playing(contract, *SWEEP, changes="with: [doubled_round]", carried=carried).play_out()
        carried = result.carried
        scores.append(result.scores[1])
    assert scores == [4, 4, 4, 4, 4, 2]
