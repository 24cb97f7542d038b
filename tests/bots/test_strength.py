"""Short, seeded forms of the measurements in benchmarks/bots.py, and moves that any player would make."""

from collections import Counter

import pytest

from tarokk.api import Rules
from tarokk.bots import make_bot, play_out
from tarokk.loading.games import game_of
from tarokk.simulation import simulate
from tarokk.simulation.duel import duel
from tests.bots.odd_games import ODD, SAMPLES, variant_called


def lead(name, challenger, holder, deals, effort=1.0):
    variant = variant_called(name)
    bots = [make_bot(kind, variant, None, 0, effort=effort) for kind in (challenger, holder)]
    return duel(game_of(variant), *bots, deals=deals, seed=0)


@pytest.mark.parametrize(
    "name",
    [
        *("italian", "french", "hearts", "oh_hell", "euchre", "skat", "briscola", "king"),
        *("tricks_are_bad", "lowest_wins", "points_are_bad", "misere"),
    ],
)
def test_heuristic_beats_random(name):
    is_short = variant_called(name).setup.deal.hand_in(1) < 9
    assert lead(name, "heuristic", "random", 60 if is_short else 20).low > 0


def test_heuristic_avoids_a_card_whose_capture_is_penalised():
    assert lead("one_bad_card", "heuristic", "random", 60).low > 0


def test_a_penalty_is_played_alike_whether_the_cards_or_the_line_are_negative():
    def history(name, seed):
        variant = variant_called(name)
        return play_out(Rules(variant).new_deal(seed), [make_bot("heuristic", variant, None, 0)] * 3).history

    for seed in range(10):
        assert history("negative_points", seed) == history("subtracted_points", seed)


def test_search_beats_heuristic_in_a_short_game():
    assert lead("five_cards", "search", "heuristic", 60, effort=0.03).low > 0


def test_equal_bots_tie_exactly_on_duplicate_deals():
    assert lead("scarto", "heuristic", "heuristic", 3)[:3] == (0, 0, 0)


@pytest.mark.parametrize("name", ["french", "euchre", "tapp"])
def test_most_deals_are_played_and_contracts_are_neither_safe_nor_hopeless(name):
    report = simulate(variant_called(name), deals=60, seed=1, workers=1)
    assert report.row("void").estimate.value < 0.5
    assert 0.45 <= report.row("made").estimate.value <= 0.8


@pytest.mark.parametrize("name", [*ODD, *SAMPLES])
def test_bots_finish_games_that_they_were_not_written_for(name):
    variant = variant_called(name)
    rules = Rules(variant)
    bots = [
        make_bot("search" if seat == 1 else "heuristic", variant, effort=0.001)
        for seat in range(rules.players)
    ]
    assert play_out(rules.new_deal(0), bots).finished


def suit(letter, ranks):
    return [rank + letter for rank in ranks.split()]


@pytest.mark.parametrize("kind", ["heuristic", "search"])
def test_the_queen_of_spades_is_dropped_under_the_ace(kind):
    hands = [
        suit("C", "2 3 4 5") + suit("S", "Q 2") + suit("H", "2 3 4") + suit("D", "2 3 4 5"),
        suit("C", "A K Q") + suit("S", "A 3 4 5") + suit("H", "5 6 7") + suit("D", "6 7 8"),
        suit("C", "6 7 8") + suit("S", "6 7 8") + suit("H", "8 9 10 J") + suit("D", "9 10 J"),
        suit("C", "9 10 J") + suit("S", "9 10 J K") + suit("H", "Q K A") + suit("D", "Q K A"),
    ]
    variant = variant_called("hearts")
    deal = Rules(variant).new_deal(hands=hands, number=4)
    for move in ["2C", "AC", "6C", "9C", "AS", "6S", "9S"]:
        deal.play(move)
    assert make_bot(kind, variant, None, 0, effort=0.1).choose(deal.view(0), deal.legal_moves()) == "QS"


def test_a_hand_of_top_trumps_bids_and_names_its_suit_and_a_poor_hand_passes():
    low = "2 3 4 5"
    hands = [
        suit("S", "A K Q J") + suit("C", "A K Q J 10") + suit("D", "A K Q J"),
        suit("S", low) + suit("C", low) + suit("D", low) + ["2H"],
        [*suit("H", "A K Q J 10 9 8 7 6 5"), "6S", "6C", "6D"],
        suit("S", "7 8 9 10") + suit("C", "7 8 9") + suit("D", "7 8 9 10") + ["3H", "4H"],
    ]
    variant = variant_called("batak")
    deal = play_out(Rules(variant).new_deal(hands=hands), [make_bot("heuristic", variant, None, 0)] * 4)
    assert (deal.history[0], deal.view(0).declarer) == ((1, "pass"), 2)
    assert (2, "trump H") in deal.history


