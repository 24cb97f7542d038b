from fractions import Fraction
from pathlib import Path

import pytest
import yaml

from tarokk.engine.facts import Facts
from tarokk.loading.games import game_of
from tests.games.table import Table, cards, playable, rules, taker, variant

PUBLISHED = yaml.safe_load(Path(__file__).with_name("french_scores.yaml").read_text(encoding="utf-8"))
# Seat 1 holds trumps enough to take every trick, and the small ones fall early.
DEFENCE_SWEEPS = ("", "T21..T4", "T1 T2")
LOW_SPADES = "2S..7S"


def scores(players, contract, oudlers, points, events, name="french", changes=""):
    """Seat 0 is the taker, and seat 1 the partner if there is one."""
    game = game_of(variant(name, changes), players).in_contract(contract)
    setup, attack = game.setup, (0, 1) if "partner" in events else (0,)
    kinds = {kind.id: kind for kind in setup.declarations.kinds}
    (petit,) = setup.scoring.line("petit_au_bout").when.feats
    lost = 0 if "slam_made" in events else 5
    facts = Facts(
        sides=(attack, tuple(range(len(attack), players))),
        card_points=(points, 91 - points),
        tricks=(setup.deal.hand[0] - lost, *[0] * (players - 2), lost),
        declarer=0,
        contract=game.plan.contracts[contract],
        target_cards=oudlers,
        feats={
            petit: frozenset(side for side, word in enumerate(("petit_won", "petit_lost")) if word in events)
        },
        announced={("slam", 0): 0} if {"slam_made", "slam_failed"} & set(events) else {},
        declared=dict(zip((0, players - 1), (kinds[word] for word in events if word in kinds), strict=False)),
    )
    return game.scorer.score(facts).scores


def table(*hands, bid, stock=LOW_SPADES, players=4):
    """Seat 0 takes the contract."""
    return Table("french", *hands, stock=stock, players=players).play(f"bid {bid}" + ", pass" * (players - 1))


@pytest.mark.parametrize("row", [row for rows in PUBLISHED.values() for row in rows], ids=str)
def test_published_scores(row):
    *facts, takers, defender = row
    result = scores(*facts)
    assert result[0] == takers
    assert defender in (None, result[-1])
    assert sum(result) == 0


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ((4, "garde", 2, 49, ["single_poignee", "single_poignee"]), (318, -106, -106, -106)),
        ((4, "prise", 2, 41, ["single_poignee"]), (135, -45, -45, -45)),
        ((5, "prise", 1, 44, ["petit_won", "partner"]), (-44, -22, 22, 22, 22)),
        ((5, "prise", 1, 51, []), (100, -25, -25, -25, -25)),
        ((5, "garde", 2, 56, ["single_poignee", "partner"]), (200, 100, -100, -100, -100)),
        ((3, "garde", 2, Fraction(81, 2), []), (-104, 52, 52)),
        ((3, "garde", 2, Fraction(83, 2), []), (104, -52, -52)),
    ],
)
def test_scores_that_are_easy_to_get_wrong(facts, expected):
    assert scores(*facts) == expected


@pytest.mark.parametrize(("oudlers", "target"), [(0, 56), (1, 51), (2, 41), (3, 36)])
def test_reaching_the_target_exactly_wins(oudlers, target):
    assert scores(4, "prise", oudlers, target, [])[1] == -25
    assert scores(4, "prise", oudlers, target - 1, [])[1] == 26


@pytest.mark.parametrize(
    ("players", "hands", "chien"),
    [(3, [24] * 3, 6), (4, [18] * 4, 6), (5, [15] * 5, 3), (6, [0, *[15] * 5], 3)],
)
def test_hands_and_chien(players, hands, chien):
    deal = rules("french", players).new_deal(seed=1)
    assert ([len(hand) for hand in deal.dealt], len(deal.stock)) == (hands, chien)


def test_everyone_speaks_once_and_must_bid_higher():
    game = Table("french").play("bid prise, bid garde")
    assert game.legal == {"pass", "bid garde_sans", "bid garde_contre"}
    view = game.play("pass, pass").deal.view(0)
    assert (view.phase, view.declarer, view.contract) == ("discard", 1, "garde")


