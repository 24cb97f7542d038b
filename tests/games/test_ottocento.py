import pytest

from tarokk.model.scoring import TOTAL
from tests.games.table import Table, cards, taker

PIPS = "7S..10S 7C..10C 7H..10H 7D..10D"


def table(*hands, stock="6S 6C", **more):
    return Table("ottocento", *hands, stock=stock, **more)


def padded(hand):
    return " ".join([*cards(hand), *cards(PIPS)][:15])


def declaring(hand, **more):
    """A, who leads, holds those cards and plain pips."""
    return table(padded(hand), **more).until("announcements")


def declared(hand, *kinds):
    game = declaring(hand).play(", ".join(f"announce {kind}" for kind in kinds))
    return sum(line.points for line in game.play_out().lines if line.id == "declarations")


def test_case_1_the_last_moor_wins():
    assert taker("ottocento", "T4 T2 T1 T3") == "T3"


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        ("T20 T21 T1 FOOL T16 T15", 15),
        ("T20 T19 T1 FOOL T16 T15", 25),
        ("T20 T21 T19 T18 T17 FOOL T1 T14", 30),
        ("T20 T21 T19 T17..T7", 65),
    ],
)
def test_cases_2_and_3_the_grande(hand, points):
    assert declared(hand, "grande") == points


def test_case_4_a_suit_needs_two_of_its_own_courts():
    assert "announce swords" not in declaring("KS FOOL T1 1S").legal
    assert declared("KS QS T1 1S", "swords") == 15


def test_case_5_a_whole_count():
    game = table(
        "T21 T16 KH JS ND 9C T8..T4 T1",
        "T2 T9 6H 6S 6D T20..T17 T15..T10",
        "FOOL 7C QH 7S 1C",
        "T3 8C 1H 8S 7D KD QD JD 1D 8D..10D",
        stock="6C 10C",
    )
    result = game.play_out()
    assert (game.winners, result.card_points[:2]) == ([0] * 5 + [1] * 10, (28, 59))
    assert result.scores == (98, 437, 98, 437)


def test_sets_take_no_wild_cards_and_three_sets_double():
    assert "announce kings" not in declaring("KS KC FOOL").legal
    hand = "KS KC KH KD QS QC QH JS JC JH"
    assert declared(hand, "kings", "queens") == 34 + 14
    assert declared(hand, "kings", "queens", "jacks", "swords") == 2 * (34 + 14 + 12) + 10


def test_the_dealer_keeps_tarocchi_and_kings():
    game = table("", "", "", "T20 T21 T1 FOOL KS T19")
    assert "discard T19" in game.legal
    assert not {f"discard {code}" for code in cards("T20 T21 T1 FOOL KS")} & game.legal


def test_a_side_without_a_trick_forfeits_the_fool_and_the_discard():
    result = table("T21..T7", "FOOL").play_out()
    assert (result.card_points, result.scores[1]) == ((87, 0, 87, 0), 0)


def test_the_fool_is_paid_for_with_a_card_from_the_sides_tricks():
    game = table("T20 T21 T19..T8 7S", "FOOL", "", "* KS").until("tricks")
    while not game.deal.legal_moves()[0].startswith("give"):
        legal = game.deal.legal_moves()
        game.deal.play(
            next(move for move in ("pass", *game.hands[game.deal.to_move], *legal) if move in legal)
        )
    (own_trick,) = (trick for trick in game.deal.tricks if trick.winner % 2)
    assert (game.deal.to_move, game.legal) == (1, {f"give {code}" for _, code in own_trick.plays})


def totals(first, second):
    return {(TOTAL, seat): (first, second)[seat % 2] for seat in range(4)}


def test_the_dealers_first_fifteen_cards_may_win_at_once():
    hand = padded("KS KC KH")
    assert table("", "", "", hand, carried=totals(0, 783)).deal.result().scores == (0, 17, 0, 17)
    assert not table("", "", "", hand, carried=totals(0, 782)).deal.finished


def test_only_the_first_player_may_win_by_declaring():
    game = declaring("KS KC KH", carried=totals(783, 799)).play("announce kings, pass")
    assert game.deal.result().scores == (17, 0, 17, 0)
    game = table("T6", padded("KS KC KH"), carried=totals(0, 783)).until("tricks")
    assert not game.play("T6, announce kings, pass").deal.finished


@pytest.mark.parametrize(("variation", "total"), [("millone", 783), ("quattro_scartate", 999)])
def test_other_matches_do_not_end_at_800(variation, total):
    game = declaring("KS KC KH", carried=totals(total, 0), changes=f"with: [{variation}]")
    assert not game.play("announce kings, pass").deal.finished


def test_millone_ends_at_1000():
    game = declaring("KS KC KH", carried=totals(983, 0), changes="with: [millone]")
    assert game.play("announce kings, pass").deal.finished


def test_signals():
    def after_leading(card):
        return table("T6 7S", changes="with: [signals]").until("tricks").play(card).legal

    assert after_leading("T6") == {"pass", "announce knock", "announce slide", "announce toss"}
    assert "announce knock" not in after_leading("7S")