def test_a_hand_that_cannot_win_a_trick_bids_nil():
    hands = [
        suit("S", "A K Q J 10") + suit("C", "A K Q") + suit("D", "A K Q") + suit("H", "A K"),
        suit("C", "2 3 4 5") + suit("D", "2 3 4 5") + suit("H", "2 3 4 5 6"),
        suit("S", "2 3 4 5") + suit("C", "6 7 8") + suit("D", "6 7 8") + suit("H", "7 8 9"),
        suit("S", "6 7 8 9") + suit("C", "9 10 J") + suit("D", "9 10 J") + suit("H", "10 J Q"),
    ]
    variant = variant_called("spades")
    deal = Rules(variant).new_deal(hands=hands)
    assert make_bot("heuristic", variant, None, 0).choose(deal.view(1), deal.legal_moves()) == "bid 0"


def heuristic_deals(name, count):
    variant = variant_called(name)
    rules, bot = Rules(variant), make_bot("heuristic", variant)
    return [play_out(rules.new_deal(seed), [bot] * rules.players) for seed in range(count)]


def test_the_petit_is_not_led_into_the_twenty_one_by_a_player_with_other_trumps():
    leads = 0
    for deal in heuristic_deals("french", 100):
        plays = [play for trick in deal.tricks for play in trick.plays]
        for at in range(0, len(plays), 4):
            (leader, card), later = plays[at], plays[at + 1 :]
            has_trumps = any(seat == leader and other[0] == "T" for seat, other in later)
            leads += card[0] == "T"
            assert not (card == "T1" and has_trumps and any(s != leader and c == "T21" for s, c in later))
    assert leads > 50


def test_a_marriage_is_declared_and_the_jack_of_trumps_exchanged():
    hands = [["AS", "10S", "AC", "10C", "JC"], ["KH", "QH", "JD", "JS", "QC"]]
    rules = Rules(variant_called("schnapsen"))
    stock = ["AD", *(card for card in rules.cards if card not in ("AD", *hands[0], *hands[1]))]
    deal = play_out(
        rules.new_deal(hands=hands, stock=stock), [make_bot("heuristic", variant_called("schnapsen"))] * 2
    )
    assert deal.history[:2] == ((1, "exchange"), (1, "announce marriage H"))


def test_the_five_best_trumps_are_ordered_up_and_played_alone():
    hands = [
        ["9S", "10S", "9C", "10C", "9D"],
        ["JH", "JD", "AH", "KH", "QH"],
        ["JS", "QS", "JC", "QC", "10D"],
        ["KS", "AS", "KC", "AC", "QD"],
    ]
    variant = variant_called("euchre")
    deal = Rules(variant).new_deal(hands=hands, stock=["9H", "10H", "KD", "AD"])
    play_out(deal, [make_bot("heuristic", variant)] * 4)
    assert {(1, "trump H"), (1, "announce alone")} <= set(deal.history)


def test_a_hand_that_can_duck_every_trick_plays_null():
    low = [*suit("S", "7 8 9"), *suit("C", "7 8 9"), *suit("H", "7 8"), *suit("D", "7 8")]
    variant = variant_called("skat")
    rest = [card for card in Rules(variant).cards if card not in low]
    deal = Rules(variant).new_deal(hands=[rest[0:20:2], low, rest[1:20:2]], stock=rest[20:])
    for move in ["pass", "pass"]:
        deal.play(move)
    assert (1, "announce null") in play_out(deal, [make_bot("heuristic", variant)] * 3).history


def test_a_middling_hand_with_both_club_queens_seeks_a_partner():
    own = ["QC", "QC", "AS", "KS", "JS", "10C", "AH", "KH", "QH", "9H", "JD", "10D"]
    variant = variant_called("doppelkopf")
    dealt = Rules(variant).new_deal(0).dealt
    rest = sorted((Counter(card for hand in dealt for card in hand) - Counter(own)).elements())
    deal = Rules(variant).new_deal(hands=[rest[0::3], own, rest[1::3], rest[2::3]])
    bot = make_bot("heuristic", variant)
    while deal.phase != "tricks":
        is_own = deal.to_move == 1
        deal.play(bot.choose(deal.view(1), deal.legal_moves()) if is_own else "pass")
    assert (1, "bid marriage") in deal.history
