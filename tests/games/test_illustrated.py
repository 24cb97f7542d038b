import pytest

from tests.games.table import Table, cards

TALON = "10S 10C 1H 1D JS JC"
# A takes every trick, and B holds the XX.
SWEEP = ("FOOL T21 T19..T13", "T20 T1")


def table(*hands, stock=TALON, **more):
    return Table("illustrated", *hands, stock=stock, **more)


def announcing(*hands, call="T20", auction="bid three, pass, pass, pass", **more):
    return table(*hands, **more).play(auction).until("announcements").play(f"call {call}")


def after_tricks(game, count):
    """Each player plays the first card of their hand, as written, that the rules allow."""
    game.until("tricks")
    while len(game.deal.tricks) < count:
        game.play(next(code for code in game.hands[game.deal.to_move] if code in game.legal))
    return game


def earned(result):
    return {line.id: line.points for line in result.lines}


def test_a_cue_bid_needs_a_high_honour():
    assert "bid two" in table("T21 T19").legal
    assert "bid two" not in table("T1 T19", "FOOL T21").legal


def test_case_1_a_promised_card_is_played_however_hopeless():
    game = announcing("FOOL T21 T19..T15 T2 KS", "T20 T14..T10 T8 T9 T1").play("announce uhu")
    game.play("announce eight_tarokks")
    assert after_tricks(game, 7).play("T2").legal == {"T1"}


def test_case_2_the_birds_bind_nothing_once_a_trick_is_lost():
    hands = ("QD ND JD FOOL", "KD T20", "T15 T16", "T21 T14 T13 T12 T5 T4 T3 KH QH")
    game = announcing(*hands, auction="pass, pass, pass, bid three")
    game.play("announce centrum, announce small_bird, announce large_bird").until("tricks").play("QD KD T15")
    assert game.legal == set(cards("T14 T13 T12 T5 T4 T3"))
    assert "T21" in game.play("T3 T16").legal
    assert [earned(game.play_out())[id] for id in ("centrum", "small_bird", "large_bird")] == [-10] * 3


@pytest.mark.parametrize(("uhu", "card"), [("announce uhu", "FOOL"), ("", "T1")])
def test_case_3_the_card_due_soonest_is_forced_out(uhu, card):
    game = announcing("T20 T18..T15 T21 QS QC QH", "T19 T2..T5 FOOL T1 KS KC", call="T19")
    game.play(f"announce small_bird, announce large_bird, {uhu}")
    assert after_tricks(game, 5).play("T21").legal == {card}


def test_case_4_a_failed_volat_with_trull_and_uhu():
    hands = (
        "FOOL T1 T19 T16 T18 T17 QS NC T3",
        "T20 JD KS T5 T12 T21 NS T6 T10",
        "T14 KH T4 JH ND KC T7 QD T11",
        "KD T13 QH T2 NH T8 QC T15 T9",
    )
    game = announcing(*hands, auction="bid three, bid two, pass, pass, hold, pass")
    result = game.play("announce trull, announce uhu, announce volat, pass, pass, contra volat").play_out()
    assert (result.card_points[0], result.scores) == (73, (-2, -2, 2, 2))


def test_case_5_overlapping_doubled_rounds_multiply():
    assert factors("void deal deal void deal deal deal deal deal") == [2, 2, 4, 4, 2, 2, 1]


def factors(sequence, players=4, changes=""):
    def played(carried):
        return announcing(*SWEEP, players=players, changes=changes, carried=carried).play_out()

    plain, carried, found = played(None).scores[0], None, []
    for word in sequence.split():
        if word == "void":
            game = table(players=players, changes=changes, carried=carried)
            carried = game.play("pass, pass, pass, pass").deal.result().carried
        else:
            result = played(carried)
            carried = result.carried
            found.append(result.scores[0] / plain)
    return found


def test_a_doubled_round_for_five_is_five_deals():
    assert factors("void" + " deal" * 6, players=5) == [2] * 5 + [1]


def test_centrum_and_the_birds_count_only_when_announced():
    hands = ("T19..T16 T20 T21 FOOL KS KC", "T15")
    bonuses = {"centrum": 10, "small_bird": 10, "large_bird": 10}
    assert not bonuses.keys() & earned(announcing(*hands, call="T15").play_out()).keys()
    game = announcing(*hands, call="T15").play(", ".join(f"announce {id}" for id in bonuses))
    assert bonuses.items() <= earned(game.play_out()).items()


def test_only_the_partner_raises_an_ultimo_to_an_uhu_which_cancels_it():
    game = announcing("FOOL T21 T19..T15 T1 KS", "T20").play("announce ultimo")
    assert "announce uhu" not in game.legal
    game.play("announce eight_tarokks, pass, announce uhu, pass")
    assert {"contra uhu", "contra ultimo"} & game.legal == {"contra uhu"}
    lines = earned(game.play_out())
    assert (lines["uhu"], "ultimo" in lines) == (20, False)


def test_no_ultimo_follows_an_uhu_for_the_same_card():
    game = announcing("FOOL", "T20").play("announce king_uhu_hearts")
    assert "announce king_ultimo_hearts" not in game.legal
    assert "announce king_ultimo_spades" in game.legal


def test_eight_tarokks_must_be_declared_with_a_kings_bonus():
    game = announcing("FOOL T21 T19..T14 KH", "T20").play("announce king_ultimo_hearts")
    assert "pass" not in game.legal
    assert earned(game.play("announce eight_tarokks").play_out())["king_ultimo_hearts"] == 15


def test_between_two_cards_due_on_one_trick_the_holder_chooses():
    game = announcing("FOOL T21 T19..T15 KH KS", "T20").play(
        "announce king_uhu_hearts, announce king_uhu_spades"
    )
    assert after_tricks(game, 7).legal == {"KH", "KS"}


def test_eagle():
    hands = ("FOOL T21 T19..T14 T2", "T20")
    assert earned(announcing(*hands, changes="with: [eagle]").play_out())["eagle_ultimo"] == 5
    game = announcing(*hands, changes="with: [eagle]").play("announce eagle_uhu, announce nine_tarokks")
    assert earned(game.play_out())["eagle_uhu"] == 20


def test_pagat_catch():
    game = announcing(SWEEP[0], "T20", "T1", changes="with: [pagat_catch]")
    assert earned(game.play("announce pagat_catch").play_out())["pagat_catch"] == 8


@pytest.mark.parametrize("players", [4, 5])
def test_rounds_wait(players):
    found = factors("void deal void" + " deal" * 2 * players, players, "with: [rounds_wait]")
    assert found == [2] * 2 * players + [1]
