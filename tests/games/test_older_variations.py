"""The named variations of Italian Tarocchi, Scarto, French Tarot, Hungarian Tarokk and İhaleli Batak."""

import pytest

from tests.games.outcomes import result_of
from tests.games.table import Table
from tests.games.test_french import scores as french_scores
from tests.games.test_hungarian import NO_TAROKKS, SWEEP, TALON, calls, scored
from tests.games.test_plain_pack import A_SUIT_EACH

NO_TRUMPS = "1H..10H JH NH QH KH 1D..4D"
KOVACS = {"four_kings": 2, "ultimo": 6, "catch": 30}


def table(game, variation, *hands, **place):
    return Table(game, *hands, changes=variation and f"with: [{variation}]", **place)


def hungarian_three(variation, *hands):
    return table("hungarian", variation, *hands, stock=TALON).play("bid three, pass, pass, pass")


def test_italian_overtrump():
    game = table("italian", "overtrump", "T10", "T4 T17 5S..10S 5C..10C KS", "FOOL").until("tricks")
    assert game.play("T10").legal == {"T17"}


def test_italian_dealer_leads():
    assert table("italian", "dealer_leads").until("tricks").deal.to_move == 3


def test_scarto_with_the_21_on_top():
    game = table("scarto", "highest_21", "T20", "T21", "T5").until("tricks")
    assert game.play("T20 T21 T5").winners == [1]


@pytest.mark.parametrize(("last", "may"), [("3D", True), ("T2", False)])
def test_scarto_where_the_fool_is_put_away_from_a_hand_without_trumps(last, may):
    game = table("scarto", "fool_put_away", "", "", "FOOL 1S..10S 1C..10C 1H..4H", stock=f"1D 2D {last}")
    assert ("discard FOOL" in game.legal) == may
    assert ("discard FOOL" in game.play(f"discard {last}").legal) == may


@pytest.mark.parametrize(
    ("variation", "contract", "points", "events", "from_each"),
    [
        ("rounding", "garde", 48, [], (25 + 5) * 2),
        ("pousse", "pousse", 48, [], 40 + 7),
        ("pousse", "garde", 38, ["petit_won"], -(80 + 3) + 10),
        ("big_poignees", "prise", 41, ["triple_poignee"], 25 + 60),
        ("failed_slam_loses", "prise", 71, ["slam_failed"], -(55 + 200)),
        ("failed_slam_loses", "prise", 31, ["slam_failed"], -(35 + 200)),
        ("failed_slam_loses", "prise", 71, [], 55),
    ],
)
def test_french_scoring(variation, contract, points, events, from_each):
    assert french_scores(4, contract, 2, points, events, changes=f"with: [{variation}]")[0] == 3 * from_each


def test_french_pousse_ranks_between_prise_and_garde():
    assert "bid pousse" in table("french", "pousse").play("bid prise").legal
    assert table("french", "pousse").play("bid pousse").legal == {
        "pass",
        "bid garde",
        "bid garde_sans",
        "bid garde_contre",
    }


def test_french_in_equal_halves():
    scores = french_scores(5, "garde", 2, 41, ["partner"], changes="with: [equal_halves]")
    assert scores == (75, 75, -50, -50, -50)


def test_french_misere():
    def scores(variation):
        game = table("french", variation, "T21..T4", NO_TRUMPS, "T1 T2", "T3 FOOL")
        return game.play("bid garde_sans, pass, pass, pass").play_out().scores

    assert [new - old for new, old in zip(scores("misere"), scores(""), strict=True)] == [-10, 30, -10, -10]


@pytest.mark.parametrize(("hand", "may"), [("T1..T21 FOOL", True), ("T1..T21 2S..4S", False)])
def test_french_triple_poignee_of_22(hand, may):
    game = table("french", "triple_of_22", hand, players=3).play("bid garde_sans, pass, pass, pass")
    assert ("announce triple_poignee" in game.legal) == may


def test_french_bidding_again():
    game = table("french", "bidding_again").play("bid prise, bid garde, pass, pass")
    assert (game.deal.to_move, game.legal) == (0, {"pass", "bid garde_sans", "bid garde_contre"})


def test_french_where_a_partners_last_trick_keeps_the_excuse():
    game = table("french", "excuse_to_winner", "T21..T7", "KH * FOOL", "T1 T2", stock="2S..4S", players=5)
    result = game.play("bid garde_sans, pass, pass, pass, pass, call KH").play_out()
    assert result.card_points == (91, 91, 0, 0, 0)