def test_all_passing_makes_the_deal_void():
    result = Table("french").play("pass, pass, pass, pass").deal.result()
    assert (result.void, result.scores, result.card_points) == (True, (0,) * 4, (0,) * 4)


@pytest.mark.parametrize(("last_card", "void"), [("4H", True), ("T2", False), ("FOOL", False)])
def test_petit_sec(last_card, void):
    deal = Table("french", "", f"T1 1S..10S 1C..6C {last_card}").deal
    assert (deal.finished and deal.result().void) == void


@pytest.mark.parametrize("players", [3, 4, 5])
@pytest.mark.parametrize("bid", ["prise", "garde", "garde_sans", "garde_contre"])
def test_the_chien_is_shown_and_taken_only_in_prise_and_garde(players, bid):
    game = table(bid=bid, stock="2S..4S", players=players).play("call KH" if players == 5 else "")
    taken = bid in ("prise", "garde")
    assert (game.deal.phase == "discard") == taken
    assert (set(game.stock) <= set(game.deal.hand(0))) == taken
    game.until("tricks")
    for seat in range(players):
        assert set(game.deal.view(seat).stock) == (set(game.stock) if taken else set())


def test_a_trump_is_put_away_only_when_unavoidable_and_is_shown():
    game = table("KS KC KH KD T1..T14", bid="garde", stock="T15 2S..6S")
    assert game.legal == {f"discard {code}" for code in cards("2S..6S")}
    assert game.refusal("discard KS") == game.refusal("discard T1") == "discard.never"
    assert game.refusal("discard T2") == "discard.last_resort"
    assert game.play("discard 2S..6S").legal == {f"discard {code}" for code in cards("T2..T15")}
    game.play("discard T7")
    assert [move for _, move in game.deal.view(2).history[4:]] == ["discard ?"] * 5 + ["discard T7"]


def test_the_discarded_trump_is_shown_again_in_a_triple_poignee():
    game = table("KS KC KH KD T1..T14", bid="garde", stock="T15 2S..6S").play("discard 2S..6S T7, pass")
    game.play("announce triple_poignee, show T1..T15")
    assert game.legal == set(game.deal.hand(0))


@pytest.mark.parametrize(
    ("trick", "hand", "legal"),
    [
        ("T1", "8H FOOL", "8H FOOL"),
        ("FOOL 5H", "9H T4 2C", "9H"),
        ("5S T10", "T3 T14 FOOL 2H", "T14 FOOL"),
        ("5S T10", "T3 FOOL 2H", "T3 FOOL"),
        ("T10", "T3 T14 2H", "T14"),
        ("9H", "2H KH T4 FOOL", "2H KH FOOL"),
        ("5S T10 T2", "T3 T14", "T14"),
        ("5S T10", "2S T14", "2S"),
    ],
)
def test_which_cards_may_be_played(trick, hand, legal):
    assert playable("french", trick, hand) == set(cards(legal))


@pytest.mark.parametrize(
    ("trick", "winner"), [("5C 8C 10H 2C", "8C"), ("FOOL 5H KS 4H", "5H"), ("KS T1 FOOL QS", "T1")]
)
def test_who_wins_a_trick(trick, winner):
    assert taker("french", trick) == winner


def test_the_excuse_may_not_stand_in_while_a_trump_stays_hidden():
    game = table("T2..T11 FOOL 1H..7H", bid="garde_sans").play("pass, announce single_poignee, show T2..T10")
    assert game.refusal("show FOOL") == "declarations.stand_ins"
    assert game.play("show T11, 1H").deal.to_move == 1


def test_the_excuse_stands_in_for_a_missing_trump():
    game = table("T2..T10 FOOL 1H..8H", bid="garde_sans").play("pass, announce single_poignee")
    assert game.refusal("1H") == "declarations.shown"
    assert game.play("show FOOL T2..T10").legal == set(game.deal.hand(0))
    assert (0, "show T7") in game.deal.view(3).history


@pytest.mark.parametrize(("players", "sizes"), [(3, (13, 15, 18)), (4, (10, 13, 15)), (5, (8, 10, 13))])
def test_poignee_sizes(players, sizes):
    kinds = [f"announce {size}_poignee" for size in ("single", "double", "triple")]
    for trumps in (count - short for count in sizes for short in (0, 1)):
        plain = cards("1H..10H 1C..10C")[: {3: 24, 4: 18, 5: 15}[players] - trumps]
        hand = " ".join([f"T21..T{22 - trumps}", *plain])
        game = table(hand, "T1 FOOL", bid="garde_sans", stock="", players=players).until("tricks")
        assert game.legal & set(kinds) == {kind for kind, n in zip(kinds, sizes, strict=True) if n <= trumps}


def test_a_poignee_comes_just_before_its_holders_first_card():
    game = table(*DEFENCE_SWEEPS, bid="garde_contre").play("pass")
    game.play(game.hands[0][0])
    assert "announce triple_poignee" in game.legal
    game.play("T21").play(game.deal.legal_moves()[0]).play(game.deal.legal_moves()[0])
    assert game.legal == set(game.deal.hand(1))


def test_a_defenders_poignee_goes_to_the_taker_who_wins():
    game = table("T21..T11 KS KC KH KD QS QC QH", "T1..T10", "FOOL", bid="garde_sans")
    plain = table(*map(" ".join, game.hands), bid="garde_sans").play_out()
    shown = game.play("pass, T21, announce single_poignee, show T1..T10").play_out()
    assert plain.scores[0] > 0
    assert shown.scores[0] - plain.scores[0] == 3 * 20


@pytest.mark.parametrize(
    ("hands", "bid", "says", "points", "value"),
    [
        pytest.param((*DEFENCE_SWEEPS, "FOOL"), "garde_contre", "", 0, -686, id="no trick"),
        pytest.param(
            (*DEFENCE_SWEEPS, "FOOL"), "garde_contre", "announce slam", 0, -886, id="both penalties"
        ),
        pytest.param(("FOOL", *DEFENCE_SWEEPS[1:]), "garde_contre", "", 4, -632, id="taker keeps the Excuse"),
        pytest.param((*DEFENCE_SWEEPS, "* FOOL"), "garde_contre", "", 4.5, -632, id="last, teammate wins"),
        pytest.param(("* FOOL", *DEFENCE_SWEEPS[1:]), "garde_contre", "", 0, -686, id="last, taker loses it"),
        pytest.param(("", "T21..T5 FOOL", "T1 T2"), "garde_contre", "", 0, -686, id="defence leads it last"),
        pytest.param(("T21..T6 T1 FOOL",), "garde", "discard 2S..7S, announce slam", 91, 580, id="led last"),
        pytest.param(("T21..T4", "T1 T2", "FOOL"), "garde", "", 87, 342, id="defence keeps the Excuse"),
        pytest.param(("T21..T4", "T1 T2", "* FOOL"), "garde", "", 91, 360, id="last, defence loses it"),
        pytest.param(("T21..T4", "T1 T2", "FOOL"), "garde_sans", "", 87, 484, id="chien for the taker"),
        pytest.param(("T21..T4", "T1 T2", "FOOL"), "garde_contre", "", 84, 608, id="chien for the defence"),
        pytest.param(
            ("T21..T5 T1", "FOOL"),
            "garde",
            "discard 2S..7S, announce slam, announce single_poignee, show T21..T12",
            87,
            582,
            id="the federation's fifth example",
        ),
    ],
)
def test_slams_and_the_excuse(hands, bid, says, points, value):
    game = table(*hands, bid=bid).play(says)
    result = game.play_out()
    assert len(set(game.winners)) == 1
    assert result.card_points == (points, *[91 - points] * 3)
    assert result.scores == (3 * value, -value, -value, -value)