@pytest.mark.parametrize(("variation", "may"), [("", True), ("seniors_hold", False)])
def test_hungarian_where_only_earlier_seats_hold(variation, may):
    game = table("hungarian", variation, "FOOL T19", "T21 T18").play("bid three, bid two, pass, pass")
    assert "hold" in game.legal
    assert ("hold" in game.play("bid one").legal) == may


def test_hungarian_with_three_for_a_failed_bid():
    game = table("hungarian", "dear_forfeit", "FOOL T21", stock="10S 10C 1H T1")
    assert game.play("pass, pass, pass, bid three").deal.result().scores == (3, 3, 3, -9)


def test_hungarian_where_the_xx_is_kept():
    assert hungarian_three("keep_xx", "FOOL T20 T19").legal & {"discard T20", "discard T19"} == {
        "discard T19"
    }


@pytest.mark.parametrize(("variation", "is_free"), [("", True), ("no_free_call", False)])
def test_hungarian_without_the_free_call(variation, is_free):
    game = hungarian_three(variation, "FOOL", "T20 T2").play("discard 10S 10C 1H T2").until("announcements")
    assert ({move for move in game.legal if "call" in move} > calls("T20")) == is_free


@pytest.mark.parametrize(("tarokk", "may"), [("T21", True), ("T1", False)])
def test_hungarian_where_the_pagat_plays(tarokk, may):
    game = hungarian_three("pagat_plays", "FOOL", f"{NO_TAROKKS} {tarokk}").until("annul")
    assert ("annul" in game.play("pass").legal) == may


def test_hungarian_with_double_game_and_volat_in_one_turn():
    game = hungarian_three("double_with_volat", *SWEEP).until("announcements")
    assert "announce volat" in game.play("call T20, announce double_game").legal


def test_hungarian_with_nothing_after_volat():
    game = hungarian_three("nothing_after_volat", *SWEEP).until("announcements").play("call T20")
    bonuses = {"announce trull", "announce four_kings"}
    assert bonuses <= game.legal
    assert bonuses.isdisjoint(game.play("announce volat").legal)


@pytest.mark.parametrize(("variation", "may"), [("", True), ("no_mordkontra", False)])
def test_hungarian_without_the_mordkontra(variation, may):
    game = hungarian_three(variation, *SWEEP).until("announcements").play("call T20, pass, pass")
    game.play("contra game, pass, pass, contra game, pass, pass, " * 2)
    assert ("contra game" in game.legal) == may


@pytest.mark.parametrize(
    ("bonus", "announced", "worth"),
    [(bonus, said, worth * (1 + said)) for bonus, worth in KOVACS.items() for said in (False, True)],
)
def test_hungarian_with_kovacss_values(bonus, announced, worth):
    said = {bonus: 0} if announced else {}
    assert scored("three", 56, ours=said, made=[bonus], changes="with: [kovacs]")[bonus] == worth


@pytest.mark.parametrize("players", [4, 5])
def test_hungarian_doubles_a_round_after_a_deal_is_thrown_in(players):
    def place(carried):
        return table("hungarian", "doubled_round", *SWEEP, stock=TALON, players=players, carried=carried)

    def play(carried):
        return place(carried).play("bid three, pass, pass, pass").play_out()

    plain, carried, factors = play(None).scores[0], None, []
    for _ in range(2):
        carried = place(carried).play("pass, pass, pass, pass").deal.result().carried
    for _ in range(players + 1):
        result = play(carried)
        carried = result.carried
        factors.append(result.scores[0] / plain)
    assert factors == [4] * players + [1]


@pytest.mark.parametrize(
    ("variation", "tricks", "score"),
    [
        ("yan_batar", 7, 7),
        ("yan_batar", 8, -5),
        ("yan_batar_2", 4, -5),
        ("yan_batar_2", 6, 6),
        ("yan_batar_2", 7, -5),
        ("yan_batar_1", 5, 5),
        ("yan_batar_1", 6, -5),
        ("bid_only", 7, 5),
    ],
)
def test_batak_scoring(variation, tricks, score):
    taken = (tricks, 9 - tricks, 2, 2)
    result = result_of("batak", "bid 5, pass, pass, pass, trump S", taken, changes=f"with: [{variation}]")
    assert result.scores == (score, *taken[1:])


def test_batak_where_the_first_speaker_is_stuck():
    game = table("batak", "first_speaker", *A_SUIT_EACH).play("pass, pass, pass, pass, trump S")
    assert game.play_out().scores == (13, -4, -4, -4)


@pytest.mark.parametrize(("highest", "may"), [("10S", True), ("JS", False)])
def test_batak_with_el_iptal(highest, may):
    assert ("annul" in table("batak", "el_iptal", f"{highest} 2H..4H 2C..10C").legal) == may