def test_an_oudler_in_the_chien_counts_in_garde_sans_only():
    hands, chien = ("T21..T4", "T1 T2"), "FOOL 2S..6S"
    assert table(*hands, bid="garde_sans", stock=chien).play_out().scores[1] == -((25 + 55) * 4 + 200)
    assert table(*hands, bid="garde_contre", stock=chien).play_out().scores[1] == -((25 + 43) * 6 + 200)


def test_the_excuse_led_last_does_not_win_after_a_lost_trick():
    game = table("1H T21..T6 FOOL", "2H 1C", "3H T1 T2", "4H", bid="garde", stock=LOW_SPADES)
    result = game.play("discard 2S..7S, announce slam").play_out()
    last = game.deal.tricks[-1]
    assert last.plays[0] == (0, "FOOL")
    assert last.winner != 0
    assert result.facts.target_cards == 2
    assert [(line.how, line.points) for line in result.lines if line.id == "slam"] == [("failed", -200)]


def test_a_partners_excuse_in_the_last_trick_changes_sides_even_in_a_slam():
    game = table("T21..T7", "KH * FOOL", "T1 T2", bid="garde_sans", stock="2S..4S", players=5)
    result = game.play("call KH").play_out()
    assert result.card_points == (86.5, 86.5, 4.5, 4.5, 4.5)
    assert result.scores == (968, 484, -484, -484, -484)


def test_whoever_announces_a_slam_leads():
    for word, leader in (("announce slam", 2), ("pass", 0)):
        assert Table("french").play(f"pass, pass, bid garde_sans, pass, {word}").deal.to_move == leader


@pytest.mark.parametrize(
    ("held", "ranks"),
    [("KS KC KH", "K"), ("KS KC KH KD", "KQ"), ("KS KC KH KD QS QC QH QD", "KQN")],
)
def test_lower_courts_are_called_only_from_a_hand_with_all_the_higher(held, ranks):
    game = table(
        held,
        "NS",
        "" if "KD" in held else "KD",
        "" if "QD" in held else "QD",
        bid="prise",
        stock="",
        players=5,
    )
    assert game.legal == {f"call {rank}{suit}" for rank in ranks for suit in "SCHD"}
    assert game.deal.view(0).stock == ()


def test_the_called_suit_may_not_open_the_play():
    game = table("KH 4H 7S T9 FOOL", "5H 8S", bid="garde_sans", stock="", players=5).play("call KH, pass")
    assert {"KH", "7S", "T9"} <= game.legal
    assert game.refusal("4H") == "call.suit_may_open"
    assert game.play("FOOL").refusal("5H") == "call.suit_may_open"


@pytest.mark.parametrize(("hand", "chien"), [("T21..T8 KH", "2S..4S"), ("T21..T7", "KH 2S 3S")])
def test_calling_ones_own_king_or_one_in_the_chien_is_playing_alone(hand, chien):
    result = table(hand, "T1 T2", "FOOL", bid="garde_sans", stock=chien, players=5).play("call KH").play_out()
    assert result.scores == (4 * 484, -484, -484, -484, -484)


def test_the_partner_is_secret_until_the_king_falls():
    game = table("KH", bid="garde_sans", stock="", players=5).play("call KH, pass")
    assert game.deal.view(0).sides == (0, 1, 1, 1, 1)
    assert game.deal.view(1).sides == (0, 1, None, None, None)
    game = table("1C", "2C", "KC", "3C", "4C", bid="garde_sans", stock="", players=5).play("call KC, pass")
    assert game.deal.view(2).sides == (0, 1, 0, 1, 1)
    while "KC" in game.deal.hand(2):
        assert game.deal.view(0).sides == (0, None, None, None, None)
        assert game.deal.view(4).sides == (0, None, None, None, 1)
        game.play(game.deal.legal_moves()[0])
    assert {game.deal.view(seat).sides for seat in range(5)} == {(0, 1, 0, 1, 1)}


def test_with_six_the_dealer_sits_out_and_scores_nothing():
    game = Table("french", "T21..T7", "KH", "T1 T2", "FOOL", stock="2S..4S", players=6)
    result = game.play("bid garde_sans, pass, pass, pass, pass, call KH").play_out()
    assert result.scores == (968, 484, -484, -484, -484, 0)
